#include "draw/world/ink.h"

#include "base/each.h"
#include "plan/line.h"

static void add_shifted(cairo_t *cr, const Vec *points, size_t count, bool closed, Vec shift)
{
    cairo_move_to(cr, points[0].x + shift.x, points[0].y + shift.y);
    for (size_t i = 1; i < count; i++)
        cairo_line_to(cr, points[i].x + shift.x, points[i].y + shift.y);
    if (closed)
        cairo_close_path(cr);
}

void path_add_points(cairo_t *cr, const Vec *points, size_t count, bool closed)
{
    add_shifted(cr, points, count, closed, (Vec){0});
}

void path_add_disc(cairo_t *cr, Vec centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void path_add_lines(cairo_t *cr, const GArray *lines, Box box, Vec shift)
{
    EACH_VALUE (const Line, line, lines)
        if (box_overlaps(box_grown(line->bounds, 2), box))
            add_shifted(cr, line->points, line->count, line->closed, shift);
}

void path_add_outline(cairo_t *cr, const Mapping *mapping)
{
    enum { ZIGZAG = 11 };
    if (mapping->home) {
        path_add_box(cr, mapping->frame);
        return;
    }
    Vec corners[2 * ZIGZAG];
    for (int32_t i = 0; i < ZIGZAG; i++) {
        const Vec north = {i / 2.0, (1 - i % 2) * TRIANGLE_HEIGHT};
        const Vec south = {NET_WIDTH - north.x, NET_HEIGHT - north.y};
        corners[i] = vec_add(mapping->origin, vec_scale(north, mapping->edge));
        corners[ZIGZAG + i] = vec_add(mapping->origin, vec_scale(south, mapping->edge));
    }
    path_add_points(cr, corners, G_N_ELEMENTS(corners), true);
}

void ink_fill(cairo_t *cr, Colour colour)
{
    set_colour(cr, colour);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    cairo_fill(cr);
}

void ink_dash(cairo_t *cr, Colour colour, double width, double dash, double gap)
{
    set_colour(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_dash(cr, (double[]){dash, gap}, gap > 0 ? 2 : 0, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

void ink_stroke(cairo_t *cr, Colour colour, double width)
{
    ink_dash(cr, colour, width, 0, 0);
}
