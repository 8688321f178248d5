/* Turns discs into walls that look worn by water. */
#pragma once

#include "layout/caves/disc.h"

/* The walls round the discs, as polygon Shapes with the floor on the right of each. `grain` seeds the wear,
 * which otherwise rests on position alone. */
GArray *erode(const GArray *discs, uint64_t grain);
