/* The steps by which a chart becomes a dungeon, in their order. From here on the chart has been moved so
 * that its floor starts one cell from the origin. */
#pragma once

#include "formats/import/chart.h"
#include "formats/import/contour.h"

typedef struct {
    Chart *chart;
    GHashTable *doorways; /* by cell_key: each Doorway that stands squarely in a wall */
    GHashTable
        *edge_doors; /* by edge_key, from both sides: each Doorway that has to stand on a cell's edge */
    GHashTable *lone_cells; /* by cell_key: floor that is to be a passage by itself */
    GPtrArray *area_cells;  /* for each Area.index, a GArray of Point, row by row */
    bool smooth;
} Tracing;

/* Sorts the doorways into those that stand in a wall and those that do not, whose cells become floor. */
void trace_settle_doorways(Tracing *tracing);

/* Shares the rest of the floor out among passages. */
bool trace_passages(Tracing *tracing, GError **error);

void trace_list_cells(Tracing *tracing);

bool trace_floors(const Tracing *tracing, GError **error);

/* Portals where the cells of two areas meet. */
void trace_openings(const Tracing *tracing);

/* Portals in the doorways. The cell of each goes to an area beside it. */
void trace_doorways(Tracing *tracing);

/* Unless it has one, takes as the main entrance the one that leads to most rooms with no secret found. */
void trace_choose_entrance(Dungeon *dungeon);

void trace_water(const Tracing *tracing);

/* Adds a neck of `length` to the area, outward from a stretch of its cells' outline (a Rect with no width or
 * no height). In a round or many-sided room it also reaches in to the wall. */
void trace_neck(const Tracing *tracing, Area *area, Rect stretch, Compass outward, int32_t length);

/* Every cell that is not rock. */
CellSet trace_open_cells(const Tracing *tracing);

/* As contour_rings. */
GPtrArray *trace_rings(const Tracing *tracing, const Area *area);
