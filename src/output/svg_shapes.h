/* Takes the shapes out of an SVG that Cairo wrote, at a fraction of the size and the same for every release.
 */
#pragma once

#include "base/vector.h"

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

/* What one part of a file refers to. */
typedef struct {
    GString *text;
    GHashTable *clips; /* the number of each, by its content */
    guint part;        /* keeps its ids apart from those of the others */
} Definitions;

Definitions definitions_new(guint part);

/* Frees all but the text, which it returns. */
GString *definitions_finish(Definitions *definitions);

/* Appends the text and frees it. */
void svg_move_text(GString *svg, GString *text);

/* Opens a group that is clipped to the shapes in `content`. */
void svg_open_clipped(GString *svg, Definitions *definitions, const char *content);

/* Attributes that the shapes leave out, for the root element to carry. */
#define SVG_INHERITED                                                                                        \
    "fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" stroke-miterlimit=\"10\""

typedef enum { SVG_FEW_SHAPES, SVG_MANY_SHAPES } SvgLoad;

/* A context that draws an SVG of this size, for svg_append_shapes. */
cairo_t *svg_context_new(Vec size, SvgLoad load);

/* As cairo_stroke, on such a context. */
void svg_stroke_long_path(cairo_t *cr);

/* Destroys the context. */
bool svg_append_shapes(GString *svg, Definitions *definitions, cairo_t *cr, GError **error);
