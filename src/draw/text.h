/* Text, shaped by Pango from the bundled fonts. System fonts are opened only for what those lack. */
#pragma once

#include "draw/canvas.h"

#include <pango/pango.h>

#define FONT_SANS "Source Sans 3"
#define FONT_SERIF "Source Serif 4"
#define FONT_DISPLAY "Source Serif 4 Display"

/* For one thread at a time. Fonts are loaded on first use, so keep one for a whole batch. */
typedef struct Typesetter Typesetter;

Typesetter *typesetter_new(void);
void typesetter_free(Typesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Typesetter, typesetter_free)

/* Some of the characters laid out since the last call that no font has; or NULL. The caller frees them. */
char *typesetter_take_missing(Typesetter *typesetter);

typedef struct {
    const char *family;
    double size; /* in points */
    bool bold, italic;
} Font;

/* Lays out plain text, never markup, wrapped to `width` points, or unwrapped when that is 0. `attributes` is
 * optional. The caller unrefs the layout. */
PangoLayout *text_layout(Typesetter *typesetter, const char *text, Font font, double width,
                         PangoAttrList *attributes);

/* Its width and height in points. */
Vec text_size(PangoLayout *layout);

/* Text follows the matrix of the layer's context and the canvas's clips. In an SVG it lies above the shapes
 * of its layer. Attributes may choose fonts, spacing and rise; colours and rules are not drawn. */
void text_draw(Canvas *canvas, Layer layer, PangoLayout *layout, Vec top_left, Colour colour);
void text_draw_line(Canvas *canvas, Layer layer, PangoLayoutLine *line, Vec baseline_left, Colour colour);

typedef enum { ANCHOR_LEFT, ANCHOR_CENTRE, ANCHOR_RIGHT } Anchor;

/* One line, such as a room's number or a caption. */
typedef struct {
    const char *text;
    Font font;
    Vec at; /* halfway up the capitals */
    Anchor anchor;
    Colour colour;
    double halo;     /* points of white round the letters */
    double tracking; /* extra space between letters, in ems */
} Label;

Box label_bounds(Typesetter *typesetter, const Label *label);
void label_draw(Canvas *canvas, Layer layer, Typesetter *typesetter, const Label *label);
