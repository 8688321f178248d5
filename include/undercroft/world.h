/* Rolling, editing and printing a planet: a d20 whose faces zoom from continents down to a foot. */
#pragma once

#include "undercroft/printer.h"
#include "undercroft/recipe.h"

G_BEGIN_DECLS

/* For one thread at a time. It is rolled when first asked about, with a random seed unless one has been set.
 */
typedef struct UcWorld UcWorld;

UC_API UcWorld *uc_world_new(void);

/* Opens a saved world, or one of our PDFs that has its gazetteer. */
UC_API UcWorld *uc_world_open(const char *path, GError **error);

UC_API void uc_world_free(UcWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UcWorld, uc_world_free)

/* Describe in turn the settings that make and edit a world, which are saved, and those that choose the part
 * that is printed or described, which are not. They return false past the last. */
UC_API bool uc_world_option(size_t index, UcOption *option);
UC_API bool uc_world_view_option(size_t index, UcOption *option);

/* Takes either kind. `value` is NULL for a flag. An opened world refuses a seed, dice or rolls. */
UC_API bool uc_world_set(UcWorld *world, const char *name, const char *value, GError **error);

UC_API const char *uc_world_seed(UcWorld *world);

/* Whether it was opened from a saved world, and not from a PDF. */
UC_API bool uc_world_is_saved_file(const UcWorld *world);

UC_API char *uc_world_title(UcWorld *world, GError **error);

/* One line: its continents, oceans and straits, or the size and terrain of the triangle in view. */
UC_API char *uc_world_summary(UcWorld *world, GError **error);

/* The same at length, with the sites. */
UC_API char *uc_world_json(UcWorld *world, GError **error);

/* An array of GBytes: one for a PDF, a saved file or a gazetteer, and otherwise one for each page. */
UC_API GPtrArray *uc_world_print(UcWorld *world, UcPrinter *printer, UcFormat format, GError **error);

/* Sets the recipe for the dungeon or castle at an address, or for the greatest in that triangle. */
UC_API bool uc_world_site_recipe(UcWorld *world, const char *address, UcRecipe *recipe, GError **error);

G_END_DECLS
