/* Room numbers, passage marks and contents codes. */
#include "draw/map/art.h"

static const double SMALLEST_NUMBER_POINTS = 8;
static const double LARGEST_NUMBER_POINTS = 22;

static const char *contents_code(const Entry *entry)
{
    switch (entry->contents) {
    case CONTENTS_UNDECIDED:
        return NULL;
    case CONTENTS_MONSTER:
    case CONTENTS_PET:
    case CONTENTS_STRAY:
        return entry->has_treasure ? "m+t" : "m";
    case CONTENTS_HAZARD:
    case CONTENTS_OBSTACLE:
    case CONTENTS_TRAP:
    case CONTENTS_TRICK:
        return "t/t";
    case CONTENTS_STAIRS:
        return "st";
    default:
        return entry->has_treasure ? "tr" : "e";
    }
}

static void draw_ring(const Easel *easel, Vec centre, double radius_points)
{
    Brush brush = brush_begin(easel, LAYER_NUMBERS, NIB_OUTLINE, easel->style->ink, easel->weights.prop);
    const double reach = radius_points / easel->projection.scale;
    Vec corners[8];
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        const Vec corner = vec_add(centre, vec_scale(vec_at_angle((double)i * G_PI / 4), reach * 1.06));
        corners[i] = wobbled(corner, easel->style->wobble * 1.5, SALT_GRID);
    }
    brush_blob(&brush, corners, G_N_ELEMENTS(corners));
    brush_end(&brush);
}

static void draw_label(const Easel *easel, const MapSpec *spec, const Floor *floor)
{
    const Area *area = floor->area;
    const bool circled = easel->style->numbers == NUMBERS_CIRCLED && area->number;
    const double size =
        CLAMP(spec->scale * (circled ? 0.62 : 0.8), SMALLEST_NUMBER_POINTS, LARGEST_NUMBER_POINTS);
    char number[16];
    g_snprintf(number, sizeof number, "%d", area->number);
    Label label = {.text = area->number ? number : area->mark,
                   .font = {.family = easel->style->number_font, .size = size, .bold = true},
                   .at = project(easel->projection, floor->label),
                   .anchor = ANCHOR_CENTRE,
                   .colour = easel->style->ink,
                   .halo = circled ? 0 : size * 0.16};
    const Vec reach = {size * (0.22 + 0.26 * (double)MAX(2, strlen(label.text))), size * 0.6};
    if (circled)
        draw_ring(easel, floor->label, reach.x);
    label_draw(easel->canvas, LAYER_NUMBERS, spec->typesetter, &label);
    if (area->number)
        canvas_link_room(
            easel->canvas,
            (Box){label.at.x - reach.x, label.at.y - reach.y, label.at.x + reach.x, label.at.y + reach.y},
            area->number);

    label.text = spec->codes ? contents_code(&area->entry) : NULL;
    if (!label.text)
        return;
    label.font = (Font){.family = easel->style->text_font, .size = MAX(6.5, size * 0.7), .italic = true};
    label.at.y += (circled ? reach.x : size * 0.4) + label.font.size * 0.5;
    label.halo = size * 0.12;
    label_draw(easel->canvas, LAYER_NUMBERS, spec->typesetter, &label);
}

void draw_labels(const Easel *easel, const MapSpec *spec)
{
    const Box visible = box_grown(easel->visible, 2 * LARGEST_NUMBER_POINTS / spec->scale);
    EACH_VALUE (const Floor, floor, spec->plan->floors)
        if ((floor->area->number || floor->area->mark) && box_contains(visible, floor->label))
            draw_label(easel, spec, floor);
}
