#include "draw/cartouche.h"

#include "draw/map/brush.h"

static const double A4_SQUARE_POINTS = 595.0 * 842.0;

/* In points, on A4. */
static const double TITLE_TYPE = 25;
static const double SUBTITLE_TYPE = 10.5;
static const double RULE_HEIGHT = 11;
static const double ROSE_RADIUS = 21;
static const double ROSE_LETTER = 11;
static const double BAR_WIDEST = 72;
static const double BAR_THICKNESS = 3.6;
static const double BAR_OVERHANG = 12;

enum { MOST_TITLE_LINES = 4 };

Lettering lettering_for(const Style *style, Typesetter *typesetter, Vec page_size)
{
    /* A poster is read from further off, but not in proportion. */
    const double unit = pow(page_size.x * page_size.y / A4_SQUARE_POINTS, 0.36);
    return (Lettering){style, typesetter, CLAMP(unit, 0.55, 4)};
}

Font caption_font(const Lettering *lettering)
{
    return (Font){.family = lettering->style->text_font, .size = MAX(6, 8 * lettering->unit)};
}

Label lettering_label(const Lettering *lettering, const char *text, Font font, Vec at)
{
    return (Label){
        .text = text, .font = font, .at = at, .anchor = ANCHOR_CENTRE, .colour = lettering->style->ink};
}

/* An easel that measures in the lettering's units, from `origin`. */
static Easel easel_at(const Lettering *lettering, Canvas *canvas, Vec origin)
{
    return easel_new(canvas, lettering->style, (Projection){lettering->unit, origin});
}

static Brush lettering_brush(const Easel *easel, Nib nib, double width)
{
    return brush_begin(easel, LAYER_TEXT, nib, easel->style->ink, MAX(0.3, width * easel->projection.scale));
}

struct TitleBlock {
    Lettering lettering;
    PangoLayout *title, *subtitle;
    Vec size;
};

static PangoLayout *centred_layout(const Lettering *lettering, const char *text, Font font, double width)
{
    g_autofree char *line = g_strdelimit(g_strdup(text ? text : ""), "\n\r\t", ' ');
    PangoLayout *layout = text_layout(lettering->typesetter, line, font, width, NULL);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_height(layout, -MOST_TITLE_LINES);
    return layout;
}

/* The narrowest measure that needs no more lines and breaks no word leaves the lines even. */
static void even_lines(PangoLayout *layout, int32_t lines, double widest)
{
    const double whole = text_size(layout).x;
    lines = MAX(lines, (int32_t)ceil(whole / widest));
    if (lines == 1)
        return;
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
    for (int32_t tenths = 11; tenths <= 20; tenths++) {
        pango_layout_set_width(layout, pango_units_from_double(MIN(widest, whole / lines * tenths / 10)));
        if (pango_layout_get_line_count(layout) <= lines)
            break;
    }
    pango_layout_set_width(layout, pango_units_from_double(MIN(widest, text_size(layout).x + 1)));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    if (pango_layout_get_line_count(layout) > MOST_TITLE_LINES)
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
}

TitleBlock *title_block_new(const Lettering *lettering, const char *title, const char *subtitle,
                            int32_t lines, double widest)
{
    const double unit = lettering->unit;
    const double letters = title ? (double)g_utf8_strlen(title, -1) : 0;
    const double shrink = CLAMP(sqrt(2 * widest / (MAX(letters, 1) * 0.5 * TITLE_TYPE * unit)), 0.45, 1);
    const Font font = {
        .family = lettering->style->title_font, .size = TITLE_TYPE * unit * shrink, .bold = true};
    TitleBlock *block = g_new0(TitleBlock, 1);
    block->lettering = *lettering;
    block->title = centred_layout(lettering, title, font, 0);
    pango_layout_set_spacing(block->title, pango_units_from_double(-0.27 * font.size));
    even_lines(block->title, lines, widest);
    block->size = vec_add(text_size(block->title), (Vec){0, RULE_HEIGHT * unit - 0.4 * font.size});
    if (subtitle) {
        const Font small = {
            .family = lettering->style->text_font, .size = MAX(7, SUBTITLE_TYPE * unit), .italic = true};
        block->subtitle = centred_layout(lettering, subtitle, small, widest);
        pango_layout_set_ellipsize(block->subtitle, PANGO_ELLIPSIZE_END);
        block->size.x = MAX(block->size.x, text_size(block->subtitle).x);
        block->size.y += text_size(block->subtitle).y;
    }
    block->size.x = MAX(block->size.x, MIN(widest, 60 * unit));
    return block;
}

