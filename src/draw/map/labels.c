
#include "draw/map/labels.h"

static const double SMALLEST_NUMBER_POINTS = 8;
static const double LARGEST_NUMBER_POINTS = 30;

const ContentsCode CONTENTS_CODES[CODES] = {
    [CODE_EMPTY] = {"e", "Empty"},
    [CODE_MONSTER] = {"m", "Monster"},
    [CODE_MONSTER_AND_TREASURE] = {"m+t", "Monster, treasure"},
    [CODE_STAIRS] = {"st", "Stairs"},
    [CODE_TRICK] = {"t/t", "Trick or trap"},
    [CODE_TREASURE] = {"tr", "Treasure"},
};

Code area_code(const Area *area)
{
    switch (area->number ? area->entry.contents : CONTENTS_UNDECIDED) {
    case CONTENTS_UNDECIDED:
        return CODES;
    case CONTENTS_MONSTER:
    case CONTENTS_PET:
    case CONTENTS_STRAY:
        return area->entry.has_treasure ? CODE_MONSTER_AND_TREASURE : CODE_MONSTER;
    case CONTENTS_HAZARD:
    case CONTENTS_OBSTACLE:
    case CONTENTS_TRAP:
    case CONTENTS_TRICK:
        return CODE_TRICK;
    case CONTENTS_STAIRS:
        return CODE_STAIRS;
    default:
        return area->entry.has_treasure ? CODE_TREASURE : CODE_EMPTY;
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

static bool is_circled(const MapSpec *spec, const Area *area)
{
    return spec->style->numbers == NUMBERS_CIRCLED && area->number;
}

static double number_size(const MapSpec *spec, const Area *area)
{
    const double size =
        MIN(0.85 * spec->scale, 5.5 + 0.42 * spec->scale) * (is_circled(spec, area) ? 0.82 : 1);
    return CLAMP(size, SMALLEST_NUMBER_POINTS, LARGEST_NUMBER_POINTS);
}

Box number_bounds(const MapSpec *spec, const Floor *floor)
{
    const Area *area = floor->area;
    const double em = number_size(spec, area) / spec->scale;
    const double digits = area->number < 100 ? 2 : trunc(log10(area->number)) + 1;
    const double across = em * (0.22 + 0.26 * digits);
    const double up = is_circled(spec, area) ? across : em * 0.55;
    return (Box){floor->label.x - across, floor->label.y - up, floor->label.x + across, floor->label.y + up};
}

static void draw_label(const Easel *easel, const MapSpec *spec, const Floor *floor)
{
    const Area *area = floor->area;
    const bool circled = is_circled(spec, area);
    const double size = number_size(spec, area);
    const Box bounds = project_box(easel->projection, number_bounds(spec, floor));
    char number[16];
    g_snprintf(number, sizeof number, "%d", area->number);
    Label label = {.text = area->number ? number : area->mark,
                   .font = {.family = easel->style->number_font, .size = size, .bold = true},
                   .at = box_centre(bounds),
                   .anchor = ANCHOR_CENTRE,
                   .colour = easel->style->ink,
                   .halo = circled ? 0 : size * 0.15};
    const char *code =
        spec->codes && area_code(area) < CODES ? CONTENTS_CODES[area_code(area)].letters : NULL;
    if (code && !circled)
        label.at.y -= size * 0.3;
    if (circled)
        draw_ring(easel, floor->label, box_width(bounds) / 2);
    label_draw(easel->canvas, LAYER_NUMBERS, spec->typesetter, &label);
    if (area->number)
        canvas_link_room(easel->canvas, bounds, area->number);

    if (!code)
        return;
    label.text = code;
    label.font = (Font){.family = easel->style->text_font, .size = MAX(6.5, size * 0.7), .italic = true};
    label.at.y = bounds.bottom + label.font.size * (circled ? 0.5 : -0.12);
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
