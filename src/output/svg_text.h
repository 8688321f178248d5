/* Text in an SVG: outlines, each defined once, or text that can be edited. */
#pragma once

#include "draw/canvas_target.h"
#include "output/svg_shapes.h"

typedef struct Lettering Lettering;

Lettering *lettering_new(Definitions *definitions, bool live);
void lettering_free(Lettering *lettering);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lettering, lettering_free)

void lettering_append(Lettering *lettering, GString *svg, const GlyphRun *run, const cairo_matrix_t *matrix);
