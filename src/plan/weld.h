/* The outline of a few shapes, from the pieces of their edges that have floor on one side only. */
#pragma once

#include "plan/line.h"

/* Closed Lines round the floor that the Shapes make. NULL when they have too many corners to compare pair by
 * pair, or when the outline touches or crosses itself. */
GArray *weld_shapes(const GArray *shapes);
