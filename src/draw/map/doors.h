/* The symbols of portals. */
#pragma once

#include "draw/map/brush.h"

typedef enum {
    SIGN_ARCH = 1 << 0,
    SIGN_DOOR = 1 << 1,
    SIGN_DOUBLE_DOOR = 1 << 2,
    SIGN_PORTCULLIS = 1 << 3,
    SIGN_SECRET = 1 << 4,
    SIGN_LOCKED = 1 << 5,
    SIGN_BARRED = 1 << 6,
    SIGN_STUCK = 1 << 7,
    SIGN_TRAPPED = 1 << 8,
    SIGN_ONE_WAY = 1 << 9,
    SIGN_FALSE = 1 << 10,
    SIGN_MAIN_ENTRANCE = 1 << 11,
    SIGN_OTHER_ENTRANCE = 1 << 12,
} Sign;

/* A portal as it is drawn. */
typedef struct {
    Vec centre;
    Vec inward; /* a unit step toward the portal's first area */
    double half_width;
    uint32_t signs; /* Sign */
    bool outside;   /* nothing is mapped beyond it */
} Doorway;

/* Other ways out than the main entrance are marked only for the game master, since on a players' map they are
 * also the ways not yet taken. */
uint32_t portal_signs(const Dungeon *dungeon, const Portal *portal, bool for_game_master);

/* A Doorway for each portal that has a symbol or leads outside. */
GArray *doorways_new(const Plan *plan, bool for_game_master);

/* Clears the rock from in front of each way outside. */
void draw_ways_out(const Easel *easel, const Doorway *doorways, size_t count);

/* The wall that secret doors stand in. */
void draw_secret_walls(const Easel *easel, const Doorway *doorways, size_t count);

/* The doors, and then the game master's marks on them. */
void draw_doorways(const Easel *easel, const Doorway *doorways, size_t count);

/* How far an entrance's arrow reaches from its doorway, in squares. */
#define ENTRANCE_ARROW_REACH 1.0
