/* The lie of the land before any edit: smooth swellings that keep the dice's promises, plus noise. */
#pragma once

#include "world/noise.h"
#include "world/planet.h"

typedef enum { SWELL_HEIGHT, SWELL_LAKE_BANK, SWELL_RELIEF, SWELL_KINDS } SwellKind;

typedef struct {
    uint64_t seed;
    GArray *swells[SWELL_KINDS][FACES + 1]; /* those that reach each face */
} Landform;

/* Each is below 0 under its kind of water. Those of separate runs of octaves add up to that of the whole
 * run, so a map can take the broad ones from a few places and only the fine ones from all. */
typedef struct {
    int64_t height, lake_bank;
} Levels;

void landform_init(Landform *landform, const Planet *planet, const char *seed);
void landform_clear(Landform *landform);

/* The swellings belong to octave 0. */
Levels landform_levels(const Landform *landform, Spot spot, Octaves octaves);

/* How far the octaves from this one on can be expected to move either level, at the very most. */
int64_t landform_sway(int32_t octave);

/* What the dice add to the ruggedness of a place. */
int64_t landform_relief(const Landform *landform, Spot spot);
