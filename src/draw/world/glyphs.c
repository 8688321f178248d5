#include "draw/world/quill.h"

static const struct {
    GlyphArtist *draw;
    double height; /* in widths */
    double weight; /* of its lines, in points, when it is 10 points wide */
} KINDS[GLYPH_KINDS] = {
    [GLYPH_MOUNTAIN] = {draw_mountain, 0.72, 0.55},
    [GLYPH_SNOW_PEAK] = {draw_snow_peak, 0.72, 0.5},
    [GLYPH_HILL] = {draw_hill, 0.36, 0.6},
    [GLYPH_BROADLEAF] = {draw_broadleaf, 1.15, 0.52},
    [GLYPH_CONIFER] = {draw_conifer, 1.55, 0.6},
    [GLYPH_PALM] = {draw_palm, 1.1, 0.65},
    [GLYPH_TUFT] = {draw_tuft, 0.45, 0.45},
    [GLYPH_DUNE] = {draw_dune, 0.25, 0.45},
    [GLYPH_ICE] = {draw_ice, 0.38, 0.42},
    [GLYPH_GRASS] = {draw_grass, 0.5, 0.55},
    [GLYPH_WAVE] = {draw_wave, 0.15, 0.38},
    [GLYPH_BOULDER] = {draw_boulder, 0.68, 0.55},
    [GLYPH_BUSH] = {draw_bush, 0.65, 0.55},
    [GLYPH_SAND] = {draw_sand, 0.4, 0.5},
    [GLYPH_FERN] = {draw_fern, 0.62, 0.42},
    [GLYPH_TOADSTOOL] = {draw_toadstool, 0.95, 0.55},
    [GLYPH_SHIP] = {draw_ship, 1.05, 0.36},
    [GLYPH_SERPENT] = {draw_serpent, 0.48, 0.3},
    [GLYPH_TOWN] = {draw_town, 0.95, 0.6},
    [GLYPH_CASTLE] = {draw_castle, 1.1, 0.6},
    [GLYPH_DUNGEON] = {draw_dungeon_mouth, 0.85, 0.6},
};

Box glyph_bounds(const Glyph *glyph)
{
    return (Box){glyph->foot.x - glyph->width / 2, glyph->foot.y - glyph->width * KINDS[glyph->kind].height,
                 glyph->foot.x + glyph->width / 2, glyph->foot.y};
}

void glyph_draw(cairo_t *cr, const Style *style, const Glyph *glyph)
{
    const double weight = KINDS[glyph->kind].weight * sqrt(glyph->width / 10);
    Quill quill = {cr, style, glyph->foot, glyph->width, weight, {glyph->quirk}};
    KINDS[glyph->kind].draw(&quill);
}

static Colour watered(Colour colour, double strength)
{
    return (Colour){1 - (1 - colour.red) * strength, 1 - (1 - colour.green) * strength,
                    1 - (1 - colour.blue) * strength};
}

Colour wash_of(const Style *style, double strength)
{
    return watered(style->shade, strength);
}

Colour faded_ink(const Style *style)
{
    return watered(style->ink, 0.62);
}
