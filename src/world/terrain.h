/* Terrain as a function of the seed, the place and the edits. `detail` is the first octave too fine to
 * matter: OCTAVES for the truth, and less for a map that could not show it all. */
#pragma once

#include "world/world.h"

/* All but the terrain are in the units of WHOLE, and are filled in on land only. */
typedef struct {
    WorldTerrain terrain;
    int64_t shore;   /* as in Cover */
    int64_t relief;  /* 0 to about 1: from flat to the crest of a range */
    int64_t wetness; /* about -1 to 1 */
    int64_t warmth;  /* 0 at the edge of the ice, and about 1 at the equator */
} Ground;

enum { HILL_RELIEF = 50, MOUNTAIN_RELIEF = 66 }; /* in hundredths */

/* Land or water, from levels that the caller has summed. */
Cover terrain_cover(const World *world, Spot spot, Levels levels, int32_t detail);

/* The true `shore` of a place, without the work of its climate. */
int64_t terrain_shore(const World *world, Spot spot);

Ground terrain_ground(const World *world, Spot spot, int32_t detail);
Ground terrain_ground_from(const World *world, Spot spot, Levels levels, int32_t detail);
Ground terrain_ground_unedited(const World *world, Spot spot);

/* A triangle has the terrain of its centre, and so that of its centre child. */
WorldTerrain terrain_of(const World *world, Address address);
