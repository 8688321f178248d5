#include "cli/targets.h"

#include "cli/messages.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_NAME_BYTES = 100 };

static int32_t format_named(const char *ending)
{
    const char *const *endings = uc_format_endings();
    for (int32_t i = 0; ending && endings[i]; i++)
        if (g_ascii_strcasecmp(ending, endings[i]) == 0)
            return i;
    return -1;
}

/* Its dot, or the end of a name that has none. */
static const char *ending_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : path + strlen(path);
}

static int32_t format_of(const char *path)
{
    return *ending_of(path) ? format_named(ending_of(path) + 1) : -1;
}

/* Letters and digits joined by hyphens, so that no title or seed can steer a file out of its folder. */
static char *name_from(const char *text, bool lower_case)
{
    GString *name = g_string_new(NULL);
    bool after_gap = false;
    for (const char *next = text ? text : ""; *next && name->len < LONGEST_NAME_BYTES;
         next = g_utf8_next_char(next)) {
        const gunichar letter = g_utf8_get_char(next);
        if (g_unichar_isalnum(letter) || g_unichar_ismark(letter) || letter == '_') {
            if (after_gap && name->len)
                g_string_append_c(name, '-');
            g_string_append_unichar(name, lower_case ? g_unichar_tolower(letter) : letter);
            after_gap = false;
        } else {
            after_gap |= letter != '\'' && letter != L'’';
        }
    }
    return g_string_free(name->len ? name : g_string_append(name, "untitled"), FALSE);
}

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

static Target target_named_by_us(const Origin *origin, UcFormat format)
{
    /* Not the seed: players may be sent this file. */
    g_autofree char *name = name_from(origin->title, true);
    g_autofree char *stem =
        origin->place_in_batch ? g_strdup_printf("%d-%s", origin->place_in_batch, name) : g_strdup(name);
    Target target = {g_strdup_printf("%s.%s", stem, uc_format_endings()[format]), format};
    for (int32_t copy = 2;; copy++) {
        g_autofree char *first_page = target_page_path(&target, 1, 2);
        if (!exists(target.path) && (format == UC_FORMAT_PDF || !exists(first_page)))
            return target;
        g_free(target.path);
        target.path = g_strdup_printf("%s_%d.%s", stem, copy, uc_format_endings()[format]);
    }
}

static bool add_typed(GArray *targets, const Origin *origin, const char *typed, int32_t fallback,
                      GError **error)
{
    const int32_t format = format_of(typed) >= 0 ? format_of(typed) : fallback;
    if (format < 0 && g_str_equal(typed, "-"))
        return refuse(error, "`-o -` needs a format, such as --format svg");
    if (format < 0 && *ending_of(typed))
        return refuse(error,
                      "cannot tell the format of %s; did you mean .%s? The endings are .pdf .svg .png .json "
                      ".md .dd2vtt",
                      typed, uc_nearest_name(ending_of(typed) + 1, uc_format_endings()));
    if (format < 0)
        return refuse(error, "cannot tell the format of '%s'; end it in .pdf .svg .png .json .md or .dd2vtt",
                      typed);
    GString *path = g_string_new(typed);
    g_autofree char *seed = origin->seed ? name_from(origin->seed, false) : NULL;
    if (seed)
        g_string_replace(path, "{seed}", seed, 0);
    const Target target = {g_string_free(path, FALSE), (UcFormat)format};
    g_array_append_val(targets, target);
    return true;
}

static bool updates_source(const Origin *origin)
{
    return origin->source_is_saved_file && origin->was_changed;
}

static bool check_nothing_is_printed(const Invocation *invocation, GError **error)
{
    for (guint i = 0; i < invocation->given->len; i++) {
        const Given *given = &g_array_index(invocation->given, Given, i);
        if (given->group == &PRINT_GROUP || g_str_equal(given->name, "format"))
            return refuse(error,
                          "--%s is for a print, but without -o this only updates the saved file; give -o for "
                          "each file wanted",
                          given->name);
    }
    return true;
}

static void clear_target(void *target)
{
    g_free(((Target *)target)->path);
}

GArray *targets_for(const Invocation *invocation, const Origin *origin, GError **error)
{
    const char *ending = invocation_value(invocation, "format");
    const int32_t format = format_named(ending);
    if (ending && format < 0) {
        refuse(error, "--format: unknown format '%s'; did you mean '%s'?", ending,
               uc_nearest_name(ending, uc_format_endings()));
        return NULL;
    }
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(Target));
    g_array_set_clear_func(targets, clear_target);
    for (guint i = 0; i < invocation->given->len; i++) {
        const Given *given = &g_array_index(invocation->given, Given, i);
        if (g_str_equal(given->name, "output") && !add_typed(targets, origin, given->value, format, error))
            return NULL;
    }
    if (!targets->len && updates_source(origin) && !check_nothing_is_printed(invocation, error))
        return NULL;
    if (!targets->len) {
        const Target target = updates_source(origin)
                                  ? (Target){g_strdup(origin->source), UC_FORMAT_JSON}
                                  : target_named_by_us(origin, ending ? (UcFormat)format : UC_FORMAT_PDF);
        g_array_append_val(targets, target);
    }
    return g_steal_pointer(&targets);
}

char *target_page_path(const Target *target, guint page, guint pages)
{
    const char *ending = ending_of(target->path);
    return pages == 1
               ? g_strdup(target->path)
               : g_strdup_printf("%.*s-%u%s", (int)(ending - target->path), target->path, page, ending);
}

static bool is_same_file(const struct stat *file, const char *other)
{
    struct stat status;
    return other && stat(other, &status) == 0 && status.st_dev == file->st_dev
           && status.st_ino == file->st_ino;
}

static bool is_input(const Invocation *invocation, const Origin *origin, const struct stat *file)
{
    static const char *const inputs[] = {"key", "style", "bestiary", "world"};
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++)
        if (is_same_file(file, invocation_value(invocation, inputs[i])))
            return true;
    return is_same_file(file, origin->source);
}

bool target_may_write(const Invocation *invocation, const Origin *origin, const char *path, UcFormat format,
                      GError **error)
{
    struct stat file;
    if (g_str_equal(path, "-") || g_str_equal(path, "/dev/stdout"))
        return true;
    if (stat(path, &file) != 0) {
        g_autofree char *folder = g_path_get_dirname(path);
        return access(folder, W_OK) == 0
               || refuse(error, "cannot write %s: folder %s: %s", path, folder, g_strerror(errno));
    }
    if (S_ISDIR(file.st_mode))
        return refuse(error, "cannot write %s: it is a folder", path);
    if (!S_ISREG(file.st_mode) || invocation_has(invocation, "force"))
        return true;
    if (format == UC_FORMAT_JSON && origin->source_is_saved_file && is_same_file(&file, origin->source))
        return true;
    if (is_input(invocation, origin, &file))
        return refuse(
            error, "%s is being read by this command; write to another name, or give --force to replace it",
            path);
    if (format == UC_FORMAT_JSON || format == UC_FORMAT_MARKDOWN)
        return refuse(
            error, "%s exists and may hold your edits; write to another name, or give --force to replace it",
            path);
    return true;
}
