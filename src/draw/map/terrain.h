/* Water and chasms. */
#pragma once

#include "draw/map/brush.h"

/* The shores, ripples and rims of a plan: worked out once, and drawn many times. */
typedef struct Shores Shores;

Shores *shores_new(const Plan *plan, const Style *style);
void shores_free(Shores *shores);
void draw_terrain(const Easel *easel, const Shores *shores);
