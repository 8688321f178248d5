/* The steps that take a connected sketch to a level, in the order that they are taken. */
#pragma once

#include "layout/sketch/sketch.h"

/* Adds stairs in from the edge of the map: the main entrance, and usually a second. */
void sketch_add_entrances(Sketch *sketch);

/* Usually adds a second entrance to a sketch whose main one is in the room `first`. */
void sketch_add_back_entrance(Sketch *sketch, int32_t first);

typedef struct {
    int32_t room, merit;
} Candidate;

/* The Candidates for a second entrance, best first. Now and then, and in a small place, there are none. */
GArray *sketch_back_rooms(const Sketch *sketch, int32_t first);

/* How a layout makes its loops. */
typedef struct {
    /* Proposes a route of at most `longest` squares, and says what it costs. */
    bool (*find)(Sketch *sketch, int32_t from, int32_t to, int32_t longest, Route *route, int32_t *cost);
    /* Adds the route if it still can, and others that go with it up to `most` in all. */
    void (*dig)(Sketch *sketch, const Route *route, int32_t most);
} Digger;

extern const Digger CORRIDOR_DIGGER;

/* Adds the recipe's loops, each where it saves the longest detour for the least digging. */
void sketch_add_loops(Sketch *sketch, const Digger *digger);

/* Hides a route from both ends. A short corridor cannot be, as its doors would stand back to back. */
bool route_can_be_secret(const Route *route);
void route_make_secret(Route *route);

/* Chooses the door, arch or secret at each end of each route. */
void sketch_hang_doors(Sketch *sketch);

/* Makes the site's areas and portals. The first entrance among the routes is the main one. */
void sketch_build(Sketch *sketch);
