#include "base/random.h"
#include "model/area.h"
#include "plan/outline.h"
#include "plan/weld.h"
#include "support/carved.h"
#include "support/suite.h"

typedef struct {
    double floor, wall;
} Measure;

static Measure measure_of(const GArray *rings)
{
    Measure measure = {0};
    EACH_VALUE (const Line, ring, rings) {
        measure.floor += line_enclosed(ring);
        for (uint32_t i = 0; i < ring->count; i++)
            measure.wall += vec_length(vec_subtract(ring->points[i], ring->points[(i + 1) % ring->count]));
    }
    return measure;
}

/* Joining ends may round off a few thousandths of a square. */
static bool agrees_with_geos(Outliner *outliner, Area *area, Area *merged)
{
    g_autoptr(GPtrArray) areas = g_ptr_array_new();
    g_ptr_array_add(areas, area);
    if (merged)
        g_ptr_array_add(areas, merged);
    g_autoptr(GArray) ours = outline_areas(outliner, areas);
    g_autoptr(GArray) theirs = outline_by_geos(outliner, areas);
    const Measure found = measure_of(ours);
    const Measure wanted = measure_of(theirs);
    return fabs(found.floor - wanted.floor) < 0.005 && fabs(found.wall - wanted.wall) < 0.01;
}

static const char *const RECIPES[] = {"layout=rooms",   "layout=halls",  "layout=caves",
                                      "layout=classic", "layout=modern", "layout=halls ruin=60"};

START_TEST(carved_floors_are_welded_as_geos_unites_them)
{
    Outliner outliner = {0};
    for (int32_t seed = 0; seed < 10; seed++) {
        g_autoptr(Dungeon) dungeon = carved(seed, RECIPES[_i]);
        EACH (Area, area, dungeon->areas) {
            bool agrees = agrees_with_geos(&outliner, area, NULL);
            EACH (const Portal, portal, area->portals)
                if (portal->merged && portal->areas[0] == area->id)
                    agrees &= agrees_with_geos(&outliner, area, dungeon_area(dungeon, portal->areas[1]));
            ck_assert_msg(agrees, "seed %d, area %d", seed, area->id);
        }
    }
    outliner_clear(&outliner);
}
END_TEST

/* On a coarse grid, edges and corners often coincide. */
static Shape any_shape(Random *random)
{
    int32_t sides[4];
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        sides[i] = random_between(random, 1, 4) * SQUARE;
    const Rect box = {sides[0], sides[1], sides[2], sides[3]};
    const Point triangle[] = {{box.x, box.y}, {box.x, box.y + box.height}, {box.x + box.width, box.y}};
    if (random_percent(random, 60))
        return shape_rect(box);
    return random_percent(random, 50) ? shape_ellipse(box) : shape_polygon(triangle, G_N_ELEMENTS(triangle));
}

START_TEST(heaps_of_floor_and_rock_are_welded_as_geos_unites_them)
{
    enum { HEAPS = 1000 };
    Outliner outliner = {0};
    int32_t welded = 0;
    for (int32_t seed = 0; seed < HEAPS; seed++) {
        Random random = random_stream("weld", "heap", 0, seed);
        g_autoptr(Dungeon) dungeon = dungeon_new();
        Area *area = add_rect(dungeon, AREA_ROOM, (Rect){2, 2, 3, 3});
        for (int32_t i = 0; i <= seed % 5; i++) {
            const ShapeRole role = random_percent(&random, 30) ? SHAPE_ROCK : SHAPE_BODY;
            area_add_shape(area, any_shape(&random), role);
        }
        ck_assert_msg(agrees_with_geos(&outliner, area, NULL), "seed %d", seed);
        g_autoptr(GArray) rings = weld_shapes(area->shapes);
        welded += rings != NULL;
    }
    /* The rest touch themselves at a corner, and go to GEOS. */
    ck_assert_int_ge(welded, HEAPS * 3 / 4);
    outliner_clear(&outliner);
}
END_TEST

START_TEST(an_outline_that_crosses_itself_is_left_to_geos)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Area *area = add_rect(dungeon, AREA_ROOM, (Rect){0, 1, 9, 1});
    const Point bow[] = {{100, 0}, {800, 400}, {800, -100}, {100, 300}};
    area_add_shape(area, shape_polygon(bow, G_N_ELEMENTS(bow)), SHAPE_BODY);
    ck_assert_ptr_null(weld_shapes(area->shapes));
    Outliner outliner = {0};
    g_autoptr(GArray) rings = outline_area(&outliner, area);
    ck_assert_double_ge(measure_of(rings).floor, 9);
    outliner_clear(&outliner);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_outline_that_crosses_itself_is_left_to_geos);
    tcase_add_loop_test(tests, carved_floors_are_welded_as_geos_unites_them, 0, G_N_ELEMENTS(RECIPES));
    tcase_add_test(tests, heaps_of_floor_and_rock_are_welded_as_geos_unites_them);
}
