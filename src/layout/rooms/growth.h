#pragma once

#include "layout/sketch/sketch.h"

/* Fills an empty sketch with the recipe's rooms, joined by their minimum spanning tree: a great hall, and
 * then room after room set on the axis of one already there, where it packs closest and lines up best. Rooms
 * are sized as if the grid were only `space_percent` as large. `footprints` is a cache that drafts share; it
 * frees its values with g_free. */
void grow_rooms(Sketch *sketch, int32_t space_percent, GHashTable *footprints);
