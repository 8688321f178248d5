#include "stock/furnish/footprint.h"

#include <stdlib.h>

enum { UNIT = 1 << 12, RIM_SPACING = 30 };

Point point_in_frame(Point origin, int32_t degrees, Point offset)
{
    const Point turned = point_rotated(offset, degrees);
    return (Point){origin.x + turned.x, origin.y + turned.y};
}

/* Half the box around a rectangle whose width runs along `across`. */
static Point reach_of(Size size, Point across)
{
    const int64_t x = abs(across.x);
    const int64_t y = abs(across.y);
    return (Point){(int32_t)((size.width * x + size.height * y) / UNIT / 2),
                   (int32_t)((size.width * y + size.height * x) / UNIT / 2)};
}

Footprint footprint_of(const Prop *prop, int32_t margin)
{
    const Size size = {prop->size.width + 2 * margin, prop->size.height + 2 * margin};
    static const Point QUARTER_TURNS[] = {{UNIT, 0}, {0, UNIT}, {-UNIT, 0}, {0, -UNIT}};
    const Point across = prop->degrees % 90 ? point_rotated((Point){UNIT, 0}, prop->degrees)
                                            : QUARTER_TURNS[prop->degrees / 90 & 3];
    const Point reach = reach_of(size, across);
    return (Footprint){prop->centre,
                       size,
                       prop->degrees,
                       across,
                       {prop->centre.x - reach.x, prop->centre.y - reach.y, 2 * reach.x, 2 * reach.y}};
}

Footprint footprint_of_rect(Rect rect)
{
    return (Footprint){rect_centre(rect), {rect.width, rect.height}, 0, {UNIT, 0}, rect};
}

static Point turned_into(const Footprint *footprint, Point offset)
{
    const int64_t x = footprint->across.x;
    const int64_t y = footprint->across.y;
    return (Point){(int32_t)((offset.x * x + offset.y * y) / UNIT),
                   (int32_t)((offset.y * x - offset.x * y) / UNIT)};
}

static Point seen_from(const Footprint *footprint, Point point)
{
    return turned_into(footprint, (Point){point.x - footprint->centre.x, point.y - footprint->centre.y});
}

static Point point_of(const Footprint *footprint, int64_t x, int64_t y)
{
    const Point across = footprint->across;
    return (Point){footprint->centre.x + (int32_t)((x * across.x - y * across.y) / UNIT),
                   footprint->centre.y + (int32_t)((x * across.y + y * across.x) / UNIT)};
}

/* Whether a box about `point`, square to the footprint, reaches into it. A negative reach must lie within. */
static bool within_reach(const Footprint *footprint, Point point, Point reach)
{
    const Point offset = seen_from(footprint, point);
    return abs(offset.x) < footprint->size.width / 2 + reach.x
           && abs(offset.y) < footprint->size.height / 2 + reach.y;
}

bool footprint_contains(const Footprint *footprint, Point point)
{
    return rect_contains(footprint->bounds, point) && within_reach(footprint, point, (Point){0, 0});
}

bool footprint_encloses(const Footprint *outer, const Footprint *inner)
{
    const Point reach = reach_of(inner->size, turned_into(outer, inner->across));
    return within_reach(outer, inner->centre, (Point){1 - reach.x, 1 - reach.y});
}

bool footprint_overlaps(const Footprint *a, const Footprint *b)
{
    return rect_overlaps(a->bounds, b->bounds)
           && within_reach(a, b->centre, reach_of(b->size, turned_into(a, b->across)))
           && within_reach(b, a->centre, reach_of(a->size, turned_into(b, a->across)));
}

static bool segment_enters(const Footprint *footprint, Point from, Point to)
{
    const Point a = seen_from(footprint, from);
    const Point b = seen_from(footprint, to);
    const Point half = {footprint->size.width / 2, footprint->size.height / 2};
    return rect_overlaps(rect_between(a, b), (Rect){-half.x, -half.y, 2 * half.x, 2 * half.y})
           && llabs((int64_t)a.x * b.y - (int64_t)a.y * b.x)
                  < half.x * llabs(b.y - a.y) + half.y * llabs(b.x - a.x);
}

