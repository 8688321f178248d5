/* The other side of a canvas: what a file writer puts behind it. */
#pragma once

#include "draw/canvas.h"

#include <pango/pango.h>

/* Shaped text in one font and colour. */
typedef struct {
    PangoFont *font;
    cairo_font_face_t *face;
    double size;
    cairo_glyph_t *glyphs;
    int glyph_count;
    const char *text; /* not terminated */
    int text_length;
    cairo_text_cluster_t *clusters;
    int cluster_count;
    bool right_to_left;
    Colour colour;
    double halo; /* when above 0, only a white rim of this width is drawn, and not the letters */
} GlyphRun;

typedef struct {
    Box box; /* on the page */
    int32_t room;
} RoomLink;

typedef struct {
    /* Either one context for all layers, or calls that make each on first use and take it back on release. */
    cairo_t *context;
    cairo_t *(*open_layer)(Layer layer, void *data);
    void (*close_layer)(Layer layer, void *data);
    void (*stroke_long_path)(cairo_t *cr); /* optional: a quicker cairo_stroke */
    /* Optional: takes text instead of Cairo. `clip` is on the page, and `matrix` leads there. */
    void (*take_text)(Layer layer, const GlyphRun *run, const cairo_matrix_t *matrix, Box clip, void *data);
    /* Optional, and likewise. */
    void (*take_stamp)(Layer layer, const Stamp *stamp, const cairo_matrix_t *matrix, Box clip, void *data);
    void *data;
    Box visible;
    bool raster;
    GArray *links; /* optional: receives RoomLinks */
} CanvasTarget;

Canvas *canvas_new(const CanvasTarget *target);
void canvas_free(Canvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Canvas, canvas_free)

void canvas_draw_glyphs(Canvas *canvas, Layer layer, const GlyphRun *run);
