/* The world as the dice leave it: land faces, continents, oceans and straits. */
#pragma once

#include "world/recipe.h"

/* What the extra die gives a face that is rolled again. */
typedef enum { BOON_MOUNTAINS, BOON_INLAND_SEA, BOON_CAPES, BOONS } Boon;
typedef enum { STRAIT_OPEN_WATER, STRAIT_ISTHMUS, STRAIT_ISLAND_CHAIN, STRAIT_KINDS } StraitKind;

extern const char *const BOON_NAMES[];
extern const char *const STRAIT_KIND_NAMES[];

typedef struct {
    int32_t face;
    Boon boon;
} Repeat;

/* Land faces of two continents that meet at a vertex. Straits at one vertex are of one kind. */
typedef struct {
    int32_t faces[2]; /* the lower first */
    int32_t vertex;
    StraitKind kind;
} Strait;

typedef struct {
    bool land[FACES + 1];
    int32_t body[FACES + 1]; /* the lowest face of the continent or ocean that each is in */
    GArray *repeats;         /* Repeat */
    GArray *straits;         /* Strait */
} Planet;

Planet planet_roll(const char *seed, const GArray *rolls);
void planet_clear(Planet *planet);

/* The number of continents, or else of oceans. */
int32_t planet_count_bodies(const Planet *planet, bool land);

/* The faces of a continent or an ocean, as int32_t. */
GArray *planet_faces_of(const Planet *planet, int32_t body);

/* "3 continents, 2 oceans and 5 straits" */
char *planet_summary(const Planet *planet);
