/* Doors that fill a cell. Each stands in the middle of it, between a neck from either side. */
#include "formats/import/tracing.h"

#include "formats/warning.h"
#include "model/graph.h"

/* Doorways side by side, seen from the north or from the west. */
typedef struct {
    const Doorway *doorway;
    Compass through; /* SOUTH or EAST */
    int32_t width;
    Area *sides[2]; /* before and behind; NULL for the outside */
    Portal *portal;
} Gate;

static Id cell_beside(const Chart *chart, Point cell, Compass side)
{
    return chart_cell(chart, point_moved(cell, side, 1));
}

static bool has_floor_along(const Chart *chart, Point cell, Compass way)
{
    return chart_is_floor(chart, point_moved(cell, way, 1))
           || chart_is_floor(chart, point_moved(cell, way, -1));
}

static Compass way_through(const Chart *chart, Point cell)
{
    return has_floor_along(chart, cell, SOUTH) ? SOUTH : EAST;
}

/* Two necks of one area would run together, and leave no wall to hang the door in. */
static bool stands_in_wall(const Chart *chart, Point cell)
{
    const Compass through = way_through(chart, cell);
    const Id ahead = cell_beside(chart, cell, through);
    const Id behind = cell_beside(chart, cell, compass_opposite(through));
    return chart_cell(chart, cell) == CELL_DOORWAY
           && has_floor_along(chart, cell, SOUTH) != has_floor_along(chart, cell, EAST)
           && ahead != CELL_DOORWAY && behind != CELL_DOORWAY && (ahead != behind || ahead == CELL_FLOOR);
}

/* A door at a bend or a junction closes off the room beside it, or else the way that it faces. */
static int32_t edge_merit(const Tracing *tracing, const Doorway *doorway, Compass side)
{
    const Chart *chart = tracing->chart;
    const CellEdge edge = {doorway->cell, side};
    const Id beyond = chart_cell(chart, edge_beyond(edge));
    if (beyond == CELL_ROCK || (beyond > 0 && beyond == chart_cell(chart, doorway->cell))
        || beyond == CELL_DOORWAY || g_hash_table_contains(tracing->edge_doors, edge_key(edge)))
        return 0;
    const bool is_stem = cell_beside(chart, doorway->cell, compass_opposite(side)) == CELL_ROCK;
    return 1 + is_stem + 2 * point_equal(compass_step(side), doorway->facing) + 4 * (beyond > 0);
}

/* The room that lies all round the cell, or CELL_ROCK. */
static Id room_all_round(const Chart *chart, Point cell)
{
    const Id room = cell_beside(chart, cell, NORTH);
    EACH_SIDE (side)
        if (cell_beside(chart, cell, side) != room)
            return CELL_ROCK;
    return MAX(room, CELL_ROCK);
}

static void move_to_edge(Tracing *tracing, Doorway *doorway)
{
    Chart *chart = tracing->chart;
    if (chart_cell(chart, doorway->cell) == CELL_DOORWAY) {
        const Id room = room_all_round(chart, doorway->cell);
        chart_set(chart, doorway->cell, room ? room : CELL_FLOOR);
        g_hash_table_add(tracing->lone_cells, cell_key(doorway->cell));
    }
    if (doorway->is_recess || (doorway->portal.kind == PORTAL_OPENING && !doorway->portal.secret))
        return;
    CellEdge best = {doorway->cell, NORTH};
    EACH_SIDE (side)
        if (edge_merit(tracing, doorway, side) > edge_merit(tracing, doorway, best.side))
            best.side = side;
    if (!edge_merit(tracing, doorway, best.side)) {
        warning_add(chart->source->warnings,
                    "%s: a door that is in no wall is left out, %d squares from the "
                    "west of the map and %d from the north",
                    chart->source->name, doorway->cell.x - 1, doorway->cell.y - 1);
        return;
    }
    g_hash_table_insert(tracing->edge_doors, edge_key(best), doorway);
    g_hash_table_insert(tracing->edge_doors,
                        edge_key((CellEdge){edge_beyond(best), compass_opposite(best.side)}), doorway);
}

void trace_settle_doorways(Tracing *tracing)
{
    /* A cell that becomes floor may unsettle the doorways beside it, which then wait their turn again. */
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    EACH_VALUE (Doorway, doorway, tracing->chart->doorways)
        g_ptr_array_add(waiting, doorway);
    EACH (Doorway, doorway, waiting) {
        if (!doorway || g_hash_table_lookup(tracing->doorways, cell_key(doorway->cell)) != doorway
            || stands_in_wall(tracing->chart, doorway->cell))
            continue;
        g_hash_table_remove(tracing->doorways, cell_key(doorway->cell));
        move_to_edge(tracing, doorway);
        EACH_SIDE (side)
            g_ptr_array_add(waiting, g_hash_table_lookup(tracing->doorways,
                                                         cell_key(point_moved(doorway->cell, side, 1))));
    }
}

static Compass across_of(const Gate *gate)
{
    return gate->through == SOUTH ? EAST : SOUTH;
}

static Gate gate_at(const Tracing *tracing, const Doorway *doorway)
{
    const Chart *chart = tracing->chart;
    Gate gate = {.doorway = doorway, .through = way_through(chart, doorway->cell), .width = 1};
    gate.sides[0] =
        dungeon_area(chart->dungeon, cell_beside(chart, doorway->cell, compass_opposite(gate.through)));
    gate.sides[1] = dungeon_area(chart->dungeon, cell_beside(chart, doorway->cell, gate.through));
    return gate;
}

