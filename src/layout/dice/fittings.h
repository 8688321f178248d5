/* The props and terrain that the dice build into a block. */
#pragma once

#include "layout/dice/draft.h"

/* The block has its area, and a room its outline. */
void fittings_build(Block *block);
