/* Arranging props in a room. Nothing placed here blocks a door or a stair, overlaps another prop, stands in a
 * chasm or takes the last clear place for the room's number. Only what water cannot harm stands in it. */
#pragma once

#include "model/dungeon.h"
#include "tables/tables.h"

/* Props are their usual size on squares of five feet, and smaller on squares of ten. */

/* Sets the room out by the table "arrangements/NAME", as far as its size and shape allow. The arrangement's
 * first prop is its point, and is placed if it fits anywhere. Fails only on a bad table. */
bool furnish_arrange(Area *room, SquareScale scale, const char *arrangement, Tables *tables, Random *random,
                     GError **error);

/* Adds one prop where such a thing belongs. Returns false when there is no place for it. */
bool furnish_add(Area *area, SquareScale scale, PropKind kind, bool hidden, Random *random);

/* Adds a hidden prop, in front of the `landmark` if there is a place for it there. */
bool furnish_hide_before(Area *area, SquareScale scale, PropKind kind, PropKind landmark, Random *random);

/* Adds water over about `percent` of the floor, with a smooth shore that stops short of a cave's mouths. */
void furnish_flood(Area *area, int32_t percent, Random *random);

/* Adds a chasm or a stream from wall to wall, clear of the doors. Returns false when there is no place. */
bool furnish_cross(Area *area, TerrainKind kind, bool bridged, Random *random);

/* From lip to lip; 0 for an area with no chasm. */
int32_t furnish_chasm_width(const Area *area);

/* Removes all that is not built in. */
void furnish_strip(Area *area);
