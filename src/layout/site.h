/* What a layout is given to carve one level. */
#pragma once

#include "base/random.h"
#include "model/dungeon.h"
#include "tables/tables.h"

typedef struct {
    Dungeon *dungeon; /* with its theme, and the levels above */
    Level *level;     /* empty, with its grid and zones set; the floor stays within the grid */
    const Recipe *recipe;
    Tables *tables;
    Random random;
    bool is_last_level; /* no level will be carved below this one */
} Site;

/* Carves one connected level with at least one room. On level 1 it adds entrances and sets
 * Dungeon.entrance. It may add Links, or complete those from above. Whatever joining is still needed, and
 * the numbering, follow by themselves. */
typedef bool Carver(Site *site, GError **error);

Carver carve_rooms;
Carver carve_halls;
Carver carve_caves;
Carver carve_classic;
Carver carve_modern;

/* The connections beyond a tree that the recipe asks for, among this many rooms. */
static inline int32_t site_loops(const Site *site, int32_t rooms)
{
    return site->recipe->loops == RECIPE_AUTOMATIC ? (rooms + 1) / 4 : site->recipe->loops;
}

/* How many rooms there should be when this one of the level's equal parts has had its share. */
static inline guint site_rooms_by(const Site *site, guint part, guint parts)
{
    return (guint)(((uint64_t)site->recipe->rooms * (part + 1) + parts - 1) / parts);
}

/* As a layout marks it for the key. */
static inline bool area_is_goal(const Area *area)
{
    return g_strcmp0(area->entry.purpose, "goal") == 0;
}
