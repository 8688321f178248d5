/* Lays overlapping sheets over a map, so as to need as few as can be. Lengths are in points. */
#pragma once

#include "draw/map.h"

typedef struct {
    Box shown;   /* from the plan's (0, 0) */
    Point place; /* its column and row */
} Tile;

/* Sheets show `window` of the map, or that on its side if they `may_turn`. Every floor and wall is on one of
 * the Tiles, none is blank, and each comes after the neighbours above it and to its left. */
GArray *tiling_find(const MapSpec *map, Vec window, bool may_turn, double overlap);
