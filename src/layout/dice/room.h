/* Fitting rooms to the rock that is left. */
#pragma once

#include "layout/dice/walk.h"

/* How far a room may depart from its roll. */
typedef enum {
    FIT_AS_ROLLED,
    FIT_CURTAILED, /* made smaller */
    FIT_ADJUSTED,  /* shifted, reshaped to the same area, or made smaller */
} Fit;

/* Adds a room at the route's end and returns it, or NULL where none fits. */
Block *room_add(Walk *walk, Route *route, Form form, Fit fit);

/* Whether there is rock for the smallest room that is worth having. */
bool room_could_fit(Walk *walk, const Route *route);

/* From a row of an exits table, by the floor as it is drawn. */
int32_t room_count_exits(Walk *walk, const Block *room, const Result *result);

/* Queues a way out of the wall that lies `eighths` round from straight on. */
void room_add_exit(Walk *walk, Block *room, int32_t eighths, RouteKind kind);

/* Moves an exit whose wall has no rock behind it to one that has. */
bool room_move_exit(Walk *walk, Route *route);

/* From a row of a contents table. Stairs are rolled and placed at once. */
void room_set_contents(Walk *walk, Block *room, const Result *result);
