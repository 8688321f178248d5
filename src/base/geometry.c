#include "base/geometry.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

const char *const COMPASS_LETTERS[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW", NULL};
const char *const COMPASS_WORDS[] = {"north",      "north-east", "east",       "south-east", "south",
                                     "south-west", "west",       "north-west", NULL};

/* A table, because maths libraries differ in the last digit and a seed must not. */
enum { SINE_OF_90 = 65536 };
static const int32_t SINES[91] = {
    0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626,
    14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
    28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
    41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
    51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
    59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
    64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536};

Compass compass_nearest(Point offset)
{
    /* 5/12 is the tangent of half a step. */
    const int64_t across = llabs(offset.x);
    const int64_t along = llabs(offset.y);
    if (12 * across <= 5 * along)
        return offset.y <= 0 ? NORTH : SOUTH;
    if (12 * along <= 5 * across)
        return offset.x > 0 ? EAST : WEST;
    if (offset.y < 0)
        return offset.x > 0 ? NORTH_EAST : NORTH_WEST;
    return offset.x > 0 ? SOUTH_EAST : SOUTH_WEST;
}

int32_t point_distance(Point a, Point b)
{
    return integer_root(point_distance_squared(a, b));
}

static int32_t unscaled(int64_t value)
{
    return (int32_t)((value + (value < 0 ? -SINE_OF_90 : SINE_OF_90) / 2) / SINE_OF_90);
}

Point point_rotated(Point offset, int32_t degrees)
{
    const int32_t quarters = floor_divide(degrees, 90);
    const int32_t angle = degrees - 90 * quarters;
    if (quarters & 1)
        offset = (Point){-offset.y, offset.x};
    if (quarters & 2)
        offset = (Point){-offset.x, -offset.y};
    if (angle == 0)
        return offset;
    const int64_t sine = SINES[angle];
    const int64_t cosine = SINES[90 - angle];
    return (Point){unscaled(offset.x * cosine - offset.y * sine),
                   unscaled(offset.x * sine + offset.y * cosine)};
}

Rect rect_union(Rect a, Rect b)
{
    if (!a.width && !a.height)
        return b;
    if (!b.width && !b.height)
        return a;
    return rect_between((Point){MIN(a.x, b.x), MIN(a.y, b.y)},
                        (Point){MAX(a.x + a.width, b.x + b.width), MAX(a.y + a.height, b.y + b.height)});
}

int32_t integer_root(int64_t square)
{
    /* The estimate is corrected in integers, so the result is exact on any machine. */
    int64_t root = (int64_t)sqrt((double)square);
    while (root * root > square)
        root--;
    while ((root + 1) * (root + 1) <= square)
        root++;
    return (int32_t)root;
}
