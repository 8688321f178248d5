/* Caves, and the ruin that lets them into masonry. */
#include "layout/caves/disc.h"
#include "model/area.h"
#include "model/graph.h"
#include "support/carved.h"
#include "support/suite.h"

static bool is_floor(const Dungeon *dungeon, Point point)
{
    EACH (const Area, area, dungeon->areas)
        if (area_contains(area, point))
            return true;
    return false;
}

START_TEST(walls_are_smooth_thick_and_off_the_grid)
{
    enum { LONGEST_WALL_EDGE = 60, THINNEST_ROCK = 30 };
    int32_t edges = 0;
    int32_t on_grid = 0;
    int32_t thin = 0;
    for (int32_t seed = 0; seed < 12; seed++) {
        g_autoptr(Dungeon) dungeon = carved(seed, "layout=caves theme=lair");
        EACH (const Area, area, dungeon->areas) {
            const Shape *floor = &g_array_index(area->shapes, Shape, 0);
            ck_assert(area->natural);
            guint long_edges = 0;
            for (uint32_t i = 0; i < floor->point_count; i++) {
                const Point from = floor->points[i];
                const Point to = floor->points[(i + 1) % floor->point_count];
                const bool is_long = point_distance(from, to) > LONGEST_WALL_EDGE;
                long_edges += is_long;
                on_grid += from.x == to.x || from.y == to.y;
                thin +=
                    !is_long && is_floor(dungeon, point_add(from, offset_right(from, to, -THINNEST_ROCK)));
                edges++;
            }
            ck_assert_uint_le(long_edges, area->portals->len);
        }
    }
    ck_assert_int_lt(on_grid, edges / 15);
    ck_assert_int_lt(thin, edges / 300);
}
END_TEST

static int32_t areas_with(const Dungeon *dungeon, PropKind kind)
{
    int32_t count = 0;
    EACH (const Area, area, dungeon->areas) {
        bool has = false;
        EACH_VALUE (const Prop, prop, area->props)
            has |= prop->kind == kind && prop->built_in;
        count += has;
    }
    return count;
}

static int32_t rooms_with_terrain(const Dungeon *dungeon)
{
    int32_t count = 0;
    EACH (const Area, area, dungeon->areas)
        count += area->kind == AREA_ROOM && area->terrain->len;
    return count;
}

START_TEST(a_stream_or_chasm_crosses_several_chambers)
{
    int32_t bridged = 0;
    int32_t forded = 0;
    for (int32_t seed = 0; seed < 40; seed++) {
        g_autoptr(Dungeon) dungeon = carved(seed, "layout=caves theme=lair");
        ck_assert_int_ge(rooms_with_terrain(dungeon), 3);
        ck_assert_msg(areas_with(dungeon, PROP_BRIDGE) || areas_with(dungeon, PROP_FORD), "seed %d", seed);
        ck_assert_int_eq(areas_with(dungeon, PROP_RAILS), 0);
        bridged += areas_with(dungeon, PROP_BRIDGE) > 0;
        forded += areas_with(dungeon, PROP_FORD) > 0;
    }
    ck_assert_int_ge(MIN(bridged, forded), 8);
}
END_TEST

START_TEST(a_mine_has_timbered_galleries)
{
    for (int32_t seed = 0; seed < 30; seed++) {
        g_autoptr(Dungeon) dungeon = carved(seed, "layout=caves theme=mine");
        ck_assert_msg(areas_with(dungeon, PROP_TIMBERS) >= 3 && areas_with(dungeon, PROP_RAILS) >= 5,
                      "seed %d", seed);
    }
}
END_TEST

static const char *const BUILT_LAYOUTS[] = {"rooms", "halls", "classic", "modern"};

static Dungeon *ruined(int layout, int32_t seed, int32_t ruin, const char *more)
{
    g_autofree char *options = g_strdup_printf("layout=%s ruin=%d %s", BUILT_LAYOUTS[layout], ruin, more);
    return carved(seed, options);
}

START_TEST(ruin_breaks_and_floods_rooms_but_closes_no_way)
{
    int32_t broken[2] = {0};
    int32_t wet[2] = {0};
    for (int32_t seed = 0; seed < 24; seed++) {
        const int32_t worst = seed % 2;
        g_autoptr(Dungeon) dungeon = ruined(_i, seed, worst ? 100 : 20, "rooms=20");
        g_auto(Audit) audit = audit_of(dungeon);
        ck_assert_msg(audit.connected && !audit.blocked_doors->len, "seed %d", seed);
        EACH (const Area, area, dungeon->areas)
            broken[worst] += area->broken;
        wet[worst] += rooms_with_terrain(dungeon);
    }
    ck_assert_int_ge(broken[0], 12);
    ck_assert_int_gt(broken[1], 2 * (int64_t)broken[0]);
    ck_assert_int_gt(wet[1], wet[0] + 12);
}
END_TEST

START_TEST(ruin_keeps_the_rooms_and_a_stated_number_of_loops)
{
    for (int32_t seed = 0; seed < 6; seed++) {
        g_autoptr(Dungeon) whole = ruined(_i, seed, 0, "loops=0");
        g_autoptr(Dungeon) wrecked = ruined(_i, seed, 100, "loops=0");
        g_autoptr(GPtrArray) before = dungeon_rooms(whole);
        g_autoptr(GPtrArray) after = dungeon_rooms(wrecked);
        ck_assert_uint_eq(after->len, before->len);
        ck_assert_int_eq(graph_loops(wrecked), graph_loops(whole));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, walls_are_smooth_thick_and_off_the_grid);
    tcase_add_test(tests, a_stream_or_chasm_crosses_several_chambers);
    tcase_add_test(tests, a_mine_has_timbered_galleries);
    tcase_add_loop_test(tests, ruin_breaks_and_floods_rooms_but_closes_no_way, 0,
                        G_N_ELEMENTS(BUILT_LAYOUTS));
    tcase_add_loop_test(tests, ruin_keeps_the_rooms_and_a_stated_number_of_loops, 0,
                        G_N_ELEMENTS(BUILT_LAYOUTS));
}