static bool widens(const Tracing *tracing, const Gate *gate, int32_t offset)
{
    const Doorway *doorway = gate->doorway;
    const Doorway *other =
        g_hash_table_lookup(tracing->doorways, cell_key(point_moved(doorway->cell, across_of(gate), offset)));
    if (!other || other->portal.kind != doorway->portal.kind || other->portal.secret != doorway->portal.secret
        || other->is_recess != doorway->is_recess)
        return false;
    const Gate beside = gate_at(tracing, other);
    return beside.through == gate->through && beside.sides[0] == gate->sides[0]
           && beside.sides[1] == gate->sides[1];
}

static void add_portal(const Tracing *tracing, Gate *gate)
{
    const Doorway *doorway = gate->doorway;
    Portal portal = doorway->portal;
    portal.material = g_strdup(portal.material);
    if (portal.kind == PORTAL_DOOR && gate->width > 1 && !portal.secret)
        portal.kind = PORTAL_DOUBLE_DOOR;
    const bool bar_is_behind = portal.barred && point_equal(doorway->facing, compass_step(gate->through));
    const bool first = !gate->sides[0] || (gate->sides[1] && bar_is_behind);
    portal.areas[0] = gate->sides[first]->id;
    portal.areas[1] = gate->sides[!first] ? gate->sides[!first]->id : NO_ID;
    Dungeon *dungeon = tracing->chart->dungeon;
    gate->portal = dungeon_add_portal(dungeon, portal);
    if (doorway->is_main && portal_is_entrance(gate->portal))
        dungeon->entrance = gate->portal->id;
}

/* Which side a secret door is hidden from: the one that a party can come to, or else the room. */
static bool is_hidden_from_behind(const Gate *gate, const int32_t *depths)
{
    const Point facing = gate->doorway->facing;
    if (point_equal(facing, compass_step(gate->through)))
        return false;
    if (point_equal(facing, compass_step(compass_opposite(gate->through))))
        return true;
    const bool reached[] = {depths[gate->sides[0]->index] != UNREACHED,
                            depths[gate->sides[1]->index] != UNREACHED};
    return reached[0] != reached[1] ? reached[1] : gate->sides[0]->kind != AREA_ROOM;
}

/* How far through the cell the door stands. A secret one lies in a wall, which then looks flat. */
static int32_t threshold(const Gate *gate, const int32_t *depths)
{
    const Doorway *doorway = gate->doorway;
    const bool fills_cell = doorway->has_steps || doorway->is_recess;
    if (!fills_cell && !doorway->portal.secret)
        return HALF_SQUARE;
    if (gate->sides[0] && gate->sides[1])
        return is_hidden_from_behind(gate, depths) ? SQUARE : 0;
    return fills_cell == (gate->sides[0] != NULL) ? SQUARE : 0;
}

static Rect line_across(const Gate *gate, int32_t depth)
{
    const Point cell = gate->doorway->cell;
    const Point from = point_moved((Point){cell.x * SQUARE, cell.y * SQUARE}, gate->through, depth);
    return rect_between(from, point_moved(from, across_of(gate), gate->width * SQUARE));
}

static void place_gate(const Tracing *tracing, const Gate *gate, const int32_t *depths)
{
    const int32_t depth = threshold(gate, depths);
    if (gate->sides[0])
        trace_neck(tracing, gate->sides[0], line_across(gate, 0), gate->through, depth);
    if (gate->sides[1])
        trace_neck(tracing, gate->sides[1], line_across(gate, SQUARE), compass_opposite(gate->through),
                   SQUARE - depth);
    const Area *owner = gate->sides[0] && (depth > 0 || !gate->sides[1]) ? gate->sides[0] : gate->sides[1];
    for (int32_t i = 0; owner && i < gate->width; i++)
        chart_set(tracing->chart, point_moved(gate->doorway->cell, across_of(gate), i), owner->id);
    if (!gate->portal)
        return;
    const Rect line = line_across(gate, depth);
    gate->portal->ends[0] = (Point){line.x, line.y};
    gate->portal->ends[1] = (Point){line.x + line.width, line.y + line.height};
}

void trace_doorways(Tracing *tracing)
{
    g_autoptr(GArray) gates = g_array_new(FALSE, FALSE, sizeof(Gate));
    EACH_VALUE (const Doorway, doorway, tracing->chart->doorways) {
        Gate gate = gate_at(tracing, doorway);
        if (g_hash_table_lookup(tracing->doorways, cell_key(doorway->cell)) != doorway
            || widens(tracing, &gate, -1))
            continue;
        while (widens(tracing, &gate, gate.width))
            gate.width++;
        if (!doorway->is_recess)
            add_portal(tracing, &gate);
        g_array_append_val(gates, gate);
    }
    Dungeon *dungeon = tracing->chart->dungeon;
    trace_choose_entrance(dungeon);
    g_autofree int32_t *depths = graph_depths(dungeon, dungeon_start(dungeon), way_is_overt, NULL);
    EACH_VALUE (const Gate, gate, gates)
        place_gate(tracing, gate, depths);
}
