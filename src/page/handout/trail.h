/* The way that a sketch map shows. */
#pragma once

#include "model/dungeon.h"

typedef struct {
    GPtrArray *areas; /* Area: those passed through, from the hoard back */
    GArray *points;   /* Vec, in squares: a smooth line on their floors, from where the X goes */
} Trail;

/* The shortest way, by no secret door if there is one. It keeps to the hoard's level and its last few rooms.
 * Where `start` is NULL or has no way there, it is the hoard's room alone. */
Trail trail_find(const Dungeon *dungeon, const Area *start, const Area *hoard);
void trail_clear(Trail *trail);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trail, trail_clear)
