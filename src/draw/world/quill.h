/* Drawing one glyph, in its own measure: x runs from -0.5 to 0.5 across its width, and y up from its foot.
 * Lines are filled shapes, which lets them swell and taper and is quicker than stroking. */
#pragma once

#include "base/random.h"
#include "draw/world/glyphs.h"

typedef struct {
    cairo_t *cr;
    const Style *style;
    Vec foot;
    double width;
    double weight; /* of the usual line, in points */
    Random random;
} Quill;

enum { MOST_QUILL_POINTS = 16 };

/* From -reach to reach. */
double quill_stray(Quill *quill, double reach);

/* The point, moved by up to `reach` each way. */
Vec quill_near(Quill *quill, double x, double y, double reach);

/* These add to the path, until quill_fill paints it. Weights are multiples of the usual. */
void quill_shape(Quill *quill, const Vec *points, size_t count);
void quill_line(Quill *quill, const Vec *points, size_t count, double first, double middle, double last);
void quill_curve(Quill *quill, Vec from, Vec pull, Vec to, double first, double middle, double last);
void quill_flick(Quill *quill, Vec from, Vec to, double weight);
void quill_dot(Quill *quill, Vec at, double weight);

/* A closed shape that bulges outward between each corner and the next, which run anticlockwise. */
void quill_cloud(Quill *quill, const Vec *corners, size_t count);

void quill_fill(Quill *quill, Colour colour);

/* A line for each of glyphs_relief.c, glyphs_sea.c, glyphs_growth.c and glyphs_sites.c. */
typedef void GlyphArtist(Quill *quill);
GlyphArtist draw_mountain, draw_snow_peak, draw_hill, draw_dune, draw_ice, draw_boulder, draw_sand;
GlyphArtist draw_wave, draw_ship, draw_serpent;
GlyphArtist draw_broadleaf, draw_conifer, draw_palm, draw_tuft, draw_grass, draw_bush, draw_fern,
    draw_toadstool;
GlyphArtist draw_town, draw_castle, draw_dungeon_mouth;
