/* Opening a map of any accepted kind, which is recognised by its content. */
#pragma once

#include "model/dungeon.h"

/* `name` is for messages, and gives the title of an import that has none. `is_ours` (optional) says whether
 * it was an Undercroft saved file. `warnings` (optional) receives lines that it must free. */
Dungeon *source_read(GBytes *bytes, const char *name, bool *is_ours, GPtrArray *warnings, GError **error);
