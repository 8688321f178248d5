/* Cells of water as pools with a smooth shore. Each area takes the part that is near it. */
#include "formats/import/tracing.h"

/* Far enough that a shore runs on unbroken from one area to the next. */
enum { REACH = 2 };

enum { SHORE_ROUGHNESS = 42 };

static Rect around(Point cell, int32_t reach)
{
    return rect_grown((Rect){cell.x, cell.y, 1, 1}, reach);
}

static bool is_in_set(const void *set, Point cell)
{
    return g_hash_table_contains((GHashTable *)set, cell_key(cell));
}

/* Water in the rock means nothing, but the rock beside wet floor is wet, so that the pool meets the wall. */
static GHashTable *wet_cells(const Chart *chart)
{
    GHashTable *wet = g_hash_table_new(NULL, NULL);
    EACH_VALUE (const Point, given, chart->water) {
        const Rect near = around(*given, 1);
        if (chart_cell(chart, *given) <= 0)
            continue;
        EACH_CELL (cell, near)
            if (point_equal(cell, *given) || chart_cell(chart, cell) <= 0)
                g_hash_table_add(wet, cell_key(cell));
    }
    return wet;
}

/* Water that lapped through a secret door would give it away. */
static bool touches_wet_floor(const Tracing *tracing, const GArray *cells, GHashTable *wet)
{
    EACH_VALUE (const Point, cell, cells) {
        EACH_SIDE (side) {
            const Point beside = point_moved(*cell, side, 1);
            const Doorway *door = g_hash_table_lookup(tracing->doorways, cell_key(beside));
            if (chart_cell(tracing->chart, beside) > 0 && is_in_set(wet, beside)
                && !(door && door->portal.secret))
                return true;
        }
        if (is_in_set(wet, *cell))
            return true;
    }
    return false;
}

/* A pool has no holes, so a dry path is left from each island of floor to the north shore. */
static void join_islands(const Tracing *tracing, const Area *area, GHashTable *pool, const GArray *cells)
{
    g_autoptr(GPtrArray) rings = contour_rings((CellSet){is_in_set, pool, SHORE_ROUGHNESS}, cells);
    EACH (const GArray, ring, rings) {
        const CellEdge *top = NULL;
        bool has_floor = false;
        EACH_VALUE (const CellEdge, edge, ring) {
            has_floor |= chart_cell(tracing->chart, edge_beyond(*edge)) == area->id;
            if (!top || edge->cell.y < top->cell.y)
                top = edge;
        }
        if (top && has_floor && contour_is_hole(ring))
            for (Point cell = top->cell; g_hash_table_remove(pool, cell_key(cell));)
                cell.y--;
    }
}

static void add_pool(Area *area, CellSet pool, const GArray *ring)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    EACH_VALUE (const CellEdge, edge, ring)
        contour_add_curve(pool, *edge, points);
    const Terrain water = {TERRAIN_WATER, shape_polygon(&g_array_index(points, Point, 0), points->len), true};
    g_array_append_val(area->terrain, water);
}

static bool covers_floor(const Tracing *tracing, const Area *area, const GArray *ring)
{
    Rect bounds = {0};
    EACH_VALUE (const CellEdge, edge, ring)
        bounds = rect_union(bounds, around(edge->cell, 1));
    EACH_CELL (cell, bounds)
        if (chart_cell(tracing->chart, cell) == area->id)
            return true;
    return false;
}

static void flood_area(const Tracing *tracing, Area *area, const GArray *floor, GHashTable *wet)
{
    g_autoptr(GHashTable) pool = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Point));
    EACH_VALUE (const Point, own, floor) {
        const Rect near = around(*own, REACH);
        EACH_CELL (cell, near)
            if (is_in_set(wet, cell) && g_hash_table_add(pool, cell_key(cell)))
                g_array_append_val(cells, cell);
    }
    join_islands(tracing, area, pool, cells);
    const CellSet set = {is_in_set, pool, SHORE_ROUGHNESS};
    g_autoptr(GPtrArray) rings = contour_rings(set, cells);
    EACH (const GArray, ring, rings)
        if (!contour_is_hole(ring) && covers_floor(tracing, area, ring))
            add_pool(area, set, ring);
}

void trace_water(const Tracing *tracing)
{
    if (!tracing->chart->water->len)
        return;
    g_autoptr(GHashTable) wet = wet_cells(tracing->chart);
    EACH (Area, area, tracing->chart->level->areas) {
        const GArray *floor = tracing->area_cells->pdata[area->index];
        if (touches_wet_floor(tracing, floor, wet))
            flood_area(tracing, area, floor, wet);
    }
}
