#include "support/stocked.h"

#include "model/graph.h"
#include "model/prose.h"
#include "support/carved.h"
#include "support/suite.h"

#include <string.h>

/* Check notes the place of every assertion that passes, which is slow over many rooms. */
#define REQUIRE(holds, dungeon, area, fault) ((holds) ? (void)0 : refuse(dungeon, area, fault))

static void refuse(const Dungeon *dungeon, const Area *area, const char *fault)
{
    ck_abort_msg("%s, in %s of `%s`: %.1500s", fault, area ? prose_heading(area) : "the first page",
                 recipe_command(&dungeon->recipe),
                 area ? prose_entry(dungeon, area) : prose_overview(dungeon));
}

const Sources *built_in_sources(void)
{
    static Sources sources;
    if (!sources.tables)
        sources = (Sources){tables_new(NULL, NULL), bestiary_read(NULL, NULL)};
    return &sources;
}

Dungeon *stocked(int32_t seed, const char *options)
{
    Dungeon *dungeon = carved(seed, options);
    g_autoptr(GError) error = NULL;
    stock_dungeon(dungeon, built_in_sources(), &error);
    assert_no_error(error);
    return dungeon;
}

const Detail *find_detail(const Area *area, DetailKind kind)
{
    EACH (const Detail, detail, area->entry.details)
        if (detail->kind == kind)
            return detail;
    return NULL;
}

static void check_text(const Dungeon *dungeon, const Area *area, const char *text)
{
    static const char *const LEFTOVERS[] = {"{",
                                            "}",
                                            "[[",
                                            "@",
                                            ">>",
                                            "&&",
                                            "a/an",
                                            "  ",
                                            " ,",
                                            " .",
                                            "..",
                                            "****",
                                            "not on the map",
                                            " a a",
                                            " a e",
                                            " a i",
                                            " the the "};
    for (size_t i = 0; i < G_N_ELEMENTS(LEFTOVERS); i++)
        REQUIRE(!strstr(text, LEFTOVERS[i]), dungeon, area, LEFTOVERS[i]);
    for (const char *stop = text; (stop = strstr(stop, ". ")); stop++)
        REQUIRE(!g_ascii_islower(stop[2 + strspn(stop + 2, "*")]), dungeon, area,
                "a sentence without a capital");
}

static void check_furniture(const Dungeon *dungeon, const Area *area, const char *text)
{
    static const char *const STEMS[PROP_KINDS] = {[PROP_SARCOPHAGUS] = "sarcophag",
                                                  [PROP_CANDELABRUM] = "candelabr",
                                                  [PROP_STAIRS] = "steps",
                                                  [PROP_FUNGI] = "fung",
                                                  [PROP_CRYSTALS] = "crystal"};
    EACH_VALUE (const Terrain, terrain, area->terrain)
        REQUIRE(terrain->kind != TERRAIN_CHASM || strstr(text, " ft wide") || strstr(text, " m wide"),
                dungeon, area, "a chasm of no width");
    EACH_VALUE (const Prop, prop, area->props) {
        g_autofree char *noun =
            g_strdelimit(g_strdup(STEMS[prop->kind] ? STEMS[prop->kind] : PROP_NAMES[prop->kind]), "-", ' ');
        if (prop->hidden)
            REQUIRE(find_detail(area, DETAIL_TRAP), dungeon, area, "a trap is drawn and not keyed");
        else
            REQUIRE(strcasestr(text, noun), dungeon, area, PROP_NAMES[prop->kind]);
    }
}

static bool has_stat_line(const Dungeon *dungeon, const char *creature)
{
    EACH (const StatLine, line, dungeon->overview.stat_lines)
        if (g_str_equal(line->creature, creature))
            return true;
    return false;
}

static bool speaks_of_door(const Area *area, DetailKind kind, const Portal *door)
{
    EACH (const Detail, detail, area->entry.details)
        if (detail->kind == kind && detail->portal == door->id)
            return true;
    return false;
}

