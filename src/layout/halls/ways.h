/* Loops on purpose. */
#pragma once

#include "layout/sketch/sketch.h"

/* Adds loops in mirrored pairs, with a second way to the goal before others. */
void ways_add_loops(Sketch *sketch);

/* Hangs the doors. It hides a loop that has no twin, and where there is a way round bars the goal's door with
 * a portcullis. Returns a room on the axis that can be avoided by a longer way, for a trap; or NO_ROOM. */
int32_t ways_hang_doors(Sketch *sketch, int32_t goal);

/* Counts in Sketch.flaws a goal that is not far in, or has only one open way to it. */
void ways_judge(Sketch *sketch, int32_t goal);
