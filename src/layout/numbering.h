#pragma once

#include "model/dungeon.h"

/* Numbers a level's rooms in the order of exploration, on from the highest number in use. Short branches come
 * before long ones, so that neighbours have near numbers. */
void number_level(const Dungeon *dungeon, const Level *level);
