/* Water and chasms. */
#pragma once

#include "draw/map/brush.h"

/* The shores, ripples and rims of a plan: worked out once, and drawn many times. */
typedef struct Shores Shores;

Shores *shores_new(const Plan *plan, const Style *style);
void shores_free(Shores *shores);

/* The flat colour, and then the lines on it. Water lies under the grid, and a chasm hides it. */
void draw_terrain(const Easel *easel, const Shores *shores, TerrainKind kind);
void draw_shores(const Easel *easel, const Shores *shores, TerrainKind kind);
