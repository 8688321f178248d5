/* Overhead drawings of props. */
#pragma once

#include "draw/canvas.h"
#include "model/feature.h"

typedef struct {
    Colour ink;
    Colour shade;                  /* water and other flat grey; white in a style that has none */
    double line_width, fine_width; /* points */
    double scale;                  /* points a square */
    Colour shadow;
    double shadow_fall; /* points to the south-east; 0 for no shadows */
} PropPen;

/* Draws the prop, with its white fill, about `centre` in points. The prop's own centre only seeds the
 * look of things that vary, such as rubble. */
void prop_draw(cairo_t *cr, const Prop *prop, Vec centre, const PropPen *pen);

/* Draws many props of one kind, none on top of another, in as few operations as one takes.
 * `origin` is where the map's (0, 0) falls. */
void props_draw(cairo_t *cr, const Prop *props, size_t count, Vec origin, const PropPen *pen);

/* Draws a prop as a stamp, which it shares with all that differ from it only in place and angle. */
void prop_stamp(Canvas *canvas, Layer layer, const Prop *prop, Vec origin, const PropPen *pen);

/* Its name in a legend: "Spiral stair". */
const char *prop_caption(PropKind kind);
