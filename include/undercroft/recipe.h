/* All that decides which dungeon is rolled. */
#pragma once

#include "undercroft/base.h"

G_BEGIN_DECLS

/* Once it is set, threads may share a recipe, and with it the tables that it has read. */
typedef struct UcRecipe UcRecipe;

UC_API UcRecipe *uc_recipe_new(void);
UC_API void uc_recipe_free(UcRecipe *recipe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UcRecipe, uc_recipe_free)

/* Describes the settings in turn. Returns false past the last. */
UC_API bool uc_recipe_option(size_t index, UcOption *option);

/* The same for just those that stocking reads, and that move no wall. */
UC_API bool uc_recipe_stocking_option(size_t index, UcOption *option);

/* `value` is NULL for a flag. */
UC_API bool uc_recipe_set(UcRecipe *recipe, const char *name, const char *value, GError **error);

/* Has dungeons keep a log of their rolls, for the log pages. */
UC_API void uc_recipe_keep_log(UcRecipe *recipe);

/* Rolls dice such as "3d6", or on a table given by its file or by any unique start of its name. Of the
 * recipe, only the seed and the tables count. Returns `count` results. */
UC_API GStrv uc_roll(UcRecipe *recipe, const char *what, int32_t count, GError **error);

/* The result, on the table of that name, of a roll that was made with real dice. */
UC_API char *uc_look_up(UcRecipe *recipe, const char *name, int32_t rolled, GError **error);

G_END_DECLS
