/* Integer geometry. x runs east and y runs south. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* The model measures in hundredths of a square. */
enum { SQUARE = 100, HALF_SQUARE = SQUARE / 2 };

typedef struct {
    int32_t x, y;
} Point;

/* Covers x to x + width, and y to y + height. */
typedef struct {
    int32_t x, y, width, height;
} Rect;

/* Clockwise, 45 degrees a step. The four sides are the even ones. */
typedef enum {
    NORTH,
    NORTH_EAST,
    EAST,
    SOUTH_EAST,
    SOUTH,
    SOUTH_WEST,
    WEST,
    NORTH_WEST,
    COMPASS_POINTS
} Compass;

extern const char *const COMPASS_LETTERS[]; /* "N", "NE" ... NULL */
extern const char *const COMPASS_WORDS[];   /* "north", "north-east" ... NULL */

/* Turns clockwise by `eighths` of a circle, which may be negative. */
static inline Compass compass_turn(Compass from, int32_t eighths)
{
    return (Compass)(((int32_t)from + eighths) & (COMPASS_POINTS - 1));
}

static inline Compass compass_opposite(Compass from)
{
    return compass_turn(from, 4);
}

/* -1, 0 or 1 on each axis. */
static inline Point compass_step(Compass toward)
{
    static const Point steps[] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    return steps[toward];
}

Compass compass_nearest(Point offset);

static inline Point point_moved(Point from, Compass toward, int32_t steps)
{
    const Point step = compass_step(toward);
    return (Point){from.x + step.x * steps, from.y + step.y * steps};
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_midway(Point a, Point b)
{
    return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t point_distance_squared(Point a, Point b)
{
    const int64_t dx = (int64_t)a.x - b.x;
    const int64_t dy = (int64_t)a.y - b.y;
    return dx * dx + dy * dy;
}

int32_t point_distance(Point a, Point b);

/* Turns `offset` clockwise about the origin. */
Point point_rotated(Point offset, int32_t degrees);

static inline Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Rect rect_grown(Rect rect, int32_t by)
{
    return (Rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline Rect rect_moved(Rect rect, Point by)
{
    return (Rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

static inline Rect rect_scaled(Rect rect, int32_t by)
{
    return (Rect){rect.x * by, rect.y * by, rect.width * by, rect.height * by};
}

/* Touching is not overlapping. */
static inline bool rect_overlaps(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/* The north and west edges are inside; the south and east are not. */
static inline bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y
           && point.y < rect.y + rect.height;
}

static inline bool rect_encloses(Rect outer, Rect inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= outer.x + outer.width
           && inner.y + inner.height <= outer.y + outer.height;
}

static inline Rect rect_between(Point a, Point b)
{
    return (Rect){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, abs(a.x - b.x), abs(a.y - b.y)};
}

/* A rectangle with neither width nor height counts as nothing, so a union can start from (Rect){0}. */
Rect rect_union(Rect a, Rect b);

/* Rounds toward minus infinity, as finding the square that holds a point must. */
static inline int32_t floor_divide(int32_t value, int32_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

int32_t integer_root(int64_t square);
