/* donjon's grid of codes, as it comes or as a spreadsheet saves it again. */
#include "formats/import/chart.h"

#include "base/error.h"
#include "base/limit.h"
#include "base/names.h"
#include "model/prose.h"
#include "tables/sheet.h"

#include <string.h>

/* A door's last letter is the side that its room is on, which the grid shows anyway. */
static const char *const CODES[] = {"F",   "SU",  "SD",  "SUU", "SDD", "DT",  "DB",  "DL",  "DR",
                                    "DST", "DSB", "DSL", "DSR", "DPT", "DPB", "DPL", "DPR", NULL};
enum {
    CODE_FLOOR,
    CODE_STEP_UP,
    CODE_STEP_DOWN,
    CODE_UP,
    CODE_DOWN,
    CODE_DOOR,
    CODE_SECRET = 9,
    CODE_GATE = 13
};

/* How far a way out runs on past the map, through the padding that such a map has. */
enum { PADDING = 4 };

static const char SEPARATORS[] = "\t,;| \n\"";

static bool recognises(const Source *source)
{
    enum { WORDS_SAMPLED = 400, LEAST_CODES = 4 };
    int32_t words = 0;
    int32_t codes = 0;
    for (const char *at = source->text; *(at += strspn(at, SEPARATORS)) && words < WORDS_SAMPLED; words++) {
        g_autofree char *word = g_strndup(at, strcspn(at, SEPARATORS));
        codes += name_index(word, CODES) >= 0;
        at += strlen(word);
    }
    return !source->json && codes >= LEAST_CODES && 2 * codes > words;
}

/* How many of the row's cells it takes to hold all its codes. */
static int32_t coded_width(const SheetRow *row)
{
    int32_t width = row->count;
    while (width > 0 && name_index(row->cells[width - 1], CODES) < 0)
        width--;
    return width;
}

/* Words round the grid are notes, but for a title above it. */
static void keep_words(const Chart *chart, char **cells, bool is_above)
{
    Dungeon *dungeon = chart->dungeon;
    g_autofree char *joined = g_strjoinv(" ", cells);
    g_autofree char *words = g_str_has_prefix(joined, "```") ? NULL : plain_line(joined);
    if (is_above && !dungeon->title) {
        dungeon->title = g_steal_pointer(&words);
        return;
    }
    g_autofree char *escaped = prose_escape(words);
    chart_write(chart, &dungeon->overview.written, escaped);
}

typedef struct {
    Chart *chart;
    const SheetRow *rows; /* from the first with a code to the last */
    int32_t count;
    int32_t width;        /* to the last column with a code */
    int32_t spacing;      /* lines to a row */
    int32_t first_indent; /* cells that the first row has lost */
    GArray *labels;
} Grid;

/* Some Windows programs end each row with two line breaks. */
static int32_t line_spacing(const SheetRow *rows, int32_t count)
{
    for (int32_t i = 1; i < count; i++)
        if ((rows[i].line - rows[i - 1].line) % 2)
            return 1;
    return 2;
}

/* Trimming the file as a whole takes the empty cells from the front of its first row. */
static int32_t lost_indent(const SheetRow *rows, int32_t count)
{
    if (count < 3 || rows[0].line != 1 || !*rows[0].cells[0])
        return 0;
    for (int32_t i = 1; i < count - 1; i++)
        if (rows[i].count != rows[1].count)
            return 0;
    return MAX(0, rows[1].count - rows[0].count);
}

/* Rock lies west of some floor in any map, so rows that all start with floor have each been trimmed. */
static bool has_lost_every_indent(const Grid *grid)
{
    bool ragged = false;
    for (int32_t i = 0; i < grid->count; i++) {
        if (!*grid->rows[i].cells[0])
            return false;
        ragged |= grid->rows[i].count != grid->rows[0].count;
    }
    return ragged;
}

static bool holds_code(const Grid *grid, int32_t row, int32_t column, int32_t code)
{
    return row >= 0 && row < grid->count
           && name_index(sheet_cell(&grid->rows[row], column - (row ? 0 : grid->first_indent)), CODES)
                  == code;
}

static void add_stairs(const Grid *grid, int32_t row, Point cell, bool up)
{
    Stairs stairs = {cell, NORTH, 1, up};
    EACH_SIDE (side) {
        const Point step = compass_step(side);
        if (holds_code(grid, row + step.y, cell.x + step.x, up ? CODE_STEP_UP : CODE_STEP_DOWN))
            stairs = (Stairs){cell, compass_opposite(side), 2, up};
    }
    g_array_append_val(grid->chart->stairs, stairs);
}

