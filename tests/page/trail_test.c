#include "layout/layout.h"
#include "model/area.h"
#include "model/graph.h"
#include "page/handout/trail.h"
#include "plan/line.h"
#include "support/suite.h"

static Dungeon *carved(Tables *tables, int seed)
{
    Dungeon *dungeon = dungeon_new();
    dungeon->recipe.seed = g_strdup_printf("%d", seed);
    dungeon->recipe.rooms = 12;
    ck_assert(layout_dungeon(dungeon, tables, NULL));
    return dungeon;
}

static bool are_joined(const Area *one, const Area *other, bool by_secrets_too)
{
    EACH (const Portal, portal, one->portals)
        if (portal_other_side(portal, one->id) == other->id && (by_secrets_too || !portal->secret))
            return true;
    return false;
}

/* Within a quarter square of a floor, since a doorway is on the edge of two. */
static bool is_on_floor(const GPtrArray *areas, Vec at)
{
    const Point point = {(int32_t)lrint(at.x * SQUARE), (int32_t)lrint(at.y * SQUARE)};
    EACH (const Area, area, areas)
        for (Compass toward = NORTH; toward < COMPASS_POINTS; toward++)
            if (area_contains(area, point_moved(point, toward, SQUARE / 4)))
                return true;
    return false;
}

START_TEST(a_trail_can_be_walked_and_needs_no_secret_where_an_open_way_exists)
{
    g_autoptr(Tables) tables = tables_new(NULL, NULL);
    for (int seed = 0; seed < 40; seed++) {
        g_autoptr(Dungeon) dungeon = carved(tables, seed);
        g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
        const Area *start = rooms->pdata[0];
        const Area *hoard = rooms->pdata[1 + seed % (rooms->len - 1)];
        g_autofree int32_t *depths = graph_depths(dungeon, start, way_is_overt, NULL);
        g_auto(Trail) trail = trail_find(dungeon, start, hoard);

        ck_assert_ptr_eq(trail.areas->pdata[0], hoard);
        ck_assert_uint_gt(trail.areas->len, 1);
        const bool hidden = depths[hoard->index] == UNREACHED;
        for (uint32_t i = 1; i < trail.areas->len; i++)
            ck_assert(are_joined(trail.areas->pdata[i - 1], trail.areas->pdata[i], hidden));
        if (!hidden && depths[hoard->index] < 4)
            ck_assert_ptr_eq(trail.areas->pdata[trail.areas->len - 1], start);
        EACH_VALUE (const Vec, point, trail.points)
            ck_assert_msg(is_on_floor(trail.areas, *point), "seed %d leaves the floor", seed);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_trail_can_be_walked_and_needs_no_secret_where_an_open_way_exists);
}
