#include "formats/warning.h"

enum { MOST_WARNINGS = 20 };

void warning_add(GPtrArray *warnings, const char *format, ...)
{
    if (!warnings || warnings->len > MOST_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    char *line = warnings->len < MOST_WARNINGS ? g_strdup_vprintf(format, arguments)
                                               : g_strdup("further warnings are not shown");
    va_end(arguments);
    g_ptr_array_add(warnings, g_strdelimit(line, "\r\n", ' '));
}
