#include "formats/import/contour.h"

#include "base/each.h"
#include "base/random.h"

enum { FORWARD = 2, BACKWARD = -2 };

/* Straight walls wander slowly. Both sides of a thin wall wander together. */
enum { WANDER = 34, WANDER_PERIOD = 3 * SQUARE };

/* A uniform cubic B-spline, at each quarter of a span. */
enum { CONTROLS = 4, SPLINE_WHOLE = 384 };
static const int32_t SPLINE[][CONTROLS] = {
    {64, 256, 64, 0}, {27, 235, 121, 1}, {8, 184, 184, 8}, {1, 121, 235, 27}};

Point edge_start(CellEdge edge)
{
    return (Point){(edge.cell.x + (edge.side == EAST || edge.side == SOUTH)) * SQUARE,
                   (edge.cell.y + (edge.side == SOUTH || edge.side == WEST)) * SQUARE};
}

Point edge_end(CellEdge edge)
{
    return edge_start((CellEdge){edge.cell, compass_turn(edge.side, FORWARD)});
}

/* Cells that meet only at a corner are not joined. */
static CellEdge edge_step(CellSet set, CellEdge edge, int32_t way)
{
    const Compass heading = compass_turn(edge.side, way);
    const Point ahead = point_moved(edge.cell, heading, 1);
    if (!set.holds(set.data, ahead))
        return (CellEdge){edge.cell, heading};
    const Point diagonal = point_moved(ahead, edge.side, 1);
    return set.holds(set.data, diagonal) ? (CellEdge){diagonal, compass_opposite(heading)}
                                         : (CellEdge){ahead, edge.side};
}

GPtrArray *contour_rings(CellSet set, const GArray *cells)
{
    GPtrArray *rings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) walked = g_hash_table_new(NULL, NULL);
    EACH_VALUE (const Point, cell, cells) {
        /* Every ring has an edge on the north side of some cell. */
        CellEdge edge = {*cell, NORTH};
        if (!set.holds(set.data, *cell) || set.holds(set.data, edge_beyond(edge))
            || g_hash_table_contains(walked, cell_key(*cell)))
            continue;
        GArray *ring = g_array_new(FALSE, FALSE, sizeof(CellEdge));
        for (; edge.side != NORTH || g_hash_table_add(walked, cell_key(edge.cell));
             edge = edge_step(set, edge, FORWARD))
            g_array_append_val(ring, edge);
        g_ptr_array_add(rings, ring);
    }
    return rings;
}

bool contour_is_hole(const GArray *ring)
{
    int64_t enclosed = 0;
    EACH_VALUE (const CellEdge, edge, ring)
        enclosed += edge->side == EAST ? edge->cell.x + 1 : edge->side == WEST ? -edge->cell.x : 0;
    return enclosed < 0;
}

static Point noise_at(int32_t x, int32_t y, int32_t reach)
{
    Random random = {hash_mix(hash_mix((uint64_t)reach, (uint64_t)x), (uint64_t)y)};
    const int32_t across = random_between(&random, -reach, reach);
    return (Point){across, random_between(&random, -reach, reach)};
}

static Point wandered(Point point)
{
    const Point node = {floor_divide(point.x, WANDER_PERIOD), floor_divide(point.y, WANDER_PERIOD)};
    const Point within = {point.x - node.x * WANDER_PERIOD, point.y - node.y * WANDER_PERIOD};
    Point sum = {0};
    for (int32_t corner = 0; corner < 4; corner++) {
        const Point offset = noise_at(node.x + corner % 2, node.y + corner / 2, WANDER);
        const int32_t weight = (corner % 2 ? within.x : WANDER_PERIOD - within.x)
                               * (corner / 2 ? within.y : WANDER_PERIOD - within.y);
        sum = (Point){sum.x + offset.x * weight, sum.y + offset.y * weight};
    }
    const int32_t whole = WANDER_PERIOD * WANDER_PERIOD;
    return (Point){point.x + sum.x / whole, point.y + sum.y / whole};
}

/* Averaging each corner with its neighbours turns a staircase into a slope. */
static void find_controls(CellSet set, CellEdge edge, Point controls[CONTROLS])
{
    Point corners[CONTROLS + 2];
    edge = edge_step(set, edge_step(set, edge, BACKWARD), BACKWARD);
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++, edge = edge_step(set, edge, FORWARD))
        corners[i] = edge_start(edge);
    for (size_t i = 0; i < CONTROLS; i++) {
        const Point mean = point_midway(point_midway(corners[i], corners[i + 2]), corners[i + 1]);
        const Point rough = noise_at(corners[i + 1].x, corners[i + 1].y, set.roughness);
        controls[i] = wandered((Point){mean.x + rough.x, mean.y + rough.y});
    }
}

static Point spline_point(const Point controls[CONTROLS], size_t quarter)
{
    Point sum = {SPLINE_WHOLE / 2, SPLINE_WHOLE / 2};
    for (size_t i = 0; i < CONTROLS; i++)
        sum = (Point){sum.x + controls[i].x * SPLINE[quarter][i], sum.y + controls[i].y * SPLINE[quarter][i]};
    return (Point){floor_divide(sum.x, SPLINE_WHOLE), floor_divide(sum.y, SPLINE_WHOLE)};
}

void contour_add_curve(CellSet set, CellEdge edge, GArray *points)
{
    Point controls[CONTROLS];
    find_controls(set, edge, controls);
    for (size_t quarter = 0; quarter < G_N_ELEMENTS(SPLINE); quarter++) {
        const Point point = spline_point(controls, quarter);
        g_array_append_val(points, point);
    }
}

Point contour_smooth_start(CellSet set, CellEdge edge)
{
    /* Go round the corner, looking for the edge of the outline that starts there. */
    for (int32_t turn = 0; turn < 4; turn++) {
        if (!set.holds(set.data, edge_beyond(edge))) {
            Point controls[CONTROLS];
            find_controls(set, edge, controls);
            return spline_point(controls, 0);
        }
        edge = (CellEdge){edge_beyond(edge), compass_turn(edge.side, BACKWARD)};
    }
    return wandered(edge_start(edge));
}
