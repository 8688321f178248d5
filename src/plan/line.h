/* Lines in a plan, and the loose edges that they are joined from. */
#pragma once

#include "base/vector.h"
#include "model/shape.h"

/* Curves are already cut finely enough to look smooth at an inch to the square. Walking along a line, the
 * floor is on the right, so outlines run clockwise, holes anticlockwise, and the winding rule fills them. */
typedef struct {
    Vec *points; /* the first is not repeated */
    uint32_t count;
    bool closed;
    Box bounds;
} Line;

typedef struct {
    Vec from, to;
} Edge;

static inline Vec vec_from_point(Point point)
{
    return (Vec){(double)point.x / SQUARE, (double)point.y / SQUARE};
}

static inline Box box_from_rect(Rect rect)
{
    const Vec corner = vec_from_point((Point){rect.x, rect.y});
    const Vec opposite = vec_from_point((Point){rect.x + rect.width, rect.y + rect.height});
    return (Box){corner.x, corner.y, opposite.x, opposite.y};
}

/* Any shape's outline, such as a pool's. The caller frees the points. */
Line line_from_shape(const Shape *shape);

/* Takes the points, and turns them to run clockwise, or anticlockwise for a hole. */
Line line_ring(Vec *points, uint32_t count, bool is_hole);

/* In square squares; negative for a hole. */
double line_enclosed(const Line *ring);

/* An array of Line that frees their points. */
GArray *line_array_new(void);

void edges_add_ring(GArray *edges, const Line *ring);

/* Joins Edges end to start, and adds the Lines that they make. */
void edges_join(const GArray *edges, GArray *lines);
