#include "cli/messages.h"

enum { MOST_ROLLS = 100000 };

static const UcOption OPTIONS[] = {
    {"result", "N", "Look up a roll made with real dice", NULL, false},
    {"count", "N", "Roll N times, a line each", NULL, false},
    {0},
};

static const UcOption SOURCE_OPTIONS[] = {
    {"seed", "TEXT", "Any number or words (default: random)", NULL, false},
    {"tables", "DIR", "Your own tables, which replace or add to the built-in ones", NULL, false},
    {0},
};

static const OptionGroup GROUP = {"Options", .table = OPTIONS};
static const OptionGroup SOURCE_GROUP = {"Recipe", .table = SOURCE_OPTIONS};

static ExitStatus run(const Invocation *invocation, GError **error)
{
    g_autoptr(UcRecipe) recipe = uc_recipe_new();
    int32_t count = 1;
    int32_t rolled = 0;
    if (!invocation_recipe(invocation, &SOURCE_GROUP, recipe, error)
        || !invocation_number(invocation, "count", 1, MOST_ROLLS, &count, error)
        || !invocation_number(invocation, "result", -INT32_MAX, INT32_MAX, &rolled, error))
        return EXIT_BAD_INPUT;
    if (invocation_has(invocation, "result")) {
        g_autofree char *result = uc_look_up(recipe, invocation->operand, rolled, error);
        return status_of(result && answer_lines((char *[]){result, NULL}, error));
    }
    g_auto(GStrv) results = uc_roll(recipe, invocation->operand, count, error);
    return status_of(results && answer_lines(results, error));
}

const Command ROLL_COMMAND = {
    .name = "roll",
    .operand = "DICE|TABLE",
    .summary = "Roll dice, or on a table given by its file or by any unique start of its name",
    .examples = "undercroft roll 3d6\n"
                "undercroft roll classic/18 --result 15\n"
                "undercroft roll my-potions.txt --count 3\n",
    .groups = {&GROUP, &SOURCE_GROUP},
    .run = run,
};
