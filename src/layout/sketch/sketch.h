/* A level of built rooms in the making: footprints and the routes between them, on an occupancy grid.
 * A layout proposes, tests and keeps things here, and sketch_build then makes them areas and portals.
 * Everything is in whole squares, and rooms and routes are known by their indices. */
#pragma once

#include "layout/ground.h"
#include "layout/site.h"
#include "layout/sketch/footprint.h"

enum { NO_ROOM = -1, MOST_ROUTES_A_ROOM = 12 };

/* The line that a building is symmetric about. */
typedef struct {
    Compass ahead;
    Point square; /* any that it runs through */
} Axis;

typedef struct {
    Footprint footprint;
    const char *purpose; /* a hint for the key, or NULL */
    Axis axis;           /* of the building that it belongs to, where a layout has such things */
    int32_t depth;       /* routes from that building's gate, before any loops */
    int32_t routes[MOST_ROUTES_A_ROOM];
    int32_t route_count;
    int32_t next_in_block; /* kept by the sketch */
    Area *area;            /* once built */
} Room;

typedef struct {
    int32_t room;   /* NO_ROOM at the outer end of an entrance */
    Compass side;   /* of the room */
    Point doorstep; /* the route's square next to the room */
    PortalKind kind;
    bool secret;
} RouteEnd;

/* A corridor, straight or with one bend. One that is a single square is just a doorway, as is one that leaves
 * by a corner. Through a shared wall it has no length, and each doorstep is in the other room. */
typedef struct {
    RouteEnd ends[2];
    Point bend;     /* one of the doorsteps, when it is straight */
    int32_t flare;  /* squares of breadth beyond the first; only when it is straight */
    bool has_steps; /* down from its first end */
    bool is_twin;   /* the mirror image of the route before it */
    bool is_loop;
    bool removed;
} Route;

typedef struct {
    Site *site;
    Ground ground;  /* a room's index + 1, or minus a route's index - 1 */
    Ground blocks;  /* for each block of squares, the index + 1 of the last room whose centre is there */
    GArray *rooms;  /* Room */
    GArray *routes; /* Route */
    int32_t flaws;  /* what the layout itself dislikes about it; 0 for nothing */
} Sketch;

Sketch sketch_new(Site *site);
void sketch_clear(Sketch *sketch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sketch, sketch_clear)

static inline Room *sketch_room(const Sketch *sketch, int32_t index)
{
    return &g_array_index(sketch->rooms, Room, index);
}

static inline bool room_is_goal(const Room *room)
{
    return g_strcmp0(room->purpose, "goal") == 0;
}

static inline Route *sketch_route(const Sketch *sketch, int32_t index)
{
    return &g_array_index(sketch->routes, Route, index);
}

/* Whether the box has a square of rock all round it. */
bool sketch_fits(const Sketch *sketch, Rect box);

/* Rooms read as one building when a single wall parts them, and when their walls run on from one another. */
int32_t sketch_neighbourliness(const Sketch *sketch, Rect box);

int32_t sketch_add_room(Sketch *sketch, const Footprint *footprint);

/* NO_ROOM where there is rock or a route. */
static inline int32_t sketch_room_at(const Sketch *sketch, Point square)
{
    return MAX(ground_at(&sketch->ground, square), 0) - 1;
}

/* Takes back the room added last, and its routes, which must be the last too. */
void sketch_undo_room(Sketch *sketch);

void sketch_add_route(Sketch *sketch, const Route *route);
void sketch_remove_route(Sketch *sketch, int32_t index);

/* Between the middles of two rooms, in half squares, squared. */
int32_t sketch_distance_squared(const Sketch *sketch, int32_t one, int32_t other);

/* Sets `near` to the other rooms (int32_t) whose middles are within `reach` squares. */
void sketch_rooms_near(const Sketch *sketch, int32_t room, int32_t reach, GArray *near);

/* The room whose middle is nearest to a rectangle of squares. It looks at them all. */
int32_t sketch_nearest_room(const Sketch *sketch, Rect squares);

static inline int32_t route_other_room(const Route *route, int32_t room)
{
    return route->ends[route->ends[0].room == room].room;
}

/* How many squares ahead of the doorstep a point lies. */
static inline int32_t route_end_ahead(const RouteEnd *end, Point point)
{
    const Point step = compass_step(end->side);
    return (point.x - end->doorstep.x) * step.x + (point.y - end->doorstep.y) * step.y;
}

/* In squares. */
int32_t route_length(const Route *route);

/* Its squares from one end's doorstep to the bend. */
Rect route_leg(const Route *route, int32_t end);
