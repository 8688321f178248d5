/* The lines of the figures on typeset pages. */
#pragma once

#include "draw/canvas.h"

/* Strokes the path with a round pen. `dash` is the length of dashes and gaps, or 0. */
void pen_stroke(cairo_t *cr, double grey, double width, double dash);
