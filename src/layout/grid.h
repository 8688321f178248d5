/* The squares that a level may use, and its zones. */
#pragma once

#include "model/dungeon.h"

/* The recipe's grid, or else one in a page's proportions with `squares_a_room` for each room asked for. */
Size grid_for(const Recipe *recipe, int32_t squares_a_room);

/* Divides the level's grid into the recipe's zones, if it asks for any. Each borders the one before. */
void grid_add_zones(Level *level, const Recipe *recipe);

/* A zone's bounds in whole squares. */
Rect zone_squares(const Zone *zone);
