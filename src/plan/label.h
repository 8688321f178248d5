#pragma once

#include "model/dungeon.h"

/* Where an area's number goes: on the floor, near its heart, and clear of what stands there. */
Point label_place(const Area *area);
