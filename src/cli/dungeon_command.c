#include "cli/batch.h"
#include "cli/deliver.h"
#include "cli/messages.h"

static const UcOption OPTIONS[] = {
    {"extend", "FILE", "Add a level below a saved dungeon, leaving its rooms, numbers and edits as they are",
     NULL, false},
    {"world", "FILE", "Roll a dungeon or castle of a saved world; needs --at", NULL, false},
    {"at", "ADDRESS", "Its address in the gazetteer, or a triangle whose greatest site it is", NULL, false},
    {0},
};

static const OptionGroup GROUP = {"From a file", .table = OPTIONS};

static UcDungeon *open_and_extend(const char *path, UcRecipe *recipe, GError **error)
{
    g_autoptr(UcDungeon) dungeon = uc_dungeon_open(path, error);
    return dungeon && uc_dungeon_extend(dungeon, recipe, error) ? g_steal_pointer(&dungeon) : NULL;
}

/* Comes before the options that were typed, so that they can change what the site gives. */
static bool take_site(const Invocation *invocation, UcRecipe *recipe, GError **error)
{
    const char *path = invocation_value(invocation, "world");
    const char *address = invocation_value(invocation, "at");
    if (!path && !address)
        return true;
    if (!path || !address)
        return refuse(error, "--world and --at go together, as in --world world.json --at 19:2:1");
    if (invocation_has(invocation, "extend"))
        return refuse(error, "--world rolls a new dungeon, so it cannot go with --extend");
    g_autoptr(UcWorld) world = uc_world_open(path, error);
    return world && uc_world_site_recipe(world, address, recipe, error);
}

static void warn_of_idle_options(const Invocation *invocation)
{
    static const struct {
        const char *option, *layout;
    } needs[] = {{"by-the-book", "classic"}, {"open-edges", "modern"}};
    const char *layout = invocation_value(invocation, "layout");
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(needs); i++) {
        g_autofree char *line =
            g_strdup_printf("--%s has no effect without --layout %s", needs[i].option, needs[i].layout);
        if (invocation_has(invocation, needs[i].option)
            && (!layout || g_ascii_strcasecmp(layout, needs[i].layout) != 0))
            g_strv_builder_add(lines, line);
    }
    say_warnings(g_strv_builder_end(lines));
}

static bool roll(const Invocation *invocation, GError **error)
{
    g_autoptr(UcRecipe) recipe = uc_recipe_new();
    g_autoptr(UcPrinter) printer = invocation_printer(invocation, error);
    if (!printer || !take_site(invocation, recipe, error)
        || !invocation_recipe(invocation, &RECIPE_GROUP, recipe, error))
        return false;
    if (!invocation_has(invocation, "extend"))
        warn_of_idle_options(invocation);
    if (uc_printer_wants_log(printer))
        uc_recipe_keep_log(recipe);

    const char *extended = invocation_value(invocation, "extend");
    if (batch_is_asked(invocation))
        return extended ? refuse(error, "--extend changes one dungeon, so it cannot go with --count")
                        : batch_run(invocation, recipe, error);
    if (!extended && !deliver_is_possible(invocation, printer, error))
        return false;
    g_autoptr(UcDungeon) dungeon =
        extended ? open_and_extend(extended, recipe, error) : uc_dungeon_roll(recipe, NULL, error);
    if (!dungeon)
        return false;
    const Delivery delivery = delivery_of_dungeon(dungeon, extended, true);
    return deliver(invocation, printer, &delivery, error);
}

static ExitStatus run(const Invocation *invocation, GError **error)
{
    return status_of(roll(invocation, error));
}

const Command DUNGEON_COMMAND = {
    .name = "dungeon",
    .summary = "Roll a dungeon, and print its map and key",
    .examples = "undercroft dungeon\n"
                "undercroft dungeon --seed 7 -o crypt.pdf -o crypt.json\n"
                "undercroft dungeon --theme tomb --party-level 3 --pages map,key,player,battle\n"
                "undercroft dungeon --count 12 --contact-sheet\n",
    .groups = {&RECIPE_GROUP, &GROUP, &PRINT_GROUP, &FILES_GROUP, &BATCH_GROUP},
    .run = run,
};
