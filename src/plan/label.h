#pragma once

#include "model/dungeon.h"

/* Where an area's number goes: on the floor, near its heart, and clear of what stands there. */
Point label_place(const Area *area);

/* Moves `place` to the nearest with room for a label of this size, if there is one. */
bool label_find_room(const Area *area, Size size, Point *place);

/* For a cramped room: moves `place` a little, to where a label of this size covers least. Returns whether it
 * is clear there. */
bool label_nudge(const Area *area, Size size, Point *place);
