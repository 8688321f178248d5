/* Universal VTT 0.3: a picture of a level, with the walls, doors and lights that a virtual tabletop needs. */
#pragma once

#include "output/press.h"

/* A file for each level. */
GPtrArray *vtt_write(const Press *press, const Dungeon *dungeon, GError **error);
