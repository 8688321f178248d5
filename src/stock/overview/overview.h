/* The first page of the key. */
#pragma once

#include "stock/stocker.h"

/* Decides the facts of the place, and its title, unless it has them for this theme already. Returns
 * whether they are new. */
bool lore_decide(Stocker *stocker);

/* These come after the rooms, which they speak of. */
void overview_write_history(Stocker *stocker);

/* Writes what is missing, and writes again what is about a room that has been stocked. */
void rumours_write(Stocker *stocker);
void wandering_write(Stocker *stocker);

/* A line for each creature in the key. With `afresh`, lines that are there already are written again. */
void stat_lines_write(Stocker *stocker, bool afresh);

/* The page as it would be without the user's edits, or NULL when there are none. The caller frees it. */
char *overview_compose(Dungeon *dungeon);

/* Brings the edited page up to date, given what overview_compose said before the stocking. */
void overview_merge(Dungeon *dungeon, const char *composed_before);
