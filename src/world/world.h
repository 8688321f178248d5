/* A rolled planet. Nothing in it changes once it is made, and all finer detail is worked out when asked for.
 */
#pragma once

#include "world/edits.h"
#include "world/landform.h"

typedef struct {
    WorldRecipe recipe; /* with its rolls filled in */
    Planet planet;
    Landform landform;
    Edits edits;
} World;

/* The recipe has a seed. */
World *world_new(const WorldRecipe *recipe, GError **error);
void world_free(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)
