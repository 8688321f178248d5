/* Carves the levels of a dungeon by its recipe. Each layout is one line in the table in layout.c. */
#pragma once

#include "model/dungeon.h"
#include "tables/tables.h"

/* Adds the recipe's levels to an empty dungeon whose theme is chosen: carved, joined and numbered. */
bool layout_dungeon(Dungeon *dungeon, Tables *tables, GError **error);

/* Adds one level below the last, by `recipe`, and changes nothing above but to add the ways down. */
Level *layout_extend(Dungeon *dungeon, const Recipe *recipe, Tables *tables, GError **error);

/* A line for each layout: its name, a tab and what it makes. */
GStrv layout_list(void);
