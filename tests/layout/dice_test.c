/* What holds for every dungeon of the two dice layouts. SEEDS=2000 tries that many of each. */
#include "model/area.h"
#include "model/graph.h"
#include "support/carved.h"
#include "support/suite.h"

#include <stdlib.h>

static const char *const LAYOUTS[] = {"classic", "classic by-the-book=true", "modern"};

static Dungeon *rolled(int layout, int32_t seed, const char *more)
{
    g_autofree char *options = g_strdup_printf("layout=%s %s", LAYOUTS[layout], more);
    return carved(seed, options);
}

static int32_t seeds(int32_t usual)
{
    const char *asked = g_getenv("SEEDS");
    return asked ? (int32_t)strtol(asked, NULL, 10) : usual;
}

static bool has_merged_way(const Area *area)
{
    EACH (const Portal, portal, area->portals)
        if (portal->merged)
            return true;
    return false;
}

/* Only the arms of a junction with a diagonal may share floor. */
static bool floors_overlap(const Area *one, const Area *other)
{
    const Rect bounds = area_bounds(one);
    if (!rect_overlaps(bounds, area_bounds(other)) || (has_merged_way(one) && has_merged_way(other)))
        return false;
    for (Point at = {0, bounds.y + 11}; at.y < bounds.y + bounds.height; at.y += 39)
        for (at.x = bounds.x + 11; at.x < bounds.x + bounds.width; at.x += 39)
            if (area_contains(other, at) && area_contains(one, at))
                return true;
    return false;
}

static const char *fault_in_level(const Level *level)
{
    EACH (const Area, area, level->areas) {
        if (!rect_encloses((Rect){0, 0, level->grid.width * SQUARE, level->grid.height * SQUARE},
                           area_bounds(area)))
            return "floor off the grid";
        if (area->kind == AREA_ROOM && area->entry.contents == CONTENTS_UNDECIDED)
            return "a room without contents";
        if (area->entry.contents == CONTENTS_STAIRS && !area->links->len)
            return "stairs that are not there";
        for (guint i = 0; i < area_index; i++)
            if (floors_overlap(area, level->areas->pdata[i]))
                return "floors that overlap";
    }
    EACH (const Portal, portal, level->portals)
        for (guint i = 0; i < portal_index; i++)
            if (portal->kind >= PORTAL_DOOR && ((const Portal *)level->portals->pdata[i])->kind >= PORTAL_DOOR
                && point_distance(portal_centre(portal), portal_centre(level->portals->pdata[i]))
                       < SQUARE * 2 / 3)
                return "doors that touch";
    return NULL;
}

static const char *fault_in_link(const Dungeon *dungeon, const Link *link)
{
    const Area *upper = dungeon_area(dungeon, link->areas[0]);
    const Area *lower = dungeon_area(dungeon, link->areas[1]);
    const int32_t top = upper ? upper->level->number : lower->level->number - link->levels;
    if (link->levels
        && ((!upper && top >= 1) || (!lower && top + link->levels <= (int32_t)dungeon->levels->len)))
        return "an unmapped way to a level that is mapped";
    if ((upper && !area_contains(upper, rect_centre(link->place)))
        || (lower && !area_contains(lower, rect_centre(link->place))))
        return "stairs off the floor";
    EACH (const Area, area, dungeon->areas)
        if (area->level->number > top && area->level->number < top + link->levels
            && area_contains(area, rect_centre(link->place)))
            return "a shaft through a floor";
    return NULL;
}

static const char *fault_in(const Dungeon *dungeon, bool has_room_to_spare)
{
    g_auto(Audit) audit = audit_of(dungeon);
    if (!audit.connected || audit.blocked_doors->len)
        return "a way that the drawing blocks";
    if (audit.one_way_traps)
        return "a one-way trap";
    if (dungeon->entrance == NO_ID || !audit.rooms || audit.rooms > audit.rooms_requested
        || (has_room_to_spare && audit.rooms < audit.rooms_requested))
        return "no entrance, or the wrong number of rooms";
    if (dungeon->recipe.loops == 0 && audit.loops != 0)
        return "a loop in a tree";
    const char *fault = NULL;
    EACH (const Level, level, dungeon->levels)
        fault = fault ? fault : fault_in_level(level);
    EACH (const Link, link, dungeon->links)
        fault = fault ? fault : fault_in_link(dungeon, link);
    return fault;
}

