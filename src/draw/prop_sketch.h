/* The notation that props are drawn in. A script measures in hundredths of a square from the middle of a prop
 * of the usual size, with its back to the north (-y). Capitals add shapes to the path:
 *
 *   L x y x y ...    a line               S x y x y ...     a line with its corners rounded off
 *   P x y x y ...    a polygon            C x y x y ...     a polygon with its corners rounded off
 *   R x y x y        a rectangle          O x y r           a circle
 *   B x y r [n]      a stone of n corners X x y r inner n   a star of n points
 *
 * Small letters paint the path so far, and brackets repeat or move what they hold:
 *
 *   w  white, outlined          {...}       as written, and mirrored east to west
 *   f  white, finely outlined   [n ...]     n times about the middle
 *   g  grey, finely outlined    <pitch ...> as often as fits across the prop
 *   k  solid ink                (pitch ...) as often as fits from back to front
 *   b  a bold line              @x y percent degrees ...;   moved, scaled and turned
 *   t  a fine line              *x y percent ...;           moved, scaled, and turned at random
 *
 * What follows a ~ is drawn only where squares are large enough to show it. */
#pragma once

#include "draw/prop.h"

typedef enum {
    FIT_SCALED,
    FIT_UPRIGHT,   /* a sign more than a plan, so it is never turned */
    FIT_STRETCHED, /* its edges keep their detail and its middle grows */
    FIT_SHUFFLED,  /* scaled, then turned and mirrored by where it lies */
} Fit;

/* At smaller scales the end of a script is left out. */
enum { DETAIL_POINTS_A_SQUARE = 24 };

typedef struct {
    const char *caption;
    Fit fit;
    const char *script;
} Drawing;

const Drawing *prop_drawing(PropKind kind);

/* Which of its few looks a prop has, by where it lies. 0 for a drawing that does not vary. */
uint32_t prop_look(const Prop *prop);

/* Turned by where it lies, if its fit says so. That is kept out of its look, so that few stamps serve. */
Prop prop_shuffled(const Prop *prop);

/* Gathers props of one kind, so that each small letter of their script paints them all at once. */
typedef struct PropSketch PropSketch;

/* Its paths are painted at `zoom` times their size, with lines no thinner. */
PropSketch *prop_sketch_new(const PropPen *pen, double zoom);
void prop_sketch_free(PropSketch *sketch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PropSketch, prop_sketch_free)

void prop_sketch_add(PropSketch *sketch, const Drawing *drawing, const Prop *prop, Vec centre);

/* Whatever is white and outlined casts a shadow, which falls this many points to the south-east. */
void prop_sketch_shade(const PropSketch *sketch, cairo_t *cr, double fall);
void prop_sketch_paint(const PropSketch *sketch, cairo_t *cr);
