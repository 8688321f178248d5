#pragma once

#include "layout/halls/annex.h"

/* Raises a building on its plot, heading `axis.ahead`: the procession from gate to goal, mirrored wings, and
 * last a few rooms that break the symmetry. Its rooms form a tree, with the gate first. Returns the room at
 * the head of the axis, or NO_ROOM when nothing fits. */
int32_t building_raise(Building *building);
