/* The ways that a room comes to harm. Each returns whether it found a place. */
#pragma once

#include "layout/ruin/survey.h"

/* A stretch of wall crumbles, and where the rock is thick a cave opens behind it. */
bool damage_by_cave(Survey *survey, Area *room, int32_t severity_percent);

/* A natural tunnel breaks through to another room, and so makes a loop. */
bool damage_by_tunnel(Survey *survey, Area *room);

/* The roof comes down and buries a piece of the floor. */
bool damage_by_fall(Survey *survey, Area *room);

/* Water gathers in the room, and spreads through the doors to those about it. */
void damage_by_flood(Survey *survey, const Area *room, int32_t severity_percent);
