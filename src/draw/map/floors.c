/* The flat colours: the band in the rock, the floors, and the shadows that walls cast on them. */
#include "draw/map/art.h"

double band_width(const Style *style, double grain)
{
    /* Coarse hatching needs a little more room, but must stay within map_margin. */
    return style->band_width * MIN(grain, 1.15);
}

void draw_band(const Easel *easel, const Plan *plan)
{
    const Style *style = easel->style;
    if (!colour_shows(style->band))
        return;
    const double width = 2 * band_width(style, easel->weights.grain) * easel->projection.scale;
    Brush brush = brush_begin(easel, LAYER_HATCHING, NIB_BROAD, style->band, width);
    
    brush_loosen(&brush, easel);
    EACH_VALUE (const Line, wall, plan->walls) {
        if (box_overlaps(wall->bounds, easel->visible)) {
            brush_trace(&brush, wall);
            brush_lift(&brush);
        }
    }
    brush_end(&brush);
}

void trace_floor(Brush *brush, const Floor *floor)
{
    EACH_VALUE (const Line, outline, floor->outlines)
        brush_trace(brush, outline);
}

static void draw_tints(const Easel *easel, const MapSpec *spec)
{
    EACH_VALUE (const Floor, floor, spec->plan->floors) {
        Colour tint;
        if (box_overlaps(floor->bounds, easel->visible) && spec->tint(floor->area, &tint, spec->tint_data)) {
            Brush brush = brush_begin(easel, LAYER_FLOOR, NIB_FILL, tint, 0);
            trace_floor(&brush, floor);
            brush_end(&brush);
        }
    }
}

void draw_floors(const Easel *easel, const MapSpec *spec)
{
    Brush brush = brush_begin(easel, LAYER_FLOOR, NIB_FILL, COLOUR_WHITE, 0);
    EACH_VALUE (const Floor, floor, spec->plan->floors) {
        if (box_overlaps(floor->bounds, easel->visible)) {
            trace_floor(&brush, floor);
            brush_lift(&brush);
        }
    }
    brush_end(&brush);
    if (spec->tint)
        draw_tints(easel, spec);
}

cairo_t *clip_to_floor(const Easel *easel, Layer layer, const Floor *floor)
{
    Brush brush = brush_begin(easel, layer, NIB_FILL, COLOUR_WHITE, 0);
    trace_floor(&brush, floor);
    brush_clip(&brush);
    return brush.cr;
}

static cairo_t *clip_to_floors(const Easel *easel, Layer layer, const Plan *plan)
{
    Brush brush = brush_begin(easel, layer, NIB_FILL, COLOUR_WHITE, 0);
    EACH_VALUE (const Floor, floor, plan->floors)
        if (box_overlaps(floor->bounds, easel->visible))
            trace_floor(&brush, floor);
    brush_clip(&brush);
    return brush.cr;
}

static bool casts_shadow(const Line *wall, uint32_t segment, Vec fall)
{
    return vec_cross(vec_subtract(line_point(wall, segment + 1), line_point(wall, segment)), fall) > 0;
}

/* Each stretch of wall that has its back to the light is swept across the floor. */
static void trace_shadow(Brush *brush, const Line *wall, Vec fall)
{
    const uint32_t count = line_segment_count(wall);
    for (uint32_t first = 0; first < count; first++) {
        uint32_t last = first;
        while (last < count && casts_shadow(wall, last, fall))
            last++;
        if (last == first)
            continue;
        brush_move(brush, line_point(wall, first));
        for (uint32_t i = first + 1; i <= last; i++)
            brush_line(brush, line_point(wall, i));
        for (uint32_t i = last + 1; i-- > first;)
            brush_line(brush, vec_add(line_point(wall, i), fall));
        first = last;
    }
}

void draw_shadows(const Easel *easel, const Plan *plan)
{
    const Style *style = easel->style;
    if (!colour_shows(style->shadow) || style->shadow_width == 0)
        return;
    const double reach = style->shadow_width * MIN(1, easel->weights.grain) + style->wall_width / 4;
    cairo_t *clipped = clip_to_floors(easel, LAYER_FLOOR, plan);
    Brush brush = brush_begin(easel, LAYER_FLOOR, NIB_FILL, style->shadow, 0);
    brush_loosen(&brush, easel);
    EACH_VALUE (const Line, wall, plan->walls) {
        if (box_overlaps(wall->bounds, easel->visible)) {
            trace_shadow(&brush, wall, (Vec){reach, reach});
            brush_lift(&brush);
        }
    }
    brush_end(&brush);
    cairo_restore(clipped);
}
