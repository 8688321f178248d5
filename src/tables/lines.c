#include "tables/lines.h"

#include "base/each.h"
#include "base/error.h"
#include "tables/sheet.h"

#include <string.h>

bool path_has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, ending) == 0;
}

static bool is_rule(const char *text)
{
    return text[strspn(text, "-=:|+ \t")] == '\0'
           && (strstr(text, "---") || strstr(text, "===") || (strchr(text, '|') && strchr(text, '-')));
}

/* A bar that is escaped, or that stands inside [[red|green]], is text. */
static void bars_to_tabs(char *text)
{
    int32_t depth = 0;
    char *kept = text;
    for (const char *at = text; *at; at++) {
        depth += (*at == '[') - (*at == ']');
        const bool escaped = at[0] == '\\' && at[1] == '|';
        at += escaped;
        *kept++ = (char)(*at == '|' && !escaped && depth <= 0 ? '\t' : *at);
    }
    *kept = '\0';
}

static void drop_empty_cells(char *text)
{
    char *kept = text;
    for (char *rest = text; rest;) {
        const char *cell = trim_spaces(strsep(&rest, "\t"));
        const size_t length = strlen(cell);
        if (length > 0 && kept > text)
            *kept++ = '\t';
        memmove(kept, cell, length);
        kept += length;
    }
    *kept = '\0';
}

static void add_line(GArray *lines, char *text, int32_t number)
{
    drop_empty_cells(text);
    const Line line = {.text = text, .number = number};
    if (*text && *text != '#')
        g_array_append_val(lines, line);
}

static bool split_sheet(GArray *lines, const char *text, const char *path, GStringChunk *strings,
                        GError **error)
{
    const char separator = (char)(path_has_ending(path, ".tsv") ? '\t' : sheet_separator(text));
    /* A bar in a list of one column belongs to a choice. */
    const bool is_choice = separator == '|' && strstr(text, "[[");
    g_autoptr(GArray) rows = sheet_parse(text, (char)(is_choice ? ',' : separator), path, error);
    if (!rows)
        return false;
    EACH_VALUE (const SheetRow, row, rows) {
        g_autofree char *joined = g_strjoinv("\t", row->cells);
        if (!g_str_has_prefix(joined, "sep="))
            add_line(lines, g_string_chunk_insert(strings, joined), row->line);
    }
    return true;
}

static void split_text(GArray *lines, char *rest)
{
    bool has_grid = false;
    bool in_grid = false;
    for (int32_t number = 1; rest && lines->len <= MOST_TABLE_ROWS; number++) {
        char *text = trim_spaces(strsep(&rest, "\n"));
        if (is_rule(text)) {
            Line *above = lines->len ? &g_array_index(lines, Line, lines->len - 1) : NULL;
            in_grid = strchr(text, '|');
            has_grid |= in_grid;
            if (above && above->number == number - 1 && (in_grid || lines->len == 1)) {
                above->is_heading = true;
                bars_to_tabs(above->text);
                drop_empty_cells(above->text);
            }
            continue;
        }
        in_grid = *text == '|' || (in_grid && strchr(text, '|'));
        if (in_grid)
            bars_to_tabs(text);
        else if ((*text == '-' || *text == '*') && text[1] == ' ')
            text += 2;
        /* What follows a Markdown table is a note on it. */
        if (in_grid || !has_grid)
            add_line(lines, text, number);
    }
}

GArray *lines_split(const char *text, const char *path, GStringChunk *strings, GError **error)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    if (!path_has_ending(path, ".csv") && !path_has_ending(path, ".tsv"))
        split_text(lines, g_string_chunk_insert(strings, text));
    else if (!split_sheet(lines, text, path, strings, error))
        return NULL;
    if (lines->len <= MOST_TABLE_ROWS)
        return g_steal_pointer(&lines);
    fail(error, "%s is past the limit of %d rows a table", path, MOST_TABLE_ROWS);
    return NULL;
}
