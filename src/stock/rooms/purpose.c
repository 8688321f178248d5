/* What a room was for, what has befallen it, and the furniture that follows from both. */
#include "base/names.h"
#include "stock/furnish.h"
#include "stock/rooms/rooms.h"
#include "stock/voice/voice.h"

#include <string.h>

enum {
    OWN_THEME_PERCENT = 80,
    QUIET_STATE_PERCENT = 40,
    BUSY_STATE_PERCENT = 12,
    FLOODED_PERCENT = 18,
    FALL_PERCENT = 50,
    MOST_ROOMS_NAMED_APART = 40,
    CROSSING_PERCENT = 50,
    AQUATIC_FLOOD_PERCENT = 55,
};

static const char *const HINTS[] = {"goal",    "gatehouse",   "antechamber",  "nave", "aisle",
                                    "sanctum", "throne-room", "great-hall",   "cell", "gallery",
                                    "rotunda", "crypt",       "mine-gallery", NULL};

typedef struct {
    const Table *table;
    const TableRow *row;
} Purpose;

bool purpose_is_hint(const char *purpose)
{
    return purpose && name_index(purpose, HINTS) >= 0;
}

static Purpose deal_from(Site *site, const char *name, const char *tag, bool fresh_only)
{
    const Table *table = voice_table(site->stocker, name);
    return (Purpose){table,
                     table ? deal_row(site, &(Cue){.tag = tag, .fresh_only = fresh_only}, table) : NULL};
}

/* A room of the general theme is better than a second of one kind. */
static Purpose deal_purpose(Site *site, const char *tag)
{
    const char *names[] = {"rooms", "themes/general/rooms"};
    if (site->area->natural && g_strcmp0(tag, "mine-gallery") != 0)
        names[0] = "caves", names[1] = "themes/general/caves";
    const size_t first = !tag && !random_percent(&site->random, OWN_THEME_PERCENT);
    Purpose purpose = {0};
    for (size_t i = 0; i < 4 && !purpose.row; i++)
        purpose = deal_from(site, names[(first + i) % 2], tag, i < 2);
    return purpose;
}

/* The first row whose name or arrangement is among the words of `name`. */
static const char *arrangement_named(Site *site, const char *name)
{
    static const char *const TABLES[] = {"rooms", "themes/general/rooms", "themes/general/caves"};
    /* A name is typed with straight apostrophes, and the built-in rows have curly ones. */
    g_autoptr(GString) curled = g_string_new(name);
    g_string_replace(curled, "'", "’", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(TABLES); i++) {
        const Table *table = voice_table(site->stocker, TABLES[i]);
        for (guint j = 0; table && j < table->rows->len; j++) {
            const TableRow *row = &g_array_index(table->rows, TableRow, j);
            const char *set = table_row_tag(row, "set");
            g_autofree char *label = g_strndup(row->text, strcspn(row->text, ":"));
            if (set && (holds_word(name, label) || holds_word(curled->str, label) || holds_word(name, set)))
                return set;
        }
    }
    return NULL;
}

static const char *tag_wanted(const Site *site)
{
    if (site->role == ROLE_GOAL)
        return "goal";
    if (purpose_is_hint(site->area->entry.purpose))
        return site->area->entry.purpose;
    if (site_is(site, TRAIT_ENTRANCE))
        return "entrance";
    if (site_count_props(site, PROP_RAILS) && !site->area->natural)
        return "mine-gallery";
    return site->role == ROLE_SEAT ? "seat" : NULL;
}

static const char *plain_arrangement(const Site *site)
{
    return site->area->natural ? "cave" : "bare";
}

/* Names the room, and returns its arrangement. */
static const char *choose_purpose(Site *site)
{
    Area *area = site->area;
    const char *given = site->named ? area->name : area->entry.purpose;
    if ((given && (site->named || !purpose_is_hint(given))) || site_is_told(site)) {
        const char *set = given ? arrangement_named(site, given) : NULL;
        if (given && !area->name)
            area->name = words_capitalise(g_strdup(given));
        return set ? set : plain_arrangement(site);
    }
    Purpose purpose = deal_purpose(site, tag_wanted(site));
    if (!purpose.row)
        purpose = deal_purpose(site, NULL);
    g_autofree char *name = purpose.row ? say_row(site, &(Cue){0}, purpose.table, purpose.row) : NULL;
    if (!name)
        return plain_arrangement(site);
    site->scene = g_strdup(split_label(name));
    area->name = words_capitalise(g_strcompress(name));
    if (!area->entry.purpose && !area->entry.written)
        area->entry.purpose = g_ascii_strdown(area->name, -1);
    site->stays_dry = table_row_tag(purpose.row, "dry");

    const char *set = table_row_tag(purpose.row, "set");
    return set ? set : plain_arrangement(site);
}

