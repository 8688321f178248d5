/* Floating-point geometry, for what is derived from a dungeon and drawn. y runs down the page. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Vec;

typedef struct {
    double left, top, right, bottom;
} Box;

/* Holds nothing until it is widened. */
#define BOX_EMPTY ((Box){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_subtract(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec a, double by)
{
    return (Vec){a.x * by, a.y * by};
}

static inline Vec vec_between(Vec a, Vec b, double share)
{
    return (Vec){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(Vec a)
{
    return sqrt(vec_dot(a, a));
}

static inline Vec vec_unit(Vec a)
{
    const double length = vec_length(a);
    return length > 0 ? vec_scale(a, 1 / length) : (Vec){1, 0};
}

/* A quarter turn clockwise on the page: what is on the right of someone walking along `a`. */
static inline Vec vec_right(Vec a)
{
    return (Vec){-a.y, a.x};
}

static inline double vec_distance_to_segment(Vec point, Vec a, Vec b)
{
    const Vec along = vec_subtract(b, a);
    const double reach = vec_dot(vec_subtract(point, a), along);
    const double whole = vec_dot(along, along);
    const Vec nearest = reach <= 0 ? a : reach >= whole ? b : vec_between(a, b, reach / whole);
    return vec_length(vec_subtract(point, nearest));
}

static inline double box_width(Box box)
{
    return box.right - box.left;
}

static inline double box_height(Box box)
{
    return box.bottom - box.top;
}

static inline Vec box_centre(Box box)
{
    return (Vec){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline Box box_grown(Box box, double by)
{
    return (Box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static inline Box box_union(Box a, Box b)
{
    return (Box){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                 a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

static inline Box box_including(Box box, Vec point)
{
    return box_union(box, (Box){point.x, point.y, point.x, point.y});
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bool box_contains(Box box, Vec point)
{
    return point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom;
}
