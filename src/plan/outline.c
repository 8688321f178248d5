#include "plan/outline.h"

#include "plan/gap.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

/* Seams are sought pair by pair, so beyond this many shapes GEOS is quicker. */
enum { MOST_SEAMED_SHAPES = 16 };

/* Rings smaller than this, in square squares, are rounding's crumbs. */
static const double SMALLEST_RING = 0.002;
/* So are edges shorter than this, in squares. */
static const double SHORTEST_EDGE = 1e-6;

void outliner_clear(Outliner *outliner)
{
    g_clear_pointer(&outliner->geos, GEOS_finish_r);
}

static GEOSContextHandle_t started(Outliner *outliner)
{
    if (!outliner->geos)
        outliner->geos = GEOS_init_r();
    return outliner->geos;
}

static GEOSGeometry *polygon_of(GEOSContextHandle_t geos, const Shape *shape)
{
    const Line line = line_from_shape(shape);
    Vec *points = g_renew(Vec, line.points, line.count + 1);
    points[line.count] = points[0];
    GEOSCoordSequence *ring = GEOSCoordSeq_copyFromBuffer_r(geos, &points->x, line.count + 1, 0, 0);
    g_free(points);
    return GEOSGeom_createPolygon_r(geos, GEOSGeom_createLinearRing_r(geos, ring), NULL, 0);
}

/* Takes the parts. */
static GEOSGeometry *united(GEOSContextHandle_t geos, GPtrArray *parts)
{
    GEOSGeometry *all =
        GEOSGeom_createCollection_r(geos, GEOS_GEOMETRYCOLLECTION, (GEOSGeometry **)parts->pdata, parts->len);
    GEOSGeometry *whole = GEOSUnaryUnion_r(geos, all);
    /* A union fails on an outline that crosses itself, which a buffer of no width mends. */
    if (!whole)
        whole = GEOSBuffer_r(geos, all, 0, 1);
    GEOSGeom_destroy_r(geos, all);
    return whole ? whole : GEOSGeom_createEmptyPolygon_r(geos);
}

static void add_floor_parts(GEOSContextHandle_t geos, const Area *area, GPtrArray *parts)
{
    g_autoptr(GPtrArray) floors = g_ptr_array_new();
    g_autoptr(GPtrArray) rocks = g_ptr_array_new();
    EACH_VALUE (const Shape, shape, area->shapes)
        g_ptr_array_add(shape->role == SHAPE_ROCK ? rocks : floors, polygon_of(geos, shape));
    if (!rocks->len) {
        g_ptr_array_extend(parts, floors, NULL, NULL);
        return;
    }
    GEOSGeometry *floor = united(geos, floors);
    GEOSGeometry *rock = united(geos, rocks);
    GEOSGeometry *rest = GEOSDifference_r(geos, floor, rock);
    g_ptr_array_add(parts, rest ? rest : floor);
    if (rest)
        GEOSGeom_destroy_r(geos, floor);
    GEOSGeom_destroy_r(geos, rock);
}

/* Takes a ring that ends with its first point. Returns how many corners are left. */
static uint32_t drop_repeats(Vec *points, uint32_t count)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i + 1 < count; i++)
        if (vec_length(vec_subtract(points[i + 1], points[i])) > SHORTEST_EDGE)
            points[kept++] = points[i];
    return kept;
}

static void add_ring(GEOSContextHandle_t geos, const GEOSGeometry *ring, bool is_hole, GArray *lines)
{
    const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r(geos, ring);
    unsigned count = 0;
    if (!GEOSCoordSeq_getSize_r(geos, sequence, &count) || count < 4)
        return;
    Vec *points = g_new(Vec, count);
    GEOSCoordSeq_copyToBuffer_r(geos, sequence, &points->x, 0, 0);
    const Line line = line_ring(points, drop_repeats(points, count), is_hole);
    if (fabs(line_enclosed(&line)) > SMALLEST_RING)
        g_array_append_val(lines, line);
    else
        g_free(points);
}

