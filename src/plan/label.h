#pragma once

#include "model/dungeon.h"

/* Where an area's number goes: on the floor, near its heart, and clear of what stands there. */
Point label_place(const Area *area);

/* For a number drawn large against its squares: the nearest place to the usual one with room for it, or else the usual one. */
Point label_place_larger(const Area *area, Point usual, Size size);
