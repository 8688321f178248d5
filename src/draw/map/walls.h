/* The walls: masonry with square corners, and caves with a round pen of the same width. */
#pragma once

#include "draw/map/brush.h"

/* Views of the plan's lines, sorted by pen. */
typedef struct Walls Walls;

Walls *walls_new(const Plan *plan);
void walls_free(Walls *walls);

/* The flat colour in the rock beside them, and the shadows that they cast on the floors. */
void draw_band(const Easel *easel, const Walls *walls, Colour colour);
void draw_shadows(const Easel *easel, const Walls *walls, const Plan *plan);

void draw_walls(const Easel *easel, const Walls *walls);
