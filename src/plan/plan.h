/* A level's floors and walls, derived from its shapes and portals. A plan measures in squares. */
#pragma once

#include "base/vector.h"
#include "model/dungeon.h"

/* Curves are already cut finely enough to look smooth at an inch to the square. Walking along a line, the
 * floor is on the right, so outlines run clockwise, holes anticlockwise, and the winding rule fills them. */
typedef struct {
    Vec *points; /* the first is not repeated */
    uint32_t count;
    bool closed;
    Box bounds;
} Line;

typedef struct {
    const Area *area;
    GArray *outlines; /* Line, closed */
    Box bounds;
    Vec label; /* on the floor and clear of props: where a room's number or a passage's mark goes */
} Floor;

typedef struct {
    const Dungeon *dungeon;
    const Level *level;
    GArray *floors; /* Floor, in the order of Level.areas. Merged floors may overlap. */
    /* Line: the outlines less the portals, joined end to end so that corners close. There is a gap at every
     * portal but a false door, so the symbol of a secret door draws the wall that it stands in. A thin wall
     * that two areas share is here twice, once from each side. */
    GArray *walls;
    GHashTable *blocked; /* the Portals that do not lie on the outlines of their areas, and so open nothing */
    Box bounds;          /* of the floors; one square at the origin when there are none */
} Plan;

/* The dungeon must outlive the plan. */
Plan *plan_new(const Dungeon *dungeon, const Level *level);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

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
