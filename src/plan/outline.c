#include "plan/outline.h"

#include "plan/weld.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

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
    g_array_append_val(lines, line);
}

static GArray *without_crumbs(GArray *rings)
{
    for (guint i = rings->len; i-- > 0;)
        if (fabs(line_enclosed(&g_array_index(rings, Line, i))) <= SMALLEST_RING)
            g_array_remove_index(rings, i);
    return rings;
}

GArray *outline_by_geos(Outliner *outliner, const GPtrArray *areas)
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
    return without_crumbs(lines);
}

/* NULL for several areas with rock among them, since each one's rock is cut from its own floor alone. */
static GArray *welded(const GPtrArray *areas)
{
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
    EACH (const Area, area, areas)
        g_array_append_vals(shapes, area->shapes->data, area->shapes->len);
    EACH_VALUE (const Shape, shape, shapes)
        if (shape->role == SHAPE_ROCK && areas->len > 1)
            return NULL;
    return weld_shapes(shapes);
}

GArray *outline_areas(Outliner *outliner, const GPtrArray *areas)
{
    GArray *rings = welded(areas);
    return rings ? without_crumbs(rings) : outline_by_geos(outliner, areas);
}

GArray *outline_area(Outliner *outliner, const Area *area)
{
    if (area->shapes->len == 1 && g_array_index(area->shapes, Shape, 0).role != SHAPE_ROCK) {
        const Line ring = line_from_shape(&g_array_index(area->shapes, Shape, 0));
        return g_array_append_val(line_array_new(), ring);
    }
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, (Area *)area);
    return outline_areas(outliner, alone);
}
