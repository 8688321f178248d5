#include "page/typeset/pen.h"

void pen_stroke(cairo_t *cr, double grey, double width, double dash)
{
    set_colour(cr, (Colour){grey, grey, grey});
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_dash(cr, &dash, dash > 0, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}
