#include "cli/batch.h"
#include "cli/deliver.h"
#include "cli/messages.h"

static const UcOption OPTIONS[] = {
    {"extend", "FILE", "Add a level below a saved dungeon, leaving its rooms, numbers and edits as they are",
     NULL, false},
    {0},
};

static const OptionGroup GROUP = {"From a file", .table = OPTIONS};

static UcDungeon *open_and_extend(const char *path, UcRecipe *recipe, GError **error)
{
    g_autoptr(UcDungeon) dungeon = uc_dungeon_open(path, error);
    return dungeon && uc_dungeon_extend(dungeon, recipe, error) ? g_steal_pointer(&dungeon) : NULL;
}

static bool roll(const Invocation *invocation, GError **error)
{
    g_autoptr(UcRecipe) recipe = uc_recipe_new();
    g_autoptr(UcPrinter) printer = invocation_printer(invocation, error);
    if (!printer || !invocation_recipe(invocation, &RECIPE_GROUP, recipe, error))
        return false;
    if (uc_printer_wants_log(printer))
        uc_recipe_keep_log(recipe);

    const char *extended = invocation_value(invocation, "extend");
    if (batch_is_asked(invocation))
        return extended ? refuse(error, "--extend changes one dungeon, so it cannot go with --count")
                        : batch_run(invocation, recipe, error);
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
