/* Fills a carved map: furniture, factions, locks and the key. Stocking never moves a wall. */
#pragma once

#include "model/dungeon.h"
#include "tables/bestiary.h"
#include "tables/tables.h"

/* Threads may share the sources. */
typedef struct {
    Tables *tables;
    const Bestiary *bestiary;
} Sources;

/* Sets Overview.theme from the recipe, or rolls it. This comes before the layout, which the theme shapes. */
bool stock_choose_theme(Dungeon *dungeon, Tables *tables, GError **error);

/* Stocks the whole dungeon by its recipe, afresh. It keeps a title that is set, built-in features, and every
 * entry that is written or pinned. A written entry with no purpose yet, such as an imported note, is
 * furnished. */
bool stock_dungeon(Dungeon *dungeon, const Sources *sources, GError **error);

/* Stocks a level just added to a stocked dungeon, and leaves the other levels' entries as they are. */
bool stock_level(Dungeon *dungeon, Level *level, const Sources *sources, GError **error);

/* Rerolls the given Areas from `seed`, even if written or pinned. Other entries change only where they refer
 * to what changed. */
bool stock_rooms(Dungeon *dungeon, const GPtrArray *rooms, const char *seed, const Sources *sources,
                 GError **error);

/* A line for each theme: its name, a tab and what it is. */
GStrv stock_list_themes(Tables *tables);