GArray *outline_areas(Outliner *outliner, const GPtrArray *areas)
{
    GEOSContextHandle_t geos = started(outliner);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    EACH (const Area, area, areas)
        add_floor_parts(geos, area, parts);
    GEOSGeometry *whole = united(geos, parts);

    GArray *lines = line_array_new();
    for (int i = 0; i < GEOSGetNumGeometries_r(geos, whole); i++) {
        const GEOSGeometry *piece = GEOSGetGeometryN_r(geos, whole, i);
        if (GEOSGeomTypeId_r(geos, piece) != GEOS_POLYGON)
            continue;
        add_ring(geos, GEOSGetExteriorRing_r(geos, piece), false, lines);
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geos, piece); hole++)
            add_ring(geos, GEOSGetInteriorRingN_r(geos, piece, hole), true, lines);
    }
    GEOSGeom_destroy_r(geos, whole);
    return lines;
}

static bool shapes_only_abut(const GArray *shapes)
{
    if (shapes->len > MOST_SEAMED_SHAPES)
        return false;
    EACH_VALUE (const Shape, shape, shapes) {
        if (shape->role == SHAPE_ROCK)
            return false;
        for (guint i = 0; i < shape_index; i++)
            if (rect_overlaps(shape->bounds, g_array_index(shapes, Shape, i).bounds))
                return false;
    }
    return true;
}

static bool runs_on_grid(Edge edge)
{
    return edge.from.x == edge.to.x || edge.from.y == edge.to.y;
}

/* Shapes whose bounds only abut can meet only along the grid, where two edges run against each other. */
static void add_seam(Edge one, Edge other, GArray *seams)
{
    const Box a = box_including(box_including(BOX_EMPTY, one.from), one.to);
    const Box b = box_including(box_including(BOX_EMPTY, other.from), other.to);
    const Box common = {MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                        MIN(a.bottom, b.bottom)};
    const bool opposed = vec_dot(vec_subtract(one.to, one.from), vec_subtract(other.to, other.from)) < 0;
    if (opposed && box_width(common) >= 0 && box_height(common) >= 0
        && box_width(common) + box_height(common) > 0) {
        const Gap seam = {.span = {{common.left, common.top}, {common.right, common.bottom}}};
        g_array_append_val(seams, seam);
    }
}

static GArray *outline_by_seams(const GArray *shapes)
{
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    g_autoptr(GArray) seams = g_array_new(FALSE, FALSE, sizeof(Gap));
    EACH_VALUE (const Shape, shape, shapes) {
        const guint earlier = edges->len;
        const Line ring = line_from_shape(shape);
        edges_add_ring(edges, &ring);
        g_free(ring.points);
        const Edge *all = &g_array_index(edges, Edge, 0);
        for (guint i = earlier; i < edges->len; i++)
            for (guint j = 0; j < earlier && runs_on_grid(all[i]); j++)
                if (runs_on_grid(all[j]))
                    add_seam(all[i], all[j], seams);
    }
    g_autoptr(GArray) kept = g_array_sized_new(FALSE, FALSE, sizeof(Edge), edges->len + seams->len);
    edges_cut(edges, seams, kept);
    GArray *lines = line_array_new();
    edges_join(kept, lines);
    EACH_VALUE (Line, line, lines)
        line->closed = true;
    return lines;
}

GArray *outline_area(Outliner *outliner, const Area *area)
{
    if (!shapes_only_abut(area->shapes)) {
        g_autoptr(GPtrArray) alone = g_ptr_array_new();
        g_ptr_array_add(alone, (Area *)area);
        return outline_areas(outliner, alone);
    }
    if (area->shapes->len != 1)
        return outline_by_seams(area->shapes);
    GArray *lines = line_array_new();
    const Line ring = line_from_shape(&g_array_index(area->shapes, Shape, 0));
    return g_array_append_val(lines, ring);
}
