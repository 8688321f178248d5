#pragma once

#include "layout/caves/cavern.h"

/* Fills an empty cavern with a tree of the recipe's chambers, spreading from the main entrance. They are
 * sized as if the grid were only `space_percent` as large. */
void cavern_spread(Cavern *cavern, int32_t space_percent);
