/* What stands round a map: its title, north arrow and scale bar. Lengths are in points. */
#pragma once

#include "draw/style.h"
#include "draw/text.h"
#include "model/recipe.h"

typedef struct {
    const Style *style;
    Typesetter *typesetter;
    double unit; /* what sizes are multiplied by: 1 on A4 */
} Lettering;

Lettering lettering_for(const Style *style, Typesetter *typesetter, Vec page_size);

/* The type of captions: never too small to read. */
Font caption_font(const Lettering *lettering);

/* One centred line in the style's ink. */
Label lettering_label(const Lettering *lettering, const char *text, Font font, Vec at);

/* A title over a rule, and under that an optional subtitle. */
typedef struct TitleBlock TitleBlock;

/* The title takes up to `lines` even lines. It takes more, and then smaller type, to stay within `widest`. */
TitleBlock *title_block_new(const Lettering *lettering, const char *title, const char *subtitle,
                            int32_t lines, double widest);
void title_block_free(TitleBlock *block);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TitleBlock, title_block_free)

Vec title_block_size(const TitleBlock *block);
void title_block_draw(const TitleBlock *block, Canvas *canvas, Vec top_left);

Vec north_arrow_size(const Lettering *lettering);
void north_arrow_draw(const Lettering *lettering, Canvas *canvas, Vec top_left);

typedef struct {
    int32_t steps;
    double step_points;
    double step_length; /* in `unit`s */
    const char *unit;   /* "ft" */
    const char *note;   /* under the bar; or NULL */
} ScaleBar;

/* A bar of whole squares, for a map of `scale` points a square. It is no wider than scale_bar_room. */
ScaleBar scale_bar_of_squares(const Lettering *lettering, SquareScale square, double scale);

/* The space to keep for a bar of squares before the scale is known. */
Vec scale_bar_room(const Lettering *lettering);

Vec scale_bar_size(const Lettering *lettering, const ScaleBar *bar);
void scale_bar_draw(const Lettering *lettering, const ScaleBar *bar, Canvas *canvas, Vec top_left);

/* Where the style has a field: fills the box with it, and clears a white plate in it for lettering. */
void field_draw(const Style *style, Canvas *canvas, Box box);
void plate_draw(const Lettering *lettering, Canvas *canvas, Box lettered);

/* How far a plate reaches beyond its lettering; 0 where the style has no field. */
double plate_padding(const Lettering *lettering);