void title_block_free(TitleBlock *block)
{
    if (!block)
        return;
    g_object_unref(block->title);
    g_clear_object(&block->subtitle);
    g_free(block);
}

Vec title_block_size(const TitleBlock *block)
{
    return block->size;
}

/* A swelled rule, parted by a lozenge. */
static void draw_rule(const Lettering *lettering, Canvas *canvas, Vec centre, double width)
{
    const Easel easel = easel_at(lettering, canvas, centre);
    const double reach = width / 2 / lettering->unit;
    Brush brush = lettering_brush(&easel, NIB_FILL, 0);
    brush_polygon(&brush, (Vec[]){{-4, 0}, {0, -2.6}, {4, 0}, {0, 2.6}}, 4);
    for (int side = -1; side <= 1; side += 2)
        brush_polygon(&brush,
                      (Vec[]){{side * 6.5, 0},
                              {side * 9, -0.75},
                              {side * reach, -0.12},
                              {side * reach, 0.12},
                              {side * 9, 0.75}},
                      5);
    brush_end(&brush);
}

static void draw_centred(Canvas *canvas, PangoLayout *layout, Vec top_middle, Colour ink)
{
    const int measure = pango_layout_get_width(layout);
    const double width = measure > 0 ? pango_units_to_double(measure) : text_size(layout).x;
    text_draw(canvas, LAYER_TEXT, layout, (Vec){top_middle.x - width / 2, top_middle.y}, ink);
}

void title_block_draw(const TitleBlock *block, Canvas *canvas, Vec top_left)
{
    const Colour ink = block->lettering.style->ink;
    const double middle = top_left.x + block->size.x / 2;
    const double type = pango_units_to_double(
        pango_font_description_get_size(pango_layout_get_font_description(block->title)));
    const double foot = top_left.y + block->size.y - (block->subtitle ? text_size(block->subtitle).y : 0);
    draw_centred(canvas, block->title, (Vec){middle, top_left.y - 0.28 * type}, ink);
    draw_rule(&block->lettering, canvas, (Vec){middle, foot - 0.4 * RULE_HEIGHT * block->lettering.unit},
              block->size.x);
    if (block->subtitle)
        draw_centred(canvas, block->subtitle, (Vec){middle, foot}, ink);
}

Vec north_arrow_size(const Lettering *lettering)
{
    return vec_scale((Vec){1.7 * ROSE_RADIUS, 1.85 * ROSE_RADIUS + ROSE_LETTER}, lettering->unit);
}

/* Each point of the rose is half white and half black. */
static void draw_points(const Easel *easel, double turn, double length, double north_length, double waist)
{
    for (int dark = 0; dark <= 1; dark++) {
        Brush brush = lettering_brush(easel, dark ? NIB_FILL : NIB_OUTLINE, 0.5);
        for (int point = 0; point < 4; point++) {
            const double angle = turn + (point - 1) * G_PI / 2;
            const Vec tip = vec_scale(vec_at_angle(angle), point ? length : north_length);
            const Vec right = vec_scale(vec_at_angle(angle + G_PI / 4), waist);
            const Vec left = dark ? (Vec){0, 0} : vec_scale(vec_at_angle(angle - G_PI / 4), waist);
            brush_polygon(&brush, (Vec[]){{0, 0}, left, tip, right}, 4);
        }
        brush_end(&brush);
    }
}

void north_arrow_draw(const Lettering *lettering, Canvas *canvas, Vec top_left)
{
    const double unit = lettering->unit;
    const Vec centre = {top_left.x + north_arrow_size(lettering).x / 2,
                        top_left.y + (ROSE_LETTER + ROSE_RADIUS) * unit};
    const Easel easel = easel_at(lettering, canvas, centre);
    Brush brush = lettering_brush(&easel, NIB_FLAT, 0.5);
    brush_circle(&brush, (Vec){0, 0}, ROSE_RADIUS * 0.56);
    brush_circle(&brush, (Vec){0, 0}, ROSE_RADIUS * 0.48);
    brush_end(&brush);
    draw_points(&easel, G_PI / 4, ROSE_RADIUS * 0.62, ROSE_RADIUS * 0.62, ROSE_RADIUS * 0.16);
    draw_points(&easel, 0, ROSE_RADIUS * 0.85, ROSE_RADIUS, ROSE_RADIUS * 0.2);
    const Font font = {.family = lettering->style->title_font, .size = ROSE_LETTER * unit, .bold = true};
    const Label north = lettering_label(lettering, "N", font, (Vec){centre.x, top_left.y + 0.36 * font.size});
    label_draw(canvas, LAYER_TEXT, lettering->typesetter, &north);
}

