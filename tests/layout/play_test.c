/* The invariants and play measures of the layouts that are composed, not rolled on dice tables. */
#include "model/area.h"
#include "model/graph.h"
#include "support/carved.h"
#include "support/suite.h"

#include <stdlib.h>

static const char *const LAYOUTS[] = {"rooms", "halls", "caves"};
static const char *const THEMES[] = {"temple", "tomb", "stronghold", "treasure-vault", "mine"};

static Dungeon *carved_with(int layout, int32_t seed, const char *option, int32_t value)
{
    g_autofree char *options = g_strdup_printf("layout=%s theme=%s %s=%d", LAYOUTS[layout],
                                               THEMES[(size_t)seed % G_N_ELEMENTS(THEMES)], option, value);
    return carved(seed, options);
}

static bool floors_overlap(const Area *one, const Area *other)
{
    EACH (const Portal, portal, one->portals)
        if (portal->merged && portal_other_side(portal, one->id) == other->id)
            return false;
    const Rect a = area_bounds(one);
    const Rect b = area_bounds(other);
    /* Off the grid and its diagonals, where floors that only touch would both hold a point. */
    for (int32_t y = MAX(a.y, b.y) + 13; y < MIN(a.y + a.height, b.y + b.height); y += HALF_SQUARE)
        for (int32_t x = MAX(a.x, b.x) + 29; x < MIN(a.x + a.width, b.x + b.width); x += HALF_SQUARE)
            if (area_contains(one, (Point){x, y}) && area_contains(other, (Point){x, y})
                && area_contains(one, (Point){x + 3, y + 7}) && area_contains(other, (Point){x + 3, y + 7}))
                return true;
    return false;
}

static bool floors_keep_apart(const Level *level)
{
    EACH (const Area, area, level->areas) {
        if (!rect_encloses(rect_scaled((Rect){0, 0, level->grid.width, level->grid.height}, SQUARE),
                           area_bounds(area)))
            return false;
        for (guint i = 0; i < area_index; i++)
            if (floors_overlap(area, level->areas->pdata[i]))
                return false;
    }
    return true;
}

/* SEEDS=2000 makes a longer run. */
static int32_t seeds_or(int32_t usual)
{
    const char *seeds = g_getenv("SEEDS");
    return seeds ? (int32_t)strtol(seeds, NULL, 10) : usual;
}

START_TEST(every_seed_is_whole_and_connected)
{
    for (int32_t seed = 0; seed < seeds_or(90); seed++) {
        g_autoptr(Dungeon) dungeon = carved_with(_i, seed, "rooms", 1 + seed % 31);
        g_auto(Audit) audit = audit_of(dungeon);
        ck_assert_msg(audit.connected && audit.entrances && !audit.blocked_doors->len, "seed %d", seed);
        ck_assert_msg(audit.rooms == audit.rooms_requested, "seed %d has %d rooms", seed, audit.rooms);
        ck_assert_msg(floors_keep_apart(dungeon->levels->pdata[0]), "seed %d", seed);
    }
}
END_TEST

static int32_t corridor_percent(const Dungeon *dungeon)
{
    int32_t squares[2] = {0};
    EACH (const Area, area, dungeon->areas)
        squares[area->kind] += area_squares(area);
    return 100 * squares[AREA_PASSAGE] / MAX(1, squares[AREA_PASSAGE] + squares[AREA_ROOM]);
}

START_TEST(the_play_measures_hold)
{
    int32_t second_entrances = 0;
    for (int32_t seed = 0; seed < seeds_or(200); seed++) {
        g_autoptr(Dungeon) dungeon = carved_with(_i, seed, "rooms", 20 + seed % 11);
        g_autoptr(GPtrArray) all = dungeon_rooms(dungeon);
        const int32_t rooms = (int32_t)all->len;
        const int32_t loops = graph_loops(dungeon);
        int32_t dead_ends = 0;
        EACH (const Area, room, all)
            dead_ends += graph_is_dead_end(room);
        int32_t entrances = 0;
        EACH (const Portal, portal, ((const Level *)dungeon->levels->pdata[0])->portals)
            entrances += portal_is_entrance(portal);
        ck_assert_msg(10 * loops >= 2 * rooms && 10 * loops <= 4 * rooms, "seed %d", seed);
        ck_assert_msg(100 * dead_ends >= 20 * rooms && 100 * dead_ends <= 35 * rooms, "seed %d", seed);
        ck_assert_int_lt(corridor_percent(dungeon), 30);
        second_entrances += entrances == 2;
    }
    ck_assert_int_gt(second_entrances, seeds_or(200) * 7 / 10);
}
END_TEST

START_TEST(the_loops_asked_for_are_dug)
{
    for (int32_t loops = 0; loops <= 10; loops++) {
        g_autoptr(Dungeon) dungeon = carved_with(_i, loops, "loops", loops);
        ck_assert_int_eq(graph_loops(dungeon), loops);
    }
}
END_TEST

START_TEST(every_zone_gets_about_its_share)
{
    for (int32_t seed = 0; seed < seeds_or(12); seed++) {
        g_autofree char *options =
            g_strdup_printf("layout=%s rooms=%s", LAYOUTS[_i], seed % 2 ? "80 zones=2x2" : "120 zones=3x2");
        g_autoptr(Dungeon) dungeon = carved(seed, options);
        const Level *level = dungeon->levels->pdata[0];
        EACH_VALUE (const Zone, zone, level->zones) {
            int32_t rooms = 0;
            EACH (const Area, area, level->areas)
                rooms += area->kind == AREA_ROOM
                         && rect_contains(zone->bounds, rect_centre(area_body_bounds(area)));
            ck_assert_msg(rooms >= 14 && rooms <= 26, "seed %d has %d rooms in zone %s", seed, rooms,
                          zone->name);
        }
    }
}
END_TEST

START_TEST(odd_recipes_give_a_connected_level)
{
    static const char *const recipes[] = {
        "grid=3x3",   "grid=5x5",   "grid=3x500",          "grid=7x7",          "grid=8x8 rooms=1",
        "grid=9x200", "grid=200x8", "grid=14x12 loops=99", "zones=3x3 rooms=2", "rooms=300"};
    for (size_t i = 0; i < G_N_ELEMENTS(recipes); i++) {
        g_autofree char *options = g_strdup_printf("layout=%s %s", LAYOUTS[_i], recipes[i]);
        g_autoptr(Dungeon) dungeon = carved((int32_t)i, options);
        g_auto(Audit) audit = audit_of(dungeon);
        ck_assert_msg(audit.connected && audit.rooms && audit.entrances && !audit.blocked_doors->len, "%s",
                      options);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_seed_is_whole_and_connected, 0, G_N_ELEMENTS(LAYOUTS));
    tcase_add_loop_test(tests, the_play_measures_hold, 0, G_N_ELEMENTS(LAYOUTS));
    tcase_add_loop_test(tests, the_loops_asked_for_are_dug, 0, G_N_ELEMENTS(LAYOUTS));
    tcase_add_loop_test(tests, every_zone_gets_about_its_share, 0, G_N_ELEMENTS(LAYOUTS));
    tcase_add_loop_test(tests, odd_recipes_give_a_connected_level, 0, G_N_ELEMENTS(LAYOUTS));
}
