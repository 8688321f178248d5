#include "model/area.h"
#include "model/graph.h"
#include "support/carved.h"
#include "support/suite.h"

static const char *const THEMES[] = {"temple", "tomb", "stronghold", "treasure-vault"};

static Dungeon *halls_of(int32_t seed, const char *theme)
{
    g_autofree char *options = g_strdup_printf("layout=halls theme=%s rooms=%d", theme, 20 + seed % 11);
    return carved(seed, options);
}

static const Area *goal_of(const Dungeon *dungeon)
{
    EACH (const Area, area, dungeon->areas)
        if (g_strcmp0(area->entry.purpose, "goal") == 0)
            return area;
    return NULL;
}

static bool is_overt_but_for(const Way *way, void *portal)
{
    return way->portal != portal && way_is_overt(way, NULL);
}

static bool has_two_routes(const Dungeon *dungeon, const Area *goal)
{
    EACH (Portal, portal, goal->portals) {
        g_autofree int32_t *depths = graph_depths(dungeon, dungeon_start(dungeon), is_overt_but_for, portal);
        if (depths[goal->index] == UNREACHED)
            return false;
    }
    return true;
}

START_TEST(the_goal_is_far_open_and_usually_reached_two_ways)
{
    int32_t two_ways = 0;
    for (int32_t seed = 0; seed < 200; seed++) {
        g_autoptr(Dungeon) dungeon = halls_of(seed, THEMES[(size_t)seed % G_N_ELEMENTS(THEMES)]);
        const Area *goal = goal_of(dungeon);
        ck_assert_msg(goal, "seed %d", seed);
        g_autofree int32_t *depths = graph_depths(dungeon, dungeon_start(dungeon), way_is_overt, NULL);
        g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
        guint deeper = 0;
        EACH (const Area, room, rooms)
            deeper += depths[room->index] > depths[goal->index];
        ck_assert_msg(depths[goal->index] != UNREACHED && 4 * deeper <= rooms->len, "seed %d", seed);
        two_ways += has_two_routes(dungeon, goal);
    }
    ck_assert_int_gt(two_ways, 130);
}
END_TEST

START_TEST(only_the_last_level_has_a_goal)
{
    for (int32_t seed = 0; seed < 10; seed++) {
        g_autoptr(Dungeon) dungeon = carved(seed, "layout=halls levels=3");
        ck_assert(!goal_of(dungeon) || goal_of(dungeon)->level->number == 3);
    }
}
END_TEST

/* Damage adds shapes, so the first is the room as it was built. */
static Rect built_bounds(const Area *room)
{
    return g_array_index(room->shapes, Shape, 0).bounds;
}

START_TEST(the_wings_mirror_each_other_about_the_way_from_gate_to_goal)
{
    for (int32_t seed = 0; seed < 40; seed++) {
        g_autoptr(Dungeon) dungeon = halls_of(seed, THEMES[(size_t)seed % G_N_ELEMENTS(THEMES)]);
        const int32_t axis = portal_centre(dungeon_portal(dungeon, dungeon->entrance)).x;
        ck_assert_int_eq(rect_centre(built_bounds(goal_of(dungeon))).x, axis);
        g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
        guint matched = 0;
        EACH (const Area, room, rooms) {
            const Point middle = rect_centre(built_bounds(room));
            EACH (const Area, other, rooms)
                matched +=
                    point_distance(rect_centre(built_bounds(other)), (Point){2 * axis - middle.x, middle.y})
                    <= 2;
        }
        ck_assert_msg(10 * matched >= 8 * rooms->len, "seed %d", seed);
    }
}
END_TEST

static int32_t doors_in_thin_walls(const Dungeon *dungeon, const Area *room)
{
    int32_t doors = 0;
    EACH (const Portal, portal, room->portals) {
        const Area *other = dungeon_area(dungeon, portal->areas[1]);
        doors +=
            other && other != room && other->kind == AREA_ROOM && portal->kind != PORTAL_OPENING
            && (portal->ends[0].x == portal->ends[1].x ? portal->ends[0].x : portal->ends[0].y) % SQUARE == 0
            && g_array_index(other->shapes, Shape, 0).kind == SHAPE_RECT;
    }
    return doors;
}

typedef struct {
    int32_t curved, shared_walls, stairs;
} Character;

static Character character_of(const char *theme)
{
    Character character = {0};
    for (int32_t seed = 0; seed < 12; seed++) {
        g_autoptr(Dungeon) dungeon = halls_of(seed, theme);
        EACH (const Area, area, dungeon->areas) {
            bool curved = false;
            EACH_VALUE (const Shape, shape, area->shapes)
                curved |= shape->kind == SHAPE_ELLIPSE;
            character.curved += curved;
            character.shared_walls += area->kind == AREA_ROOM ? doors_in_thin_walls(dungeon, area) : 0;
            character.stairs += area->kind == AREA_PASSAGE && area->props->len;
        }
    }
    return character;
}

START_TEST(the_theme_shapes_the_plan)
{
    const Character temple = character_of("temple");
    const Character tomb = character_of("tomb");
    const Character keep = character_of("stronghold");
    ck_assert_int_eq(tomb.curved, 0);
    ck_assert_int_gt(temple.curved, 2 * (int64_t)keep.curved);
    ck_assert_int_gt(keep.shared_walls, 10 * (int64_t)MAX(1, MAX(temple.shared_walls, tomb.shared_walls)));
    ck_assert_int_gt(tomb.stairs, 2 * (int64_t)keep.stairs);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_goal_is_far_open_and_usually_reached_two_ways);
    tcase_add_test(tests, only_the_last_level_has_a_goal);
    tcase_add_test(tests, the_wings_mirror_each_other_about_the_way_from_gate_to_goal);
    tcase_add_test(tests, the_theme_shapes_the_plan);
}
