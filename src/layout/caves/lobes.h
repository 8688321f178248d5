/* The shape of one chamber: a middle disc, with lobes and fissures budding from it. */
#pragma once

#include "layout/caves/disc.h"

enum { MOST_LOBES = 40 };

typedef struct {
    Disc discs[MOST_LOBES];
    uint32_t count;
} Lobes;

/* About the origin. Lobes tend to follow the `strike` of the rock, in degrees. */
Lobes lobes_roll(Random *random, int32_t radius, int32_t strike);

/* A miners' working that runs on from the origin. */
Lobes lobes_hewn(Random *random, int32_t degrees);

/* Puts the middle disc there. */
void lobes_move_to(Lobes *lobes, Point middle);
