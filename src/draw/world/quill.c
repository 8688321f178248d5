#include "draw/world/quill.h"

#include "draw/world/ink.h"

double quill_stray(Quill *quill, double reach)
{
    return (random_unit(&quill->random) * 2 - 1) * reach;
}

Vec quill_near(Quill *quill, double x, double y, double reach)
{
    x += quill_stray(quill, reach);
    return (Vec){x, y + quill_stray(quill, reach)};
}

static Vec on_page(const Quill *quill, Vec point)
{
    return (Vec){quill->foot.x + point.x * quill->width, quill->foot.y - point.y * quill->width};
}

void quill_shape(Quill *quill, const Vec *points, size_t count)
{
    Vec placed[MOST_QUILL_POINTS] = {0};
    for (size_t i = 0; i < count; i++)
        placed[i] = on_page(quill, points[i]);
    path_add_points(quill->cr, placed, count, true);
}

void quill_line(Quill *quill, const Vec *points, size_t count, double first, double middle, double last)
{
    Vec outline[2 * MOST_QUILL_POINTS] = {0};
    for (size_t i = 0; i < count; i++) {
        const double along = 2.0 * (double)i / (double)(count - 1) - 1;
        const double weight = middle + ((along < 0 ? first : last) - middle) * along * along;
        const Vec at = on_page(quill, points[i]);
        const Vec before = i > 0 ? vec_unit(vec_subtract(at, on_page(quill, points[i - 1]))) : (Vec){0};
        const Vec after =
            i + 1 < count ? vec_unit(vec_subtract(on_page(quill, points[i + 1]), at)) : (Vec){0};
        const Vec heading = vec_add(before, after);
        const double mitre = i > 0 && i + 1 < count ? 2 / MAX(vec_length(heading), 1.2) : 1;
        const Vec side = vec_scale(vec_right(vec_unit(heading)), weight * quill->weight * mitre / 2);
        outline[i] = vec_add(at, side);
        outline[2 * count - 1 - i] = vec_subtract(at, side);
    }
    path_add_points(quill->cr, outline, 2 * count, true);
}

void quill_curve(Quill *quill, Vec from, Vec pull, Vec to, double first, double middle, double last)
{
    enum { POINTS = 5 };
    Vec points[POINTS];
    for (int32_t i = 0; i < POINTS; i++) {
        const double share = i / (POINTS - 1.0);
        points[i] = vec_between(vec_between(from, pull, share), vec_between(pull, to, share), share);
    }
    quill_line(quill, points, POINTS, first, middle, last);
}

void quill_flick(Quill *quill, Vec from, Vec to, double weight)
{
    quill_line(quill, (Vec[]){from, to}, 2, weight, weight, weight * 0.25);
}

void quill_dot(Quill *quill, Vec at, double weight)
{
    const Vec across = {weight * quill->weight / quill->width, 0};
    quill_line(quill, (Vec[]){at, vec_add(at, across)}, 2, weight, weight, weight);
}

void quill_cloud(Quill *quill, const Vec *corners, size_t count)
{
    Vec from = on_page(quill, corners[count - 1]);
    cairo_move_to(quill->cr, from.x, from.y);
    for (size_t i = 0; i < count; i++) {
        const Vec to = on_page(quill, corners[i]);
        const Vec bulge = vec_scale(vec_right(vec_subtract(to, from)), 0.5);
        cairo_curve_to(quill->cr, from.x + bulge.x, from.y + bulge.y, to.x + bulge.x, to.y + bulge.y, to.x,
                       to.y);
        from = to;
    }
    cairo_close_path(quill->cr);
}

void quill_fill(Quill *quill, Colour colour)
{
    ink_fill(quill->cr, colour);
}
