#include "world/world.h"

#include "base/error.h"
#include "base/random.h"

enum { USUAL_DICE = 10 };

static void roll_dice(WorldRecipe *recipe)
{
    Random random = random_stream(recipe->seed, "faces", 0, 0);
    for (int32_t die = 0; die < (recipe->dice ? recipe->dice : USUAL_DICE); die++) {
        const int32_t roll = random_between(&random, 1, FACES);
        g_array_append_val(recipe->rolls, roll);
    }
}

World *world_new(const WorldRecipe *recipe, GError **error)
{
    if (recipe->dice && recipe->rolls->len && recipe->rolls->len != (guint)recipe->dice) {
        fail(error, "--dice asks for %d dice but --rolls lists %u; give one or the other", recipe->dice,
             recipe->rolls->len);
        return NULL;
    }
    World *world = g_new0(World, 1);
    world->recipe = world_recipe_copy(recipe);
    if (recipe->rolls->len == 0)
        roll_dice(&world->recipe);
    world->planet = planet_roll(recipe->seed, world->recipe.rolls);
    landform_init(&world->landform, &world->planet, recipe->seed);
    edits_init(&world->edits, recipe->edits, world->landform.seed);
    return world;
}

void world_free(World *world)
{
    if (!world)
        return;
    world_recipe_clear(&world->recipe);
    planet_clear(&world->planet);
    landform_clear(&world->landform);
    edits_clear(&world->edits);
    g_free(world);
}
