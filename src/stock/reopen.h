/* Clearing areas for stocking, so that what stays in the key stays true. */
#pragma once

#include "stock/stocker.h"

/* Whether the entry is the user's own: pinned or edited, and neither blank nor only an imported note. */
bool entry_is_kept(const Entry *entry);

/* Leaves closed the rooms that a kept entry, or a first page edited by hand, speaks of. */
void reopen_spare_cited(Stocker *stocker);

/* Forgets the factions, keys and first page of an earlier stocking. */
void reopen_dungeon(Stocker *stocker);

/* Empties the open areas, and takes out of the others whatever speaks of them. With `redeal`, contents that
 * a layout's dice decided are dealt again too. */
void reopen_sites(Stocker *stocker, bool redeal);

/* Once the open areas are filled, takes out the alarms that call on creatures who are no longer there. */
void reopen_drop_false_alarms(Stocker *stocker);
