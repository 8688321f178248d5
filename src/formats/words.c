#include "formats/words.h"

#include <stdbool.h>

char *plain_line(const char *text)
{
    GString *line = g_string_new(NULL);
    for (bool gap = false; text && *text; text++) {
        const bool blank = *text == ' ' || g_ascii_iscntrl(*text);
        if (!blank && gap)
            g_string_append_c(line, ' ');
        if (!blank)
            g_string_append_c(line, *text);
        gap = blank && line->len;
    }
    return g_string_free(line, !line->len);
}

char *with_plain_spaces(const char *text)
{
    char *plain = g_strdup(text);
    char *kept = plain;
    for (const char *next = plain; *next; next++) {
        const bool is_unbreakable = next[0] == '\xC2' && next[1] == '\xA0';
        *kept++ = (char)(is_unbreakable ? ' ' : *next);
        next += is_unbreakable;
    }
    *kept = '\0';
    return plain;
}
