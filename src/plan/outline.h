/* The outlines of floors that are made of several shapes. */
#pragma once

#include "model/dungeon.h"
#include "plan/line.h"

/* Holds GEOS, which is started only if shapes overlap. */
typedef struct {
    struct GEOSContextHandle_HS *geos;
} Outliner;

void outliner_clear(Outliner *outliner);

/* Closed Lines round one area's floor. */
GArray *outline_area(Outliner *outliner, const Area *area);

/* Closed Lines round the floors of several Areas taken as one. */
GArray *outline_areas(Outliner *outliner, const GPtrArray *areas);
