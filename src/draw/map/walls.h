/* The walls: masonry with square corners, and caves with a round pen of the same width. */
#pragma once

#include "draw/map/brush.h"

/* Views of the plan's lines, sorted by pen. */
typedef struct Walls Walls;

Walls *walls_new(const Plan *plan);
void walls_free(Walls *walls);
void draw_walls(const Easel *easel, const Walls *walls);
