/* Finding room on a built area's floor, and putting things there that restocking keeps. */
#pragma once

#include "layout/caves/disc.h"
#include "model/dungeon.h"

bool floor_is_dry(const Area *area, Point point);
bool floor_is_by_door(const Area *area, const Disc *disc);

/* By a door, or by a prop, a pillar or stairs. */
bool floor_is_taken(const Area *area, const Disc *disc);

/* Whether the whole disc is dry floor that is not taken. */
bool floor_is_open(const Area *area, const Disc *disc);

/* A prop whose depth runs from one point to the other. */
void floor_add_spanning(Area *area, PropKind kind, Point back, Point front, int32_t width);

void floor_add_heap(Area *area, PropKind kind, const Disc *place);

/* The area takes the shape's points. */
void floor_add_terrain(Area *area, TerrainKind kind, Shape shape);
