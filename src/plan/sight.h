/* Which areas and secret ways the players know of. */
#pragma once

#include "model/graph.h"

/* Each is an array of flags by Area.index, which the caller frees. */

/* The areas that need no secret to reach. */
bool *sight_overt(const Dungeon *dungeon);

/* The rooms with the given numbers (int32_t), and the passages that join them to each other and to the
 * entrances. A secret way is used only where `overt` (optional) shows that it guards a hidden area. */
bool *sight_revealed(const Dungeon *dungeon, const GArray *numbers, const bool *overt);

/* Whether the way is no secret, or is one that `overt` (optional) shows must have been found to get by. */
bool sight_allows(const Way *way, const bool *overt);
