#include "model/shape.h"

enum { SHORTEST_RUN = 4 };

const char *const SHAPE_KIND_NAMES[] = {"rect", "ellipse", "polygon", NULL};
const char *const SHAPE_ROLE_NAMES[] = {"body", "neck", "rock", NULL};

Shape shape_rect(Rect bounds)
{
    return (Shape){.kind = SHAPE_RECT, .bounds = bounds};
}

Shape shape_ellipse(Rect bounds)
{
    return (Shape){.kind = SHAPE_ELLIPSE, .bounds = bounds};
}

static uint32_t run_length(const Shape *polygon)
{
    return MAX(SHORTEST_RUN, polygon->point_count / SHAPE_RUNS + 1);
}

/* Bands are a power of two high, which saves dividing. */
static int32_t band_at(const Shape *polygon, int32_t y)
{
    const Rect bounds = polygon->bounds;
    return CLAMP(y - bounds.y, 0, bounds.height) >> g_bit_storage((guint)bounds.height / SHAPE_BANDS);
}

/* Each edge is known by the corner that it ends at. */
static const Point *corner_before(const Shape *polygon, uint32_t corner)
{
    return &polygon->points[(corner ? corner : polygon->point_count) - 1];
}

static void mark_bands(Shape *polygon)
{
    const uint32_t length = run_length(polygon);
    for (uint32_t first = 0, run = 1; first < polygon->point_count; first += length, run <<= 1) {
        int32_t top = corner_before(polygon, first)->y;
        int32_t bottom = top;
        for (uint32_t i = first; i < MIN(first + length, polygon->point_count); i++) {
            top = MIN(top, polygon->points[i].y);
            bottom = MAX(bottom, polygon->points[i].y);
        }
        for (int32_t band = band_at(polygon, top), last = band_at(polygon, bottom); band <= last; band++)
            polygon->bands[band] |= run;
    }
}

Shape shape_polygon(const Point *points, uint32_t count)
{
    Point least = count ? points[0] : (Point){0, 0};
    Point most = least;
    for (uint32_t i = 1; i < count; i++) {
        least = (Point){MIN(least.x, points[i].x), MIN(least.y, points[i].y)};
        most = (Point){MAX(most.x, points[i].x), MAX(most.y, points[i].y)};
    }
    Shape shape = {.kind = SHAPE_POLYGON,
                   .bounds = rect_between(least, most),
                   .points = g_memdup2(points, count * sizeof *points),
                   .point_count = count};
    mark_bands(&shape);
    return shape;
}

EdgeWalk shape_edges_between(const Shape *polygon, int32_t top, int32_t bottom)
{
    EdgeWalk walk = {.polygon = polygon};
    for (int32_t band = band_at(polygon, top), last = band_at(polygon, bottom); band <= last; band++)
        walk.runs |= polygon->bands[band];
    return walk;
}

bool edge_walk_next(EdgeWalk *walk)
{
    if (!walk->runs)
        return false;
    const Shape *polygon = walk->polygon;
    const uint32_t first = (uint32_t)__builtin_ctz(walk->runs) * run_length(polygon);
    walk->runs &= walk->runs - 1;
    walk->start = corner_before(polygon, first);
    walk->first = polygon->points + first;
    walk->end = polygon->points + MIN(first + run_length(polygon), polygon->point_count);
    return true;
}

Shape shape_copy(const Shape *shape)
{
    Shape copy = *shape;
    copy.points = g_memdup2(shape->points, shape->point_count * sizeof *shape->points);
    return copy;
}

void shape_clear(Shape *shape)
{
    g_clear_pointer(&shape->points, g_free);
    shape->point_count = 0;
}

void shape_move(Shape *shape, Point by)
{
    shape->bounds.x += by.x;
    shape->bounds.y += by.y;
    for (uint32_t i = 0; i < shape->point_count; i++)
        shape->points[i] = (Point){shape->points[i].x + by.x, shape->points[i].y + by.y};
}

static bool ellipse_contains(Rect bounds, Point point)
{
    /* Scaled to a circle of this radius, which keeps the squares within 64 bits. */
    const int64_t radius = 1 << 20;
    const int64_t x = (2 * (int64_t)(point.x - bounds.x) - bounds.width) * radius / bounds.width;
    const int64_t y = (2 * (int64_t)(point.y - bounds.y) - bounds.height) * radius / bounds.height;
    return x * x + y * y <= radius * radius;
}

static bool polygon_contains(const Shape *polygon, Point point)
{
    bool inside = false;
    for (EdgeWalk run = shape_edges_between(polygon, point.y, point.y); edge_walk_next(&run);) {
        for (const Point *a = run.start, *b = run.first; b < run.end; a = b++) {
            if ((a->y > point.y) != (b->y > point.y)) {
                const int64_t side =
                    (int64_t)(b->x - a->x) * (point.y - a->y) - (int64_t)(point.x - a->x) * (b->y - a->y);
                inside ^= b->y > a->y ? side > 0 : side < 0;
            }
        }
    }
    return inside;
}

bool shape_figure_contains(const Shape *shape, Point point)
{
    return shape->kind == SHAPE_ELLIPSE ? ellipse_contains(shape->bounds, point)
                                        : polygon_contains(shape, point);
}

static void clear_element(void *shape)
{
    shape_clear(shape);
}

GArray *shape_array_new(void)
{
    GArray *shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
    g_array_set_clear_func(shapes, clear_element);
    return shapes;
}
