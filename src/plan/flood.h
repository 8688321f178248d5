/* Floods a picture of the plan's own floors and walls, so that a wall drawn across a doorway is found out. */
#pragma once

#include "plan/plan.h"

/* Sets pools[Area.index] for the plan's areas. Two areas get the same number, above zero, when one can walk
 * between them on the drawing; an area with nowhere to stand gets zero. */
void flood_plan(const Plan *plan, int32_t *pools);
