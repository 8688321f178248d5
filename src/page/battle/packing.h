/* Packs pieces onto sheets by their true shapes, turning them where that helps. */
#pragma once

#include "page/battle/pieces.h"

/* Gives each Piece its placement, and its sheet, counting on from `first_sheet`. Returns the sheets used. */
int32_t pack_pieces(GArray *pieces, Vec window, int32_t first_sheet);

/* The piece with its rim, in points on the plan. */
Box piece_outline(const Piece *piece);
