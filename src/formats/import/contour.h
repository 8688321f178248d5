/* The outlines of sets of cells, square or smooth. */
#pragma once

#include "base/geometry.h"

#include <glib.h>

/* One side of a cell. Walking along it, the cell is on the right. */
typedef struct {
    Point cell;
    Compass side;
} CellEdge;

typedef struct {
    bool (*holds)(const void *data, Point cell);
    const void *data;
    int32_t roughness; /* how far its smooth outline strays, close up */
} CellSet;

/* A hash key for a cell of a map within the limits. */
static inline void *cell_key(Point cell)
{
    return GUINT_TO_POINTER(((guint)cell.y & 0x3FFFU) << 14 | ((guint)cell.x & 0x3FFFU));
}

static inline void *edge_key(CellEdge edge)
{
    return GUINT_TO_POINTER(GPOINTER_TO_UINT(cell_key(edge.cell)) << 2 | (guint)edge.side / 2);
}

static inline Point edge_beyond(CellEdge edge)
{
    return point_moved(edge.cell, edge.side, 1);
}

/* In hundredths of a square. */
Point edge_start(CellEdge edge);
Point edge_end(CellEdge edge);

/* Every outline that passes one of `cells` (Point), each a GArray of CellEdge in walking order. */
GPtrArray *contour_rings(CellSet set, const GArray *cells);

bool contour_is_hole(const GArray *ring);

/* Appends Points along the stretch of the set's smooth outline that stands for one of its edges, less the
 * last. The curve rests on the cells nearby alone, so stretches that are traced apart meet exactly. */
void contour_add_curve(CellSet set, CellEdge edge, GArray *points);

/* Where smoothing moves the start of any edge of a cell in the set. */
Point contour_smooth_start(CellSet set, CellEdge edge);
