/* Paths in points on the page. Each ink_ call paints the path and ends it. */
#pragma once

#include "draw/canvas.h"
#include "draw/world/mapping.h"

void path_add_points(cairo_t *cr, const Vec *points, size_t count, bool closed);

void path_add_disc(cairo_t *cr, Vec centre, double radius);

/* Those of an array of Line that may touch the box, moved by `shift`. */
void path_add_lines(cairo_t *cr, const GArray *lines, Box box, Vec shift);

/* The outline of the net, or the frame of a region. */
void path_add_outline(cairo_t *cr, const Mapping *mapping);

void ink_fill(cairo_t *cr, Colour colour);
void ink_stroke(cairo_t *cr, Colour colour, double width);

/* Dots, when a dash has no length. */
void ink_dash(cairo_t *cr, Colour colour, double width, double dash, double gap);
