/* The paper that a plan covers: its floors, with a rim round them. */
#pragma once

#include "draw/map.h"

/* Paints it in the context's colour. `rim` is in the context's units. */
void silhouette_paint(cairo_t *cr, const Plan *plan, Projection projection, double rim);

/* A blank 8-bit picture to paint it on, in which any pixel that it touches is then not zero. */
cairo_t *silhouette_context(Size pixels);
const unsigned char *silhouette_row(cairo_t *cr, int32_t y);
