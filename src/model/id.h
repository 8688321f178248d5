#pragma once

#include <stdint.h>

/* Areas, portals, links and factions each count from 1 through the whole dungeon. */
typedef int32_t Id;

/* As an area, this is the outside, or a level that is not mapped. */
enum { NO_ID = 0 };
