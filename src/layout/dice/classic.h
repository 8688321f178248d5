/* The classic rules, in two halves: passages and doors, and the rooms and chambers that they lead to. */
#pragma once

#include "layout/dice/walk.h"

enum {
    CLASSIC_ROOM_SIZE = SHARED_CHARTS,
    CLASSIC_CHAMBER_SIZE,
    CLASSIC_SHAPE,
    CLASSIC_CIRCLE,
    CLASSIC_AREA,
    CLASSIC_EXIT_COUNT,
    CLASSIC_SECRET_DOOR,
    CLASSIC_EXIT_WALL,
    CLASSIC_MAPPED_SPACE,
    CLASSIC_EXIT_DIRECTION,
    CLASSIC_CONTENTS,
    CLASSIC_CAVE,
    CLASSIC_POOL,
    CLASSIC_LAKE,
    CLASSIC_MAGIC_POOL,
    CLASSIC_CHECK,
    CLASSIC_DOOR_POSITION,
    CLASSIC_FACING_DOOR,
    CLASSIC_BEYOND_DOOR,
    CLASSIC_SIDE_PASSAGE,
    CLASSIC_SLANT,
    CLASSIC_WIDTH,
    CLASSIC_SPECIAL_PASSAGE,
    CLASSIC_COLUMNS,
    CLASSIC_STREAM,
    CLASSIC_RIVER,
    CLASSIC_CHASM,
    CLASSIC_TURN,
    CLASSIC_CHARTS,
};

extern const ChartSource CLASSIC_SOURCES[CLASSIC_CHARTS];

static inline bool has_house_rules(const Walk *walk)
{
    return !walk->site->recipe->by_the_book;
}

/* Rolls a room or a chamber at the route's end, with its exits and contents. */
bool classic_add_space(Walk *walk, Route *route, bool is_room);

/* The 10 by 10 room behind a door that ends a passage. */
bool classic_add_closet(Walk *walk, Route *route);

void classic_roll_contents(Walk *walk, Block *room);

/* Checks the left, far and right walls of a dead end for secret doors. */
void classic_seek_secrets(Walk *walk, Block *end);
