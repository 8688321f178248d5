/* Shapes are the truth of a map: walls and floors are derived from them. */
#pragma once

#include "base/geometry.h"

#include <glib.h>

typedef enum { SHAPE_RECT, SHAPE_ELLIPSE, SHAPE_POLYGON } ShapeKind;

typedef enum {
    SHAPE_BODY, /* floor */
    SHAPE_NECK, /* floor that only carries a doorway out from the body: never measured or furnished */
    SHAPE_ROCK, /* taken out of the floor, such as a pillar */
} ShapeRole;

extern const char *const SHAPE_KIND_NAMES[];
extern const char *const SHAPE_ROLE_NAMES[];

typedef struct {
    ShapeKind kind;
    ShapeRole role;
    Rect bounds;
    Point *points; /* a polygon's corners, either way round, with the first not repeated; owned */
    uint32_t point_count;
} Shape;

Shape shape_rect(Rect bounds);
Shape shape_ellipse(Rect bounds);
Shape shape_polygon(const Point *points, uint32_t count); /* copies the points */
Shape shape_copy(const Shape *shape);
void shape_clear(Shape *shape);
void shape_move(Shape *shape, Point by);

bool shape_contains(const Shape *shape, Point point);

/* An array of Shape that clears its elements. */
GArray *shape_array_new(void);
