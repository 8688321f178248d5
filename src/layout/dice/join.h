/* Ways into what is already mapped, which make the loops. */
#pragma once

#include "layout/dice/walk.h"

/* Whether the route could open into mapped space just ahead, saving a detour and within --loops. */
bool join_is_ahead(Walk *walk, const Route *route);

/* Opens it, by the route's door if it has one. */
bool join_ahead(Walk *walk, const Route *route);

/* Where a door would stand close to another into the same room, makes that one double instead. */
bool join_doors(Walk *walk, const Route *route);

/* Joins the parts of a level that grew from different stairs. */
void join_pieces(Walk *walk);

/* Adds doors between neighbours until there are loops enough. */
void join_neighbours(Walk *walk);
