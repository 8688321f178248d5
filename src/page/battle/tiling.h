/* Lays overlapping sheets over a map, so as to need as few as can be. Lengths are in points. */
#pragma once

#include "draw/map.h"

typedef struct {
    Box shown;   /* from the plan's (0, 0) */
    Point place; /* its column and row */
} Tile;

typedef struct {
    GArray *tiles;   /* Tile: each is laid after those above it and to its left */
    bool staggered;  /* like bricks, and not in a grid */
    int64_t blemish; /* floor under seams, and hatching cut off */
} Tiling;

/* Sheets show `window` of the map. Every floor and wall is on one, and none is blank. */
Tiling tiling_find(const MapSpec *map, Vec window, double overlap);

/* Frees the worse of the two. `best` may have no tiles yet. Returns whether `trial` took its place. */
bool tiling_keep_better(Tiling *best, Tiling trial);
