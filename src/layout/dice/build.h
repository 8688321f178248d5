/* Inking a draft: its blocks become areas, and its joints portals. */
#pragma once

#include "layout/dice/walk.h"

void build_level(Walk *walk);
