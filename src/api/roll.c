#include "api/shared.h"
#include "base/error.h"

static Random stream_of(const UcRecipe *recipe)
{
    g_autofree char *seed = recipe->recipe.seed ? g_strdup(recipe->recipe.seed) : uc_random_seed();
    return random_stream(seed, "roll", 0, 0);
}

/* So that a slip in "3d6" is reported as bad dice, and not as an unknown table. */
static bool looks_like_dice(const char *text)
{
    return g_regex_match_simple("^[\\d\\s]*d\\s*([\\d%][^_/.]*)?$|^[\\d\\s-]+$", text, G_REGEX_CASELESS, 0)
           && !g_file_test(text, G_FILE_TEST_IS_REGULAR);
}

static GStrv roll_dice(const char *text, Random *random, int32_t count, GError **error)
{
    Dice dice;
    if (!dice_parse(text, &dice, error))
        return NULL;
    GStrv results = g_new0(char *, (size_t)count + 1);
    for (int32_t i = 0; i < count; i++)
        results[i] = g_strdup_printf("%d", dice_roll(dice, random));
    return results;
}

GStrv uc_roll(UcRecipe *recipe, const char *what, int32_t count, GError **error)
{
    Random random = stream_of(recipe);
    if (looks_like_dice(what))
        return roll_dice(what, &random, MAX(count, 0), error);
    const Expansion expansion = {.tables = api_tables(recipe, error), .random = &random};
    const Table *table = expansion.tables ? tables_find(expansion.tables, what, error) : NULL;
    if (!table)
        return NULL;
    g_autoptr(GPtrArray) results = g_ptr_array_new_with_free_func(g_free);
    for (int32_t i = 0; i < count; i++) {
        char *result = expand_row(&expansion, table, table_roll(table, &random, NULL), error);
        if (!result)
            return NULL;
        g_ptr_array_add(results, result);
    }
    return api_take_lines(results);
}

char *uc_look_up(UcRecipe *recipe, const char *name, int32_t rolled, GError **error)
{
    Random random = stream_of(recipe);
    const Expansion expansion = {.tables = api_tables(recipe, error), .random = &random};
    const Table *table = expansion.tables ? tables_find(expansion.tables, name, error) : NULL;
    if (!table)
        return NULL;
    /* Percentile dice show 00 for a hundred. */
    const bool is_hundred = rolled == 0 && dice_least(table->dice) == 1 && dice_most(table->dice) == 100;
    const TableRow *row = table_look_up(table, is_hundred ? 100 : rolled);
    if (row)
        return expand_row(&expansion, table, row, error);
    fail(error, "%s has no result for %d; it runs from %d to %d", table->name, rolled,
         dice_least(table->dice), dice_most(table->dice));
    return NULL;
}
