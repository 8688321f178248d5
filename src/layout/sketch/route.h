/* Finding corridors that are short, meet walls square, and neither graze a room nor run beside another. */
#pragma once

#include "layout/sketch/sketch.h"

/* The longest flight at an entrance. */
enum { STAIR_SQUARES = 3 };

/* The best route of at most `longest` squares between two rooms: short, straight, and on their axes. */
bool route_find(const Sketch *sketch, int32_t from, int32_t to, int32_t longest, Route *route);

/* Whether the route has rock on all sides but where it meets its rooms. */
bool route_is_clear(const Sketch *sketch, const Route *route);

/* Lower is better. */
int32_t route_cost(const Sketch *sketch, const Route *route);

/* The longest flight of stairs in from outside that fits before the doorstep. */
bool route_fit_stairs(const Sketch *sketch, RouteEnd inner, int32_t flare, Route *route);
