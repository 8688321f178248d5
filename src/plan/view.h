/* Smaller dungeons, built from an allow-list, so that what draws them never sees what was left out. */
#pragma once

#include "model/dungeon.h"

/* What players may see: the title, and the areas that can be reached without a secret, with their overt
 * doors, props and terrain. It has no number, name, key, recipe or lock, and its ids and order come from
 * position alone. Its links say only whether they go up or down.
 *
 * `revealed` (optional) lists the numbers of the rooms found, as int32_t. The view then has just those,
 * hidden or not, and the passages between them. A way on from them is a portal to the outside. */
Dungeon *view_for_players(const Dungeon *dungeon, const GArray *revealed);

/* As the players' view, but with every area, for pieces and tabletops on which hidden rooms are opened in
 * play. A secret door is wall unless the rooms on both sides of it are in `revealed` (optional). */
Dungeon *view_with_hidden_rooms(const Dungeon *dungeon, const GArray *revealed);

/* Just the given Areas, as players see them, with each overt way on as a portal to the outside. */
Dungeon *view_of_areas(const Dungeon *dungeon, const GPtrArray *areas);
