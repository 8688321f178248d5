/* The squares that a level may use, and its zones. */
#pragma once

#include "model/dungeon.h"

/* The recipe's grid, or else one in a page's proportions with `squares_a_room` for each room asked for. */
Size grid_for(const Recipe *recipe, int32_t squares_a_room);

/* One of the equal parts of a region, counted to and fro along the rows so that each borders the one before.
 */
Rect grid_cell(Rect region, Size cells, int32_t index);

/* Divides the level's grid into the recipe's zones, if it asks for any. Each borders the one before. */
void grid_add_zones(Level *level, const Recipe *recipe);

/* A zone's bounds in whole squares. */
Rect zone_squares(const Zone *zone);

/* A plot is the part of the ground that a layout keeps to, so that the map comes out compact. This one has
 * about that many squares, in the middle of the ground and in its proportions. */
Rect plot_of(Rect ground, int32_t squares);
Rect plot_within(Rect plot, Rect ground);
Rect plot_widened(Rect plot, Rect ground);
