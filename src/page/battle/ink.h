/* A coarse picture of where a map has ink. Lengths are in points from the plan's (0, 0). */
#pragma once

#include "draw/map.h"

/* For each pixel, the count of inked ones above and to its left, so that any box is counted at once. */
typedef struct {
    int32_t *sums;
    Size size;
    Vec corner;
    double pixel;
} Ink;

/* The floors within `bounds`, and a rim round them. The caller frees the sums. */
Ink ink_new(const MapSpec *map, Box bounds, double pixel, double rim_squares);

/* Counts every inked pixel that the box touches. */
int32_t ink_within(const Ink *ink, Box box);
