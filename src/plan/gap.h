/* Cutting gaps in edges: a doorway in a wall, or the seam where two shapes of one floor meet. */
#pragma once

#include "plan/line.h"

typedef struct {
    Edge span;
    const void *owner;
    double removed; /* the length of edge that it has taken out */
} Gap;

/* Adds to `kept` what is left of the Edges, in their order. Reorders the Gaps. */
void edges_cut(const GArray *edges, GArray *gaps, GArray *kept);
