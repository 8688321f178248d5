/* Keeps a sketch's routes on the minimum spanning tree over its rooms' middles.
 *
 * A new room can bring into that tree only edges of its own. So it is kept only if each such edge can be dug,
 * and the finished tree is always among the routes, however tightly the rooms are packed. */
#pragma once

#include "layout/sketch/reach.h"

typedef struct {
    Sketch *sketch;
    Reach reach;
    GArray *near;    /* int32_t */
    int32_t longest; /* no edge of the tree is longer than this many squares */
} Spanning;

Spanning spanning_new(Sketch *sketch);
void spanning_clear(Spanning *spanning);

/* Adds a room, within `reach` squares of another, and its routes; or nothing, if one cannot be dug. */
bool spanning_add_room(Spanning *spanning, const Footprint *footprint, int32_t reach);

/* Removes the routes that later rooms have made needless, which leaves exactly the tree. */
void spanning_prune(Spanning *spanning);
