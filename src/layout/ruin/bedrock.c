#include "layout/ruin/bedrock.h"

#include "model/area.h"

enum {
    CELL = HALF_SQUARE,
    CLEARANCE = 75, /* from the middle of a cell */
    KEPT_SOLID = -1,
    FORECOURT = 3 * HALF_SQUARE,
    WALL_STEP = 15,
};

static Point cell_of(Point point)
{
    return (Point){floor_divide(point.x, CELL), floor_divide(point.y, CELL)};
}

static Rect cells_under(Rect bounds)
{
    return rect_between(
        cell_of((Point){bounds.x, bounds.y}),
        cell_of((Point){bounds.x + bounds.width + CELL - 1, bounds.y + bounds.height + CELL - 1}));
}

static Point middle_of(Point cell)
{
    return (Point){cell.x * CELL + CELL / 2, cell.y * CELL + CELL / 2};
}

static void mark_floor(Bedrock *bedrock, const Area *area, const Shape *shape)
{
    const Rect cells = cells_under(shape->bounds);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++)
        for (int32_t x = cells.x; x < cells.x + cells.width; x++)
            if (shape_contains(shape, middle_of((Point){x, y})))
                ground_replace(&bedrock->ground, (Rect){x, y, 1, 1}, GROUND_ROCK, (int32_t)area->index + 1);
}

Bedrock bedrock_new(Site *site, const char *stage)
{
    const Level *level = site->level;
    Bedrock bedrock = {
        site, random_stream(site->recipe->seed, stage, level->number, 0),
        ground_new((Size){level->grid.width * SQUARE / CELL, level->grid.height * SQUARE / CELL})};
    EACH (const Area, area, level->areas)
        EACH_VALUE (const Shape, shape, area->shapes)
            if (shape->role != SHAPE_ROCK)
                mark_floor(&bedrock, area, shape);
    /* No cave may open before an entrance, or behind a false door. */
    EACH (const Portal, portal, level->portals)
        if (portal->areas[1] == NO_ID)
            ground_replace(&bedrock.ground,
                           cells_under(rect_grown(rect_between(portal->ends[0], portal->ends[1]), FORECOURT)),
                           GROUND_ROCK, KEPT_SOLID);
    return bedrock;
}

void bedrock_clear(Bedrock *bedrock)
{
    ground_clear(&bedrock->ground);
}

void bedrock_add_floor(Bedrock *bedrock, Area *area, Shape shape)
{
    mark_floor(bedrock, area, &shape);
    area_add_shape(area, shape, SHAPE_BODY);
}

Area *bedrock_area_at(const Bedrock *bedrock, Point point)
{
    const int32_t holder = ground_at(&bedrock->ground, cell_of(point));
    return holder > 0 ? bedrock->site->dungeon->areas->pdata[holder - 1] : NULL;
}

static bool is_held_by(int32_t holder, const Area *area)
{
    return area && holder == (int32_t)area->index + 1;
}

bool bedrock_is_clear(const Bedrock *bedrock, const Disc *disc, const Area *one, const Area *other)
{
    if (!rect_encloses(rect_scaled(ground_bounds(&bedrock->ground), CELL), disc_bounds(disc)))
        return false;
    const int64_t reach = disc->radius + CLEARANCE;
    const Rect cells = cells_under(rect_grown(disc_bounds(disc), CLEARANCE));
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            const int32_t holder = ground_at(&bedrock->ground, (Point){x, y});
            if (holder != GROUND_ROCK && !is_held_by(holder, one) && !is_held_by(holder, other)
                && point_distance_squared(middle_of((Point){x, y}), disc->centre) < reach * reach)
                return false;
        }
    }
    return true;
}

Point wall_toward(const Area *area, Point heart, int32_t degrees)
{
    int32_t distance = 0;
    while (area_contains(area, point_toward(heart, degrees, distance + WALL_STEP)))
        distance += WALL_STEP;
    return point_toward(heart, degrees, distance);
}
