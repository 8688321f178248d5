/* A few of a level's areas as a dungeon of their own, with the game master's numbers and secrets. */
#pragma once

#include "model/dungeon.h"

/* Its first level has the Areas and the passages that serve them. Its second has, without shapes, the areas
 * that their doors lead on to. */
Dungeon *excerpt_of(const Dungeon *dungeon, const GPtrArray *areas);
