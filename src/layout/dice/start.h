/* The entrance and the starting area. */
#pragma once

#include "layout/dice/walk.h"

extern const Phrase START_PHRASES[];

/* Comes in from the middle of one edge of `paper`, heading inward. Only level 1 is open to the outside. */
void start_level(Walk *walk, Rect paper, Compass heading);