static void assert_sound(int layout, int32_t seed, const char *options, bool has_room_to_spare)
{
    g_autoptr(Dungeon) dungeon = rolled(layout, seed, options);
    const char *fault = fault_in(dungeon, has_room_to_spare);
    ck_assert_msg(!fault, "layout=%s seed=%d %s: %s", LAYOUTS[layout], seed, options, fault);
}

START_TEST(every_seed_is_sound)
{
    static const char *const recipes[] = {
        "rooms=30",
        "rooms=20",
        "rooms=12 levels=4",
        "rooms=30 loops=0",
        "rooms=40 zones=2x2",
        "rooms=8 levels=3 loops=0",
        "rooms=20 open-edges=true",
        "rooms=30 grid=22x18",
    };
    for (int32_t seed = 0; seed < seeds(48); seed++)
        assert_sound(_i, seed, recipes[(size_t)seed % G_N_ELEMENTS(recipes)], true);
}
END_TEST

START_TEST(odd_recipes_are_sound)
{
    static const struct {
        const char *options;
        bool has_room_to_spare;
    } recipes[] = {
        {"rooms=1", true},
        {"rooms=1 levels=50", true},
        {"rooms=2 grid=5x5", true},
        {"rooms=1 grid=3x3", true},
        {"rooms=60 grid=3x500", true},
        {"rooms=20 grid=500x4 levels=2", true},
        {"rooms=6 grid=300x300 zones=3x2", true},
        {"rooms=5 grid=90x70 zones=10x10", true},
        {"rooms=40 grid=5x5", false},
        {"rooms=20 grid=3x3", false},
    };
    for (int32_t seed = 0; seed < MAX(seeds(0) / 20, 2); seed++)
        for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++)
            assert_sound(_i, seed, recipes[i].options, recipes[i].has_room_to_spare);
}
END_TEST

START_TEST(loops_are_as_asked)
{
    for (int32_t seed = 0; seed < 10; seed++) {
        g_autoptr(Dungeon) few = rolled(_i, seed, "rooms=30 loops=3");
        g_autoptr(Dungeon) many = rolled(_i, seed, "rooms=30 loops=12");
        g_autoptr(Dungeon) usual = rolled(_i, seed, "rooms=30");
        ck_assert_int_eq(graph_loops(few), 3);
        ck_assert_int_eq(graph_loops(many), 12);
        ck_assert_int_ge(graph_loops(usual), 6);
        ck_assert_int_le(graph_loops(usual), 12);
    }
}
END_TEST

START_TEST(open_edges_are_entrances)
{
    int32_t at_the_edge = 0;
    for (int32_t seed = 0; seed < 10; seed++) {
        g_autoptr(Dungeon) closed = carved(seed, "layout=modern grid=30x30");
        g_auto(Audit) audit = audit_of(closed);
        ck_assert_int_eq(audit.entrances, 1);
        g_autoptr(Dungeon) open = carved(seed, "layout=modern grid=30x30 open-edges=true");
        EACH (const Portal, portal, ((const Level *)open->levels->pdata[0])->portals) {
            if (!portal_is_entrance(portal) || portal->id == open->entrance)
                continue;
            const Point at = portal_centre(portal);
            ck_assert(at.x % (30 * SQUARE) == 0 || at.y % (30 * SQUARE) == 0);
            at_the_edge++;
        }
    }
    ck_assert_int_ge(at_the_edge, 10);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_seed_is_sound, 0, G_N_ELEMENTS(LAYOUTS));
    tcase_add_loop_test(tests, odd_recipes_are_sound, 0, G_N_ELEMENTS(LAYOUTS));
    tcase_add_loop_test(tests, loops_are_as_asked, 0, G_N_ELEMENTS(LAYOUTS));
    tcase_add_test(tests, open_edges_are_entrances);
}
