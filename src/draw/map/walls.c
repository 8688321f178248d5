#include "draw/map/art.h"

static void trace_wall(Brush *brush, const Line *wall, double wobble, Salt salt)
{
    brush_move(brush, wobbled(wall->points[0], wobble, salt));
    for (uint32_t i = 0; i < line_segment_count(wall); i++)
        brush_wobble(brush, wall->points[i], line_point(wall, i + 1), wobble, salt);
    if (wall->closed)
        cairo_close_path(brush->cr);
}

static void stroke_walls(const Easel *easel, const Plan *plan, Nib nib, double width, Salt salt)
{
    Brush brush = brush_begin(easel, LAYER_WALLS, nib, easel->style->ink, width);
    EACH_VALUE (const Line, wall, plan->walls) {
        if (wall->count > 1 && box_overlaps(wall->bounds, easel->visible)) {
            trace_wall(&brush, wall, easel->style->wobble, salt);
            brush_lift(&brush);
        }
    }
    brush_end(&brush);
}

void draw_walls(const Easel *easel, const Plan *plan)
{
    if (easel->style->wobble == 0) {
        stroke_walls(easel, plan, NIB_SQUARE, easel->weights.wall, SALT_WALL);
        return;
    }
    /* Two lines that stray apart and together make one that swells and thins. */
    const double width = easel->weights.wall * 0.88;
    stroke_walls(easel, plan, NIB_ROUND, width, SALT_WALL);
    stroke_walls(easel, plan, NIB_ROUND, width, SALT_SECOND_WALL);
}
