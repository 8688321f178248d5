/* The SVGs that Cairo draws for one file. It does nearly all its work as it finishes one, so other threads do
 * that while the drawing goes on. */
#pragma once

#include "draw/canvas.h"

typedef struct SvgPieces SvgPieces;

/* Calls `draw`, and returns when all that it added is finished. Appends their clips to `definitions`. */
bool svg_pieces_draw(int32_t threads, void (*draw)(SvgPieces *pieces, void *data), void *data,
                     GString *definitions, GError **error);

/* Takes a context from svg_context_new, to be appended to `shapes`, which only other pieces may touch
 * meanwhile. Each piece that has clips needs a `part` of its own. */
void svg_pieces_add(SvgPieces *pieces, cairo_t *cr, guint part, GString *shapes);

/* The same for a stamp, which is painted by the thread that finishes it. */
void svg_pieces_add_stamp(SvgPieces *pieces, const Stamp *stamp, GString *shapes);
