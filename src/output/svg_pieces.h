/* The SVGs that Cairo draws for one file. It does nearly all its work as it finishes one, so they wait, and
 * are finished several at once. */
#pragma once

#include "base/vector.h"

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

typedef struct {
    GString *clips; /* their definitions */
    int32_t threads;
    GArray *waiting;
    GError *error; /* the first */
} SvgPieces;

SvgPieces svg_pieces_new(int32_t threads);

/* Takes a context from svg_context_new. Its shapes are appended to `shapes`, in the order of these calls, by
 * the time that svg_pieces_finish returns. Each piece that has clips needs a `part` of its own. */
void svg_pieces_add(SvgPieces *pieces, cairo_t *cr, guint part, GString *shapes);

/* Appends their clips to `definitions`, and frees what it holds. */
bool svg_pieces_finish(SvgPieces *pieces, GString *definitions, GError **error);
