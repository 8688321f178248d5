/* Loops on purpose. */
#pragma once

#include "layout/sketch/sketch.h"

/* Adds loops in mirrored pairs, with a second way to the goal before others, and counts in Sketch.flaws what
 * that leaves wanting. */
void ways_add_loops(Sketch *sketch, int32_t goal);

/* Hangs the doors. It hides a loop that has no twin, and where there is a way round bars the goal's door with a portcullis.
 * Returns a room on the axis that can be avoided by a longer way, for a trap; or NO_ROOM. */
int32_t ways_hang_doors(Sketch *sketch, int32_t goal);
