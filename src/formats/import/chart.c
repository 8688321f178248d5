#include "formats/import/chart.h"

#include "base/error.h"
#include "base/limit.h"

/* Room for CELL_OUTSIDE beyond the edge. */
enum { MARGIN = 1 };

static void clear_note(void *data)
{
    Note *note = data;
    g_free(note->mark);
    g_free(note->name);
    g_free(note->text);
}

static void free_text(void *text)
{
    g_string_free(text, TRUE);
}

Chart *chart_new(const Source *source, Rect extent, SquareScale square, GError **error)
{
    if (MAX(extent.width, extent.height) > LIMIT_SQUARES_A_SIDE) {
        fail(error, "%s is past the limit of %d squares a side", source->name, LIMIT_SQUARES_A_SIDE);
        return NULL;
    }
    Chart *chart = g_new(Chart, 1);
    *chart = (Chart){
        .source = source,
        .dungeon = dungeon_new(),
        .extent = rect_grown(extent, MARGIN),
        .doorways = g_array_new(FALSE, FALSE, sizeof(Doorway)),
        .stairs = g_array_new(FALSE, FALSE, sizeof(Stairs)),
        .props = g_array_new(FALSE, FALSE, sizeof(Prop)),
        .water = g_array_new(FALSE, FALSE, sizeof(Point)),
        .notes = g_array_new(FALSE, FALSE, sizeof(Note)),
        .texts = g_hash_table_new_full(NULL, NULL, NULL, free_text),
        .corners = g_hash_table_new(NULL, NULL),
    };
    g_array_set_clear_func(chart->notes, clear_note);
    chart->cells = g_new0(Id, (size_t)chart->extent.width * (size_t)chart->extent.height);
    chart->level = dungeon_add_level(chart->dungeon);
    chart->dungeon->square = square;
    return chart;
}

void chart_free(Chart *chart)
{
    dungeon_free(chart->dungeon);
    g_free(chart->cells);
    g_array_unref(chart->doorways);
    g_array_unref(chart->stairs);
    g_array_unref(chart->props);
    g_array_unref(chart->water);
    g_array_unref(chart->notes);
    g_hash_table_unref(chart->texts);
    g_hash_table_unref(chart->corners);
    g_free(chart);
}

void chart_set(Chart *chart, Point cell, Id holds)
{
    if (rect_contains(chart->extent, cell))
        chart->cells[chart_index(chart, cell)] = holds;
}

Rect cells_along(Rect cells, Compass side)
{
    const bool upright = side == EAST || side == WEST;
    return (Rect){side == EAST ? cells.x + cells.width - 1 : cells.x,
                  side == SOUTH ? cells.y + cells.height - 1 : cells.y, upright ? 1 : cells.width,
                  upright ? cells.height : 1};
}

Rect chart_floor_bounds(const Chart *chart)
{
    Rect floor = {0};
    EACH_CELL (cell, chart->extent)
        if (chart_is_floor(chart, cell) || chart_cell(chart, cell) == CELL_DOORWAY)
            floor = rect_union(floor, (Rect){cell.x, cell.y, 1, 1});
    return floor;
}

Area *chart_add_room(Chart *chart, int32_t number, GError **error)
{
    if (chart->level->areas->len == LIMIT_ROOMS_A_LEVEL) {
        fail(error, "%s is past the limit of %d rooms a level", chart->source->name, LIMIT_ROOMS_A_LEVEL);
        return NULL;
    }
    Area *room = dungeon_add_area(chart->dungeon, chart->level, NO_ID, AREA_ROOM);
    room->number = number;
    return room;
}

void chart_add_doorway(Chart *chart, Doorway doorway)
{
    if (chart_cell(chart, doorway.cell) <= 0)
        chart_set(chart, doorway.cell, CELL_DOORWAY);
    /* One too many is enough for chart_trace to refuse. */
    if (chart->doorways->len <= CHART_MOST_DOORWAYS)
        g_array_append_val(chart->doorways, doorway);
}

void chart_add_note(Chart *chart, Point cell, const char *mark, const char *name, const char *text)
{
    const Note note = {cell, g_strdup(mark), g_strdup(name), g_strdup(text)};
    g_array_append_val(chart->notes, note);
}

void chart_write(const Chart *chart, char **written, const char *paragraph)
{
    if (!paragraph || !*paragraph)
        return;
    GString *text = g_hash_table_lookup(chart->texts, written);
    if (text)
        g_string_append(g_string_append(text, "\n\n"), paragraph);
    else
        g_hash_table_insert(chart->texts, written, g_string_new(paragraph));
}

static void deliver_text(void *written, void *text, G_GNUC_UNUSED void *data)
{
    *(char **)written = g_strdup(((GString *)text)->str);
}

Dungeon *chart_release(Chart *chart)
{
    g_hash_table_foreach(chart->texts, deliver_text, NULL);
    return g_steal_pointer(&chart->dungeon);
}
