/* A map typed as text, a character to a square. Lines of words above and below it are its title and notes. */
#include "formats/import/chart.h"

#include "base/error.h"
#include "base/limit.h"
#include "model/prose.h"

#include <string.h>

static const char SYMBOLS[] = "#.+Ss<>0123456789";

enum { WIDEST_ENTRANCE = 2, MOST_LINES = 100 * LIMIT_SQUARES_A_SIDE };

typedef struct {
    Chart *chart;
    char **lines;
    Rect extent; /* of the map, in lines and characters */
    GArray *labels;
} Page;

/* Whether it is mostly symbols, with some rock or floor among them. */
static bool is_map_line(const char *line)
{
    size_t symbols = 0;
    size_t others = 0;
    bool has_ground = false;
    for (const char *at = line; *at && *at != '\n'; at++) {
        const bool is_symbol = strchr(SYMBOLS, *at);
        symbols += is_symbol;
        others += !is_symbol && !g_ascii_isspace(*at) && (*at & 0xC0) != 0x80;
        has_ground |= *at == '#' || *at == '.';
    }
    return has_ground && symbols > 3 * others;
}

/* Two lines together, since one may be a rule or a heading. Unlike a column of figures, each has a stretch of
 * rock or floor. */
static bool recognises(const Source *source)
{
    int32_t together = 0;
    for (const char *line = source->text; *line && !source->json && together < 2; line += *line == '\n') {
        const bool is_map = is_map_line(line);
        bool has_stretch = false;
        for (; *line && *line != '\n'; line++)
            has_stretch |= *line == '#' || (line[0] == '.' && line[1] == '.');
        together = is_map && has_stretch ? together + 1 : 0;
    }
    return together == 2;
}

/* Word processors turn three dots into one character, which takes three bytes. */
static GStrv split_lines(const char *text)
{
    g_autofree char *plain = with_plain_spaces(text);
    for (char *dots = plain; (dots = strstr(dots, "…"));)
        memset(dots, '.', strlen("…"));
    GStrv lines = g_strsplit(plain, "\n", MOST_LINES);
    for (char **line = lines; *line; line++)
        g_strchomp(*line);
    return lines;
}

/* A space when off the map. */
static char symbol_at(const Page *page, Point cell)
{
    if (!rect_contains(page->extent, cell))
        return ' ';
    const char *line = page->lines[cell.y];
    return (char)(strnlen(line, (size_t)cell.x + 1) > (size_t)cell.x ? line[cell.x] : ' ');
}

/* Digits side by side are one number, unless one digit has been used to fill in its room. */
static bool add_label(const Page *page, Point cell, GError **error)
{
    const char *digits = page->lines[cell.y] + cell.x;
    if (cell.x > 0 && g_ascii_isdigit(digits[-1]))
        return true;
    const size_t length = strspn(digits, G_CSET_DIGITS);
    const bool is_filling = strspn(digits, (char[]){*digits, '\0'}) == length
                            && (symbol_at(page, point_moved(cell, NORTH, 1)) == *digits
                                || symbol_at(page, point_moved(cell, SOUTH, 1)) == *digits);
    g_autofree char *typed = g_strndup(digits, is_filling ? 1 : length);
    Label label = {.cell = cell, .line = cell.y + 1};
    if (!number_parse(typed, 1, LIMIT_ROOMS, &label.number, NULL))
        return fail(error, "%s:%d: %.20s is not a room number; they run from 1 to %d",
                    page->chart->source->name, label.line, typed, LIMIT_ROOMS);
    g_array_append_val(page->labels, label);
    return true;
}

static bool read_symbol(const Page *page, Point cell, GError **error)
{
    const char *at = page->lines[cell.y] + cell.x;
    if (*at == ' ' || *at == '#')
        return true;
    if (!strchr(SYMBOLS, *at)) {
        g_autofree char *symbol = g_strdup_printf("'%.*s'", (int)(g_utf8_next_char(at) - at), at);
        return fail(error,
                    "%s:%d: %s in column %d is not a map symbol; use # rock, . floor, + door, "
                    "S secret door, < > stairs, and digits for room numbers",
                    page->chart->source->name, cell.y + 1, *at == '\t' ? "a tab" : symbol, cell.x + 1);
    }
    chart_set(page->chart, cell, CELL_FLOOR);
    if (strchr("+Ss", *at))
        chart_add_doorway(page->chart,
                          (Doorway){.cell = cell, .portal = {.kind = PORTAL_DOOR, .secret = *at != '+'}});
    if (strchr("<>", *at))
        g_array_append_vals(page->chart->stairs, &(Stairs){cell, NORTH, 1, *at == '<'}, 1);
    return !g_ascii_isdigit(*at) || add_label(page, cell, error);
}

