/* Walks along a sketch's routes, which cost no more than the ground that they cover. */
#pragma once

#include "layout/sketch/sketch.h"

typedef struct {
    int32_t room;
    int32_t steps; /* routes walked to get there */
} Reached;

typedef struct {
    GArray *found;   /* Reached, nearest first */
    GArray *seen_by; /* for each room, the last walk that came to it */
    int32_t walks;
} Reach;

typedef struct {
    int32_t most_steps;
    int32_t most_distance_squared; /* leaves out routes between rooms whose middles are further apart */
    int32_t shunned;               /* the index + 1 of a room that is never entered; or 0 */
    bool overt;                    /* leaves out secret routes */
} ReachLimits;

Reach reach_new(void);
void reach_clear(Reach *reach);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reach, reach_clear)

/* The routes to walk from one room to another, or -1 when that is past the limits. With NO_ROOM as `to`, it
 * finds all that it can. */
int32_t reach_walk(Reach *reach, const Sketch *sketch, int32_t from, int32_t to, ReachLimits limits);
