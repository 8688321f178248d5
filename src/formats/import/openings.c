/* Portals where the cells of two areas meet, or where floor meets the outside. */
#include "formats/import/tracing.h"

static CellEdge edge_at(const GArray *ring, guint index)
{
    return g_array_index(ring, CellEdge, index % ring->len);
}

static const Doorway *door_on(const Tracing *tracing, CellEdge edge)
{
    return g_hash_table_lookup(tracing->edge_doors, edge_key(edge));
}

/* Whether one mouth runs on from an edge to the next, with no rock at the corner between them. */
static bool runs_on(const Tracing *tracing, CellEdge edge, CellEdge next)
{
    const Id beyond = chart_cell(tracing->chart, edge_beyond(edge));
    const bool turns_corner = point_equal(edge.cell, next.cell);
    return beyond == chart_cell(tracing->chart, edge_beyond(next))
           && (!turns_corner
               || beyond == chart_cell(tracing->chart, point_moved(edge_beyond(edge), next.side, 1)))
           && !door_on(tracing, edge) && !door_on(tracing, next);
}

static void add_opening(const Tracing *tracing, Area *area, const GArray *ring, guint start, guint count)
{
    const CellEdge first = edge_at(ring, start);
    const Id beyond = chart_cell(tracing->chart, edge_beyond(first));
    if (beyond != CELL_OUTSIDE && beyond < area->id)
        return;
    const Doorway *door = door_on(tracing, first);
    Portal portal = door ? door->portal : (Portal){.kind = PORTAL_OPENING};
    portal.material = g_strdup(portal.material);
    portal.areas[0] = area->id;
    portal.areas[1] = MAX(beyond, NO_ID);

    /* One area may lie wholly within another. */
    const CellEdge after = edge_at(ring, start + (count == ring->len ? 1 : count));
    const CellSet open = trace_open_cells(tracing);
    portal.ends[0] = tracing->smooth ? contour_smooth_start(open, first) : edge_start(first);
    portal.ends[1] = tracing->smooth ? contour_smooth_start(open, after) : edge_start(after);
    const bool straight = point_distance(edge_start(first), edge_start(after)) == (int32_t)count * SQUARE;
    portal.merged = beyond > 0 && (tracing->smooth || !straight);

    Area *other = dungeon_area(tracing->chart->dungeon, portal.areas[1]);
    const Rect stretch = rect_between(edge_start(first), edge_start(after));
    if (straight)
        trace_neck(tracing, area, stretch, first.side, 0);
    if (straight && other)
        trace_neck(tracing, other, stretch, compass_opposite(first.side), 0);
    dungeon_add_portal(tracing->chart->dungeon, portal);
}

static void add_openings(const Tracing *tracing, Area *area, const GArray *ring)
{
    guint start = 0;
    while (start < ring->len && runs_on(tracing, edge_at(ring, start + ring->len - 1), edge_at(ring, start)))
        start++;
    for (const guint end = start + ring->len; start < end;) {
        guint count = 1;
        while (start + count < end
               && runs_on(tracing, edge_at(ring, start + count - 1), edge_at(ring, start + count)))
            count++;
        add_opening(tracing, area, ring, start, count);
        start += count;
    }
}

void trace_openings(const Tracing *tracing)
{
    EACH (Area, area, tracing->chart->level->areas) {
        g_autoptr(GPtrArray) rings = trace_rings(tracing, area);
        EACH (const GArray, ring, rings)
            add_openings(tracing, area, ring);
    }
}
