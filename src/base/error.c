#include "base/error.h"

#include "base/names.h"

enum { MOST_NAMES_LISTED = 12 };

bool fail(GError **error, const char *format, ...)
{
    if (!error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error_literal(error, g_quark_from_static_string("undercroft"), 0,
                        g_strdelimit(message, "\r\n", ' '));
    return false;
}

bool fail_unknown(GError **error, const char *what, const char *name, const char *const *known)
{
    const char *nearest = name_nearest(name, known);
    if (!nearest)
        return fail(error, "unknown %s '%s'", what, name);

    g_autoptr(GString) choices = g_string_new(NULL);
    size_t count = 0;
    for (; known[count]; count++)
        g_string_append_printf(choices, "%s%s", count ? ", " : " The choices are ", known[count]);
    return fail(error, "unknown %s '%s'; did you mean '%s'?%s", what, name, nearest,
                count > 1 && count <= MOST_NAMES_LISTED ? choices->str : "");
}
