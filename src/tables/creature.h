/* Reading one creature from its row. */
#pragma once

#include "tables/bestiary.h"
#include "tables/columns.h"

/* Sets the rank, hit dice, challenge, experience and hit points, from whichever of them the row gives. */
bool creature_read_strength(Creature *creature, const Cells *cells, GError **error);

/* Sets the alignment, tags and mind. */
void creature_read_nature(Creature *creature, const Cells *cells);

/* The whole number that starts a cell, such as "15,000" or "22 (4d8+4)", or 0. */
int32_t leading_number(const char *cell);
