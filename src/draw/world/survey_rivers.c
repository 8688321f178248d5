#include "draw/world/survey.h"

#include "base/each.h"
#include "world/rivers.h"

/* A river shows once the land that feeds it is about this many points square. */
static const double LEAST_BASIN_POINTS = 23;
static const double LEAST_NET_BASIN_POINTS = 13;
static const double REACH_POINTS = 3.2;
static const double BANKED_POINTS = 2.4; /* from this width on, a river is drawn with two banks */
static const double PEN_STEPS = 10;      /* widths to a point */

static const Noise BANK_NOISE = {.salt = 20, {15, OCTAVES}, .strength = 25, .persistence = 57};

typedef struct {
    Survey *survey;
    int64_t least_flow;
    Field banks; /* from the middle of the nearest wide river, in its half widths; made when first needed */
    GArray *points;
    Stream stream; /* being gathered */
} Cartographer;

static void stream_clear(void *stream)
{
    g_free(((Stream *)stream)->line.points);
}

/* Cuts the corners, but keeps both ends where they are. */
static void finish_stream(Cartographer *maker)
{
    const guint count = maker->points->len;
    if (count == 0)
        return;
    const Vec *corners = &g_array_index(maker->points, Vec, 0);
    Line *line = &maker->stream.line;
    *line = (Line){g_new(Vec, 2 * (gsize)count), 0, false, box_including(BOX_EMPTY, corners[0])};
    line->points[line->count++] = corners[0];
    for (guint i = 1; i < count; i++) {
        line->points[line->count++] = vec_between(corners[i - 1], corners[i], 0.25);
        line->points[line->count++] = vec_between(corners[i - 1], corners[i], 0.75);
        line->bounds = box_including(line->bounds, corners[i]);
    }
    line->points[line->count++] = corners[count - 1];
    line->count = points_thin(line->points, line->count);
    g_array_append_val(maker->survey->streams, maker->stream);
    g_array_set_size(maker->points, 0);
}

static void extend_stream(Cartographer *maker, Vec from, Vec to, double width, uint64_t river)
{
    GArray *points = maker->points;
    width = round(width * PEN_STEPS) / PEN_STEPS;
    if (points->len == 0 || width != maker->stream.width || river != maker->stream.river
        || vec_length(vec_subtract(from, g_array_index(points, Vec, points->len - 1))) > 0.01) {
        finish_stream(maker);
        maker->stream = (Stream){.width = width, .river = river};
        g_array_append_val(points, from);
    }
    g_array_append_val(points, to);
}

/* The last point of land on the way from `dry` to `wet`. */
static Vec water_edge(const Field *shore, Vec dry, Vec wet)
{
    enum { STEPS = 8 };
    int32_t step = 0;
    while (step < STEPS && field_at(shore, vec_between(dry, wet, (step + 1.0) / STEPS)) > 0)
        step++;
    return vec_between(dry, wet, (double)step / STEPS);
}

static void add_thin_reach(Cartographer *maker, Vec from, Vec to, double width, uint64_t river)
{
    const Field *shore = &maker->survey->shore;
    const bool starts_dry = field_at(shore, from) > 0, ends_dry = field_at(shore, to) > 0;
    if (starts_dry || ends_dry)
        extend_stream(maker, starts_dry ? from : water_edge(shore, to, from),
                      ends_dry ? to : water_edge(shore, from, to), width, river);
}

static void add_wide_reach(Cartographer *maker, Vec from, Vec to, double width)
{
    const Field *shore = &maker->survey->shore;
    if (!maker->banks.values)
        maker->banks =
            field_new((Box){shore->origin.x, shore->origin.y, shore->origin.x + shore->columns - 1.5,
                            shore->origin.y + shore->rows - 1.5},
                      INFINITY);
    const Cells cells =
        field_cells(shore, box_grown(box_including(box_including(BOX_EMPTY, from), to), width * 0.7 + 2));
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        for (int32_t column = cells.left; column < cells.right; column++) {
            float *bank = field_cell(&maker->banks, column, row);
            *bank = MIN(*bank, (float)(vec_distance_to_segment(field_point(shore, column, row), from, to) * 2
                                       / width));
        }
    }
}

static void cut_banks(Survey *survey, const Field *banks)
{
    const Octaves seen = {0, mapping_detail(&survey->mapping, 2)};
    for (int32_t row = 0; row < banks->rows; row++) {
        for (int32_t column = 0; column < banks->columns; column++) {
            float past_bank = *field_cell(banks, column, row) - 1;
            if (fabsf(past_bank) < 0.4F) {
                const Spot spot = mapping_spot(&survey->mapping, field_point(banks, column, row));
                past_bank +=
                    (float)noise_at(&BANK_NOISE, survey->world->landform.seed, spot, seen) / (float)WHOLE;
            }
            float *shore = field_cell(&survey->shore, column, row);
            if (*shore > 0 && past_bank < 1)
                *shore = past_bank;
        }
    }
}

/* Takes the reach only if it is `wide`, or else only if it is not. */
static void add_reach(Cartographer *maker, const Reach *reach, bool wide)
{
    const Mapping *mapping = &maker->survey->mapping;
    const double true_width = mapping_points(mapping, river_width(reach->flow));
    Vec from, to;
    if ((true_width >= BANKED_POINTS) != wide || !mapping_point(mapping, reach->from, &from)
        || !mapping_point(mapping, reach->to, &to))
        return;
    const double inked_width = 0.22 + 0.125 * log2((double)reach->flow / (double)maker->least_flow);
    if (wide)
        add_wide_reach(maker, from, to, true_width);
    else
        add_thin_reach(maker, from, to, MAX(true_width, MIN(inked_width, 1.5)), reach->river);
}

void survey_rivers(Survey *survey)
{
    const Mapping *mapping = &survey->mapping;
    const double basin = (mapping->home ? LEAST_BASIN_POINTS : LEAST_NET_BASIN_POINTS)
                         / mapping_points(mapping, level_edge(DRAINAGE_LEVEL));
    const RiverQuery query = {mapping_vicinity(mapping), mapping_length(mapping, REACH_POINTS),
                              (int64_t)(basin * basin * (double)USUAL_RAIN) + 1};
    g_autoptr(GArray) drainage = drainage_new(survey->world);
    g_autoptr(GArray) reaches = rivers_trace(survey->world, drainage, query);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Vec));
    survey->streams = g_array_new(FALSE, FALSE, sizeof(Stream));
    g_array_set_clear_func(survey->streams, stream_clear);
    Cartographer maker = {.survey = survey, .least_flow = query.least_flow, .points = points};
    EACH_VALUE (const Reach, reach, reaches)
        add_reach(&maker, reach, true);
    if (maker.banks.values)
        cut_banks(survey, &maker.banks);
    field_clear(&maker.banks);
    EACH_VALUE (const Reach, reach, reaches)
        add_reach(&maker, reach, false);
    finish_stream(&maker);
}
