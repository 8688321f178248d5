/* Turned rectangles: the floor that a prop covers, and how it meets other things. */
#pragma once

#include "model/dungeon.h"

typedef struct {
    Point centre;
    Size size;
    int32_t degrees;
    Point across; /* the way that its width runs, in fixed point */
    Rect bounds;
} Footprint;

enum { MOST_RIM_POINTS = 64 };

/* `margin` is added on every side. */
Footprint footprint_of(const Prop *prop, int32_t margin);
Footprint footprint_of_rect(Rect rect);

bool footprint_contains(const Footprint *footprint, Point point);
bool footprint_encloses(const Footprint *outer, const Footprint *inner);

/* Touching is not overlapping. */
bool footprint_overlaps(const Footprint *a, const Footprint *b);
bool footprint_meets_shape(const Footprint *footprint, const Shape *shape);

/* Whether it lies wholly on the area's body. */
bool footprint_on_floor(const Footprint *footprint, const Area *area);

/* Points around its edge, in order, with the corners among them. Returns how many. */
int32_t footprint_rim(const Footprint *footprint, Point rim[MOST_RIM_POINTS]);

/* The point at `offset` from `origin`, in a frame turned by `degrees`. */
Point point_in_frame(Point origin, int32_t degrees, Point offset);
