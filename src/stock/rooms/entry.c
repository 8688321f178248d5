/* Writing one entry: what its contents call for, then its furniture, then whatever there is room for. */

#include "stock/rooms/rooms.h"
#include "stock/voice/voice.h"

#include <string.h>

enum {
    LEAST_WORDS = 30,
    MOST_WORDS_WITH_A_CLOSER_LOOK = 52,
    MOST_WORDS_WITH_A_SCENE = 60,
    MOST_WORDS_OF_A_SET_PIECE = 95,
    FURNITURE_WORDS = 10,
    PRIZE_IN_HOARDS = 8
};

int32_t site_count_words(const Site *site)
{
    int32_t words = count_words(site->area->entry.written);
    EACH (const Detail, detail, site->area->entry.details)
        words += count_words(detail->glance) + count_words(detail->subject) + count_words(detail->closer);
    return words;
}

bool site_cites_another(const Site *site)
{
    EACH (const Detail, detail, site->area->entry.details)
        if ((detail->glance && strstr(detail->glance, "{#"))
            || (detail->closer && strstr(detail->closer, "{#")))
            return true;
    return false;
}

/* Whether there is anything to take away from the room, if only knowledge. */
static bool has_payoff(const Site *site)
{
    EACH (const Detail, detail, site->area->entry.details)
        if (detail->kind != DETAIL_FEATURE && detail->kind != DETAIL_OCCUPANTS && detail->kind != DETAIL_TRAP
            && detail->kind != DETAIL_ALARM && detail->kind != DETAIL_ENTRANCE
            && (detail->kind != DETAIL_SIGN || (detail->closer && site_is(site, TRAIT_THROUGH))))
            return true;
    return false;
}

static const int PLACES[] = {
    [DETAIL_ENTRANCE] = 0, [DETAIL_FEATURE] = 1, [DETAIL_GOAL] = 2,    [DETAIL_OCCUPANTS] = 3,
    [DETAIL_ALARM] = 4,    [DETAIL_TRAP] = 5,    [DETAIL_ODDITY] = 6,  [DETAIL_TREASURE] = 7,
    [DETAIL_KEY] = 8,      [DETAIL_HANDOUT] = 9, [DETAIL_THREAD] = 10, [DETAIL_CLUE] = 11,
    [DETAIL_SIGN] = 12};

static int compare_details(const void *a, const void *b)
{
    return PLACES[(*(const Detail *const *)a)->kind] - PLACES[(*(const Detail *const *)b)->kind];
}

/* The eye goes to whatever is alive, dangerous or strange before it goes to the furniture. */
static void sort_details(const Site *site, Detail *furniture)
{
    GPtrArray *details = site->area->entry.details;
    guint place = 0;
    if (g_ptr_array_find(details, furniture, &place))
        g_ptr_array_steal_index(details, place);
    g_ptr_array_sort(details, compare_details);
    place = 0;
    EACH (const Detail, detail, details)
        place += PLACES[detail->kind] <= PLACES[DETAIL_ODDITY];
    if (furniture)
        g_ptr_array_insert(details, (gint)place, furniture);
}

static void write_prize(Site *site)
{
    const int32_t gold = treasure_standard(site) * PRIZE_IN_HOARDS / 50 * 50;
    g_autoptr(GString) worth = g_string_new(NULL);
    words_append_number(worth, gold);
    g_string_append(worth, " gp");
    Detail *prize =
        tell(site, DETAIL_GOAL, (Cue){.table = "treasure/goal", .words = WORDS({"worth", worth->str})});
    if (prize)
        prize->amount = gold;
}

void detail_label(Detail *detail, const char *label)
{
    g_autofree char *subject = detail ? g_steal_pointer(&detail->subject) : NULL;
    if (subject)
        detail->subject = g_strdup_printf("%s (%s)", subject, label);
}

void detail_add_sentence(Site *site, Detail *detail, Cue cue)
{
    g_autofree char *sentence = detail && detail->closer ? say(site, cue) : NULL;
    g_autofree char *closer = sentence ? detail->closer : NULL;
    if (sentence)
        detail->closer = g_strconcat(closer, " ", words_capitalise(sentence), NULL);
}

static void write_trap(Site *site)
{
    Detail *trap = tell(site, DETAIL_TRAP, (Cue){.table = "dangers/traps"});
    /* A passage may be too cramped for the trap's mark, and is trapped all the same. */
    if (!trap)
        trap = tell(site, DETAIL_TRAP, (Cue){.table = "dangers/thresholds", .subject = "Threshold"});
    detail_label(trap, "trap");
    if (site->area->entry.faction)
        detail_add_sentence(site, trap, (Cue){.table = "factions/cautions"});
}

