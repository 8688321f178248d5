#include "tables/sheet.h"

#include "base/error.h"
#include "base/files.h"
#include "base/names.h"

#include <csv.h>
#include <string.h>

enum { LINES_SAMPLED = 40, MOST_CELLS = 4000000 };

static const char NO_BREAK_SPACE[] = "\xC2\xA0";

typedef struct {
    GArray *rows;
    GPtrArray *cells;
    bool is_filled;
    int32_t line, row_line;
    int32_t cells_read;
} Reader;

char *sheet_file_read(const char *path, GError **error)
{
    static const char ZIP_SIGNATURE[] = "PK\3\4";
    g_autoptr(GBytes) bytes = file_read(path, error);
    if (!bytes)
        return NULL;
    if (g_bytes_get_size(bytes) == 0 || !g_str_has_prefix(g_bytes_get_data(bytes, NULL), ZIP_SIGNATURE))
        return text_from_bytes(bytes, path, error);
    fail(error, "%s is a workbook (.xlsx or .ods); export it as CSV", path);
    return NULL;
}

char *trim_spaces(char *text)
{
    char *start = text;
    while (g_ascii_isspace(*start) || (start[0] == NO_BREAK_SPACE[0] && start[1] == NO_BREAK_SPACE[1]))
        start = g_utf8_next_char(start);
    char *end = start + strlen(start);
    while (end > start && !g_ascii_isgraph(end[-1])
           && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    *end = '\0';
    return start == text ? text : memmove(text, start, (size_t)(end - start) + 1);
}

GStrv cell_split(const char *cell, const char *breaks)
{
    size_t most = 1;
    for (const char *at = cell; (at = strpbrk(at, breaks)); at++)
        most++;
    const size_t size = strlen(cell) + 1;
    GStrv parts = g_malloc((most + 1) * sizeof *parts + size);
    size_t count = 0;
    for (char *rest = memcpy(parts + most + 1, cell, size); rest;) {
        parts[count] = trim_spaces(strsep(&rest, breaks));
        count += *parts[count] != '\0';
    }
    parts[count] = NULL;
    return parts;
}

/* Most for a separator that many lines hold the same number of times. */
static int32_t evenness(const char *text, char separator)
{
    int32_t counts[LINES_SAMPLED] = {0};
    int32_t line = 0;
    bool quoted = false;
    const char marks[] = {separator, '"', '\n', '\0'};
    for (const char *at = text; line < LINES_SAMPLED && (at = strpbrk(at, marks)); at++) {
        if (*at == '"' && (quoted || at == text || strchr("\n\t,;|\"", at[-1])))
            quoted = !quoted;
        counts[line] += !quoted && *at == separator;
        line += !quoted && *at == '\n' && at[1] != '\n';
    }
    int32_t best = 0;
    for (int32_t i = 0; i < LINES_SAMPLED; i++) {
        int32_t alike = 0;
        for (int32_t j = 0; j < LINES_SAMPLED; j++)
            alike += counts[i] > 0 && counts[j] == counts[i];
        best = MAX(best, alike);
    }
    return best;
}

char sheet_separator(const char *text)
{
    /* A comma comes last, and so loses ties, because it is the likeliest to be part of a cell. */
    char best = ',';
    int32_t best_evenness = 0;
    for (const char *separator = "\t;|,"; *separator; separator++) {
        const int32_t found = evenness(text, *separator);
        if (found > best_evenness) {
            best = *separator;
            best_evenness = found;
        }
    }
    return best;
}

static void end_cell(void *bytes, size_t size, void *data)
{
    Reader *reader = data;
    if (++reader->cells_read > MOST_CELLS)
        return;
    char *cell = size ? g_strndup(bytes, size) : g_strdup("");
    for (char *gap = cell; (gap = strpbrk(gap, "\n\t"));) {
        reader->line += *gap == '\n';
        *gap = ' ';
    }
    reader->is_filled |= *trim_spaces(cell) != '\0';
    /* Some exports write the number 3 as 3.0. */
    char *point = cell;
    while (g_ascii_isdigit(*point))
        point++;
    if (point > cell && g_str_equal(point, ".0"))
        *point = '\0';
    g_ptr_array_add(reader->cells, cell);
}

static void end_row(int ending, void *data)
{
    (void)ending;
    Reader *reader = data;
    if (reader->is_filled) {
        SheetRow row = {.count = (int32_t)reader->cells->len, .line = reader->row_line};
        g_ptr_array_add(reader->cells, NULL);
        row.cells = (GStrv)g_ptr_array_steal(reader->cells, NULL);
        g_array_append_val(reader->rows, row);
    }
    g_ptr_array_set_size(reader->cells, 0);
    reader->is_filled = false;
    reader->row_line = ++reader->line;
}

static void clear_row(void *row)
{
    g_strfreev(((SheetRow *)row)->cells);
}

static int is_space(unsigned char byte)
{
    return byte == ' ';
}

GArray *sheet_parse(const char *text, char separator, const char *path, GError **error)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(SheetRow));
    g_array_set_clear_func(rows, clear_row);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    Reader reader = {.rows = rows, .cells = cells, .line = 1, .row_line = 1};

    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_space);
    csv_set_blk_size(&parser, 1 << 16);
    csv_parse(&parser, text, strlen(text), end_cell, end_row, &reader);
    /* Lenient about a quote inside a cell, but one left open would swallow every later row. */
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool is_closed = csv_fini(&parser, end_cell, end_row, &reader) == 0;
    csv_free(&parser);

    if (reader.cells_read > MOST_CELLS)
        fail(error, "%s is past the limit of %d cells", path, MOST_CELLS);
    else if (!is_closed)
        fail(error, "%s:%d: a cell opens with a quotation mark and does not end with one", path,
             reader.row_line);
    else
        return g_steal_pointer(&rows);
    return NULL;
}

const char *sheet_cell(const SheetRow *row, int32_t column)
{
    return column >= 0 && column < row->count ? row->cells[column] : "";
}

bool sheet_is_total(const SheetRow *row)
{
    static const char *const LABELS[] = {"total", "totals", "total:", "grand total", NULL};
    return row->count > 1 && name_index(row->cells[0], LABELS) >= 0;
}
