#include "cli/deliver.h"
#include "cli/key.h"
#include "cli/messages.h"

#include <sys/stat.h>

enum { WATCH_INTERVAL_MICROSECONDS = 150000 };

static const UcOption OPTIONS[] = {
    {"key", "FILE", "A Markdown key to print with the map, and to store in a saved file", NULL, false},
    {"watch", NULL, "Print again whenever the source, key or style is saved", NULL, false},
    {0},
};

static const OptionGroup GROUP = {"Editing", .table = OPTIONS};

/* Chooses the targets the first time, so that watching writes to one name throughout. */
static bool print_once(const Invocation *invocation, GArray **targets, GError **error)
{
    g_autoptr(UcPrinter) printer = invocation_printer(invocation, error);
    g_autoptr(UcDungeon) dungeon = printer ? uc_dungeon_open(invocation->operand, error) : NULL;
    if (!dungeon)
        return false;
    if (uc_printer_wants_log(printer))
        uc_dungeon_recover_log(dungeon);
    if (!take_key(invocation, dungeon, error))
        return false;
    const Delivery delivery = delivery_of_dungeon(dungeon, invocation->operand, false);
    if (!*targets)
        *targets = targets_for(invocation, &delivery.origin, error);
    return *targets && deliver_to(invocation, printer, &delivery, *targets, error);
}

/* Changes whenever an input is saved, in place or by renaming. */
static char *stamp_inputs(const Invocation *invocation)
{
    const char *paths[] = {invocation->operand, invocation_value(invocation, "key"),
                           invocation_value(invocation, "style")};
    GString *stamp = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        struct stat status;
        if (paths[i] && stat(paths[i], &status) == 0)
            g_string_append_printf(stamp, "%jd.%ld %jd;", (intmax_t)status.st_mtim.tv_sec,
                                   status.st_mtim.tv_nsec, (intmax_t)status.st_size);
    }
    return g_string_free(stamp, FALSE);
}

static bool check_watchable(const Invocation *invocation, GError **error)
{
    g_autoptr(GArray) targets = targets_for(invocation, &(Origin){0}, error);
    for (guint i = 0; targets && i < targets->len; i++) {
        const Target *target = &g_array_index(targets, Target, i);
        if (target->format == UC_FORMAT_JSON || target->format == UC_FORMAT_MARKDOWN)
            return refuse(error,
                          "--watch would write %s over your edits again and again; watch a PDF, SVG or PNG",
                          target->path);
    }
    if (targets && !g_file_test(invocation->operand, G_FILE_TEST_IS_REGULAR))
        return refuse(error, "cannot watch %s: there is no such file", invocation->operand);
    return targets != NULL;
}

/* Ends only by a signal. A half-typed file is reported, and the last good print stays. */
static G_GNUC_NORETURN void watch(const Invocation *invocation)
{
    GArray *targets = NULL;
    char *printed = NULL;
    say(invocation, "Watching %s; press Ctrl-C to stop.", invocation->operand);
    for (;; g_usleep(WATCH_INTERVAL_MICROSECONDS)) {
        g_autofree char *stamp = stamp_inputs(invocation);
        if (g_strcmp0(stamp, printed) == 0)
            continue;
        g_free(printed);
        printed = g_steal_pointer(&stamp);
        g_autoptr(GError) error = NULL;
        if (!print_once(invocation, &targets, &error))
            say_error(error);
    }
}

static ExitStatus run(const Invocation *invocation, GError **error)
{
    g_autoptr(GArray) targets = NULL;
    if (!invocation_has(invocation, "watch"))
        return status_of(print_once(invocation, &targets, error));
    if (check_watchable(invocation, error))
        watch(invocation);
    return EXIT_BAD_INPUT;
}

const Command PRINT_COMMAND = {
    .name = "print",
    .operand = "SOURCE",
    .summary = "Print or convert a saved dungeon, one of our PDFs, or a Watabou, donjon or typed map",
    .examples = "undercroft print crypt.json --style pen -o crypt.pdf\n"
                "undercroft print crypt.json --pages player --reveal 1-6 -o so-far.png\n"
                "undercroft print crypt.json --key crypt.md -o crypt.pdf --watch\n",
    .groups = {&GROUP, &PRINT_GROUP, &FILES_GROUP},
    .run = run,
};
