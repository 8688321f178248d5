/* Small maps of many dungeons, each with its title and seed, to choose from. */
#pragma once

#include "page/packet.h"

/* Of the packet, this uses all but the dungeon and its plans. The Dungeons must outlive the document. */
void add_contact_sheet(const Packet *packet, const GPtrArray *dungeons);
