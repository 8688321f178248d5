/* Dungeons for tests: carved by a layout but not stocked, or built by hand. */
#pragma once

#include "plan/audit.h"

/* `options` are typed as "layout=rooms rooms=30 grid=48x32". */
Dungeon *carved(int32_t seed, const char *options);

Audit audit_of(const Dungeon *dungeon);

/* These measure in whole squares. The first area added makes the first level. */
Area *add_rect(Dungeon *dungeon, AreaKind kind, Rect squares);

/* A door one square wide, from `start` eastward or southward. `far` is NULL for the entrance. */
Portal *add_door(Dungeon *dungeon, const Area *near, const Area *far, Point start, Compass along);
