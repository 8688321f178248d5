/* Names and descriptions, rolled on the tables under tables/world. Each rests on the seed and on what it is
 * about, so it is the same on every map. The caller frees each text. */
#pragma once

#include "model/recipe.h"
#include "tables/tables.h"
#include "world/sites.h"

/* After a table fails, texts are empty, and `error` holds the first failure for the owner to take. */
typedef struct {
    const World *world;
    Tables *tables;
    GError *error;
} WorldLore;

char *lore_world_name(WorldLore *lore);

/* The name of the continent or ocean that a face is in. */
char *lore_body_name(WorldLore *lore, int32_t face);
char *lore_strait_name(WorldLore *lore, const Strait *strait);
char *lore_river_name(WorldLore *lore, uint64_t river);

/* For an island whose middle is in that triangle, and which is about as large. */
char *lore_island_name(WorldLore *lore, Address address);

/* For a stretch of one terrain about the centre of that triangle, and about as large. */
char *lore_region_name(WorldLore *lore, Address address, WorldTerrain terrain);

char *lore_site_name(WorldLore *lore, const WorldSite *site);

/* "Market town", "Barrow" */
char *lore_site_sort(WorldLore *lore, const WorldSite *site);

/* A few plain sentences for the game master. */
char *lore_site_story(WorldLore *lore, const WorldSite *site);

/* Sets the seed, title, theme, layout, rooms and levels of a dungeon or a castle. */
void lore_site_recipe(WorldLore *lore, const WorldSite *site, Recipe *recipe);
