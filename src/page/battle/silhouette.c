#include "page/battle/silhouette.h"

void silhouette_paint(cairo_t *cr, const Plan *plan, Projection projection, double rim)
{
    cairo_new_path(cr);
    cairo_set_line_width(cr, 2 * rim);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    cairo_set_miter_limit(cr, 1.5);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    EACH_VALUE (const Floor, floor, plan->floors) {
        EACH_VALUE (const Line, outline, floor->outlines) {
            for (uint32_t i = 0; i < outline->count; i++) {
                const Vec point = project(projection, outline->points[i]);
                (i ? cairo_line_to : cairo_move_to)(cr, point.x, point.y);
            }
            cairo_close_path(cr);
        }
        cairo_fill_preserve(cr);
        cairo_stroke(cr);
    }
}

cairo_t *silhouette_context(Size pixels)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, pixels.width, pixels.height);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

const unsigned char *silhouette_row(cairo_t *cr, int32_t y)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_flush(surface);
    return cairo_image_surface_get_data(surface) + (ptrdiff_t)y * cairo_image_surface_get_stride(surface);
}
