/* Fills pages from the top down: with headings and figures across the whole width, and text in columns.
 *
 *     Flow *flow = flow_new(document, typesetter, sheet_for(settings, false), "a footer");
 *     flow_add_title(flow, "Title", NULL, "Its bookmark");
 *     flow_add_markdown(flow, markdown);
 *     flow_finish(flow);
 */
#pragma once

#include "page/settings.h"
#include "page/typeset/galley.h"

typedef struct {
    Document *document;
    Typesetter *typesetter;
    Vec paper;
    Box frame;   /* above the footer */
    double size; /* of the body type that suits the page */
    int32_t columns;
    Galley *footer; /* or NULL */
    double footer_top;
    uint32_t uncounted; /* pages of the document that the pages' numbers pass over */
    const char *title_family;
    Page *page; /* being filled; NULL when what comes next starts one */
    double top; /* of the part of that page that is still free */
} Flow;

/* Pages have the footer, which is plain text, and their number; or neither when it is NULL. */
Flow *flow_new(Document *document, Typesetter *typesetter, Sheet sheet, const char *footer);
void flow_finish(Flow *flow);

double flow_gutter(const Flow *flow);
double flow_column_width(const Flow *flow);
Box flow_column(const Flow *flow, int32_t index); /* from the free part's top to the frame's foot */

/* Empty galleys in the usual type: one column wide, and as wide as the frame. */
Galley *flow_galley(const Flow *flow);
Galley *flow_wide_galley(const Flow *flow);

/* The free height of the page being filled. */
double flow_room(const Flow *flow);
void flow_break_page(Flow *flow);

/* Goes on to a new page unless `height` is free on this one, or it is still empty. */
void flow_need(Flow *flow, double height);

/* Moves the top of the free part to a little below `foot`. */
void flow_advance(Flow *flow, double foot);

/* A drawing that owns its data. It is asked to paint only when its box can be seen. */
typedef struct {
    void (*paint)(Canvas *canvas, Box box, void *data);
    void *data;
    GDestroyNotify free_data; /* or NULL */
} Figure;

/* These put something on the page being filled, wherever the caller says. */
void flow_place_slab(Flow *flow, Slab slab);
void flow_place_figure(Flow *flow, Box box, Figure figure);

/* The whole of a galley. Returns its foot. */
double flow_place_galley(Flow *flow, Galley *galley, Vec top_left);

/* Across the whole width. The subtitle is optional. */
void flow_add_title(Flow *flow, const char *title, const char *subtitle, const char *bookmark);

/* A lesser title. Here the bookmark is optional too. */
void flow_add_section(Flow *flow, const char *title, const char *subtitle, const char *bookmark);

/* Room at the head of the last column of every page, for a figure about that page's rows. It may be as tall,
 * from `least` to `most`, as costs no page. */
typedef struct {
    double least, most;
    double (*wanted)(const Flow *flow, const Galley *galley, Rows rows); /* more would be wasted */
    void (*fill)(Flow *flow, Box box, const Galley *galley, Rows rows, const void *data);
    const void *data;
} Inset;

/* Pours a galley into columns, over as many pages as it takes, and balances the last. `inset` is optional.
 * When the galley `closes` the flow, its last page is not left with only a few lines. */
void flow_add_columns(Flow *flow, Galley *galley, const Inset *inset, bool closes);

/* The height that the galley takes in balanced columns, or INFINITY when this page cannot hold it. */
double flow_balanced_height(const Flow *flow, const Galley *galley);

/* Markdown in columns to close the flow, with a bookmark for each heading of the first two levels. */
void flow_add_markdown(Flow *flow, const char *markdown);
