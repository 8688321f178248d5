/* Smooth randomness over the whole planet, in integers. It has no seam: a place on an edge gives the same
 * value from either face. */
#pragma once

#include "world/spot.h"

/* Octave n has a hill or a hollow about every edge / 2^n, so the last is finer than an inch. */
enum { OCTAVES = 30 };

typedef struct {
    int32_t first, end; /* `end` is left out */
} Octaves;

#define ALL_OCTAVES ((Octaves){0, OCTAVES})

typedef struct {
    int32_t salt; /* sets it apart from other noises of the seed */
    Octaves octaves;
    int32_t strength;    /* of the first octave, in hundredths of WHOLE; at most 100 */
    int32_t persistence; /* the percentage of one octave's strength that the next has */
} Noise;

/* The sum of those of its octaves that are `wanted`. One octave strays about 0.4 of its strength from 0. */
int64_t noise_at(const Noise *noise, uint64_t seed, Spot spot, Octaves wanted);

/* What that octave's strength is, in the units of WHOLE. */
int64_t noise_strength(const Noise *noise, int32_t octave);

static inline int64_t hundredths(int64_t count)
{
    return WHOLE * count / 100;
}
