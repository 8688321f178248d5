#include "model/area.h"

/* Keeps sampling cheap however vast a floor is. */
enum { MOST_SAMPLES_A_SIDE = 64 };

void area_add_shape(Area *area, Shape shape, ShapeRole role)
{
    shape.role = role;
    g_array_append_val(area->shapes, shape);
}

static Rect bounds_of_role(const Area *area, ShapeRole role)
{
    Rect bounds = {0};
    EACH_VALUE (const Shape, shape, area->shapes)
        if (shape->role == role)
            bounds = rect_union(bounds, shape->bounds);
    return bounds;
}

Rect area_bounds(const Area *area)
{
    return rect_union(bounds_of_role(area, SHAPE_BODY), bounds_of_role(area, SHAPE_NECK));
}

Rect area_body_bounds(const Area *area)
{
    const Rect body = bounds_of_role(area, SHAPE_BODY);
    return body.width ? body : area_bounds(area);
}

static bool floor_contains(const Area *area, Point point, bool with_necks)
{
    bool inside = false;
    EACH_VALUE (const Shape, shape, area->shapes) {
        if (shape->role == SHAPE_ROCK && shape_contains(shape, point))
            return false;
        if (!inside && (shape->role == SHAPE_BODY || (shape->role == SHAPE_NECK && with_necks)))
            inside = shape_contains(shape, point);
    }
    return inside;
}

bool area_contains(const Area *area, Point point)
{
    return floor_contains(area, point, true);
}

bool area_holds(const Area *area, Rect rect)
{
    bool within_one_rect = false;
    bool meets_rock = false;
    EACH_VALUE (const Shape, shape, area->shapes) {
        within_one_rect |=
            shape->role == SHAPE_BODY && shape->kind == SHAPE_RECT && rect_encloses(shape->bounds, rect);
        meets_rock |= shape->role == SHAPE_ROCK && rect_overlaps(shape->bounds, rect);
    }
    if (within_one_rect && !meets_rock)
        return true;

    const int32_t step = SQUARE / 4;
    for (int32_t y = 0; y < rect.height + step; y += step)
        for (int32_t x = 0; x < rect.width + step; x += step)
            if (!floor_contains(
                    area, (Point){rect.x + MIN(x, rect.width - 1), rect.y + MIN(y, rect.height - 1)}, false))
                return false;
    return true;
}

static int32_t sample_step(Rect bounds, int32_t finest)
{
    return finest * (1 + MAX(bounds.width, bounds.height) / (finest * MOST_SAMPLES_A_SIDE));
}

int32_t area_squares(const Area *area)
{
    const Rect bounds = area_body_bounds(area);
    const int32_t step = sample_step(bounds, HALF_SQUARE);
    int64_t samples = 0;
    for (int32_t y = step / 2; y < bounds.height; y += step)
        for (int32_t x = step / 2; x < bounds.width; x += step)
            samples += floor_contains(area, (Point){bounds.x + x, bounds.y + y}, false);
    return (int32_t)MAX(1, samples * step * step / ((int64_t)SQUARE * SQUARE));
}

static bool has_room_around(const Area *area, Point point, int32_t reach)
{
    if (!area_contains(area, point))
        return false;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++)
        if (!area_contains(area, point_moved(point, way, reach)))
            return false;
    return true;
}

/* Distances from the middle: more than `inner`, and up to `outer`. */
typedef struct {
    int32_t inner, outer;
} Ring;

static bool find_clear_in_ring(const Area *area, Rect bounds, int32_t reach, Ring ring, Point *found)
{
    const Point middle = rect_centre(bounds);
    const int32_t step = sample_step(bounds, reach >= HALF_SQUARE ? HALF_SQUARE : SQUARE / 4);
    const Point first = {MAX(1, (bounds.width / 2 - ring.outer) / step) * step,
                         MAX(1, (bounds.height / 2 - ring.outer) / step) * step};
    const int64_t beyond = (int64_t)ring.outer * ring.outer + 1;
    int64_t least = beyond;
    for (int32_t y = first.y; y < bounds.height && y <= bounds.height / 2 + ring.outer; y += step) {
        for (int32_t x = first.x; x < bounds.width && x <= bounds.width / 2 + ring.outer; x += step) {
            const Point point = {bounds.x + x, bounds.y + y};
            const int64_t distance = point_distance_squared(point, middle);
            if (distance < least && distance > (int64_t)ring.inner * ring.inner
                && has_room_around(area, point, reach)) {
                least = distance;
                *found = point;
            }
        }
    }
    return least < beyond;
}

static bool find_clear_point(const Area *area, Rect bounds, int32_t reach, Point *found)
{
    *found = rect_centre(bounds);
    if (has_room_around(area, *found, reach))
        return true;
    for (Ring ring = {0, HALF_SQUARE}; ring.inner <= (bounds.width + bounds.height) / 2;
         ring = (Ring){ring.outer, ring.outer * 3 / 2})
        if (find_clear_in_ring(area, bounds, reach, ring, found))
            return true;
    return false;
}

Point area_heart(const Area *area)
{
    static const int32_t reaches[] = {95, 45, 20, 0};
    const Rect bounds = area_body_bounds(area);
    Point heart = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(reaches); i++)
        if (2 * reaches[i] < MIN(bounds.width, bounds.height)
            && find_clear_point(area, bounds, reaches[i], &heart))
            return heart;
    /* A long thin floor can slip between the samples. */
    return area->shapes->len ? rect_centre(g_array_index(area->shapes, Shape, 0).bounds) : heart;
}

Compass area_portal_side_from(const Area *area, const Portal *portal, const Point *heart)
{
    const Point centre = portal_centre(portal);
    const Compass across = compass_nearest(
        (Point){portal->ends[0].y - portal->ends[1].y, portal->ends[1].x - portal->ends[0].x});
    if (!portal->merged && !area->natural) {
        const bool floor_behind = area_contains(area, point_moved(centre, across, -SQUARE / 10));
        if (floor_behind != area_contains(area, point_moved(centre, across, SQUARE / 10)))
            return floor_behind ? across : compass_opposite(across);
    }
    const Point origin = heart ? *heart : area_heart(area);
    return compass_nearest((Point){centre.x - origin.x, centre.y - origin.y});
}

Compass area_portal_side(const Area *area, const Portal *portal)
{
    return area_portal_side_from(area, portal, NULL);
}
