/* Lays a grid of overlapping sheets over a map, so as to need as few as can be. Lengths are in points. */
#pragma once

#include "draw/map.h"

typedef struct {
    Vec first; /* the top left of the first column and row, from the plan's (0, 0) */
    Vec step;
    int32_t columns, rows;
    bool *used; /* row by row; the caller frees it */
    int32_t count;
    int64_t blemish; /* between equal counts, less is better: floor under seams, and hatching cut off */
} Tiling;

/* Sheets show `window` of the map. Every floor and wall is on one that is used. */
Tiling tiling_find(const MapSpec *map, Vec window, double overlap);

bool tiling_is_better(const Tiling *a, const Tiling *b);

/* False outside the grid. */
bool tiling_uses(const Tiling *tiling, int32_t column, int32_t row);
