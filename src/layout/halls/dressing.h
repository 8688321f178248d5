/* What is added to the halls once their areas are built. */
#pragma once

#include "layout/sketch/sketch.h"

/* Columns: along arcades, down naves and round rotundas. */
void dress_halls(const Sketch *sketch);
