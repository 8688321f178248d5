/* Loops on purpose. */
#pragma once

#include "layout/sketch/sketch.h"

/* Adds loops in mirrored pairs, with a second way to the goal before others, and counts in Sketch.flaws what
 * that leaves wanting. */
void ways_add_loops(Sketch *sketch, int32_t goal);

/* Hides the loop that has no twin, and where there is a way round bars the goal's door with a portcullis.
 * Returns a room on the axis that can be avoided by a longer way, for a trap; or NO_ROOM. */
int32_t ways_choose_perils(Sketch *sketch, int32_t goal);
