/* Where in a wall a way may go. */
#pragma once

#include "layout/dice/walk.h"

enum { MOUTH_UNFIT = INT32_MIN };

/* Whether the block has that stretch of wall to spare. */
bool mouth_is_spare(Mouth mouth);

/* Whether a mouth this far along a side of a room's box meets its outline squarely. */
bool mouth_suits_form(FormKind kind, int32_t side_squares, int32_t offset, int32_t width);

/* Whether a door here would be back to back with another, or meet it in a corner. */
bool mouth_crowds_a_way(const Walk *walk, Mouth mouth);

/* How well what lies beyond suits the caller, or MOUTH_UNFIT. */
typedef int32_t MouthMerit(Walk *walk, Mouth mouth, void *data);

/* The best spare stretch of a side, away from corners if there is a choice. A passage may open out, so its
 * mouth may be wider than its side. */
bool mouth_find(Walk *walk, Mouth side, int32_t width, MouthMerit *merit, void *data, Mouth *found);

/* The part of a mouth that is on its block's side. */
Mouth mouth_clipped(Mouth mouth);

/* Whether the square outside a mouth can be dug from it. */
bool mouth_faces_rock(const Draft *draft, Mouth mouth);

/* Whether any spare stretch of the side faces rock. */
bool side_faces_rock(const Walk *walk, Block *block, Compass side);

/* Whether a passage other than `from` and its diagonals lies in any of the squares. */
bool touches_passage(const Draft *draft, Rect squares, const Block *from);
