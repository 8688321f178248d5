#include "layout/rooms/sizes.h"
#include "model/area.h"
#include "model/graph.h"
#include "support/carved.h"
#include "support/suite.h"

START_TEST(thousands_of_seeds_are_whole_and_connected)
{
    for (int32_t seed = 0; seed < 2000; seed++) {
        g_autofree char *options = g_strdup_printf("rooms=%d", 1 + seed % 24);
        g_autoptr(Dungeon) dungeon = carved(seed, options);
        g_auto(Audit) audit = audit_of(dungeon);
        ck_assert_msg(audit.connected && audit.entrances && !audit.blocked_doors->len
                          && audit.rooms == audit.rooms_requested,
                      "seed %d", seed);
    }
}
END_TEST

START_TEST(rooms_touch_neither_each_other_nor_the_edge)
{
    for (int32_t seed = 0; seed < 50; seed++) {
        g_autoptr(Dungeon) dungeon = carved(seed, "rooms=30 grid=40x30");
        g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
        bool apart = true;
        EACH (const Area, room, rooms) {
            const Rect walled = rect_grown(area_body_bounds(room), SQUARE);
            apart &= rect_encloses(rect_scaled((Rect){0, 0, 40, 30}, SQUARE), walled)
                     && MIN(walled.width, walled.height) >= 5 * SQUARE;
            EACH (const Area, other, rooms)
                apart &= other == room || !rect_overlaps(walled, area_body_bounds(other));
        }
        ck_assert_msg(apart, "seed %d", seed);
    }
}
END_TEST

static int64_t distance_between(const Area *one, const Area *other)
{
    return point_distance_squared(rect_centre(area_body_bounds(one)), rect_centre(area_body_bounds(other)));
}

/* Prim's method over every pair. */
static int64_t least_tree_weight(const GPtrArray *rooms)
{
    g_autoptr(GPtrArray) left = g_ptr_array_copy((GPtrArray *)rooms, NULL, NULL);
    g_autoptr(GPtrArray) joined = g_ptr_array_new();
    g_ptr_array_add(joined, g_ptr_array_steal_index(left, 0));
    int64_t weight = 0;
    while (left->len) {
        int64_t least = INT64_MAX;
        guint nearest = 0;
        EACH (const Area, room, left) {
            EACH (const Area, other, joined) {
                nearest = distance_between(room, other) < least ? room_index : nearest;
                least = MIN(least, distance_between(room, other));
            }
        }
        weight += least;
        g_ptr_array_add(joined, g_ptr_array_steal_index(left, nearest));
    }
    return weight;
}

START_TEST(without_loops_the_corridors_are_the_minimum_spanning_tree)
{
    for (int32_t seed = 0; seed < 100; seed++) {
        g_autoptr(Dungeon) dungeon = carved(seed, "rooms=25 loops=0");
        g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
        int64_t twice_weight = 0;
        guint ends = 0;
        EACH (const Area, room, rooms) {
            for (uint32_t i = 0; i < area_way_count(room); i++) {
                const Way way = area_way(dungeon, room, i);
                g_autoptr(GPtrArray) beyond = graph_rooms_beyond(dungeon, &way, NULL);
                ends += beyond->len;
                twice_weight += beyond->len ? distance_between(room, beyond->pdata[0]) : 0;
            }
        }
        ck_assert_uint_eq(ends, 48);
        ck_assert_int_eq(graph_loops(dungeon), 0);
        ck_assert_int_eq(twice_weight / 2, least_tree_weight(rooms));
    }
}
END_TEST

static const struct {
    const char *options;
    guint least_on_average;
} CROWDS[] = {{"grid=20x15 rooms=30", 6},
              {"grid=24x18 rooms=25", 12},
              {"grid=48x32 rooms=30", 30},
              {"grid=90x70 rooms=30", 30}};

START_TEST(small_grids_are_well_filled)
{
    guint total = 0;
    for (int32_t seed = 0; seed < 40; seed++) {
        g_autoptr(Dungeon) dungeon = carved(seed, CROWDS[_i].options);
        g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
        total += rooms->len;
    }
    ck_assert_uint_ge(total, 40 * (uintmax_t)CROWDS[_i].least_on_average);
}
END_TEST

START_TEST(a_turned_footprint_has_the_doors_of_one_made_that_way_round)
{
    Random random = random_stream("turns", "layout", 0, _i);
    for (int32_t i = 0; i < 2000; i++) {
        const Pattern pattern = pattern_roll(&random, (SizeClass)_i, 2 + i % 14);
        Footprint turned = footprint_new(pattern.form, pattern.size, NORTH);
        for (Compass back = EAST; back < COMPASS_POINTS; back += 2) {
            turned = footprint_turned(&turned);
            const Footprint made = footprint_new(pattern.form, pattern.size, back);
            ck_assert_mem_eq(&turned, &made, sizeof made);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_turned_footprint_has_the_doors_of_one_made_that_way_round, SIZE_CLOSET,
                        SIZE_GREAT_HALL + 1);
    tcase_add_test(tests, thousands_of_seeds_are_whole_and_connected);
    tcase_add_test(tests, rooms_touch_neither_each_other_nor_the_edge);
    tcase_add_test(tests, without_loops_the_corridors_are_the_minimum_spanning_tree);
    tcase_add_loop_test(tests, small_grids_are_well_filled, 0, G_N_ELEMENTS(CROWDS));
}
