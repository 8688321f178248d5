
#include "draw/map/labels.h"

#include "draw/map/art.h"
#include "plan/label.h"

static const double SMALLEST_NUMBER_POINTS = 8;
static const double LARGEST_NUMBER_POINTS = 30;

/* Any label this small fits where the plan put it. */
static const double HALF_USUAL_LABEL_SQUARES = 0.5;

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

static Box number_bounds(const MapSpec *spec, const Floor *floor)
{
    const Area *area = floor->area;
    const double em = number_size(spec, area) / spec->scale;
    const double digits = area->number ? trunc(log10(area->number)) + 1 : (double)strlen(area->mark);
    const double across = em * (0.2 + 0.265 * (is_circled(spec, area) ? MAX(2, digits) : digits));
    const Vec half = {across, is_circled(spec, area) ? across : em * (spec->codes ? 0.85 : 0.52)};
    Vec at = floor->label;
    if (MAX(half.x, half.y) > HALF_USUAL_LABEL_SQUARES) {
        const Point size = point_from_vec(vec_scale(half, 2));
        at = vec_from_point(label_place_larger(area, point_from_vec(at), (Size){size.x, size.y}));
    }
    return (Box){at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y};
}

Box *labels_new(const MapSpec *spec)
{
    Box *labels = g_new(Box, spec->plan->floors->len + 1);
    EACH_VALUE (const Floor, floor, spec->plan->floors)
        labels[floor_index] =
            floor->area->number || floor->area->mark ? number_bounds(spec, floor) : BOX_EMPTY;
    return labels;
}

static void draw_label(const Easel *easel, const MapSpec *spec, const Area *area, Box squares)
{
    const bool circled = is_circled(spec, area);
    const double size = number_size(spec, area);
    const Box bounds = project_box(easel->projection, squares);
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
    /* A passage may have no room for a halo between its walls. */
    if (!area->number)
        label.halo = CLAMP((0.8 * spec->scale - 0.66 * size) / 2, 0, label.halo);
    if (code && !circled)
        label.at.y -= size * 0.3;
    if (circled)
        draw_ring(easel, box_centre(squares), box_width(bounds) / 2);
    label_draw(easel->canvas, LAYER_NUMBERS, spec->typesetter, &label);
    if (area->number)
        canvas_link_room(easel->canvas, bounds, area->number);

    if (!code)
        return;
    label.text = code;
    label.font = (Font){.family = easel->style->text_font, .size = MAX(6.5, size * 0.7), .italic = true};
    label.at.y =
        circled ? bounds.bottom + label.font.size * 0.5 : label.at.y + size * 0.42 + label.font.size * 0.45;
    label.halo = size * 0.12;
    label_draw(easel->canvas, LAYER_NUMBERS, spec->typesetter, &label);
}

void draw_labels(const Easel *easel, const MapSpec *spec, const Box *labels)
{
    EACH_VALUE (const Floor, floor, spec->plan->floors)
        if (box_overlaps(labels[floor_index], easel->visible))
            draw_label(easel, spec, floor->area, labels[floor_index]);
}
