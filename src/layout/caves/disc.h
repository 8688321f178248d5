/* Natural hollows are sketched as overlapping discs, in the model's units. */
#pragma once

#include "base/random.h"
#include "model/shape.h"

typedef struct {
    Point centre;
    int32_t radius;
    bool hewn; /* a square with smooth sides instead */
} Disc;

/* The rock between two discs; less than nothing where they overlap. */
int32_t disc_gap(const Disc *one, const Disc *other);

/* The least gap between a disc and any of several. */
int32_t discs_gap(const Disc *discs, uint32_t count, const Disc *other);

static inline Rect disc_bounds(const Disc *disc)
{
    return rect_grown((Rect){disc->centre.x, disc->centre.y, 0, 0}, disc->radius);
}

/* The point `distance` away, at an angle clockwise from the east. */
static inline Point point_toward(Point from, int32_t degrees, int32_t distance)
{
    return point_add(from, point_rotated((Point){distance, 0}, degrees));
}

static inline int32_t sine_wave(int32_t height, int32_t degrees)
{
    return point_rotated((Point){height, 0}, degrees).y;
}

/* The offset of that length which lies along a line, and that which lies square to it on the right. */
Point offset_along(Point from, Point to, int32_t length);
Point offset_right(Point from, Point to, int32_t length);

/* The angle of a line to the nearest few degrees, clockwise from the east. */
int32_t line_degrees(Point from, Point to);

/* A smooth, lopsided outline that stays within the disc. */
Shape disc_blob(const Disc *disc, Random *random);

/* A winding line of discs about a step apart, from one disc to another, whose radius is `first`'s on average.
 * `sway_percent` scales its bends. */
enum { DISC_STEP = 40, LEAST_DISC_RADIUS = 50 };
void discs_wind(GArray *discs, Disc first, Point last, int32_t sway_percent, Random *random);
