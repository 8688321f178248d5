
#include "draw/map/labels.h"

#include "draw/map/art.h"
#include "model/area.h"
#include "plan/label.h"

static const double SMALLEST_NUMBER_POINTS = 8;
static const double LARGEST_NUMBER_POINTS = 30;
static const double DIGIT_EMS = 0.53;
static const double HALO_EMS = 0.15;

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
    const double size = MIN(0.85 * spec->scale, 5.5 + 0.42 * spec->scale)
                        * (is_circled(spec, area) || area->number >= 100 ? 0.82 : 1);
    return CLAMP(size, SMALLEST_NUMBER_POINTS, LARGEST_NUMBER_POINTS);
}

static double digits_of(const Area *area)
{
    return area->number ? trunc(log10(area->number)) + 1 : (double)strlen(area->mark);
}

double smallest_number_width(const Area *room)
{
    return SMALLEST_NUMBER_POINTS * (DIGIT_EMS * digits_of(room) + 2 * HALO_EMS);
}

/* Half the width and height, in squares. */
static Vec label_reach(const MapSpec *spec, const Area *area, double size, double halo)
{
    const double digits = digits_of(area);
    const double ring = size * (0.2 + DIGIT_EMS / 2 * MAX(2, digits));
    const Vec points = {size * DIGIT_EMS / 2 * digits + halo,
                        size * (spec->codes && area->number ? 0.68 : 0.34) + halo};
    return vec_scale(is_circled(spec, area) ? (Vec){ring, ring} : points, 1 / spec->scale);
}

static bool lies_on_link(const Area *area, Point place)
{
    EACH (const Link, link, area->links)
        if (rect_overlaps(link->place, (Rect){place.x, place.y, 1, 1}))
            return true;
    return false;
}

/* In a cramped room the number shrinks as far as it may, and at last gives up most of its halo. */
static FloorLabel fit_label(const MapSpec *spec, const Floor *floor)
{
    const double full = number_size(spec, floor->area);
    const FloorLabel tries[] = {
        {.size = full, .halo = HALO_EMS * full},
        {.size = MAX(SMALLEST_NUMBER_POINTS, 0.75 * full),
         .halo = HALO_EMS * MAX(SMALLEST_NUMBER_POINTS, 0.75 * full)},
        {.size = SMALLEST_NUMBER_POINTS, .halo = HALO_EMS * SMALLEST_NUMBER_POINTS / 3}};
    /* A thumbnail shows no furniture for the number to keep clear of. */
    Point place = spec->thumbnail ? area_heart(floor->area) : point_from_vec(floor->label);
    for (const FloorLabel *label = tries;; label++) {
        const Vec reach = label_reach(spec, floor->area, label->size, label->halo);
        const Point room = point_from_vec(
            vec_add(vec_scale(reach, 2), (Vec){spec->style->wall_width, spec->style->wall_width}));
        const bool fits =
            spec->thumbnail
                ? area_holds(floor->area, (Rect){place.x - room.x / 2, place.y - room.y / 2, room.x, room.y})
                : label_find_room(floor->area, (Size){room.x, room.y}, &place)
                      || label_nudge(floor->area, (Size){room.x, room.y}, &place);
        if (fits || label == tries + G_N_ELEMENTS(tries) - 1) {
            const Vec at = vec_from_point(place);
            /* On a stair or a shaft it is lost without the whole of it. */
            const double halo = lies_on_link(floor->area, place) ? HALO_EMS * label->size : label->halo;
            return (FloorLabel){
                {at.x - reach.x, at.y - reach.y, at.x + reach.x, at.y + reach.y}, label->size, halo};
        }
    }
}

FloorLabel *labels_new(const MapSpec *spec)
{
    FloorLabel *labels = g_new(FloorLabel, spec->plan->floors->len + 1);
    EACH_VALUE (const Floor, floor, spec->plan->floors)
        labels[floor_index] = floor->area->number || floor->area->mark ? fit_label(spec, floor)
                                                                       : (FloorLabel){.squares = BOX_EMPTY};
    return labels;
}

static void draw_label(const Easel *easel, const MapSpec *spec, const Area *area, const FloorLabel *fitted)
{
    const bool circled = is_circled(spec, area);
    const double size = fitted->size;
    const Box bounds = project_box(easel->projection, fitted->squares);
    char number[16];
    g_snprintf(number, sizeof number, "%d", area->number);
    Label label = {.text = area->number ? number : area->mark,
                   .font = {.family = easel->style->number_font, .size = size, .bold = true},
                   .at = box_centre(bounds),
                   .anchor = ANCHOR_CENTRE,
                   .colour = easel->style->ink,
                   .halo = circled ? 0 : fitted->halo};
    const char *code =
        spec->codes && area_code(area) < CODES ? CONTENTS_CODES[area_code(area)].letters : NULL;
    if (code && !circled)
        label.at.y -= size * 0.3;
    if (circled)
        draw_ring(easel, box_centre(fitted->squares), box_width(bounds) / 2);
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

void draw_labels(const Easel *easel, const MapSpec *spec, const FloorLabel *labels)
{
    EACH_VALUE (const Floor, floor, spec->plan->floors)
        if (box_overlaps(labels[floor_index].squares, easel->visible))
            draw_label(easel, spec, floor->area, &labels[floor_index]);
}
