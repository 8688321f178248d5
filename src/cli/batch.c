#include "cli/batch.h"

#include "cli/deliver.h"
#include "cli/messages.h"
#include "cli/progress.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_DUNGEONS = 1000000,
    MOST_ON_A_CONTACT_SHEET = 500,
    USUAL_ON_A_CONTACT_SHEET = 12,
    MOST_JOBS = 256
};

static const UcOption BATCH_OPTIONS[] = {
    {"count", "N", "Roll N dungeons from consecutive seeds; put {seed} in each file name", NULL, false},
    {"contact-sheet", NULL, "Print them as small maps with their seeds, to choose from", NULL, false},
    {"jobs", "N", "How many to roll at once (default: one for each core)", NULL, false},
    {0},
};

const OptionGroup BATCH_GROUP = {"Many at once", .table = BATCH_OPTIONS};

typedef struct {
    const Invocation *invocation;
    UcRecipe *recipe;
    const char *first_seed;
    int32_t count;
    int32_t threads_a_dungeon; /* more than one only where there are fewer dungeons than jobs */
    GPtrArray *kept;           /* UcDungeon, for a contact sheet; else NULL, and each is printed and freed */
    bool shows_progress;
    gint taken, finished, failed;
} Batch;

/* A number counts on. Words gain a number from the second on. */
static char *seed_at(const char *first, int32_t index)
{
    guint64 number = 0;
    if (index == 0)
        return g_strdup(first);
    if (g_ascii_string_to_unsigned(first, 10, 0, G_MAXINT64, &number, NULL))
        return g_strdup_printf("%" G_GUINT64_FORMAT, number + (guint64)index);
    return g_strdup_printf("%s-%d", first, index + 1);
}

static void announce_troubles(G_GNUC_UNUSED const Invocation *invocation, void *dungeon)
{
    say_troubles(dungeon);
}

static bool roll_one(Batch *batch, UcPrinter *printer, int32_t index, GError **error)
{
    g_autofree char *seed = seed_at(batch->first_seed, index);
    g_autoptr(UcDungeon) dungeon = uc_dungeon_roll(batch->recipe, seed, error);
    if (!dungeon)
        return false;
    if (batch->kept) {
        say_troubles(dungeon);
        batch->kept->pdata[index] = g_steal_pointer(&dungeon);
        return true;
    }
    Delivery delivery = delivery_of_dungeon(dungeon, NULL, false);
    delivery.origin.place_in_batch = index + 1;
    delivery.announce = announce_troubles;
    return deliver(batch->invocation, printer, &delivery, error);
}

/* Returns its GError, if any. */
static void *work(void *data)
{
    Batch *batch = data;
    GError *error = NULL;
    g_autoptr(UcPrinter) printer = invocation_printer(batch->invocation, &error);
    if (printer)
        uc_printer_use_threads(printer, batch->threads_a_dungeon);
    while (!error && !g_atomic_int_get(&batch->failed)) {
        const int32_t index = g_atomic_int_add(&batch->taken, 1);
        if (index >= batch->count || !roll_one(batch, printer, index, &error))
            break;
        const int32_t finished = g_atomic_int_add(&batch->finished, 1) + 1;
        if (batch->shows_progress)
            fprintf(stderr, "%d of %d\r", finished, batch->count);
    }
    if (error)
        g_atomic_int_set(&batch->failed, 1);
    return error;
}

static bool work_on_threads(Batch *batch, int32_t jobs, GError **error)
{
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (int32_t i = 1; i < MIN(jobs, batch->count); i++) {
        GThread *thread = g_thread_try_new("roller", work, batch, NULL);
        if (thread)
            g_ptr_array_add(threads, thread);
    }
    GError *first = work(batch);
    for (guint i = 0; i < threads->len; i++) {
        g_autoptr(GError) other = g_thread_join(threads->pdata[i]);
        if (!first)
            first = g_steal_pointer(&other);
    }
    if (first)
        g_propagate_error(error, first);
    return !batch->failed;
}

static bool names_tell_apart(const Invocation *invocation, GError **error)
{
    for (guint i = 0; i < invocation->given->len; i++) {
        const Given *given = &g_array_index(invocation->given, Given, i);
        if (g_str_equal(given->name, "output") && !strstr(given->value, "{seed}"))
            return refuse(error, "with --count each file needs its own name: put {seed} in '%s'",
                          given->value);
    }
    return true;
}

static GPtrArray *make_contact_sheet(void *dungeons, UcPrinter *printer, UcFormat format, GError **error)
{
    return uc_contact_sheet_print(dungeons, printer, format, error);
}

static bool run_contact_sheet(Batch *batch, int32_t jobs, GError **error)
{
    g_autoptr(GPtrArray) kept = g_ptr_array_new_with_free_func((GDestroyNotify)uc_dungeon_free);
    g_ptr_array_set_size(kept, batch->count);
    batch->kept = kept;
    g_autofree char *title = g_strdup_printf("Contact sheet %s", batch->first_seed);
    const Delivery delivery = {{.title = title, .seed = batch->first_seed}, make_contact_sheet, kept, NULL};
    g_autoptr(UcPrinter) printer = invocation_printer(batch->invocation, error);
    return printer && work_on_threads(batch, jobs, error)
           && deliver(batch->invocation, printer, &delivery, error);
}

bool batch_is_asked(const Invocation *invocation)
{
    return invocation_has(invocation, "count") || invocation_has(invocation, "contact-sheet");
}

bool batch_run(const Invocation *invocation, UcRecipe *recipe, GError **error)
{
    const bool is_contact_sheet = invocation_has(invocation, "contact-sheet");
    const char *seed = invocation_value(invocation, "seed");
    g_autofree char *first_seed = seed ? g_strdup(seed) : uc_random_seed();
    Batch batch = {
        .invocation = invocation,
        .recipe = recipe,
        .first_seed = first_seed,
        .count = USUAL_ON_A_CONTACT_SHEET,
        .shows_progress = progress_is_wanted(invocation),
    };
    int32_t jobs = (int32_t)g_get_num_processors();
    if (!invocation_number(invocation, "count", 1, is_contact_sheet ? MOST_ON_A_CONTACT_SHEET : MOST_DUNGEONS,
                           &batch.count, error)
        || !invocation_number(invocation, "jobs", 1, MOST_JOBS, &jobs, error))
        return false;
    batch.threads_a_dungeon = MAX(1, jobs / batch.count);
    if (is_contact_sheet)
        return run_contact_sheet(&batch, jobs, error);
    if ((batch.count > 1 && !names_tell_apart(invocation, error)) || !work_on_threads(&batch, jobs, error))
        return false;
    g_autofree char *last_seed = seed_at(first_seed, batch.count - 1);
    say(invocation, "Wrote %d dungeon%s, from seed %s to %s", batch.count, batch.count == 1 ? "" : "s",
        first_seed, last_seed);
    return true;
}
