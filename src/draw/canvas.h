/* Where a page is drawn. Coordinates are points from the top left of the page. Keep to fill, stroke, dash
 * and clip, under the matrix that a context comes with: anything else becomes a bitmap or bloats an SVG. */
#pragma once

#include "base/vector.h"

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

/* From the bottom up. */
typedef enum {
    LAYER_PAPER,
    LAYER_HATCHING,
    LAYER_FLOOR,
    LAYER_GRID,
    LAYER_PROPS,
    LAYER_WALLS,
    LAYER_DOORS,
    LAYER_SECRETS,
    LAYER_NUMBERS,
    LAYER_TEXT,
    LAYERS
} Layer;

typedef struct {
    double red, green, blue;
} Colour;

typedef struct Canvas Canvas;

/* The context for a layer. An SVG has one for each and other formats have one for all, so things that overlap
 * are drawn in the order of their layers, and each sets all the state that it relies on. */
cairo_t *canvas_layer(Canvas *canvas, Layer layer);

/* Gives up the layer's context, so that a long drawing is in pieces that can be finished apart. */
void canvas_release_layer(Canvas *canvas, Layer layer);

/* As cairo_stroke, and quicker from a few dozen points. */
void canvas_stroke_long_path(const Canvas *canvas, cairo_t *cr);

/* A picture of pixels is quickest with one stroke a call; a vector file wants many strokes to a path. */
bool canvas_is_raster(const Canvas *canvas);

/* The part of the page being drawn, such as one band of a PNG. What lies outside may be skipped. */
Box canvas_visible(const Canvas *canvas);

/* Clips every layer until the matching pop. */
void canvas_push_clip(Canvas *canvas, Box box);

/* Moves every layer by `placement` and then clips it, as for one page among several on a sheet. */
void canvas_push_placed(Canvas *canvas, const cairo_matrix_t *placement, Box box);
void canvas_pop_clip(Canvas *canvas);

/* Makes the box a link to a room's entry, where the format has links and the document has the entry. */
void canvas_link_room(Canvas *canvas, Box box, int32_t number);

enum { STAMP_PENS = 2 };

/* A small drawing that recurs, such as a chair, and that a file can define once. It is painted at a size of
 * its own and with numbered pens, so that one painting serves maps of many scales. */
typedef struct {
    uint64_t identity; /* the same for all that are painted the same, on any page */
    Vec size;
    void (*paint)(
        cairo_t *cr,
        const void *data); /* between (0, 0) and `size`, with no clip; line width 1 is the first pen */
    const void *data; /* points to nothing else, since a copy of it may be painted later, on any thread */
    size_t data_size;
    double scale;                  /* from the painting to points */
    double pen_widths[STAMP_PENS]; /* in points */
} Stamp;

bool canvas_takes_stamps(const Canvas *canvas);

/* Only for a canvas that takes them. Like text, stamps lie above the other shapes of their layer. */
void canvas_stamp(Canvas *canvas, Layer layer, const Stamp *stamp, const cairo_matrix_t *placement);

#define COLOUR_BLACK ((Colour){0, 0, 0})
#define COLOUR_WHITE ((Colour){1, 1, 1})

void set_colour(cairo_t *cr, Colour colour);

void path_add_box(cairo_t *cr, Box box);

/* The smallest box that holds `box` once it is moved. */
Box box_transformed(Box box, const cairo_matrix_t *matrix);