static bool read_cell(const Grid *grid, int32_t row, int32_t column, GError **error)
{
    const char *text = grid->rows[row].cells[column];
    const int32_t code = name_index(text, CODES);
    Label label = {{column + (row ? 0 : grid->first_indent), grid->rows[row].line / grid->spacing},
                   0,
                   grid->rows[row].line};
    if (code < 0 && !number_parse(text, 1, LIMIT_ROOMS, &label.number, NULL))
        return fail(error,
                    "%s:%d: '%.40s' in column %d is neither a room number nor a code such as F, DT or SU",
                    grid->chart->source->name, label.line, text, column + 1);
    chart_set(grid->chart, label.cell, CELL_FLOOR);
    if (label.number)
        g_array_append_val(grid->labels, label);
    if (code == CODE_UP || code == CODE_DOWN)
        add_stairs(grid, row, label.cell, code == CODE_UP);
    const Portal door = {.kind = code >= CODE_GATE ? PORTAL_PORTCULLIS : PORTAL_DOOR,
                         .secret = code >= CODE_SECRET && code < CODE_GATE};
    if (code >= CODE_DOOR)
        chart_add_doorway(grid->chart, (Doorway){.cell = label.cell, .portal = door});
    return true;
}

static bool read_row(const Grid *grid, int32_t row, GError **error)
{
    char **cells = grid->rows[row].cells;
    const int32_t width = MIN(grid->width, grid->rows[row].count);
    for (int32_t column = 0; column < width; column++)
        if (*cells[column] && !read_cell(grid, row, column, error))
            return false;
    keep_words(grid->chart, cells + width, false);
    return true;
}

static bool is_way_out(const Chart *chart, Point end, Compass inward)
{
    for (int32_t i = 0; i <= PADDING; i++) {
        const Point cell = point_moved(end, inward, i);
        if (chart_cell(chart, cell) == CELL_ROCK || (i < PADDING && chart_cell(chart, cell) != CELL_FLOOR)
            || chart_cell(chart, point_moved(cell, compass_turn(inward, 2), 1)) != CELL_ROCK
            || chart_cell(chart, point_moved(cell, compass_turn(inward, -2), 1)) != CELL_ROCK)
            return false;
    }
    return true;
}

/* A spreadsheet drops the empty rows and columns round a map, so the padding is known by what is in it:
 * nothing but straight corridors that run right across it. */
static void open_ways_out(Chart *chart, Rect floor, Compass side)
{
    const Rect rim = cells_along(floor, side);
    const Compass inward = compass_opposite(side);
    EACH_CELL (cell, rim)
        for (int32_t i = 0; i < PADDING; i++)
            if (chart_cell(chart, point_moved(cell, inward, i)) != CELL_ROCK
                && !is_way_out(chart, cell, inward))
                return;
    EACH_CELL (cell, rim)
        for (int32_t i = 0; i < PADDING && chart_is_floor(chart, point_moved(cell, inward, i)); i++)
            chart_set(chart, point_moved(cell, inward, i), CELL_OUTSIDE);
}

static bool read_grid(const Grid *grid, GError **error)
{
    if (has_lost_every_indent(grid))
        return fail(error,
                    "%s: every row has lost the empty cells at its start, so the rows no longer line up; "
                    "save it again without trimming",
                    grid->chart->source->name);
    for (int32_t row = 0; row < grid->count; row++)
        if (!read_row(grid, row, error))
            return false;
    const Rect floor = chart_floor_bounds(grid->chart);
    EACH_SIDE (side)
        open_ways_out(grid->chart, floor, side);
    return chart_find_rooms(grid->chart, grid->labels, error);
}

static Grid find_grid(const GArray *rows)
{
    Grid grid = {0};
    EACH_VALUE (const SheetRow, row, rows) {
        if (!coded_width(row))
            continue;
        grid.rows = grid.rows ? grid.rows : row;
        grid.count = (int32_t)(row - grid.rows) + 1;
        grid.width = MAX(grid.width, coded_width(row));
    }
    grid.spacing = line_spacing(grid.rows, grid.count);
    grid.first_indent = lost_indent(grid.rows, grid.count);
    return grid;
}

static Dungeon *read_sheet(const Source *source, GError **error)
{
    g_autoptr(GArray) rows = sheet_parse(source->text, sheet_separator(source->text), source->name, error);
    if (!rows)
        return NULL;
    Grid grid = find_grid(rows);
    if (!grid.count) {
        fail(error, "%s needs a tab, a comma or a semicolon between its cells", source->name);
        return NULL;
    }
    const SheetRow *last = &grid.rows[grid.count - 1];
    const Rect extent = {0, grid.rows->line / grid.spacing,
                         MAX(grid.width, grid.first_indent + coded_width(grid.rows)),
                         (last->line - grid.rows->line) / grid.spacing + 1};
    g_autoptr(Chart) chart = chart_new(source, extent, SQUARE_10_FEET, error);
    if (!chart)
        return NULL;
    EACH_VALUE (const SheetRow, row, rows)
        if (row < grid.rows || row > last)
            keep_words(chart, row->cells, row < grid.rows);
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(Label));
    grid.chart = chart;
    grid.labels = labels;
    return read_grid(&grid, error) && chart_trace(chart, error) ? chart_release(chart) : NULL;
}

const Importer DONJON_TSV_IMPORTER = {"donjon TSV or CSV", recognises, read_sheet};
