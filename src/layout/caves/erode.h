/* Turns discs into walls that look worn by water. */
#pragma once

#include "layout/caves/disc.h"

/* Wear leaves rock standing this far inside a disc at most, and never closes its middle. */
enum { MOST_ROUGHNESS = 115 };

/* The walls round the discs, as polygon Shapes with the floor on the right of each. `grain` seeds the wear,
 * which otherwise rests on position alone. */
GArray *erode(const GArray *discs, uint64_t grain);
