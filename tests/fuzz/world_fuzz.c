/* Any saved world that is accepted must roll, answer for its edits, and be saved and loaded again unchanged.
 */
#include "base/each.h"
#include "formats/world.h"
#include "world/terrain.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static GBytes *load_and_save(GBytes *bytes, GError **error)
{
    g_auto(WorldRecipe) recipe = world_recipe_default();
    g_autofree char *foreign = NULL;
    if (!world_saved_read(bytes, "fuzz", &recipe, &foreign, error))
        return NULL;
    g_autoptr(World) world = world_new(&recipe, error);
    EACH_VALUE (const Edit, edit, recipe.edits)
        g_assert(terrain_of(world, edit->address) != TERRAIN_LAND);
    return world_saved_write(&world->recipe, foreign);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) saved = load_and_save(bytes, &error);
    g_assert(!saved != !error);
    if (!saved)
        return 0;
    g_autoptr(GBytes) again = load_and_save(saved, &error);
    g_assert_no_error(error);
    g_assert(g_bytes_equal(saved, again));
    return 0;
}
