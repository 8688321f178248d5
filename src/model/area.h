/* Measuring an area's floor, in integers. */
#pragma once

#include "model/dungeon.h"

/* The area takes the shape's points. */
void area_add_shape(Area *area, Shape shape, ShapeRole role);

Rect area_bounds(const Area *area);

/* Without the necks: what the key gives as a room's size. */
Rect area_body_bounds(const Area *area);

bool area_contains(const Area *area, Point point);

/* Whether the rectangle lies on the body's floor, judged at every quarter square. */
bool area_holds(const Area *area, Rect rect);

/* The body's floor in whole squares, at least 1. */
int32_t area_squares(const Area *area);

/* A point well inside the floor, as near to the middle as the shape allows. */
Point area_heart(const Area *area);

/* The way that one faces when leaving the area by the portal. */
Compass area_portal_side(const Area *area, const Portal *portal);

/* The same, for a caller that may know the area's `heart`, which is slow to find in a cave. */
Compass area_portal_side_from(const Area *area, const Portal *portal, const Point *heart);
