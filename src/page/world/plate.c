#include "page/world/plate.h"

/* In the plate's own points. A poster gains detail up to the most, and after that only size. */
static const Vec LEAST_SIZE = {740, 480};
static const double TRUE_SIZE_UP_TO = 1150;
static const double MOST_LENGTH = 2000;
static const double MOST_ASPECT = 2.4;
static const double FOOTER_TYPE = 6;

Plate *plate_new(const Atlas *atlas, Sheet sheet)
{
    const Vec room = {box_width(sheet.frame), box_height(sheet.frame)};
    const Vec size = {MIN(room.x, room.y * MOST_ASPECT), MIN(room.y, room.x * MOST_ASPECT)};
    const double longer = MAX(size.x, size.y), shorter = MIN(size.x, size.y);
    const double enlarged = MAX(sqrt(longer / TRUE_SIZE_UP_TO), longer / MOST_LENGTH);
    const double scale =
        longer > TRUE_SIZE_UP_TO ? enlarged : MIN(1, MIN(longer / LEAST_SIZE.x, shorter / LEAST_SIZE.y));
    Plate *plate = g_new0(Plate, 1);
    plate->lettering = (Lettering){atlas->style, atlas->typesetter, 1};
    plate->paper = sheet.size;
    cairo_matrix_init_scale(&plate->placement, scale, scale);
    plate->frame =
        box_about(vec_scale(box_centre(sheet.frame), 1 / scale), size.x / scale / 2, size.y / scale / 2);
    return plate;
}

static void plate_free(void *data)
{
    Plate *plate = data;
    world_chart_free(plate->chart);
    g_clear_pointer(&plate->title, title_block_free);
    g_clear_pointer(&plate->locator_coasts, g_array_unref);
    g_free(plate->footer);
    g_free(plate);
}

void plate_set_footer(Plate *plate, char *footer)
{
    plate->footer = footer;
    plate->frame.bottom -= 1.8 * FOOTER_TYPE;
}

void plate_write(const Plate *plate, Canvas *canvas, const char *text, Font font, Vec at, Anchor anchor)
{
    Label label = lettering_label(&plate->lettering, text, font, at);
    label.anchor = anchor;
    label_draw(canvas, LAYER_TEXT, plate->lettering.typesetter, &label);
}

static void draw_footer(const Plate *plate, Canvas *canvas)
{
    Label label = lettering_label(&plate->lettering, plate->footer, (Font){FONT_SANS, .size = FOOTER_TYPE},
                                  (Vec){box_centre(plate->frame).x, plate->frame.bottom + 1.3 * FOOTER_TYPE});
    label.font.size *=
        MIN(1, box_width(plate->frame) / box_width(label_bounds(plate->lettering.typesetter, &label)));
    label_draw(canvas, LAYER_TEXT, plate->lettering.typesetter, &label);
}

static void paint(Canvas *canvas, void *data)
{
    const Plate *plate = data;
    const double scale = plate->placement.xx;
    if (scale != 1)
        canvas_push_placed(canvas, &plate->placement,
                           (Box){0, 0, plate->paper.x / scale, plate->paper.y / scale});
    chart_draw(plate->chart, canvas);
    if (plate->finish)
        plate->finish(plate, canvas);
    if (plate->title)
        title_block_draw(plate->title, canvas, plate->title_at);
    if (plate->footer)
        draw_footer(plate, canvas);
    if (scale != 1)
        canvas_pop_clip(canvas);
}

void plate_add_page(Plate *plate, const Atlas *atlas, const char *bookmark)
{
    Page *page = document_add_page(atlas->document, plate->paper, paint, plate, plate_free);
    page_add_bookmark(page, bookmark, 0, false, (Vec){0});
}
