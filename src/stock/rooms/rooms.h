/* The steps that fill rooms and write their entries, in the order that they are taken. */
#pragma once

#include "stock/voice/voice.h"

/* Picks a far room that needs no secret, with two routes to it if there is one. */
void goal_choose(Stocker *stocker);

/* Decides what kind of thing is in each open area that its layout has not decided. */
void contents_deal(Stocker *stocker, const Storey *storey);

/* Locks, sticks and traps some doors, on a level that has none such. */
void doors_fasten(Stocker *stocker, const Storey *storey);

/* Names, furnishes and fills an open area by its contents. */
void site_fill(Site *site);

/* Finds a place for each new lock's key and each new secret door's clue. */
void doors_place_keys(Stocker *stocker);

/* Writes the keys, clues, door traps and entrances that belong in open areas. */
void doors_write(Stocker *stocker);

/* Hides a sketch and a letter in a fresh key, and keeps true those of a saved one. */
void handouts_write(Stocker *stocker, bool fresh);

/* Ties rooms to one another with alarms, signs and threads. */
void references_write(Stocker *stocker, const Storey *storey);

/* Describes the furniture, and adds what else the entry has room for. */
void site_finish(Site *site);

/* Makes whole an entry that has lost a reference to a rerolled room. */
void site_mend(Site *site);

/* What the steps share. */

/* Whether a purpose is one that layouts use to say what they built. */
bool purpose_is_hint(const char *purpose);

void purpose_furnish(Site *site);
void occupants_cast(Site *site);
void occupants_write(Site *site);
void treasure_write(Site *site);

/* Adds a detail that lists the furniture, and returns the closer look at its first kind, if there is one.
 * `listed` is set to the detail when that kind is in bold and has no bullet yet. */
char *furniture_describe(Site *site, Detail **listed);

/* Markdown, to follow "the": "room with an altar". The caller frees it. */
char *landmark_describe(Site *site);

/* Puts `loot` where it would be kept or hidden in this room. */
Detail *treasure_stash(Site *site, DetailKind kind, const char *loot, const char *subject);

/* Gold pieces in a middling hoard. */
int32_t treasure_standard(const Site *site);

/* Adds "(trap)" or the like to the subject, for a game master who is skimming. `detail` may be NULL. */
void detail_label(Detail *detail, const char *label);

/* Adds a row to the end of the closer look. `detail` may be NULL. */
void detail_add_sentence(Site *site, Detail *detail, Cue cue);

int32_t site_count_words(const Site *site);
bool site_cites_another(const Site *site);

/* The area whose entry speaks for a door. */
Site *door_host(const Stocker *stocker, const Portal *door);

/* "north" */
const char *door_side(const Site *site, const Portal *door);
