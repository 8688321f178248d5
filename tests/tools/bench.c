/* bench RUNS COMMAND [SOURCE] [--option value]... [-o FILE]...: does a command's work through the library, in
 * one process with a recipe and a printer that are reused, and prints the mean milliseconds of a run.
 * Nothing is written. scripts/bench calls this. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <undercroft/undercroft.h>

typedef struct {
    const char *command, *source;
    UcRecipe *recipe;
    UcPrinter *printer;
    int32_t contact_sheet_count; /* 0 for one dungeon */
    GPtrArray *world_options;    /* names and values in turn */
    GArray *formats;             /* UcFormat */
} Job;

static void add_format(Job *job, const char *path)
{
    for (UcFormat format = 0; uc_format_endings()[format]; format++)
        if (g_str_has_suffix(path, uc_format_endings()[format]))
            g_array_append_val(job->formats, format);
}

static bool set_option(Job *job, const char *name, const char *value, GError **error)
{
    if (g_str_equal(name, "count") && value)
        job->contact_sheet_count = (int32_t)strtol(value, NULL, 10);
    if (g_str_equal(name, "count") || g_str_equal(name, "contact-sheet")
        || uc_printer_set(job->printer, name, value, NULL))
        return true;
    if (!g_str_equal(job->command, "world"))
        return uc_recipe_set(job->recipe, name, value, error);
    g_ptr_array_add(job->world_options, (char *)name);
    g_ptr_array_add(job->world_options, (char *)value);
    return true;
}

static bool read_arguments(Job *job, char **next, GError **error)
{
    job->command = *next++;
    job->source = *next && **next != '-' ? *next++ : NULL;
    while (*next) {
        const char *name = *next + strspn(*next, "-");
        const char *value = next[1] && next[1][0] != '-' ? next[1] : NULL;
        next += value ? 2 : 1;
        if (g_str_equal(name, "o") && value)
            add_format(job, value);
        else if (!set_option(job, name, value, error))
            return false;
    }
    if (uc_printer_wants_log(job->printer))
        uc_recipe_keep_log(job->recipe);
    return true;
}

static bool run_world(const Job *job, GError **error)
{
    g_autoptr(UcWorld) world = uc_world_new();
    for (guint i = 0; i < job->world_options->len; i += 2)
        if (!uc_world_set(world, job->world_options->pdata[i], job->world_options->pdata[i + 1], error))
            return false;
    g_autoptr(GPtrArray) files =
        uc_world_print(world, job->printer, g_array_index(job->formats, UcFormat, 0), error);
    return files != NULL;
}

static bool run_contact_sheet(const Job *job, GError **error)
{
    g_autoptr(GPtrArray) dungeons = g_ptr_array_new_with_free_func((GDestroyNotify)uc_dungeon_free);
    for (int32_t i = 0; i < job->contact_sheet_count; i++) {
        UcDungeon *dungeon = uc_dungeon_roll(job->recipe, NULL, error);
        if (!dungeon)
            return false;
        g_ptr_array_add(dungeons, dungeon);
    }
    g_autoptr(GPtrArray) files =
        uc_contact_sheet_print(dungeons, job->printer, g_array_index(job->formats, UcFormat, 0), error);
    return files != NULL;
}

static bool run_once(const Job *job, GError **error)
{
    if (job->contact_sheet_count)
        return run_contact_sheet(job, error);
    if (g_str_equal(job->command, "world"))
        return run_world(job, error);
    g_autoptr(UcDungeon) dungeon =
        job->source ? uc_dungeon_open(job->source, error) : uc_dungeon_roll(job->recipe, NULL, error);
    if (!dungeon
        || (g_str_equal(job->command, "stock") && !uc_dungeon_stock(dungeon, job->recipe, NULL, error)))
        return false;
    uc_dungeon_audit(dungeon);
    for (guint i = 0; i < job->formats->len; i++) {
        g_autoptr(GPtrArray) files =
            uc_dungeon_print(dungeon, job->printer, g_array_index(job->formats, UcFormat, i), error);
        if (!files)
            return false;
    }
    return true;
}

int main(int count, char **arguments)
{
    if (count < 3)
        return EXIT_FAILURE;
    g_autoptr(UcRecipe) recipe = uc_recipe_new();
    g_autoptr(UcPrinter) printer = uc_printer_new();
    g_autoptr(GArray) formats = g_array_new(FALSE, FALSE, sizeof(UcFormat));
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) world_options = g_ptr_array_new();
    Job job = {.recipe = recipe, .printer = printer, .world_options = world_options, .formats = formats};
    /* The first run loads the tables and fonts, and is not timed. */
    bool done = read_arguments(&job, arguments + 2, &error) && run_once(&job, &error);
    const long runs = strtol(arguments[1], NULL, 10);
    const gint64 start = g_get_monotonic_time();
    for (long i = 0; done && i < runs; i++)
        done = run_once(&job, &error);
    if (done)
        printf("%.2f\n", (double)(g_get_monotonic_time() - start) / 1000 / (double)runs);
    else
        fprintf(stderr, "%s\n", error->message);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