/* Stairs lead toward rock, and best of all away from the floor that they are reached by. */
static void turn_stairs(const Chart *chart)
{
    EACH_VALUE (Stairs, stairs, chart->stairs) {
        int32_t best = -1;
        EACH_SIDE (side) {
            const int32_t merit = (chart_cell(chart, point_moved(stairs->cell, side, 1)) == CELL_ROCK)
                                  + 2 * (chart_cell(chart, point_moved(stairs->cell, side, -1)) != CELL_ROCK);
            if (merit > best) {
                best = merit;
                stairs->away = side;
            }
        }
    }
}

/* A narrow gap in the outermost wall is an entrance. */
static void open_gaps(const Page *page, Rect drawn, Compass side)
{
    const Compass along = side == NORTH || side == SOUTH ? EAST : SOUTH;
    const Rect rim = cells_along(drawn, side);
    EACH_CELL (start, rim) {
        if (symbol_at(page, point_moved(start, along, -1)) != '#')
            continue;
        int32_t width = 0;
        while (symbol_at(page, point_moved(start, along, width)) == '.')
            width++;
        if (width <= WIDEST_ENTRANCE && symbol_at(page, point_moved(start, along, width)) == '#')
            for (int32_t i = 0; i < width; i++)
                chart_set(page->chart, point_moved(point_moved(start, along, i), side, 1), CELL_OUTSIDE);
    }
}

static bool read_map(const Page *page, GError **error)
{
    Rect drawn = {0};
    for (Point cell = {0, page->extent.y}; cell.y < page->extent.y + page->extent.height; cell.y++) {
        for (cell.x = 0; page->lines[cell.y][cell.x]; cell.x++) {
            if (!read_symbol(page, cell, error))
                return false;
            if (page->lines[cell.y][cell.x] != ' ')
                drawn = rect_union(drawn, (Rect){cell.x, cell.y, 1, 1});
        }
    }
    turn_stairs(page->chart);
    EACH_SIDE (side)
        open_gaps(page, drawn, side);
    return chart_find_rooms(page->chart, page->labels, error);
}

/* The room whose number opens the line, as in "7. Rats nest here." Moves the line past the number. */
static Area *room_cited(GHashTable *rooms, const char **line)
{
    char *end = NULL;
    const gint64 number = g_ascii_strtoll(*line, &end, 10);
    Area *room = number > 0 && number <= LIMIT_ROOMS && *end && strchr(".):", *end)
                     ? g_hash_table_lookup(rooms, GINT_TO_POINTER((int32_t)number))
                     : NULL;
    *line = room ? end + 1 : *line;
    return room;
}

static void keep_words(const Page *page)
{
    Dungeon *dungeon = page->chart->dungeon;
    g_autoptr(GHashTable) rooms = g_hash_table_new(NULL, NULL);
    EACH (Area, area, dungeon->areas)
        g_hash_table_insert(rooms, GINT_TO_POINTER(area->number), area);
    for (int32_t y = 0; page->lines[y]; y++) {
        const char *line = page->lines[y];
        if (rect_contains(page->extent, (Point){0, y}) || !*line || g_str_has_prefix(line, "```"))
            continue;
        Area *room = room_cited(rooms, &line);
        g_autofree char *plain = plain_line(line);
        g_autofree char *escaped = prose_escape(plain);
        if (!room && !dungeon->title && y < page->extent.y)
            dungeon->title = plain_line(line + strspn(line, "# "));
        else
            chart_write(page->chart, room ? &room->entry.written : &dungeon->overview.written, escaped);
    }
}

static bool is_all_symbols(const char *line)
{
    return *line && !line[strspn(line, " #.+Ss<>0123456789")];
}

/* From the first line that is plainly map to the last, and any beside them that hold only symbols. */
static Rect find_map(char **lines)
{
    int32_t first = -1;
    int32_t last = -1;
    for (int32_t y = 0; lines[y]; y++) {
        if (!is_map_line(lines[y]))
            continue;
        first = first < 0 ? y : first;
        last = y;
    }
    first = MAX(first, 0);
    while (first > 0 && is_all_symbols(lines[first - 1]))
        first--;
    while (lines[last + 1] && is_all_symbols(lines[last + 1]))
        last++;
    size_t width = 1;
    for (int32_t y = first; y <= last; y++)
        width = MAX(width, strlen(lines[y]));
    return (Rect){0, first, (int32_t)width, last + 1 - first};
}

static Dungeon *read_typed(const Source *source, GError **error)
{
    g_auto(GStrv) lines = split_lines(source->text);
    const Rect extent = find_map(lines);
    g_autoptr(Chart) chart = chart_new(source, extent, SQUARE_5_FEET, error);
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(Label));
    const Page page = {chart, lines, extent, labels};
    if (!chart || !read_map(&page, error) || !chart_trace(chart, error))
        return NULL;
    keep_words(&page);
    return chart_release(chart);
}

const Importer TYPED_IMPORTER = {"a map typed as text (# rock, . floor, + door)", recognises, read_typed};
