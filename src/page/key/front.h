/* What the game master's typeset pages share, and the first page of the key. */
#pragma once

#include "page/packet.h"
#include "page/typeset/flow.h"

/* Pages with the recipe in their footer. */
Flow *flow_for_game_master(const Packet *packet, bool wide);

const char *title_of(const Dungeon *dungeon);

/* "20 rooms on 2 levels, for a party of level 3". The caller frees it. */
char *subtitle_of(const Dungeon *dungeon);

/* The title, the overview, and the factions' relations and territories. Returns whether there was more than a
 * title. */
bool flow_add_front(Flow *flow, const Packet *packet);