/* A row is "Adjective: glance >> closer", and the adjective joins the room's name. */
static bool tell_state(Site *site, const char *table, const char *tag)
{
    g_autofree char *label = say(site, (Cue){.table = table, .tag = tag});
    if (!label)
        return false;
    const char *text = split_label(label);
    site_add_detail(site, DETAIL_FEATURE, text ? text : label, NULL);
    char *name = site->area->name;
    if (!text || !name || site->named)
        return true;
    /* "Flooded vestry", but "Key room, broken". */
    if (strchr(name, ' ')) {
        label[0] = g_ascii_tolower(label[0]);
        site->area->name = g_strconcat(name, ", ", label, NULL);
    } else {
        name[0] = g_ascii_tolower(name[0]);
        site->area->name = g_strconcat(label, " ", name, NULL);
    }
    g_free(name);
    return true;
}

static bool deserves_a_state(Site *site)
{
    const Entry *entry = &site->area->entry;
    const bool is_quiet = entry->contents == CONTENTS_EMPTY && !entry->has_treasure;
    return site->role == ROLE_NONE && !site_is_told(site)
           && random_percent(&site->random, is_quiet ? QUIET_STATE_PERCENT : BUSY_STATE_PERCENT);
}

/* Water and chasms come before the furniture, which keeps clear of them. */
static void lay_terrain(Site *site, bool in_a_state)
{
    const Contents contents = site->area->entry.contents;
    const bool fell_to_water = g_strcmp0(lore_text(site->stocker->dungeon, "fall"), "flood") == 0;
    if (contents == CONTENTS_OBSTACLE && random_percent(&site->random, CROSSING_PERCENT))
        tell(site, DETAIL_TRAP, (Cue){.table = "dangers/crossings", .tag = site->stays_dry ? "cross" : NULL});
    else if (in_a_state && contents != CONTENTS_TRAP && !site->stays_dry
             && random_percent(&site->random, FLOODED_PERCENT * (fell_to_water ? 2 : 1)))
        tell_state(site, "states/flooded", NULL);
}

static bool has_a_stream(const Site *site)
{
    EACH (const Portal, portal, site->area->portals) {
        const Site *beyond = stocker_site(site->stocker, portal_other_side(portal, site->area->id));
        if (site->area->natural && beyond && site_is(beyond, TRAIT_PASSAGE)
            && site_has_terrain(beyond, TERRAIN_WATER))
            return true;
    }
    return site_count_props(site, PROP_FORD)
           || (site_count_props(site, PROP_BRIDGE) && !site_has_terrain(site, TERRAIN_CHASM));
}

static void describe_terrain(Site *site)
{
    if (site_has_terrain(site, TERRAIN_WATER))
        tell(site, DETAIL_FEATURE, (Cue){.table = has_a_stream(site) ? "states/streams" : "states/water"});
    if (site_has_terrain(site, TERRAIN_CHASM))
        tell(site, DETAIL_FEATURE, (Cue){.table = "states/chasms"});
}

static void arrange(Site *site, const char *arrangement)
{
    Stocker *stocker = site->stocker;
    if (!stocker->error)
        furnish_arrange(site->area, stocker->dungeon->square, arrangement, stocker->sources->tables,
                        &site->random, &stocker->error);
    site->traits &= ~trait_bit(TRAIT_UNFURNISHED);
}

/* A name that no state has set apart from another room's. */
static void tell_twins_apart(Site *site)
{
    char *name = site->area->name;
    if (!name || !*name || site->named || voice_claim(site->stocker->voice, name))
        return;
    static const char *const ORDINALS[] = {"Second", "Third", "Fourth", "Fifth", "Sixth"};
    for (size_t i = 0; i < G_N_ELEMENTS(ORDINALS); i++) {
        g_autofree char *numbered =
            g_strdup_printf("%s %c%s", ORDINALS[i], g_ascii_tolower(name[0]), name + 1);
        if (voice_claim(site->stocker->voice, numbered)) {
            site->area->name = g_steal_pointer(&numbered);
            g_free(name);
            return;
        }
    }
}

static void tell_dry_state(Site *site)
{
    if (!random_percent(&site->random, FALL_PERCENT) || !tell_state(site, "states/fallen", "fall"))
        tell_state(site, "states/worn", NULL);
}

void purpose_furnish(Site *site)
{
    Area *area = site->area;
    if (site->creature && creature_has_tag(site->creature, "aquatic") && !area->terrain->len)
        furnish_flood(area, AQUATIC_FLOOD_PERCENT, &site->random);
    describe_terrain(site);
    if (area->kind == AREA_PASSAGE)
        return;
    const char *arrangement = choose_purpose(site);
    const bool in_a_state = deserves_a_state(site);
    if (!area->terrain->len)
        lay_terrain(site, in_a_state);
    arrange(site, arrangement);
    if (area->broken)
        tell_state(site, "states/broken", NULL);
    else if (in_a_state && !area->terrain->len)
        tell_dry_state(site);
    if (site->storey->rooms->len <= MOST_ROOMS_NAMED_APART)
        tell_twins_apart(site);
}
