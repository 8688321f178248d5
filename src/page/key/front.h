/* What the game master's typeset pages share, and the first page of the key. */
#pragma once

#include "page/packet.h"
#include "page/typeset/flow.h"

/* Pages with the recipe in their footer. */
Flow *flow_for_game_master(const Packet *packet, bool wide);

const char *title_of(const Dungeon *dungeon);

/* "20 rooms on 2 levels, for a party of level 3". The caller frees it. */
char *subtitle_of(const Dungeon *dungeon);

void flow_add_masthead(Flow *flow, const Dungeon *dungeon);

/* If `illustrated`, the factions' relations and territories follow it. Returns whether there was anything. */
bool flow_add_overview(Flow *flow, const Packet *packet, bool illustrated);
