#include "base/options.h"

#include "base/error.h"
#include "base/limit.h"
#include "base/names.h"

#include <string.h>

bool number_parse(const char *text, int32_t least, int32_t most, int32_t *number, GError **error)
{
    g_autofree char *digits = g_strstrip(g_strdup(text));
    char *end = NULL;
    const gint64 value = g_ascii_strtoll(digits, &end, 10);
    if (end == digits || *end)
        return fail(error, "'%s' is not a whole number", text);
    if (value < least)
        return fail(error, "%s is too small; the least is %d", digits, least);
    if (value > most)
        return fail(error, "%s is past the limit of %d", digits, most);
    *number = (int32_t)value;
    return true;
}

static bool add_range(GArray *numbers, const char *text, GError **error)
{
    g_auto(GStrv) ends = g_regex_split_simple("-|–", text, 0, 0);
    const guint count = g_strv_length(ends);
    int32_t first = 0;
    int32_t last = 0;
    if (count < 1 || count > 2 || !number_parse(ends[0], 1, LIMIT_ROOMS, &first, NULL)
        || !number_parse(ends[count - 1], first, LIMIT_ROOMS, &last, NULL))
        return fail(error, "'%s' is not a room number or a range; write a list such as 1-6,9", text);
    if (numbers->len + (guint)(last - first) >= LIMIT_ROOMS)
        return fail(error, "the list is past the limit of %d rooms", LIMIT_ROOMS);
    for (int32_t number = first; number <= last; number++)
        g_array_append_val(numbers, number);
    return true;
}

GArray *number_list_parse(const char *text, GError **error)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int32_t));
    g_auto(GStrv) ranges = g_strsplit(*text ? text : " ", ",", -1);
    for (char **range = ranges; *range; range++)
        if (!add_range(numbers, *range, error))
            return NULL;
    return g_steal_pointer(&numbers);
}

bool option_read_flag(G_GNUC_UNUSED const Option *option, void *field, const char *text, GError **error)
{
    static const char *const truths[] = {"false", "true", NULL};
    const int32_t truth = text ? name_require(text, truths, "value", error) : 1;
    if (truth >= 0)
        *(bool *)field = truth;
    return truth >= 0;
}

bool option_read_number(const Option *option, void *field, const char *text, GError **error)
{
    return number_parse(text, option->least, option->most, field, error);
}

bool option_read_size(const Option *option, void *field, const char *text, GError **error)
{
    g_auto(GStrv) sides = g_regex_split_simple("[xX*]|×", text, 0, 0);
    if (g_strv_length(sides) != 2)
        return fail(error, "'%s' is not a size; write one such as 48x32", text);
    Size size = {0};
    if (!number_parse(sides[0], option->least, option->most, &size.width, error)
        || !number_parse(sides[1], option->least, option->most, &size.height, error))
        return false;
    *(Size *)field = size;
    return true;
}

bool option_read_choice(const Option *option, void *field, const char *text, GError **error)
{
    const int32_t choice = name_require(text, option->choices, "value", error);
    if (choice >= 0)
        memcpy(field, &choice, sizeof choice);
    return choice >= 0;
}

bool option_read_path(G_GNUC_UNUSED const Option *option, void *field, const char *text, GError **error)
{
    if (!*text)
        return fail(error, "the value is empty");
    char **owned = field;
    g_free(*owned);
    *owned = g_strdup(text);
    return true;
}

bool option_read_text(const Option *option, void *field, const char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return fail(error, "the value is not UTF-8 text");
    if (strpbrk(text, "\r\n"))
        return fail(error, "the value must be one line");
    return option_read_path(option, field, text, error);
}

static bool fail_unknown_option(const Option *table, const char *name, GError **error)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new_with_free_func(g_free);
    for (; table->name; table++)
        g_ptr_array_add(known, g_strdup(table->name));
    g_ptr_array_add(known, NULL);
    return fail_unknown(error, "option", name, (const char *const *)known->pdata);
}

bool option_set(const Option *table, void *settings, const char *name, const char *text, GError **error)
{
    const Option *option = table;
    while (option->name && !g_str_equal(option->name, name))
        option++;
    if (!option->name)
        return fail_unknown_option(table, name, error);
    if (option->value && !text)
        return fail(error, "--%s needs a value: %s", name, option->value);
    if (option->read(option, (char *)settings + option->offset, text, error))
        return true;
    g_prefix_error(error, "--%s: ", name);
    return false;
}
