/* The main body of a room, and which way it faces. In a nave's own frame the head of the room is to the north
 * (-y), the foot to the south, and the axis is x = 0. */
#pragma once

#include "stock/furnish/site.h"

typedef struct {
    Point centre;
    int32_t degrees;
    Size size;
    bool round;
} Nave;

/* The head is an apse or alcove if there is one, and else the short wall that is furthest from the way in. */
Nave nave_find(const Site *site);

/* The same nave, with its head a number of quarter turns further round. */
Nave nave_turned(Nave nave, int32_t quarters);

/* The prop, moved to a point of the nave's frame and turned from facing the foot. */
Prop nave_pose(const Nave *nave, Prop prop, Point at, int32_t degrees);
Point nave_locate(const Nave *nave, Point point);

/* False when no floor at all lies past the head wall. */
bool nave_may_have_recess(const Nave *nave, const Area *area);

/* Whether the body's floor goes a step further than `depth` past the head wall, at `x` from the axis. */
bool nave_runs_on(const Nave *nave, const Area *area, int32_t x, int32_t depth);

/* How far the body's floor runs on past the head wall, at `x` from the axis. */
int32_t nave_recess(const Nave *nave, const Area *area, int32_t x);
