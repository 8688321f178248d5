/* Pages that know how to draw themselves. Dungeons and worlds both end here, and output/ takes it on. */
#pragma once

#include "draw/canvas.h"

typedef struct {
    char *title;  /* plain text */
    int32_t room; /* the number of the room whose entry starts here, which map numbers link to; or 0 */
    bool nested;  /* under the last bookmark that is not */
    Vec at;
} Bookmark;

/* May be called more than once for a page. The paper is already white. With a bleed, canvas_visible
 * reaches past the page's edges. */
typedef void PagePainter(Canvas *canvas, void *data);

typedef struct {
    Vec size; /* in points, as trimmed */
    PagePainter *paint;
    void *data;
    GDestroyNotify free_data;
    GArray *bookmarks; /* Bookmark */
    double square;     /* points a square, on a page with one map; else 0 */
    bool true_scale;   /* viewers are asked not to scale it */
} Page;

typedef struct {
    char *title;
    GPtrArray *pages;    /* Page */
    GBytes *attachment;  /* the saved file that a PDF carries; or NULL */
    GPtrArray *warnings; /* char *: lines for the user */
    GArray *kept;        /* what its pages share */
} Document;

Document *document_new(const char *title);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* The page owns `data`, and the document the page. */
Page *document_add_page(Document *document, Vec size, PagePainter *paint, void *data,
                        GDestroyNotify free_data);
void page_add_bookmark(Page *page, const char *title, int32_t room, bool nested, Vec at);
void document_warn(Document *document, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Hands the document something that several pages use. It is freed after them, last in first out. Returns
 * `data`. */
void *document_keep(Document *document, void *data, GDestroyNotify free_data);

/* Empties the document, to be filled with pages that draw these. It keeps them alive. */
const GPtrArray *document_take_pages(Document *document);
