/* All that decides a world, and all that its saved file holds. */
#pragma once

#include "base/options.h"
#include "world/address.h"

/* Water comes first. TERRAIN_LAND is only for edits, and means whatever suits the place. */
typedef enum {
    TERRAIN_OCEAN,
    TERRAIN_LAKE,
    TERRAIN_PLAIN,
    TERRAIN_FOREST,
    TERRAIN_HILLS,
    TERRAIN_MOUNTAINS,
    TERRAIN_DESERT,
    TERRAIN_SWAMP,
    TERRAIN_ICE,
    TERRAIN_LAND,
} WorldTerrain;

extern const char *const WORLD_TERRAIN_NAMES[];

static inline bool terrain_is_water(WorldTerrain terrain)
{
    return terrain <= TERRAIN_LAKE;
}

enum { LIMIT_WORLD_DICE = 100, LIMIT_WORLD_EDITS = 2000, LIMIT_ROUTE_STEPS = 10000, LIMIT_NAME_LETTERS = 80 };

typedef struct {
    Address address;
    WorldTerrain terrain;
} Edit;

typedef struct {
    Address address;
    char *text;
} GivenName;

typedef struct {
    char *seed;    /* NULL until one is chosen */
    char *title;   /* NULL to roll one */
    int32_t dice;  /* 0 when not given */
    GArray *rolls; /* int32_t; empty to roll the dice */
    GArray *edits; /* Edit, in order; none encloses an earlier one */
    GArray *names; /* GivenName, one an address */
    GArray *route; /* Address */
} WorldRecipe;

extern const Option WORLD_OPTIONS[];

WorldRecipe world_recipe_default(void);
WorldRecipe world_recipe_copy(const WorldRecipe *recipe);
void world_recipe_clear(WorldRecipe *recipe);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WorldRecipe, world_recipe_clear)

/* What the user called that very triangle, or NULL. */
const char *world_recipe_name(const WorldRecipe *recipe, Address address);
