/* Adding a room to one that stands already, and with it its mirror image across the axis. */
#pragma once

#include "layout/halls/orders.h"
#include "layout/sketch/sketch.h"

/* One building in the making. A large level has many. */
typedef struct {
    Sketch *sketch;
    Random *random;
    const Order *order;
    Rect plot;
    Axis axis;
    int32_t first_room;
    int32_t room_limit; /* for the whole sketch */
    int32_t thrift;     /* how far rooms are cut down, on a cramped grid */
    int32_t goal_depth;
    int32_t range_reach; /* about how far ranges of rooms stand out from the axis */
    bool mirrored;
} Building;

/* A room proposed, and the way into it from its host. */
typedef struct {
    Footprint footprint;
    const char *purpose;
    Route route; /* from the host */
} Annex;

/* These place the annex's footprint and set its route, and return whether both rooms can take the door. */
bool annex_face(Annex *annex, const Sketch *sketch, int32_t host, Compass side, int32_t offset, int32_t gap);
bool annex_corner(Annex *annex, const Sketch *sketch, int32_t host, Compass corner);

bool annex_fits(const Building *building, const Annex *annex);

/* Adds the room, and its twin while the building is mirrored, or neither. Returns the room or NO_ROOM. */
int32_t annex_add(const Building *building, const Annex *annex);

/* Fails where the building has no rooms to match the route's. */
bool route_mirror(const Sketch *sketch, const Route *route, Route *image);
