#include "model/shape.h"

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

Shape shape_polygon(const Point *points, uint32_t count)
{
    Shape shape = {
        .kind = SHAPE_POLYGON, .points = g_memdup2(points, count * sizeof *points), .point_count = count};
    for (uint32_t i = 1; i < count; i++)
        shape.bounds = rect_union(shape.bounds, rect_between(points[i - 1], points[i]));
    return shape;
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
    Point a = polygon->points[polygon->point_count - 1];
    for (uint32_t i = 0; i < polygon->point_count; i++) {
        const Point b = polygon->points[i];
        if ((a.y > point.y) != (b.y > point.y)) {
            const int64_t side =
                (int64_t)(b.x - a.x) * (point.y - a.y) - (int64_t)(point.x - a.x) * (b.y - a.y);
            inside ^= b.y > a.y ? side > 0 : side < 0;
        }
        a = b;
    }
    return inside;
}

bool shape_contains(const Shape *shape, Point point)
{
    if (!rect_contains(shape->bounds, point))
        return false;
    if (shape->kind == SHAPE_ELLIPSE)
        return ellipse_contains(shape->bounds, point);
    return shape->kind == SHAPE_RECT || polygon_contains(shape, point);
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
