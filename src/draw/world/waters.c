#include "base/each.h"
#include "draw/world/chart.h"
#include "draw/world/ink.h"

/* Ripples spread and fade away from the shore. Lengths are in points. */
static const struct {
    double distance, width, dash, gap;
} RIPPLES[] = {
    {2.1, 0.36, 0, 0},
    {4.6, 0.3, 0, 0},
    {7.8, 0.26, 11, 2.6},
    {11.8, 0.25, 2.6, 4.2},
};

static const double COAST_WIDTH = 0.8;
static const Vec COAST_SHADOW = {0.55, 0.65};
static const double SEA_WASH = 0.36;

static double weight_on(const Mapping *mapping)
{
    return mapping->home ? 1 : 0.75;
}

void chart_trace_waters(Chart *chart)
{
    const Survey *survey = &chart->survey;
    chart->coasts = field_contours(&survey->shore, 0, 7);
    chart->ripples = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (size_t i = 0; i < G_N_ELEMENTS(RIPPLES); i++) {
        const double distance = RIPPLES[i].distance * weight_on(&survey->mapping);
        g_ptr_array_add(chart->ripples, field_contours(&survey->inland, (float)-distance, 14));
    }
    if (survey->explored.values)
        chart->explored = field_contours(&survey->explored, 0, 4);
}

static void draw_sea_and_land(const Chart *chart, cairo_t *cr, Box visible)
{
    const Style *style = chart->spec.lettering.style;
    const double weight = weight_on(&chart->spec.mapping);
    path_add_box(cr, chart->spec.mapping.frame);
    ink_fill(cr, wash_of(style, SEA_WASH));
    EACH (const GArray, ripple, chart->ripples) {
        path_add_lines(cr, ripple, visible, (Vec){0});
        ink_dash(cr, style->ink, MAX(RIPPLES[ripple_index].width * weight, 0.25), RIPPLES[ripple_index].dash,
                 RIPPLES[ripple_index].gap);
    }
    path_add_lines(cr, chart->coasts, visible, vec_scale(COAST_SHADOW, weight));
    ink_fill(cr, style->ink);
    path_add_lines(cr, chart->coasts, visible, (Vec){0});
    ink_fill(cr, COLOUR_WHITE);
    path_add_lines(cr, chart->coasts, visible, (Vec){0});
    ink_stroke(cr, style->ink, COAST_WIDTH * weight);
}

static void draw_streams(const Chart *chart, cairo_t *cr, Box visible)
{
    EACH_VALUE (const Stream, stream, chart->survey.streams) {
        if (!box_overlaps(box_grown(stream->line.bounds, 2), visible))
            continue;
        path_add_points(cr, stream->line.points, stream->line.count, false);
        ink_stroke(cr, chart->spec.lettering.style->ink,
                   MAX(stream->width * weight_on(&chart->spec.mapping), 0.25));
    }
}

void chart_draw_waters(const Chart *chart, Canvas *canvas)
{
    const Box visible = canvas_visible(canvas);
    cairo_t *cr = canvas_layer(canvas, LAYER_FLOOR);
    cairo_save(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    path_add_outline(cr, &chart->spec.mapping);
    cairo_clip(cr);
    if (chart->explored) {
        path_add_lines(cr, chart->explored, visible, (Vec){0});
        ink_dash(cr, chart->spec.lettering.style->ink, 1.2, 0, 2.2);
        path_add_lines(cr, chart->explored, visible, (Vec){0});
        cairo_clip(cr);
    }
    draw_sea_and_land(chart, cr, visible);
    draw_streams(chart, cr, visible);
    cairo_restore(cr);
}
