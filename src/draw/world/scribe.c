#include "draw/world/scribe.h"

#include <string.h>

static const double LINE_SPACING_EMS = 1.12;
static const double NAME_GAP_POINTS = 1.2;

double chart_type_size(const Chart *chart, double on_region)
{
    return on_region * (chart->spec.mapping.home ? 1 : CLAMP(chart->spec.mapping.edge / 200, 0.78, 1));
}

bool chart_shows(const Chart *chart, Spot spot, Vec *point)
{
    return mapping_point(&chart->spec.mapping, spot, point) && survey_shows(&chart->survey, *point);
}

Label scribe_label(const Scribe *scribe, const char *text, double size)
{
    const Lettering *lettering = &scribe->chart->spec.lettering;
    Label label = lettering_label(lettering, text,
                                  (Font){.family = lettering->style->text_font, .size = size}, (Vec){0});
    label.halo = 1.1;
    return label;
}

/* With room for the tails of letters. */
static Box extent_of(const Scribe *scribe, const Label *label)
{
    Box box = label_bounds(scribe->chart->spec.lettering.typesetter, label);
    box.bottom += label->font.size * 0.14;
    return box;
}

static Box box_moved(Box box, Vec by)
{
    return (Box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

void scribe_set(const Scribe *scribe, const Label *label, double angle)
{
    Caption caption = {*label, angle, false};
    caption.label.text = g_strdup(label->text);
    /* Open water is tinted, and a halo would show on it. */
    if (field_at(&scribe->chart->survey.inland, label->at) < 0
        && space_is_free(scribe->space, extent_of(scribe, label), TAKEN_BY_COAST | TAKEN_BY_RIPPLE))
        caption.label.halo = 0;
    g_array_append_val(scribe->chart->captions, caption);
    if (angle == 0)
        space_take(scribe->space, extent_of(scribe, label), TAKEN_BY_NAME);
}

static bool has_room(const Scribe *scribe, Box box)
{
    return survey_shows_box(&scribe->chart->survey, box_grown(box, NAME_GAP_POINTS))
           && space_is_free(scribe->space, box_grown(box, NAME_GAP_POINTS), TAKEN_BY_NAME);
}

/* How much line work a name there would hide. */
static double clutter_in(const Scribe *scribe, Box box)
{
    return 1.5 * space_count(scribe->space, box, TAKEN_BY_COAST)
           + 1.5 * space_count(scribe->space, box, TAKEN_BY_RIVER | TAKEN_BY_ROUTE)
           + 0.6 * space_count(scribe->space, box, TAKEN_BY_OUTLINE)
           + 0.12 * space_count(scribe->space, box, TAKEN_BY_RIPPLE);
}

static bool suits(const Survey *survey, const Wish *wish, Vec point)
{
    const bool on_land = field_at(&survey->inland, point) > 0;
    if (wish->footing == OVER_TERRAIN)
        return survey_ground(survey, point)->terrain == wish->terrain;
    return wish->footing == OVER_ANYTHING || on_land == (wish->footing == OVER_LAND);
}

static bool has_footing(const Scribe *scribe, const Wish *wish, Box box)
{
    enum { ACROSS = 8, DOWN = 3 };
    const Survey *survey = &scribe->chart->survey;
    const Box around = box_grown(box, wish->footing == OVER_TERRAIN ? 8 : 1);
    int32_t misses = 0;
    for (int32_t column = 0; column < ACROSS; column++)
        for (int32_t row = 0; row < DOWN; row++)
            misses += !suits(survey, wish,
                             (Vec){around.left + box_width(around) * column / (ACROSS - 1),
                                   around.top + box_height(around) * row / (DOWN - 1)});
    const bool is_loose = wish->footing == OVER_TERRAIN && !terrain_is_water(wish->terrain);
    if (misses > (is_loose ? 7 : 0))
        return false;
    return !wish->body
           || survey->world->planet.body[mapping_spot(&survey->mapping, box_centre(box)).face] == wish->body;
}

/* Tries places on a widening spiral. Returns the cost of the best, or INFINITY. */
static double find_place(const Scribe *scribe, Box extent, const Wish *wish, Vec *best)
{
    const double golden_angle = 2.399963;
    const int32_t tries = (int32_t)CLAMP(wish->reach * 3, 24, 500);
    double least = INFINITY;
    for (int32_t i = 0; i < tries; i++) {
        const double distance = wish->reach * sqrt((double)i / tries);
        if (distance > least)
            break;
        const Vec at =
            vec_add(wish->at, vec_scale((Vec){cos(i * golden_angle), sin(i * golden_angle)}, distance));
        const Box box = box_moved(extent, at);
        if (!has_footing(scribe, wish, box) || !has_room(scribe, box))
            continue;
        const double cost = distance + clutter_in(scribe, box) * 0.8;
        if (cost < least) {
            least = cost;
            *best = at;
        }
    }
    return least;
}

/* The space nearest the middle of the text, or NULL. */
static const char *best_break(const char *text)
{
    const char *middle = text + strlen(text) / 2;
    const char *best = NULL;
    for (const char *space = strchr(text, ' '); space; space = strchr(space + 1, ' '))
        if (!best || ABS(space - middle) < ABS(best - middle))
            best = space;
    return best;
}

bool scribe_near(const Scribe *scribe, Label label, Wish wish)
{
    Vec whole_at = {0}, broken_at = {0};
    const double whole_cost = find_place(scribe, extent_of(scribe, &label), &wish, &whole_at);
    const char *space = best_break(label.text);
    g_autofree char *first_line = space ? g_strndup(label.text, (gsize)(space - label.text)) : NULL;
    Label lines[2] = {label, label};
    double broken_cost = INFINITY;
    for (int32_t i = 0; i < 2 && space; i++) {
        lines[i].text = i ? space + 1 : first_line;
        lines[i].at.y = (i - 0.5) * LINE_SPACING_EMS * label.font.size;
    }
    if (space)
        broken_cost = find_place(
            scribe, box_union(extent_of(scribe, &lines[0]), extent_of(scribe, &lines[1])), &wish, &broken_at);
    if (broken_cost + 8 < whole_cost) {
        for (int32_t i = 0; i < 2; i++) {
            lines[i].at = vec_add(lines[i].at, broken_at);
            scribe_set(scribe, &lines[i], 0);
        }
    } else if (isfinite(whole_cost)) {
        label.at = whole_at;
        scribe_set(scribe, &label, 0);
    }
    return isfinite(MIN(whole_cost, broken_cost));
}

bool scribe_beside(const Scribe *scribe, Label label, Box mark)
{
    static const Vec SIDES[] = {{1, 0},     {-1, 0},   {0, 1},   {0, -1},   {1, -0.7}, {1, 0.7},
                                {-1, -0.7}, {-1, 0.7}, {0.7, 1}, {-0.7, 1}, {0.7, -1}, {-0.7, -1}};
    const Box extent = extent_of(scribe, &label);
    const Vec apart = {(box_width(mark) + box_width(extent)) / 2 + NAME_GAP_POINTS + 1.05,
                       (box_height(mark) + box_height(extent)) / 2 + NAME_GAP_POINTS + 1.05};
    double least = INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(SIDES); i++) {
        const Vec offset = {SIDES[i].x * apart.x, SIDES[i].y * apart.y};
        const Vec at = vec_subtract(vec_add(box_centre(mark), offset), box_centre(extent));
        const Box box = box_moved(extent, at);
        const double cost = has_room(scribe, box) ? 4.0 * (double)i + clutter_in(scribe, box) : INFINITY;
        if (cost < least) {
            least = cost;
            label.at = at;
        }
    }
    if (isfinite(least))
        scribe_set(scribe, &label, 0);
    return isfinite(least);
}

/* Beside the line from one point to the other, as near as it can be without touching the river. */
bool scribe_along(const Scribe *scribe, Label label, Vec from, Vec to)
{
    const Vec along = vec_unit(to.x >= from.x ? vec_subtract(to, from) : vec_subtract(from, to));
    const double half_length = box_width(extent_of(scribe, &label)) / 2, half_height = label.font.size * 0.42;
    static const double OFFSETS[] = {-6.5, 6.5, -8, 8};
    for (size_t i = 0; i < G_N_ELEMENTS(OFFSETS); i++) {
        label.at = vec_add(vec_between(from, to, 0.5), vec_scale(vec_right(along), OFFSETS[i]));
        const Vec start = vec_subtract(label.at, vec_scale(along, half_length - 2));
        const Vec end = vec_add(label.at, vec_scale(along, half_length - 2));
        bool clear = true;
        for (int32_t step = 0; step <= 12 && clear; step++) {
            const Box box = box_about(vec_between(start, end, step / 12.0), half_height, half_height);
            clear = has_room(scribe, box)
                    && space_is_free(scribe->space, box, TAKEN_BY_RIVER | TAKEN_BY_COAST | TAKEN_BY_ROUTE);
        }
        if (clear) {
            scribe_set(scribe, &label, atan2(along.y, along.x));
            space_take_line(scribe->space, start, end, half_height, TAKEN_BY_NAME);
            return true;
        }
    }
    return false;
}