static bool has_thread_to(const Area *area, const Area *other)
{
    EACH (const Detail, detail, area->entry.details)
        if (detail->kind == DETAIL_THREAD && detail->about == other->id)
            return true;
    return false;
}

static void check_details(const Dungeon *dungeon, const Area *area)
{
    EACH (const Detail, detail, area->entry.details) {
        const Area *about = dungeon_area(dungeon, detail->about);
        const Portal *door = dungeon_portal(dungeon, detail->portal);
        REQUIRE(!detail->closer || detail->subject, dungeon, area, "a bullet with no subject");
        REQUIRE(!detail->creature || has_stat_line(dungeon, detail->creature), dungeon, area, "no stat line");
        REQUIRE(detail->kind != DETAIL_ALARM || find_detail(about, DETAIL_OCCUPANTS), dungeon, area,
                "nobody to come");
        REQUIRE(detail->kind != DETAIL_THREAD || has_thread_to(about, area), dungeon, area, "half a thread");
        REQUIRE(detail->kind != DETAIL_KEY || (door->locked && door->key_area == area->id), dungeon, area,
                "a key to no lock");
        REQUIRE(detail->kind != DETAIL_CLUE || (door->secret && door->clue_area == area->id), dungeon, area,
                "a clue to no door");
    }
    EACH (const Portal, door, area->portals) {
        const Area *key = dungeon_area(dungeon, door->key_area);
        const Area *clue = dungeon_area(dungeon, door->clue_area);
        REQUIRE(!key || speaks_of_door(key, DETAIL_KEY, door), dungeon, key, "the key is missing");
        REQUIRE(!clue || speaks_of_door(clue, DETAIL_CLUE, door), dungeon, clue, "the clue is missing");
    }
}

static void check_overview(const Dungeon *dungeon)
{
    const Overview *overview = &dungeon->overview;
    g_autofree char *page = prose_overview(dungeon);
    check_text(dungeon, NULL, page);
    const Area *goal = dungeon_area(dungeon, overview->goal);
    REQUIRE(!goal || (find_detail(goal, DETAIL_GOAL) && find_detail(goal, DETAIL_OCCUPANTS)), dungeon, goal,
            "no prize or no guardian");
    EACH (const Faction, faction, overview->factions) {
        const Area *seat = dungeon_area(dungeon, faction->seat);
        const Detail *occupants = find_detail(seat, DETAIL_OCCUPANTS);
        REQUIRE(occupants && g_str_equal(occupants->creature, faction->species), dungeon, seat,
                "an empty seat");
    }
    EACH (const char, meeting, overview->wandering)
        REQUIRE(find_detail(prose_first_cited(dungeon, meeting), DETAIL_OCCUPANTS), dungeon, NULL,
                "a wanderer with no home");
    EACH (const Handout, handout, overview->handouts) {
        const Area *place = dungeon_area(dungeon, handout->found_in);
        const Area *subject = dungeon_area(dungeon, handout->about);
        REQUIRE(find_detail(place, DETAIL_HANDOUT), dungeon, place, "the handout is missing");
        REQUIRE(handout->kind != HANDOUT_SKETCH || find_detail(subject, DETAIL_TREASURE), dungeon, subject,
                "a sketch of no hoard");
        REQUIRE(!strchr(handout->text, '{'), dungeon, subject, handout->text);
    }
}

void assert_key_is_sound(const Dungeon *dungeon)
{
    g_autoptr(GPtrArray) keyed = prose_keyed_areas(dungeon);
    EACH (const Area, area, keyed) {
        check_details(dungeon, area);
        if (area->entry.written)
            continue;
        g_autofree char *text = prose_entry(dungeon, area);
        REQUIRE(*text && area->name, dungeon, area, "no entry");
        check_text(dungeon, area, text);
        check_furniture(dungeon, area, text);
    }
    check_overview(dungeon);
    ck_assert(graph_locks_solvable(dungeon, NULL, NULL));
}
