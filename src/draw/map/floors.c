/* The floors, as white over whatever strays in from the rock, and as clips. */
#include "draw/map/art.h"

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
    brush_slacken(&brush, easel, easel->weights.wall / 8);
    brush_divide(&brush);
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
    brush_slacken(&brush, easel, easel->weights.wall / 4);
    trace_floor(&brush, floor);
    brush_clip(&brush);
    return brush.cr;
}

cairo_t *clip_to_floors(const Easel *easel, Layer layer, const Plan *plan)
{
    Brush brush = brush_begin(easel, layer, NIB_FILL, COLOUR_WHITE, 0);
    brush_slacken(&brush, easel, easel->weights.wall / 4);
    EACH_VALUE (const Floor, floor, plan->floors)
        if (box_overlaps(floor->bounds, easel->visible))
            trace_floor(&brush, floor);
    brush_clip(&brush);
    return brush.cr;
}
