/* Sharing the floor of a chart out among rooms and passages. */
#include "formats/import/tracing.h"

#include "base/error.h"
#include "base/limit.h"

enum { MOST_AREAS = 10 * LIMIT_ROOMS_A_LEVEL };

typedef bool CellTest(const Chart *chart, Point cell, const void *data);

static GArray *cells_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Point));
}

/* Each cell that is waiting hands its area on to the free floor beside it that passes the test. */
static void spread(Chart *chart, GArray *waiting, CellTest *test, const void *data)
{
    for (guint i = 0; i < waiting->len; i++) {
        const Point from = g_array_index(waiting, Point, i);
        EACH_SIDE (side) {
            const Point cell = point_moved(from, side, 1);
            if (chart_cell(chart, cell) == CELL_FLOOR && (!test || test(chart, cell, data))) {
                chart_set(chart, cell, chart_cell(chart, from));
                g_array_append_val(waiting, cell);
            }
        }
    }
}

/* Returns the cells filled. */
static GArray *fill(Chart *chart, Point start, Id id, CellTest *test, const void *data)
{
    GArray *cells = cells_new();
    chart_set(chart, start, id);
    spread(chart, g_array_append_val(cells, start), test, data);
    return cells;
}

static bool is_wide(const Chart *chart, Point cell, G_GNUC_UNUSED const void *data)
{
    EACH_SIDE (side)
        if (chart_is_floor(chart, point_moved(cell, side, 1))
            && chart_is_floor(chart, point_moved(cell, compass_turn(side, 1), 1))
            && chart_is_floor(chart, point_moved(cell, compass_turn(side, 2), 1)))
            return true;
    return false;
}

static bool is_narrow(const Chart *chart, Point cell, const void *data)
{
    return !is_wide(chart, cell, data);
}

static bool is_joined_to(Chart *chart, Point cell, Id id)
{
    EACH_SIDE (side)
        if (chart_cell(chart, point_moved(cell, side, 1)) == id)
            return true;
    return false;
}

/* A number that is typed again must be in the same room, which shows once the rooms have spread. */
static bool place_labels(Chart *chart, const GArray *labels, GError **error)
{
    g_autoptr(GHashTable) rooms = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) wide = cells_new();
    g_autoptr(GArray) narrow = cells_new();
    EACH_VALUE (const Label, label, labels) {
        if (g_hash_table_contains(rooms, GINT_TO_POINTER(label->number)))
            continue;
        Area *room = chart_add_room(chart, label->number, error);
        if (!room)
            return false;
        g_hash_table_insert(rooms, GINT_TO_POINTER(label->number), room);
        chart_set(chart, label->cell, room->id);
        g_array_append_val(is_wide(chart, label->cell, NULL) ? wide : narrow, label->cell);
    }
    spread(chart, wide, is_wide, NULL);
    spread(chart, narrow, is_narrow, NULL);
    EACH_VALUE (const Label, label, labels) {
        const Area *room = g_hash_table_lookup(rooms, GINT_TO_POINTER(label->number));
        if (chart_cell(chart, label->cell) != room->id && !is_joined_to(chart, label->cell, room->id))
            return fail(error, "%s:%d: two rooms have the number %d", chart->source->name, label->line,
                        label->number);
    }
    return true;
}

bool chart_find_rooms(Chart *chart, const GArray *labels, GError **error)
{
    if (!place_labels(chart, labels, error))
        return false;
    EACH_CELL (cell, chart->extent) {
        if (chart_cell(chart, cell) != CELL_FLOOR || !is_wide(chart, cell, NULL))
            continue;
        const Area *room = chart_add_room(chart, 0, error);
        if (!room)
            return false;
        g_array_unref(fill(chart, cell, room->id, is_wide, NULL));
    }
    return true;
}

/* Passages end at junctions, so that a circuit of corridors is a loop in the graph, and so that revealing
 * one corridor does not reveal them all. */
static bool runs_on(const Chart *chart, Point cell, const void *data)
{
    const Tracing *tracing = data;
    int32_t ways = 0;
    EACH_SIDE (side)
        ways += chart_cell(chart, point_moved(cell, side, 1)) != CELL_ROCK;
    return !g_hash_table_contains(tracing->lone_cells, cell_key(cell))
           && (ways <= 2 || chart->natural || is_wide(chart, cell, NULL));
}

/* The room that the cells have most edges against, or CELL_ROCK. */
static Id nearest_room(const Chart *chart, const GArray *cells, Id own)
{
    g_autoptr(GHashTable) edges = g_hash_table_new(NULL, NULL);
    Id nearest = CELL_ROCK;
    int32_t most = 0;
    EACH_VALUE (const Point, cell, cells) {
        EACH_SIDE (side) {
            const Id beside = chart_cell(chart, point_moved(*cell, side, 1));
            if (beside <= 0 || beside == own || dungeon_area(chart->dungeon, beside)->kind != AREA_ROOM)
                continue;
            const int32_t count = GPOINTER_TO_INT(g_hash_table_lookup(edges, GINT_TO_POINTER(beside))) + 1;
            g_hash_table_insert(edges, GINT_TO_POINTER(beside), GINT_TO_POINTER(count));
            nearest = count > most ? beside : nearest;
            most = MAX(most, count);
        }
    }
    return nearest;
}

static void add_passage(Tracing *tracing, Point start)
{
    enum { LARGEST_NOOK = 16 };
    Chart *chart = tracing->chart;
    const Id id = chart->dungeon->last_area + 1;
    if (runs_on(chart, start, tracing)) {
        g_autoptr(GArray) cells = fill(chart, start, id, runs_on, tracing);
        /* The ragged fringe of a cave is part of it, and no tunnel. */
        const Id cave =
            chart->natural && cells->len <= LARGEST_NOOK ? nearest_room(chart, cells, id) : CELL_ROCK;
        if (cave != CELL_ROCK) {
            EACH_VALUE (const Point, cell, cells)
                chart_set(chart, *cell, cave);
            return;
        }
    }
    chart_set(chart, start, dungeon_add_area(chart->dungeon, chart->level, id, AREA_PASSAGE)->id);
}

bool trace_passages(Tracing *tracing, GError **error)
{
    Chart *chart = tracing->chart;
    EACH_CELL (cell, chart->extent) {
        if (chart_cell(chart, cell) == CELL_FLOOR)
            add_passage(tracing, cell);
        if (chart->level->areas->len > MOST_AREAS)
            return fail(error, "%s is past the limit of %d rooms, passages and junctions in an imported map",
                        chart->source->name, MOST_AREAS);
    }
    return true;
}

void trace_list_cells(Tracing *tracing)
{
    const Chart *chart = tracing->chart;
    for (guint i = 0; i < chart->level->areas->len; i++)
        g_ptr_array_add(tracing->area_cells, cells_new());
    /* Ids run from 1 with no gaps. */
    EACH_CELL (cell, chart->extent)
        if (chart_cell(chart, cell) > 0)
            g_array_append_val(tracing->area_cells->pdata[chart_cell(chart, cell) - 1], cell);
}
