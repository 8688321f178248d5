/* A line of shaped text, holding only what it takes to draw it: a small part of what a PangoLayout does. */
#pragma once

#include "draw/canvas.h"

#include <pango/pango.h>

typedef struct TextRun TextRun;

/* It is drawn only while its typesetter lives. */
typedef struct {
    double width, ascent, descent; /* in points */
    bool right_to_left;
    TextRun *runs;
} TextLine;

TextLine *text_line_new(PangoLayoutLine *source);
void text_line_free(TextLine *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextLine, text_line_free)

/* The TextLines of a layout when wrapped to `width` points, or as it is when that is 0. This is quickest for
 * a layout that has no width of its own, and may give it one. */
GPtrArray *text_lines(PangoLayout *layout, double width);

typedef struct {
    Vec at; /* the left end of the baseline */
    double scale;
    Colour colour;
    double halo; /* when above 0, only a white rim of this width is drawn */
} TextPen;

void text_line_draw(Canvas *canvas, Layer layer, const TextLine *line, TextPen pen);
