/* The little pictures of an atlas, seen from the side and lit from the left. No two are quite alike. */
#pragma once

#include "draw/style.h"

typedef enum {
    GLYPH_MOUNTAIN,
    GLYPH_SNOW_PEAK,
    GLYPH_HILL,
    GLYPH_BROADLEAF,
    GLYPH_CONIFER,
    GLYPH_PALM,
    GLYPH_TUFT,
    GLYPH_DUNE,
    GLYPH_ICE,
    GLYPH_GRASS,
    GLYPH_WAVE,
    GLYPH_BOULDER,
    GLYPH_BUSH,
    GLYPH_SAND,
    GLYPH_FERN,
    GLYPH_TOADSTOOL,
    GLYPH_SHIP,
    GLYPH_SERPENT,
    GLYPH_TOWN,
    GLYPH_CASTLE,
    GLYPH_DUNGEON,
    GLYPH_KINDS
} GlyphKind;

typedef struct {
    GlyphKind kind;
    Vec foot; /* the middle of its base */
    double width;
    uint64_t quirk; /* seeds its shape */
} Glyph;

Box glyph_bounds(const Glyph *glyph);
void glyph_draw(cairo_t *cr, const Style *style, const Glyph *glyph);

/* The style's shade, from white at 0 to itself at 1. */
Colour wash_of(const Style *style, double strength);

/* Its ink, watered, for what guides the eye and is no part of the country. */
Colour faded_ink(const Style *style);
