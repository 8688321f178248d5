/* The saved world, and what `world --json` prints. */
#pragma once

#include "world/lore.h"

/* `foreign` is what world_saved_read gave, or NULL. */
GBytes *world_saved_write(const WorldRecipe *recipe, const char *foreign);

/* `foreign` receives the members that this version does not know, to be written back; or NULL. */
bool world_saved_read(GBytes *bytes, const char *name, WorldRecipe *recipe, char **foreign, GError **error);

/* The planet as rolled, and if there is an address, that triangle. */
GBytes *world_report(WorldLore *lore, Address at);
