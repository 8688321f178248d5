/* Simple tables: ruled rows, in columns as wide as their text needs, under a header that repeats. */
#pragma once

#include "page/typeset/galley.h"

/* Whether so many columns are still readable in the galley's width. */
bool table_fits(const Galley *galley, uint32_t columns);

/* `cells` holds a Cell for each place, row by row, with an unwrapped layout that the galley takes. */
void galley_add_table(Galley *galley, GArray *cells, uint32_t columns);
