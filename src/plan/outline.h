/* The outlines of floors that are made of several shapes. */
#pragma once

#include "model/dungeon.h"
#include "plan/line.h"

/* Holds GEOS, which is started only for shapes that cannot be welded. */
typedef struct {
    struct GEOSContextHandle_HS *geos;
} Outliner;

void outliner_clear(Outliner *outliner);

/* Closed Lines round one area's floor. */
GArray *outline_area(Outliner *outliner, const Area *area);

/* Closed Lines round the floors of several Areas taken as one. */
GArray *outline_areas(Outliner *outliner, const GPtrArray *areas);

/* What outline_areas falls back on. It takes any shapes, but is many times slower for a few. */
GArray *outline_by_geos(Outliner *outliner, const GPtrArray *areas);
