/* Opening a map of any accepted kind, which is recognised by its content. */
#pragma once

#include "model/dungeon.h"

/* `name` is for messages, and gives the title of a map that has none. `is_ours` says whether it was an
 * Undercroft saved file. */
Dungeon *source_read(GBytes *bytes, const char *name, bool *is_ours, GError **error);
