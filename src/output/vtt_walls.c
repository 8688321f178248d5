#include "output/vtt_walls.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

/* Points are snapped to this, so that the two sides of a thin wall are found to be one line. */
static const double GRID_SQUARES = 1e-3;

static GEOSGeometry *line_string(GEOSContextHandle_t geos, const Line *line)
{
    const uint32_t count = line->count + line->closed;
    GEOSCoordSequence *points = GEOSCoordSeq_create_r(geos, count, 2);
    for (uint32_t i = 0; i < count; i++)
        GEOSCoordSeq_setXY_r(geos, points, i, line->points[i % line->count].x,
                             line->points[i % line->count].y);
    return GEOSGeom_createLineString_r(geos, points);
}

static Line line_of(GEOSContextHandle_t geos, const GEOSGeometry *string)
{
    const GEOSCoordSequence *points = GEOSGeom_getCoordSeq_r(geos, string);
    Line line = {0};
    GEOSCoordSeq_getSize_r(geos, points, &line.count);
    line.points = g_new(Vec, line.count);
    for (uint32_t i = 0; i < line.count; i++)
        GEOSCoordSeq_getXY_r(geos, points, i, &line.points[i].x, &line.points[i].y);
    return line;
}

GArray *vtt_merged_walls(const Plan *plan, double tolerance)
{
    GEOSContextHandle_t geos = GEOS_init_r();
    g_autoptr(GPtrArray) strings = g_ptr_array_new();
    EACH_VALUE (const Line, wall, plan->walls)
        if (wall->count > 1)
            g_ptr_array_add(strings, line_string(geos, wall));
    GEOSGeometry *all = GEOSGeom_createCollection_r(geos, GEOS_MULTILINESTRING,
                                                    (GEOSGeometry **)strings->pdata, strings->len);
    GEOSGeometry *once = GEOSUnaryUnionPrec_r(geos, all, GRID_SQUARES);
    GEOSGeometry *joined = GEOSLineMerge_r(geos, once);

    GArray *lines = line_array_new();
    for (int i = 0; i < GEOSGetNumGeometries_r(geos, joined); i++) {
        GEOSGeometry *simple =
            GEOSTopologyPreserveSimplify_r(geos, GEOSGetGeometryN_r(geos, joined, i), tolerance);
        g_array_append_vals(lines, (Line[]){line_of(geos, simple)}, 1);
        GEOSGeom_destroy_r(geos, simple);
    }
    GEOSGeom_destroy_r(geos, joined);
    GEOSGeom_destroy_r(geos, once);
    GEOSGeom_destroy_r(geos, all);
    GEOS_finish_r(geos);
    return lines;
}
