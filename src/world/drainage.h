/* Where the rain goes: a lattice over the whole planet, some fifty miles a step, on which every point of land
 * drains to a neighbour, by the lowest way there is, until it comes to the sea or a great lake. */
#pragma once

#include "world/world.h"

enum { DRAINAGE_LEVEL = 18, DRAINS_NOWHERE = -1 };

/* The flow from the land round one point, in an average climate. */
#define USUAL_RAIN ((int64_t)1 << 20)

typedef struct {
    Spot spot;
    bool water;
    int32_t downstream; /* an index; or DRAINS_NOWHERE, for water and on a world without any */
    int32_t upstream;   /* the same for the point that sends it the most */
    int32_t river;      /* the index of the last point before its river ends or joins a greater one */
    int64_t elevation;
    int64_t rain;
    int64_t flow; /* its own rain and all from upstream */

} Drain;

/* An array of Drain. */
GArray *drainage_new(const World *world);
