/* The courses of rivers. Each step of the drainage is halved again and again, and every new bend is fixed by
 * the seed, so a closer look adds bends and brooks and moves nothing. */
#pragma once

#include "world/drainage.h"

/* A piece short enough to draw straight. Its ends are of one face, and may lie a little past its edge. */
typedef struct {
    Spot from, to; /* downstream */
    int64_t flow;
    uint64_t river; /* the same from a river's source to its mouth */
} Reach;

typedef struct {
    Vicinity vicinity;
    int64_t longest_reach;
    int64_t least_flow;
} RiverQuery;

/* An array of Reach. */
GArray *rivers_trace(const World *world, const GArray *drainage, RiverQuery query);

/* From bank to bank, in the units of WHOLE. */
int64_t river_width(int64_t flow);