/* As rect_overlaps with the box between the points, without making that box. */
static bool spans_overlap(Rect bounds, Point a, Point b)
{
    return MAX(a.x, b.x) > bounds.x && MIN(a.x, b.x) < bounds.x + bounds.width && MAX(a.y, b.y) > bounds.y
           && MIN(a.y, b.y) < bounds.y + bounds.height;
}

static bool outline_enters(const Footprint *footprint, const Shape *polygon)
{
    const Rect bounds = footprint->bounds;
    for (EdgeWalk run = shape_edges_between(polygon, bounds.y, bounds.y + bounds.height);
         edge_walk_next(&run);)
        for (const Point *from = run.start, *to = run.first; to < run.end; from = to++)
            if (spans_overlap(bounds, *from, *to) && segment_enters(footprint, *from, *to))
                return true;
    return false;
}

bool footprint_meets_shape(const Footprint *footprint, const Shape *shape)
{
    if (!rect_overlaps(footprint->bounds, shape->bounds))
        return false;
    if (shape->kind == SHAPE_POLYGON)
        return outline_enters(footprint, shape) || shape_contains(shape, footprint->centre);
    const Footprint box = footprint_of_rect(shape->bounds);
    return footprint_overlaps(footprint, &box);
}

static const Point CORNERS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

static bool within_shape(const Footprint *footprint, const Shape *shape)
{
    if (!rect_encloses(shape->bounds, footprint->bounds))
        return false;
    if (shape->kind == SHAPE_POLYGON)
        return !outline_enters(footprint, shape) && shape_contains(shape, footprint->centre);
    for (int32_t i = 0; i < 4 && shape->kind == SHAPE_ELLIPSE; i++)
        if (!shape_contains(shape, point_of(footprint, CORNERS[i].x * footprint->size.width / 2,
                                            CORNERS[i].y * footprint->size.height / 2)))
            return false;
    return true;
}

int32_t footprint_rim(const Footprint *footprint, Point rim[MOST_RIM_POINTS])
{
    const Point half = {footprint->size.width / 2, footprint->size.height / 2};
    int32_t count = 0;
    for (int32_t side = 0; side < 4; side++) {
        const Point from = CORNERS[side];
        const Point to = CORNERS[side + 1];
        const int32_t steps = MIN(2 * (side % 2 ? half.y : half.x) / RIM_SPACING + 1, MOST_RIM_POINTS / 4);
        for (int32_t i = 0; i < steps; i++)
            rim[count++] = point_of(footprint, half.x * (from.x * (steps - i) + to.x * i) / steps,
                                    half.y * (from.y * (steps - i) + to.y * i) / steps);
    }
    return count;
}

static bool body_contains(const Area *area, Point point)
{
    EACH_VALUE (const Shape, shape, area->shapes)
        if (shape->role == SHAPE_BODY && shape_contains(shape, point))
            return true;
    return false;
}

bool footprint_on_floor(const Footprint *footprint, const Area *area)
{
    bool within_one = false;
    int32_t bodies_met = 0;
    EACH_VALUE (const Shape, shape, area->shapes) {
        if (shape->role == SHAPE_ROCK && footprint_meets_shape(footprint, shape))
            return false;
        if (shape->role == SHAPE_BODY && !within_one && rect_overlaps(shape->bounds, footprint->bounds)) {
            within_one = within_shape(footprint, shape);
            bodies_met++;
        }
    }
    if (within_one || bodies_met < 2)
        return within_one;

    /* It straddles shapes, as in the mouth of an apse. */
    Footprint inner = *footprint;
    inner.size = (Size){inner.size.width - 2, inner.size.height - 2};
    Point rim[MOST_RIM_POINTS];
    for (int32_t i = footprint_rim(&inner, rim); i-- > 0;)
        if (!body_contains(area, rim[i]))
            return false;
    return true;
}