static void write_contents(Site *site)
{
    switch (site->area->entry.contents) {
    case CONTENTS_TRAP:
        write_trap(site);
        break;
    case CONTENTS_HAZARD:
        detail_label(tell(site, DETAIL_TRAP, (Cue){.table = "dangers/hazards"}), "hazard");
        break;
    case CONTENTS_OBSTACLE:
        if (!site_detail(site, DETAIL_TRAP))
            tell(site, DETAIL_TRAP, (Cue){.table = "dangers/obstacles"});
        break;
    case CONTENTS_TRICK:
        tell(site, DETAIL_ODDITY, (Cue){.table = "oddities/tricks"});
        break;
    default:
        occupants_write(site);
    }
}

void site_fill(Site *site)
{
    static const Severity BY_D6[] = {SEVERITY_SETBACK,   SEVERITY_SETBACK,   SEVERITY_DANGEROUS,
                                     SEVERITY_DANGEROUS, SEVERITY_DANGEROUS, SEVERITY_DEADLY};
    site->severity = BY_D6[random_below(&site->random, G_N_ELEMENTS(BY_D6))];
    occupants_cast(site);
    purpose_furnish(site);
    if (site->role == ROLE_GOAL)
        write_prize(site);
    write_contents(site);
    treasure_write(site);
}

static bool has_room_for(const Site *site, const char *text, int32_t most_words)
{
    return site_count_words(site) + count_words(text) <= most_words;
}

static void drop_first_bold(char *glance)
{
    for (int32_t marks = 0; marks < 2 && (glance = strstr(glance, "**")); marks++)
        memmove(glance, glance + 2, strlen(glance + 2) + 1);
}

/* A scene comes whole or not at all, since its glance may promise what only its bullet gives. */
static bool add_scene(Site *site, int32_t most_words)
{
    g_autofree char *scene = g_steal_pointer(&site->scene);
    if (!scene || !has_room_for(site, scene, most_words) || !voice_is_new(site, scene))
        return false;
    GPtrArray *details = site->area->entry.details;
    const Detail *added = site_add_detail(site, DETAIL_FEATURE, scene, NULL);
    g_ptr_array_insert(details, 0, g_ptr_array_steal_index(details, details->len - 1));
    return added->closer;
}

static void look_closer_if_short(const Site *site, Detail *listed, const char *closer)
{
    if (closer && has_room_for(site, closer, MOST_WORDS_WITH_A_CLOSER_LOOK)) {
        listed->subject = words_capitalise(words_first_bold(listed->glance));
        listed->closer = g_strdup(closer);
    } else {
        drop_first_bold(listed->glance);
    }
}

/* A quiet room or a dead end is worth the visit. */
static void find_something(Site *site)
{
    const Entry *entry = &site->area->entry;
    const bool is_quiet = entry->contents == CONTENTS_EMPTY || entry->contents == CONTENTS_STAIRS;
    if (site_is(site, TRAIT_ROOM) && (is_quiet || site_is(site, TRAIT_DEAD_END)) && !has_payoff(site)
        && !entry->written)
        tell(site, DETAIL_ODDITY, (Cue){.table = "oddities/finds"});
}

/* The goal, or a room that the layout built to impress. */
static bool is_set_piece(const Site *site)
{
    return site->role == ROLE_GOAL
           || (site_is(site, TRAIT_LARGE) && purpose_is_hint(site->area->entry.purpose));
}

static const char *passage_name(const Site *site)
{
    const bool is_tunnel = site->area->natural;
    if (site->area->entry.contents == CONTENTS_TRAP)
        return is_tunnel ? "Trapped tunnel" : "Trapped passage";
    if (site_has_terrain(site, TERRAIN_CHASM) || site_has_terrain(site, TERRAIN_WATER))
        return "Crossing";
    if (site_detail(site, DETAIL_ENTRANCE))
        return "Way in";
    if (site->area->links->len)
        return ((const Link *)site->area->links->pdata[0])->areas[0] == site->area->id ? "Way down"
                                                                                       : "Way up";
    return is_tunnel ? "Tunnel" : "Passage";
}

void site_finish(Site *site)
{
    if (!site->area->name && site_is(site, TRAIT_PASSAGE))
        site->area->name = g_strdup(passage_name(site));
    const bool scene_will_do = site_is(site, TRAIT_THROUGH) && site->scene && strstr(site->scene, ">>")
                               && !has_payoff(site)
                               && add_scene(site, MOST_WORDS_WITH_A_SCENE - FURNITURE_WORDS);
    if (!scene_will_do)
        find_something(site);
    const GPtrArray *details = site->area->entry.details;
    const guint before = details->len;
    Detail *listed = NULL;
    g_autofree char *closer = furniture_describe(site, &listed);
    Detail *furniture = details->len > before ? details->pdata[before] : NULL;
    add_scene(site, is_set_piece(site) ? MOST_WORDS_OF_A_SET_PIECE : MOST_WORDS_WITH_A_SCENE);
    if (listed)
        look_closer_if_short(site, listed, closer);
    sort_details(site, furniture);
    if (site_count_words(site) < LEAST_WORDS && !site->area->entry.written)
        tell(site, DETAIL_FEATURE,
             (Cue){.table =
                       details->len || site_is(site, TRAIT_ROOM) ? "dressing/senses" : "dressing/passages"});
}

void site_mend(Site *site)
{
    find_something(site);
}
