#include "cli/deliver.h"

#include "cli/interrupt.h"
#include "cli/messages.h"
#include "cli/progress.h"

#include <sys/stat.h>

enum { MOST_NAMES_SAID = 6 };

typedef struct {
    char *path;
    GBytes *bytes;
} Parcel;

static void clear_parcel(void *data)
{
    Parcel *parcel = data;
    g_free(parcel->path);
    g_bytes_unref(parcel->bytes);
}

static bool is_stream(const char *path)
{
    struct stat status;
    return g_str_equal(path, "-") || g_str_equal(path, "/dev/stdout")
           || (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
}

static bool make_parcels(const Invocation *invocation, UcPrinter *printer, const Delivery *delivery,
                         const Target *target, GArray *parcels, GError **error)
{
    Progress progress = {0};
    /* A batch counts its dungeons instead. */
    if (!delivery->origin.place_in_batch)
        progress_begin(&progress, invocation, printer);
    g_autoptr(GPtrArray) files = delivery->make(delivery->subject, printer, target->format, error);
    progress_end(&progress, printer);
    if (!files)
        return false;
    if (files->len > 1 && is_stream(target->path))
        return refuse(error, "%s takes one file, but this makes %u; give a file name, or use PDF",
                      g_str_equal(target->path, "-") ? "standard output" : target->path, files->len);
    for (guint i = 0; i < files->len; i++) {
        const Parcel parcel = {target_page_path(target, i + 1, files->len), g_bytes_ref(files->pdata[i])};
        g_array_append_val(parcels, parcel);
        if (files->len > 1
            && !target_may_write(invocation, &delivery->origin, parcel.path, target->format, error))
            return false;
    }
    return true;
}

static bool write_parcel(const Parcel *parcel, GError **error)
{
    if (is_stream(parcel->path))
        return uc_file_write(parcel->path, parcel->bytes, error);
    interrupt_hold();
    const bool written = uc_file_write(parcel->path, parcel->bytes, error);
    interrupt_release();
    return written;
}

static void say_written(const Invocation *invocation, const GArray *parcels)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(parcels->len, MOST_NAMES_SAID); i++) {
        const char *path = g_array_index(parcels, Parcel, i).path;
        g_string_append_printf(names, "%s%s", i ? ", " : "",
                               g_str_equal(path, "-") ? "standard output" : path);
    }
    if (parcels->len > MOST_NAMES_SAID)
        g_string_append_printf(names, " and %u more", parcels->len - MOST_NAMES_SAID);
    say(invocation, "Wrote %s", names->str);
}

static bool check_targets(const Invocation *invocation, UcPrinter *printer, const Origin *origin,
                          const GArray *targets, GError **error)
{
    for (guint i = 0; i < targets->len; i++) {
        const Target *target = &g_array_index(targets, Target, i);
        if (!uc_printer_expect(printer, target->format, error)
            || !target_may_write(invocation, origin, target->path, target->format, error))
            return false;
    }
    return true;
}

bool deliver_is_possible(const Invocation *invocation, UcPrinter *printer, GError **error)
{
    if (!invocation_has(invocation, "output"))
        return true;
    const Origin origin = {.seed = invocation_value(invocation, "seed")};
    g_autoptr(GArray) targets = targets_for(invocation, &origin, error);
    return targets && check_targets(invocation, printer, &origin, targets, error);
}

bool deliver_to(const Invocation *invocation, UcPrinter *printer, const Delivery *delivery,
                const GArray *targets, GError **error)
{
    g_autoptr(GArray) parcels = g_array_new(FALSE, FALSE, sizeof(Parcel));
    g_array_set_clear_func(parcels, clear_parcel);
    const Target *first = &g_array_index(targets, Target, 0);
    if (!check_targets(invocation, printer, &delivery->origin, targets, error))
        return false;
    for (const Target *target = first; target < first + targets->len; target++)
        if (!make_parcels(invocation, printer, delivery, target, parcels, error))
            return false;
    for (guint i = 0; i < parcels->len; i++)
        if (!write_parcel(&g_array_index(parcels, Parcel, i), error))
            return false;

    if (delivery->announce)
        delivery->announce(invocation, delivery->subject);
    say_warnings(uc_printer_take_warnings(printer));
    if (!delivery->origin.place_in_batch)
        say_written(invocation, parcels);
    return true;
}

bool deliver(const Invocation *invocation, UcPrinter *printer, const Delivery *delivery, GError **error)
{
    g_autoptr(GArray) targets = targets_for(invocation, &delivery->origin, error);
    return targets && deliver_to(invocation, printer, delivery, targets, error);
}

static GPtrArray *make_dungeon(void *dungeon, UcPrinter *printer, UcFormat format, GError **error)
{
    return uc_dungeon_print(dungeon, printer, format, error);
}

static void announce_dungeon(const Invocation *invocation, void *dungeon)
{
    say_summary(invocation, dungeon);
}

Delivery delivery_of_dungeon(UcDungeon *dungeon, const char *source, bool was_changed)
{
    const Origin origin = {
        .title = uc_dungeon_title(dungeon),
        .seed = uc_dungeon_seed(dungeon),
        .source = source,
        .source_is_saved_file = uc_dungeon_is_saved_file(dungeon),
        .was_changed = was_changed,
    };
    return (Delivery){origin, make_dungeon, dungeon, announce_dungeon};
}
