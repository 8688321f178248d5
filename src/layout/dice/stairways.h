/* Ways to other levels: rolled on one level, and completed when the level below is carved. */
#pragma once

#include "layout/dice/walk.h"

extern const Phrase STAIRWAY_PHRASES[];

GArray *stairways_new(void);

/* Rolls for stairs at the route's end, and follows the passage on if the row says so. */
bool stairway_in_passage(Walk *walk, Route *route);

bool stairway_in_room(Walk *walk, Block *room);

/* Adds stairs, far from the start, where the dice gave none to a level that is yet to be carved. */
void stairways_ensure_descent(Walk *walk);

/* Lays the foot of each way that comes down to this level, and keeps the rock round those that pass it. */
void stairways_arrive(Walk *walk);

/* Goes on from each foot into the chamber or passage that was rolled above. */
void stairways_lead_on(Walk *walk);

/* Adds the links, once the blocks have their areas. */
void stairways_build(const Walk *walk);
