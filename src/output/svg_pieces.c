#include "output/svg_pieces.h"

#include "base/each.h"
#include "base/parallel.h"
#include "output/svg_shapes.h"

/* Enough to share out evenly, and few enough that Cairo's records of them stay small. */
enum { MOST_WAITING = 128 };

typedef struct {
    cairo_t *cr;
    GString *destination;
    GString *shapes;
    Definitions definitions;
    GError *error;
} Piece;

SvgPieces svg_pieces_new(int32_t threads)
{
    return (SvgPieces){g_string_new(NULL), threads, .waiting = g_array_new(FALSE, FALSE, sizeof(Piece))};
}

static void finish_piece(uint32_t index, void *pieces)
{
    Piece *piece = (Piece *)pieces + index;
    svg_append_shapes(piece->shapes, &piece->definitions, piece->cr, &piece->error);
}

static void finish_waiting(SvgPieces *pieces)
{
    parallel_run(pieces->threads, pieces->waiting->len, finish_piece, pieces->waiting->data);
    EACH_VALUE (Piece, piece, pieces->waiting) {
        svg_move_text(piece->destination, piece->shapes);
        svg_move_text(pieces->clips, definitions_finish(&piece->definitions));
        if (!pieces->error)
            pieces->error = g_steal_pointer(&piece->error);
        g_clear_error(&piece->error);
    }
    g_array_set_size(pieces->waiting, 0);
}

void svg_pieces_add(SvgPieces *pieces, cairo_t *cr, guint part, GString *shapes)
{
    const Piece piece = {cr, shapes, g_string_new(NULL), definitions_new(part), NULL};
    g_array_append_val(pieces->waiting, piece);
    if (pieces->waiting->len == MOST_WAITING)
        finish_waiting(pieces);
}

bool svg_pieces_finish(SvgPieces *pieces, GString *definitions, GError **error)
{
    finish_waiting(pieces);
    svg_move_text(definitions, pieces->clips);
    g_array_unref(pieces->waiting);
    if (pieces->error)
        g_propagate_error(error, pieces->error);
    return !pieces->error;
}
