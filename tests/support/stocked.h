/* Stocked dungeons, and the checks that any key must pass. */
#pragma once

#include "stock/stock.h"

/* The built-in tables and bestiary. */
const Sources *built_in_sources(void);

/* `options` are typed as for `carved`. */
Dungeon *stocked(int32_t seed, const char *options);

/* The first detail of a kind, or NULL. */
const Detail *find_detail(const Area *area, DetailKind kind);

/* The text is finished, the furniture is the map's, and every key, clue and reference is true. */
void assert_key_is_sound(const Dungeon *dungeon);
