/* The ways that a room comes to harm. Each returns whether it found a place. */
#pragma once

#include "layout/ruin/bedrock.h"

/* A stretch of wall crumbles, and where the rock is thick a cave opens behind it. */
bool damage_by_cave(Bedrock *bedrock, Area *room, int32_t severity_percent);

/* A natural tunnel breaks through to another room, and so makes a loop. */
bool damage_by_tunnel(Bedrock *bedrock, Area *room);

/* The roof comes down and buries a piece of the floor. */
bool damage_by_fall(Bedrock *bedrock, Area *room);

/* Water gathers in the room, and spreads through the doors to those about it. */
void damage_by_flood(Bedrock *bedrock, const Area *room, int32_t severity_percent);
