/* A strip of set text, one column wide and as long as it needs to be. It is laid out once, as rows of one
 * line each, and is then cut into columns between its rows. */
#pragma once

#include "draw/text.h"
#include "page/document.h"

#define TEXT_GREY ((Colour){0.3, 0.3, 0.3})
#define HAIRLINE_PT 0.4
#define RULE_GREY ((Colour){0.62, 0.62, 0.62})

/* Whether a column may end before a row. */
typedef enum {
    BREAK_FREELY,
    BREAK_IF_TALL, /* only in something, such as an entry, that is too tall for any column */
    BREAK_NEVER,
} Break;

/* The rows from `first` up to, and not including, `end`. */
typedef struct {
    uint32_t first, end;
} Rows;

typedef struct {
    double space; /* above it; dropped at the top of a column */
    double height;
    Break before;
    uint32_t first_mark;
    Rows header;         /* repeated above it when it starts a column */
    Bookmark *bookmark;  /* or NULL */
    const void *subject; /* what it is about, for whoever made the galley */
} Row;

typedef struct {
    Typesetter *typesetter;
    double width;
    double size;  /* of the body type, in points: the em that all spacing follows */
    GArray *rows; /* Row */
    GArray *marks;

    Row next;            /* what is known of the row to come */
    const void *subject; /* while set, rows carry it and are kept together */
} Galley;

/* Galleys are counted references, since every page that shows a part of one holds it. */
Galley *galley_new(Typesetter *typesetter, double width, double size);
Galley *galley_ref(Galley *galley);
void galley_unref(Galley *galley);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Galley, galley_unref)

static inline const Row *galley_row(const Galley *galley, uint32_t index)
{
    return &g_array_index(galley->rows, Row, index);
}

/* These speak of the next row. Of several spaces the largest counts, and of several breaks the strictest. */
void galley_space(Galley *galley, double ems);
void galley_limit_break(Galley *galley, Break limit);
void galley_bookmark(Galley *galley, const char *title, int32_t room, bool nested);

/* Text to stand beside other text. The galley wraps it to `width`, unless that is 0. */
typedef struct {
    PangoLayout *layout;
    double left, width;
    Anchor anchor; /* mirrored for text that runs from right to left */
    Colour colour;
} Cell;

/* Adds a row for each line, with the cells' lines on shared baselines. The galley takes the layouts. */
void galley_add_cells(Galley *galley, const Cell *cells, size_t count);

/* Plain text across the whole width. */
void galley_add_text(Galley *galley, const char *text, Font font, Anchor anchor, Colour colour);

/* A rule that stays with what is above it. */
void galley_add_rule(Galley *galley, double thickness, Colour colour);

/* Ornaments of a row that has been added, measured from its top left. */
void galley_add_bar(Galley *galley, uint32_t row, Box box, Colour colour);
void galley_add_dot(Galley *galley, uint32_t row, Vec centre, double radius);

/* In one column, if any can hold them. */
void galley_keep_together(Galley *galley, Rows rows);

/* Has these rows repeated wherever a column starts between them and the present end of the galley. */
void galley_repeat_header(Galley *galley, Rows header);

/* In one column, with any header that is repeated there. */
double galley_height(const Galley *galley, Rows rows);

static inline double galley_whole_height(const Galley *galley)
{
    return galley_height(galley, (Rows){0, galley->rows->len});
}

/* The rows from `first` that go into a column `height` tall, which may be none. What would fit whole into a
 * column of `tallest` is left for one, and a column as tall as that always takes a row. */
Rows galley_cut(const Galley *galley, uint32_t first, double height, double tallest);

/* Rows at their place on a page. */
typedef struct {
    Galley *galley;
    Rows rows;
    Vec top_left;
    double stretch; /* the share by which spaces grow where a column could have ended */
} Slab;

/* Loosens the slab toward `height`, as far as still looks even. */
void slab_stretch(Slab *slab, double height);
void slab_draw(const Slab *slab, Canvas *canvas);
void slab_add_bookmarks(const Slab *slab, Page *page);
