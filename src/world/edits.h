/* What the user's edits do to a place. Each holds over its whole triangle, and a wandering way past it that
 * stops short of the centres of the triangles alongside. */
#pragma once

#include "world/noise.h"
#include "world/recipe.h"

typedef struct {
    uint64_t seed;
    GArray *claims[FACES + 1]; /* the edits that reach each face, in order */
} Edits;

typedef struct {
    int64_t shore;        /* above 0 on land; its size grows with the distance from the water's edge */
    WorldTerrain terrain; /* TERRAIN_LAND while the climate has yet to decide */
} Cover;

void edits_init(Edits *edits, const GArray *list, uint64_t seed);
void edits_clear(Edits *edits);

/* `detail` is the first octave too fine to matter. */
Cover edits_apply(const Edits *edits, Spot spot, Cover natural, int32_t detail);
