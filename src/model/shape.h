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

enum { SHAPE_BANDS = 32, SHAPE_RUNS = 32 };

typedef struct {
    ShapeKind kind;
    ShapeRole role;
    Rect bounds;
    Point *points; /* a polygon's corners, either way round, with the first not repeated; owned */
    uint32_t point_count;
    /* A polygon's edges are grouped in runs, and its height is cut into bands. Each band has a bit for each
     * run that reaches it, so that a test looks at only a few of a cave's hundreds of edges. */
    uint32_t bands[SHAPE_BANDS];
} Shape;

Shape shape_rect(Rect bounds);
Shape shape_ellipse(Rect bounds);
Shape shape_polygon(const Point *points, uint32_t count); /* copies the points */
Shape shape_copy(const Shape *shape);
void shape_clear(Shape *shape);
void shape_move(Shape *shape, Point by);

/* For an ellipse or a polygon, and a point within its bounds. */
bool shape_figure_contains(const Shape *shape, Point point);

static inline bool shape_contains(const Shape *shape, Point point)
{
    return rect_contains(shape->bounds, point)
           && (shape->kind == SHAPE_RECT || shape_figure_contains(shape, point));
}

/* A walk along some of a polygon's edges, a run at a time. */
typedef struct {
    const Shape *polygon;
    uint32_t runs;            /* those still to come */
    const Point *start;       /* of the present run */
    const Point *first, *end; /* the corners that it goes on to */
} EdgeWalk;

/* Takes in every edge that reaches from `top` to `bottom`, and a few others. */
EdgeWalk shape_edges_between(const Shape *polygon, int32_t top, int32_t bottom);

/* Moves to the next run. Returns false when there are no more. */
bool edge_walk_next(EdgeWalk *walk);

/* An array of Shape that clears its elements. */
GArray *shape_array_new(void);
