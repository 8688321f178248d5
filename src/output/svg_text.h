/* Text in an SVG: outlines, each defined once, or text that can be edited. */
#pragma once

#include "draw/canvas_target.h"
#include "output/svg_cache.h"

typedef struct GlyphWriter GlyphWriter;

GlyphWriter *glyph_writer_new(GString *definitions, SvgCache *cache, bool live);
void glyph_writer_free(GlyphWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GlyphWriter, glyph_writer_free)

void glyph_writer_append(GlyphWriter *writer, GString *svg, const GlyphRun *run,
                         const cairo_matrix_t *matrix);
