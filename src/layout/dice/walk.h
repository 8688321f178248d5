/* The walker that both dice layouts share: it follows open routes, and a set of rules says what they meet. */
#pragma once

#include "layout/dice/chart.h"
#include "layout/dice/draft.h"
#include "layout/site.h"

/* A table may give nothing that fits, however often it is rolled. */
enum { MOST_REROLLS = 6 };

typedef enum {
    ROUTE_CHECK,  /* the end of a stretch of passage */
    ROUTE_BRANCH, /* a passage that is yet to leave a junction */
    ROUTE_EXIT,   /* a passage that is yet to leave a room */
    ROUTE_DOOR,   /* a door with nothing yet behind it */
} RouteKind;

typedef struct {
    int32_t width; /* in squares */
    bool narrow;
    Fittings fittings;
} Gauge;

static const Gauge PLAIN_GAUGE = {.width = 1};
static const Door PLAIN_DOOR = {.portal.kind = PORTAL_DOOR};
static const Door SECRET_DOOR = {.portal = {.kind = PORTAL_DOOR, .secret = true}};

typedef struct {
    RouteKind kind;
    Block *from;
    Compass heading;
    int32_t veer; /* a bend of -1 or 1 eighths, taken as soon as there is a square to bend in */
    Gauge gauge;
    Door door; /* what the next block is entered by */
    bool trapped;
} Route;

typedef struct Walk Walk;

/* Every set of rules starts its charts with these. */
enum { CHART_START, CHART_STAIRS, SHARED_CHARTS };

typedef struct {
    const ChartSource *charts;
    int32_t chart_count;
    int32_t squares_a_room; /* the paper that a room and its passages are first given */
    void (*follow)(Walk *walk, Route *route);
    /* Rolls a room at the route's end, with its exits and contents. */
    bool (*add_room)(Walk *walk, Route *route);
    void (*roll_contents)(Walk *walk, Block *room);
    Door (*roll_door)(Walk *walk, const Block *at);
} Rules;

/* How much is given up to reach the rooms asked for on a grid that is too tight for the dice. */
typedef struct {
    int32_t most_room_squares;
    int32_t most_passage_width;
    int32_t rolls_a_room; /* routes that are followed, for each room asked for */
} Thrift;

struct Walk {
    Site *site;
    const Rules *rules;
    const Chart *charts;
    Random *random;
    Thrift thrift;
    Draft draft;
    GQueue routes;      /* Route, the next one first */
    int64_t fuel;       /* routes that may still be followed */
    bool is_forcing;    /* a room must come of this door, at whatever size */
    int32_t least_hole; /* the side of the smallest patch of rock in which a room is forced */
    GArray *stairs;     /* see stairways.c */
    GArray *journal;    /* see journal.c; NULL when no log is kept */
};

bool walk_level(Site *site, const Rules *rules, GError **error);

/* Passages in hand and doors come first, so that each route is followed to its end. */
void walk_queue(Walk *walk, Route route, RouteKind kind);

/* Whether one more room, if it is `hidden`, would put too much of the level behind secret doors. */
bool walk_hides_too_much(const Walk *walk, bool hidden);

static inline bool walk_wants_rooms(const Walk *walk)
{
    return walk->draft.rooms < walk->site->recipe->rooms;
}

static inline Route route_from(Block *block, Compass heading)
{
    return (Route){.from = block, .heading = heading, .gauge = PLAIN_GAUGE};
}
