/* The steps that take a connected sketch to a level, in the order that they are taken. */
#pragma once

#include "layout/sketch/sketch.h"

/* Adds stairs in from the edge of the map: the main entrance, and usually a second. */
void sketch_add_entrances(Sketch *sketch);

/* Adds up to `count` routes, each where it saves the longest detour for the least digging. */
void sketch_add_loops(Sketch *sketch, int32_t count);

/* How far it is from the rooms, loops, entrance and share of dead ends that are wanted; 0 when it has all. */
int32_t sketch_shortfall(const Sketch *sketch);

/* Chooses the door, arch or secret at each end of each route. */
void sketch_hang_doors(Sketch *sketch);

/* Makes the site's areas and portals. The first entrance among the routes is the main one. */
void sketch_build(Sketch *sketch);
