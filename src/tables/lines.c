#include "tables/lines.h"

#include "base/dice.h"
#include "base/each.h"
#include "base/error.h"
#include "base/names.h"
#include "tables/sheet.h"

#include <string.h>

bool is_weight_header(const char *cell)
{
    static const char *const HEADERS[] = {"weight", "weights", "odds", "chance", "frequency", NULL};
    return name_index(cell, HEADERS) >= 0;
}

static bool path_has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, ending) == 0;
}

static bool is_rule(const char *text)
{
    return !g_ascii_isalnum(*text) && text[strspn(text, "-=:|+ \t")] == '\0'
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
    char *rest = text;
    do {
        const char *cell = trim_spaces(strsep(&rest, "\t"));
        const size_t length = strlen(cell);
        if (length > 0 && kept > text)
            *kept++ = '\t';
        memmove(kept, cell, length);
        kept += length;
    } while (rest);
    *kept = '\0';
}

static void add_line(GArray *lines, char *text, int32_t number)
{
    drop_empty_cells(text);
    const Line line = {.text = text, .number = number};
    if (*text && *text != '#' && !g_str_has_prefix(text, "```"))
        g_array_append_val(lines, line);
}

static bool is_roll_header(const char *cell)
{
    static const char *const HEADERS[] = {"roll", "rolls", NULL};
    Dice dice;
    return name_index(cell, HEADERS) >= 0 || (g_ascii_tolower(*cell) == 'd' && dice_parse(cell, &dice, NULL));
}

/* The column whose header passes the test, or -1. */
static int32_t find_column(const GArray *rows, bool (*is_header)(const char *cell))
{
    for (guint i = 0; i < MIN(rows->len, MOST_TITLE_ROWS); i++) {
        const SheetRow *row = &g_array_index(rows, SheetRow, i);
        for (int32_t column = 0; column < row->count; column++)
            if (is_header(row->cells[column]))
                return column;
        /* The header is the first row with more than one cell filled. */
        if (*sheet_cell(row, 0) && *sheet_cell(row, 1))
            break;
    }
    return -1;
}

/* Puts the roll first and the weight last, where they stand in plain text. */
static char *join_cells(const SheetRow *row, int32_t roll_column, int32_t weight_column)
{
    GString *joined = g_string_new(sheet_cell(row, roll_column));
    for (int32_t column = 0; column < row->count; column++)
        if (column != roll_column && column != weight_column)
            g_string_append(g_string_append_c(joined, '\t'), row->cells[column]);
    g_string_append(g_string_append_c(joined, '\t'), sheet_cell(row, weight_column));
    return g_string_free(joined, FALSE);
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
    if (rows->len == 0)
        return true;
    const SheetRow *last = &g_array_index(rows, SheetRow, rows->len - 1);
    /* With a number in the first column the rolls are in place, and "d6" further along is a result. */
    const bool starts_with_rolls = g_ascii_isdigit(*sheet_cell(last, 0));
    const int32_t named = starts_with_rolls ? -1 : find_column(rows, is_roll_header);
    const int32_t roll_column = named >= 0 && g_ascii_isdigit(*sheet_cell(last, named)) ? named : -1;
    const int32_t weight_column = find_column(rows, is_weight_header);
    EACH_VALUE (const SheetRow, row, rows) {
        g_autofree char *joined = join_cells(row, roll_column, weight_column);
        if (!g_str_has_prefix(row->cells[0], "sep=") && !sheet_is_total(row))
            add_line(lines, g_string_chunk_insert(strings, joined), row->line);
    }
    return true;
}

static bool split_text(GArray *lines, char *rest, const char *path, GError **error)
{
    bool has_grid = false;
    bool in_grid = false;
    for (int32_t number = 1; rest && lines->len <= MOST_TABLE_ROWS; number++) {
        char *text = trim_spaces(strsep(&rest, "\n"));
        if (is_rule(text)) {
            Line *above = lines->len ? &g_array_index(lines, Line, lines->len - 1) : NULL;
            in_grid = strchr(text, '|');
            if (in_grid && has_grid)
                return fail(error, "%s:%d: a second table starts here; give each its own file", path,
                            number - 1);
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
    return true;
}

GArray *lines_split(const char *text, const char *path, GStringChunk *strings, GError **error)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    const bool is_sheet = path_has_ending(path, ".csv") || path_has_ending(path, ".tsv");
    if (is_sheet ? !split_sheet(lines, text, path, strings, error)
                 : !split_text(lines, g_string_chunk_insert(strings, text), path, error))
        return NULL;
    if (lines->len <= MOST_TABLE_ROWS)
        return g_steal_pointer(&lines);
    fail(error, "%s is past the limit of %d rows a table", path, MOST_TABLE_ROWS);
    return NULL;
}
