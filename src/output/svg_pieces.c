#include "output/svg_pieces.h"

#include "base/each.h"
#include "base/error.h"
#include "base/parallel.h"
#include "output/svg_shapes.h"

#include <pthread.h>

/* Cairo's record of a piece is bulky, so past this many the drawing thread stops to help. */
enum { MOST_WAITING_A_THREAD = 16 };

typedef struct {
    cairo_t *cr; /* NULL for a stamp */
    Stamp stamp; /* owns its data */
    GString *destination;
    GString *shapes; /* NULL until it is finished */
    Definitions definitions;
    GError *error;
} Piece;

struct SvgPieces {
    void (*draw)(SvgPieces *pieces, void *data);
    void *data;
    guint most_waiting;
    pthread_mutex_t lock; /* of what follows */
    pthread_cond_t changed;
    GPtrArray *added; /* Piece */
    guint taken, delivered;
    bool drawn;
};

/* In the order of adding, and at once, so that a large file is never held twice. */
static void deliver_finished(SvgPieces *pieces)
{
    for (; pieces->delivered < pieces->taken; pieces->delivered++) {
        Piece *piece = pieces->added->pdata[pieces->delivered];
        if (!piece->shapes)
            return;
        svg_move_text(piece->destination, piece->shapes);
    }
}

static cairo_t *painted(const Stamp *stamp)
{
    cairo_t *cr = svg_context_new(stamp->size, SVG_FEW_SHAPES);
    stamp->paint(cr, stamp->data);
    g_free((void *)stamp->data);
    return cr;
}

/* Called with the lock, which it lets go of meanwhile. */
static void finish_next(SvgPieces *pieces)
{
    Piece *piece = pieces->added->pdata[pieces->taken++];
    pthread_mutex_unlock(&pieces->lock);
    GString *shapes = g_string_new(NULL);
    svg_append_shapes(shapes, &piece->definitions, piece->cr ? piece->cr : painted(&piece->stamp),
                      &piece->error);
    pthread_mutex_lock(&pieces->lock);
    piece->shapes = shapes;
    deliver_finished(pieces);
}

static void add_piece(SvgPieces *pieces, const Piece *piece)
{
    pthread_mutex_lock(&pieces->lock);
    g_ptr_array_add(pieces->added, g_memdup2(piece, sizeof *piece));
    pthread_cond_signal(&pieces->changed);
    if (piece->cr && pieces->added->len - pieces->taken > pieces->most_waiting)
        finish_next(pieces);
    pthread_mutex_unlock(&pieces->lock);
}

void svg_pieces_add(SvgPieces *pieces, cairo_t *cr, guint part, GString *shapes)
{
    add_piece(pieces, &(Piece){cr, .destination = shapes, .definitions = definitions_new(part)});
}

void svg_pieces_add_stamp(SvgPieces *pieces, const Stamp *stamp, GString *shapes)
{
    Piece piece = {.stamp = *stamp, .destination = shapes, .definitions = definitions_new(0)};
    piece.stamp.data = g_memdup2(stamp->data, stamp->data_size);
    add_piece(pieces, &piece);
}

/* The first job draws. All finish pieces until none is left. */
static void work(uint32_t index, void *data)
{
    SvgPieces *pieces = data;
    if (index == 0)
        pieces->draw(pieces, pieces->data);
    pthread_mutex_lock(&pieces->lock);
    if (index == 0) {
        pieces->drawn = true;
        pthread_cond_broadcast(&pieces->changed);
    }
    while (pieces->taken < pieces->added->len || !pieces->drawn)
        if (pieces->taken < pieces->added->len)
            finish_next(pieces);
        else
            pthread_cond_wait(&pieces->changed, &pieces->lock);
    pthread_mutex_unlock(&pieces->lock);
}

bool svg_pieces_draw(int32_t threads, void (*draw)(SvgPieces *pieces, void *data), void *data,
                     GString *definitions, GError **error)
{
    const uint32_t jobs = (uint32_t)CLAMP(threads, 1, MOST_THREADS);
    g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_free);
    SvgPieces pieces = {draw,
                        data,
                        MOST_WAITING_A_THREAD * (jobs - 1),
                        PTHREAD_MUTEX_INITIALIZER,
                        PTHREAD_COND_INITIALIZER,
                        .added = added};
    parallel_run(threads, jobs, work, &pieces);
    pthread_cond_destroy(&pieces.changed);
    pthread_mutex_destroy(&pieces.lock);

    bool sound = true;
    EACH (Piece, piece, added) {
        svg_move_text(definitions, definitions_finish(&piece->definitions));
        if (piece->error && sound)
            sound = fail(error, "%s", piece->error->message);
        g_clear_error(&piece->error);
    }
    return sound;
}
