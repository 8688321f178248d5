/* soak COUNT [FIRST_SEED]: rolls dungeons from odd mixes of options, across all layouts and on all cores, and
 * reports each recipe that fails, has a fault, or does not print. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <undercroft/undercroft.h>

enum { MOST_VALUES = 10, PRINTED_ONE_IN = 25, MOST_ROOMS_PRINTED = 80 };

typedef struct {
    const char *name;
    int32_t percent; /* of the recipes that set it */
    const char *values[MOST_VALUES];
} Variation;

static const Variation RECIPES[] = {
    {"rooms", 75, {"1", "2", "3", "5", "8", "12", "30", "30", "70"}},
    {"grid", 35, {"3x3", "5x5", "3x500", "500x4", "7x60", "12x12", "20x15", "48x32", "90x70"}},
    {"loops", 30, {"0", "0", "1", "4", "15", "5000"}},
    {"levels", 20, {"2", "2", "2", "2", "3", "3", "3", "5", "50"}},
    {"zones", 8, {"1x2", "2x2", "3x2", "12x12", "30x40"}},
    {"ruin", 25, {"5", "30", "60", "100"}},
    {"by-the-book", 15, {"true"}},
    {"open-edges", 15, {"true"}},
    {"party-level", 50, {"2", "5", "9", "14", "20"}},
    {"system", 40, {"neutral", "5e"}},
    {"factions", 25, {"0", "1", "2", "5", "12"}},
    {"square", 20, {"5ft", "10ft", "1.5m"}},
};

static const Variation PRINTS[] = {
    {"paper", 60, {"a6", "a5", "letter", "half-letter", "a2"}},
    {"style", 70, {"plain", "pen", "stippled", "blue", "photocopy"}},
    {"pages", 50, {"player", "map,handouts", "key,log", "all"}},
};

typedef struct {
    GStrv layouts;
    gint next_seed, failures;
    int32_t end_seed;
} Soak;

static const char *pick(GRand *dice, const Variation *variation)
{
    if (g_rand_int_range(dice, 0, 100) >= variation->percent)
        return NULL;
    return variation->values[g_rand_int_range(dice, 0, (gint32)g_strv_length((char **)variation->values))];
}

static bool print(UcDungeon *dungeon, GRand *dice, GString *command, GError **error)
{
    g_autoptr(UcPrinter) printer = uc_printer_new();
    for (size_t i = 0; i < G_N_ELEMENTS(PRINTS); i++) {
        const char *value = pick(dice, &PRINTS[i]);
        if (value && uc_printer_set(printer, PRINTS[i].name, value, NULL))
            g_string_append_printf(command, " --%s %s", PRINTS[i].name, value);
    }
    g_autoptr(GPtrArray) files = uc_dungeon_print(dungeon, printer, UC_FORMAT_PDF, error);
    return files != NULL;
}

static UcRecipe *recipe_of(const Soak *soak, int32_t seed, GRand *dice, GString *command)
{
    UcRecipe *recipe = uc_recipe_new();
    const char *layout = soak->layouts[(guint)seed % g_strv_length(soak->layouts)];
    uc_recipe_set(recipe, "layout", layout, NULL);
    g_string_printf(command, "undercroft dungeon --seed %d --layout %s", seed, layout);
    for (size_t i = 0; i < G_N_ELEMENTS(RECIPES); i++) {
        const char *value = pick(dice, &RECIPES[i]);
        if (value && uc_recipe_set(recipe, RECIPES[i].name, value, NULL))
            g_string_append_printf(command, g_str_equal(value, "true") ? " --%s" : " --%s %s",
                                   RECIPES[i].name, value);
    }
    return recipe;
}

static bool try_seed(const Soak *soak, int32_t seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)seed);
    g_autoptr(GString) command = g_string_new(NULL);
    g_autoptr(UcRecipe) recipe = recipe_of(soak, seed, dice, command);
    g_autofree char *seed_text = g_strdup_printf("%d", seed);
    g_autoptr(GError) error = NULL;
    g_autoptr(UcDungeon) dungeon = uc_dungeon_roll(recipe, seed_text, &error);
    g_auto(GStrv) faults = dungeon ? uc_dungeon_faults(dungeon) : NULL;
    const UcAudit audit = dungeon ? uc_dungeon_audit(dungeon) : (UcAudit){0};
    if (dungeon && audit.rooms < MOST_ROOMS_PRINTED && g_rand_int_range(dice, 0, PRINTED_ONE_IN) == 0)
        print(dungeon, dice, command, &error);

    const char *problem = error                              ? error->message
                          : !audit.rooms || !audit.entrances ? "no room or no entrance"
                                                             : faults[0];
    if (problem)
        printf("%s: %s\n", command->str, problem);
    return !problem;
}

static void *work(void *data)
{
    Soak *soak = data;
    for (int32_t seed; (seed = g_atomic_int_add(&soak->next_seed, 1)) < soak->end_seed;)
        if (!try_seed(soak, seed))
            g_atomic_int_inc(&soak->failures);
    return NULL;
}

int main(int count, char **arguments)
{
    const int32_t dungeons = count > 1 ? (int32_t)strtol(arguments[1], NULL, 10) : 1000;
    const int32_t first = count > 2 ? (int32_t)strtol(arguments[2], NULL, 10) : 1;
    g_auto(GStrv) layouts = uc_list("layouts", NULL, NULL);
    for (char **layout = layouts; *layout; layout++)
        (*layout)[strcspn(*layout, "\t")] = '\0';
    setvbuf(stdout, NULL, _IOLBF, 0);

    Soak soak = {layouts, first, 0, first + dungeons};
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (guint i = 0; i < g_get_num_processors(); i++)
        g_ptr_array_add(threads, g_thread_new("soak", work, &soak));
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    printf("%d dungeons from seed %d: %d with a problem\n", dungeons, first, soak.failures);
    return soak.failures != 0;
}
