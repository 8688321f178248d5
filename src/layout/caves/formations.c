#include "layout/caves/features.h"

#include "layout/caves/floor.h"
#include "model/area.h"

enum {
    PILLAR_AISLE = 55,
    RADIUS_A_PILLAR = 60,
    LEAST_PILLARED_RADIUS = 230,
    POOL_PERCENT = 18,
    LEDGE_PERCENT = 35,
    STALAGMITE_PERCENT = 25,
    LEAST_LEDGE = 2 * SQUARE,
    LONGEST_LEDGE = 5 * SQUARE,
    HEART_CLEARANCE = 80,
    TRIES = 8,
};

typedef struct {
    Area *area;
    const Disc *discs;
    int32_t count;
    Random *random;
    Point heart;
} Cave;

static const Disc *any_lobe(const Cave *cave)
{
    return &cave->discs[cave->count > 1 ? random_between(cave->random, 1, cave->count - 1) : 0];
}

/* Finds open floor for a disc, away from the middle, where the number goes. */
static bool find_place(const Cave *cave, Disc *place)
{
    for (int32_t i = 0; i < TRIES; i++) {
        const Disc *lobe = &cave->discs[random_below(cave->random, cave->count)];
        place->centre = point_toward(lobe->centre, random_below(cave->random, 360), lobe->radius / 2);
        if (point_distance(place->centre, cave->heart) >= place->radius + HEART_CLEARANCE
            && floor_is_open(cave->area, place))
            return true;
    }
    return false;
}

static void add_pillar(const Cave *cave)
{
    Disc place = {.radius = random_between(cave->random, 50, cave->discs->radius / 3) + PILLAR_AISLE};
    if (!find_place(cave, &place))
        return;
    place.radius -= PILLAR_AISLE;
    area_add_shape(cave->area, disc_blob(&place, cave->random), SHAPE_ROCK);
}

/* It fills one lobe, up to the walls. */
static void add_pool(const Cave *cave)
{
    Disc pool = *any_lobe(cave);
    pool.centre = point_add(pool.centre, offset_along(cave->discs->centre, pool.centre, pool.radius / 3));
    if (pool.radius > SQUARE && !floor_is_by_door(cave->area, &pool)
        && area_contains(cave->area, pool.centre)) {
        floor_add_terrain(cave->area, TERRAIN_WATER, disc_blob(&pool, cave->random));
    }
}

static Point edge_of_floor(const Area *area, Point from, Point step)
{
    for (int32_t i = 0; i < LONGEST_LEDGE / 10 && floor_is_dry(area, point_add(from, step)); i++)
        from = point_add(from, step);
    return from;
}

/* From wall to wall across a lobe, falling toward the middle. */
static bool add_ledge(const Cave *cave)
{
    const Disc *lobe = any_lobe(cave);
    const Point middle = cave->discs->centre;
    if (point_distance(middle, lobe->centre) < cave->discs->radius * 2 / 3 || floor_is_taken(cave->area, lobe)
        || !floor_is_dry(cave->area, lobe->centre))
        return false;
    const Point left = edge_of_floor(cave->area, lobe->centre, offset_right(middle, lobe->centre, -10));
    const Point right = edge_of_floor(cave->area, lobe->centre, offset_right(middle, lobe->centre, 10));
    const int32_t length = point_distance(left, right);
    if (length < LEAST_LEDGE || length > LONGEST_LEDGE || cave->area->terrain->len)
        return false;
    const Point centre = point_midway(left, right);
    const int32_t half_depth = prop_usual_size(PROP_LEDGE).height / 2;
    floor_add_spanning(cave->area, PROP_LEDGE, point_add(centre, offset_right(left, right, -half_depth)),
                       point_add(centre, offset_right(left, right, half_depth)), length);
    return true;
}

static void add_stalagmites(const Cave *cave)
{
    Disc place = {.radius = random_between(cave->random, 42, 58)};
    if (find_place(cave, &place))
        floor_add_heap(cave->area, PROP_STALAGMITES, &place);
}

static void add_formations(const Cave *cave)
{
    if (!cave->area->terrain->len && !cave->area->props->len && random_percent(cave->random, POOL_PERCENT))
        add_pool(cave);
    for (int32_t radius = LEAST_PILLARED_RADIUS; radius < cave->discs->radius; radius += RADIUS_A_PILLAR)
        add_pillar(cave);
    bool has_ledge = !random_percent(cave->random, LEDGE_PERCENT);
    for (int32_t i = 0; i < TRIES && !has_ledge; i++)
        has_ledge = add_ledge(cave);
    while (cave->area->props->len < 4 && random_percent(cave->random, STALAGMITE_PERCENT))
        add_stalagmites(cave);
}

void cavern_add_formations(const Cavern *cavern)
{
    EACH_VALUE (const Chamber, chamber, cavern->chambers) {
        Area *area = sketch_room(&cavern->sketch, (int32_t)chamber_index)->area;
        const Cave cave = {area, cavern_discs(cavern, chamber->discs), (int32_t)chamber->discs.count,
                           &cavern->sketch.site->random, area_heart(area)};
        if (!cave.discs->hewn)
            add_formations(&cave);
    }
}
