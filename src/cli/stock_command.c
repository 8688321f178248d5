#include "cli/deliver.h"
#include "cli/key.h"
#include "cli/messages.h"

static const UcOption OPTIONS[] = {
    {"room", "LIST", "Reroll just these rooms, such as 7,9, even if they are edited or pinned", NULL, false},
    {"pin", "LIST", "Keep these rooms in any restocking; given alone, it restocks nothing", NULL, false},
    {"unpin", "LIST", "Let these rooms be restocked again", NULL, false},
    {"key", "FILE", "Take in an edited Markdown key first", NULL, false},
    {0},
};

static const OptionGroup GROUP = {"Rooms", .table = OPTIONS};
static const OptionGroup STOCKING_GROUP = {"Recipe", .describe = uc_recipe_stocking_option};

static bool set_pins(void *dungeon, const char *name, const char *value, GError **error)
{
    return !g_str_has_suffix(name, "pin") || uc_dungeon_pin(dungeon, value, g_str_equal(name, "pin"), error);
}

/* "--room 7 --room 9" means both. NULL when none is named. */
static char *rooms_named(const Invocation *invocation)
{
    GString *rooms = g_string_new(NULL);
    for (guint i = 0; i < invocation->given->len; i++) {
        const Given *given = &g_array_index(invocation->given, Given, i);
        if (g_str_equal(given->name, "room"))
            g_string_append_printf(rooms, "%s%s", rooms->len ? "," : "", given->value);
    }
    return g_string_free(rooms, !invocation_has(invocation, "room"));
}

/* Someone who only pins a room or renames a keyed dungeon does not expect to lose its key. */
static bool keeps_the_key(const Invocation *invocation, const UcDungeon *dungeon)
{
    static const char *const harmless[] = {"pin", "unpin", "title", "square", "key", NULL};
    bool asks_something = false;
    for (guint i = 0; i < invocation->given->len; i++) {
        const Given *given = &g_array_index(invocation->given, Given, i);
        if (given->group != &GROUP && given->group != &STOCKING_GROUP)
            continue;
        if (!g_strv_contains(harmless, given->name))
            return false;
        asks_something = true;
    }
    return asks_something && uc_dungeon_has_key(dungeon);
}

static void announce(const Invocation *invocation, void *dungeon)
{
    g_autofree char *rooms = rooms_named(invocation);
    const char *seed = uc_dungeon_seed(dungeon);
    if (!seed)
        say(invocation, "%s: no room was restocked; add --seed or --room for that.",
            uc_dungeon_title(dungeon));
    else if (rooms)
        say(invocation, "%s: rerolled %s with seed %s.", uc_dungeon_title(dungeon), rooms, seed);
    else
        say(invocation, "%s: stocked every room that is not edited or pinned, with seed %s.",
            uc_dungeon_title(dungeon), seed);
    say_troubles(dungeon);
}

static ExitStatus run(const Invocation *invocation, GError **error)
{
    g_autoptr(UcRecipe) recipe = uc_recipe_new();
    g_autoptr(UcPrinter) printer = invocation_printer(invocation, error);
    if (!printer || !invocation_recipe(invocation, &STOCKING_GROUP, recipe, error))
        return EXIT_BAD_INPUT;
    if (uc_printer_wants_log(printer))
        uc_recipe_keep_log(recipe);

    g_autoptr(UcDungeon) dungeon = uc_dungeon_open(invocation->operand, error);
    g_autofree char *rooms = rooms_named(invocation);
    if (!dungeon || !take_key(invocation, dungeon, error)
        || !invocation_apply(invocation, &GROUP, set_pins, dungeon, error))
        return EXIT_BAD_INPUT;
    if (keeps_the_key(invocation, dungeon))
        uc_dungeon_relabel(dungeon, recipe);
    else if (!uc_dungeon_stock(dungeon, recipe, rooms, error))
        return EXIT_BAD_INPUT;
    Delivery delivery = delivery_of_dungeon(dungeon, invocation->operand, true);
    delivery.announce = announce;
    return status_of(deliver(invocation, printer, &delivery, error));
}

const Command STOCK_COMMAND = {
    .name = "stock",
    .operand = "SOURCE",
    .summary = "Write a key for a map, or reroll rooms; a saved dungeon is updated unless -o is given",
    .examples = "undercroft stock crypt.json --room 7,9\n"
                "undercroft stock crypt.json --pin 3 --party-level 4\n"
                "undercroft stock their-map.json --theme temple -o temple.pdf -o temple.json\n",
    .groups = {&GROUP, &STOCKING_GROUP, &PRINT_GROUP, &FILES_GROUP},
    .run = run,
};