ScaleBar scale_bar_of_squares(const Lettering *lettering, SquareScale square, double scale)
{
    static const ScaleBar bars[] = {[SQUARE_5_FEET] = {0, 0, 5, "ft", "1 square = 5 ft"},
                                    [SQUARE_10_FEET] = {0, 0, 10, "ft", "1 square = 10 ft"},
                                    [SQUARE_METRIC] = {0, 0, 1.5, "m", "1 square = 1.5 m"}};
    static const double strides[] = {0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};
    const double widest = BAR_WIDEST * lettering->unit;
    ScaleBar bar = bars[square < G_N_ELEMENTS(bars) ? square : SQUARE_5_FEET];
    size_t stride = 0;
    while (stride + 1 < G_N_ELEMENTS(strides)
           && (strides[stride] < 1 ? strides[stride + 1] * scale <= widest
                                   : strides[stride] * scale * 10 < widest))
        stride++;
    bar.step_points = strides[stride] * scale;
    bar.step_length *= strides[stride];
    bar.steps = MAX(1, (int32_t)(widest / bar.step_points));
    if (bar.steps > 2)
        bar.steps -= bar.steps % 2;
    if (lettering->style->grid == GRID_HEX || lettering->style->grid == GRID_NONE)
        bar.note = NULL;
    return bar;
}

Vec scale_bar_size(const Lettering *lettering, const ScaleBar *bar)
{
    const double type = caption_font(lettering).size;
    const double width = bar->steps * bar->step_points + 2 * BAR_OVERHANG * type / 8;
    return (Vec){MAX(width, bar->note ? 7.5 * type : 0),
                 BAR_THICKNESS * lettering->unit + type * (bar->note ? 2.5 : 1.15)};
}

Vec scale_bar_room(const Lettering *lettering)
{
    return scale_bar_size(lettering, &(ScaleBar){1, BAR_WIDEST * lettering->unit, .note = ""});
}

static void draw_chequers(const Lettering *lettering, const ScaleBar *bar, Canvas *canvas, Vec corner)
{
    const Easel easel = easel_at(lettering, canvas, corner);
    const double step = bar->step_points / lettering->unit;
    for (int dark = 0; dark <= 1; dark++) {
        Brush brush = lettering_brush(&easel, dark ? NIB_FILL : NIB_OUTLINE, 0.6);
        for (int32_t i = 0; i < (dark ? bar->steps : 1); i += 2)
            brush_box(&brush, (Box){i * step, 0, (dark ? i + 1 : bar->steps) * step, BAR_THICKNESS});
        brush_end(&brush);
    }
}

void scale_bar_draw(const Lettering *lettering, const ScaleBar *bar, Canvas *canvas, Vec top_left)
{
    const Font font = caption_font(lettering);
    const double length = bar->steps * bar->step_points;
    const Vec corner = {top_left.x + (scale_bar_size(lettering, bar).x - length) / 2,
                        top_left.y + 1.15 * font.size};
    draw_chequers(lettering, bar, canvas, corner);

    char number[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(number, sizeof number, "%g", bar->steps * bar->step_length);
    g_autofree char *whole = g_strdup_printf("%s %s", number, bar->unit);
    Label label = lettering_label(lettering, "0", font, (Vec){corner.x, top_left.y + 0.4 * font.size});
    label_draw(canvas, LAYER_TEXT, lettering->typesetter, &label);
    label.text = whole;
    label.at.x += length;
    label_draw(canvas, LAYER_TEXT, lettering->typesetter, &label);
    if (!bar->note)
        return;
    label.text = bar->note;
    label.at = (Vec){corner.x + length / 2, corner.y + BAR_THICKNESS * lettering->unit + 0.9 * font.size};
    label_draw(canvas, LAYER_TEXT, lettering->typesetter, &label);
}

static void fill_box(const Style *style, Canvas *canvas, Box box, Colour colour)
{
    if (!colour_shows(style->field))
        return;
    cairo_t *cr = canvas_layer(canvas, LAYER_HATCHING);
    set_colour(cr, colour);
    path_add_box(cr, box);
    cairo_fill(cr);
}

void field_draw(const Style *style, Canvas *canvas, Box box)
{
    fill_box(style, canvas, box, style->field);
}

double plate_padding(const Lettering *lettering)
{
    return colour_shows(lettering->style->field) ? 7 * lettering->unit : 0;
}

void plate_draw(const Lettering *lettering, Canvas *canvas, Box lettered)
{
    fill_box(lettering->style, canvas, box_grown(lettered, plate_padding(lettering)), COLOUR_WHITE);
}
