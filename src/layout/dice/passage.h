/* Laying passages. They may share a wall with a room, but keep a square of rock from one another. */
#pragma once

#include "layout/dice/walk.h"

/* The arms of a junction: a bit for each eighth of a circle, clockwise from straight on. */
enum {
    ARM_AHEAD = 1 << 0,
    ARM_HALF_RIGHT = 1 << 1,
    ARM_RIGHT = 1 << 2,
    ARM_LEFT = 1 << 6,
    ARM_HALF_LEFT = 1 << 7,
    ARMS_OF_T = ARM_LEFT | ARM_RIGHT,
    ARMS_OF_Y = ARM_HALF_LEFT | ARM_HALF_RIGHT,
    ARMS_OF_CROSS = ARMS_OF_T | ARM_AHEAD,
};

/* From a row that gives a width, and perhaps columns and a gallery. */
Gauge gauge_of(const Result *result);

/* Whether a passage could run this far from the mouth. */
bool passage_is_clear(const Draft *draft, Mouth mouth, int32_t depth);

/* Where the route's next block would start, if it can go on. */
bool passage_find_mouth(Walk *walk, const Route *route, int32_t depth, Mouth *mouth);

/* Lays a block there and moves the route on to it. */
Block *passage_lay(Walk *walk, Route *route, Mouth mouth, int32_t depth);

bool passage_can_go(Walk *walk, const Route *route);

/* Goes on by up to so many squares. Where it is blocked it joins what it meets, leaves the paper or bends.
 * Returns whether it has moved and may be followed further. */
bool passage_run(Walk *walk, Route *route, int32_t squares);

/* Lays the block in which a route turns or branches, with room for an arm of that width if it can. */
void passage_make_corner(Walk *walk, Route *route, int32_t arm_width);

/* Queues a new passage for each arm of a junction in the route's block, which is drawn out if one is wide. */
void passage_branch(Walk *walk, Route *route, int32_t arms, Gauge (*roll_gauge)(Walk *walk, const Block *at));

/* The route as it would leave its block after a turn. */
Route route_turned(const Route *route, int32_t eighths);

/* Doors, rooms and stairs lie on the grid, so a diagonal first bends back to it. */
bool passage_straighten(Walk *walk, Route *route);
