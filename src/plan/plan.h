/* A level's floors and walls, derived from its shapes and portals. A plan measures in squares. */
#pragma once

#include "model/dungeon.h"
#include "plan/line.h"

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
    double floor_squares;
} Plan;

/* The dungeon must outlive the plan. */
Plan *plan_new(const Dungeon *dungeon, const Level *level);
void plan_free(Plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

/* A Plan for each level. */
GPtrArray *plans_new(const Dungeon *dungeon);
