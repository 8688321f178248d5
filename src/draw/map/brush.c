#include "draw/map/brush.h"

static const double THINNEST_LINE_POINTS = 0.25;
static const double THINNEST_PROP_POINTS = 0.27;
static const double THINNEST_WALL_POINTS = 0.45;
static const double SMALLEST_SYMBOL_POINTS = 9;

/* Past this many points a square, lines gain only a share of the weight that they would. */
static const double FULL_WEIGHT_SCALE = 30;
static const double SHARE_OF_GAIN = 0.35;

enum { MARKS_TO_A_PATH = 256, POINTS_IN_A_LONG_PATH = 32, POINTS_TO_A_PIECE = 2048 };

Weights weights_for(const Style *style, double scale)
{
    const double unit = MIN(scale, FULL_WEIGHT_SCALE + (scale - FULL_WEIGHT_SCALE) * SHARE_OF_GAIN);
    const double hatch = MAX(style->hatch_width * unit, THINNEST_LINE_POINTS);
    const double grain = MIN(hatch / (style->hatch_width * scale), 3);
    return (Weights){
        .wall = MAX(style->wall_width * unit, MIN(THINNEST_WALL_POINTS, scale / 4)),
        .prop = MAX(style->prop_width * unit, THINNEST_PROP_POINTS),
        .hatch = hatch,
        .grid = MAX(style->grid_width * unit, THINNEST_LINE_POINTS),
        .band = style->band_width * MIN(grain, 1),
        .shadow = colour_shows(style->shadow) ? style->shadow_width * MIN(grain, 1) : 0,
        .grain = grain,
        .symbol = CLAMP(SMALLEST_SYMBOL_POINTS / scale, MAX(unit / scale, 0.7), 1.3),
    };
}

Weights weights_lightened(Weights weights, const Style *style, double crowding)
{
    /* Walls must still stand out from any texture beside them. */
    const bool blank = style->rock == ROCK_BLANK;
    const double easy = blank ? 0.2 : 0.3;
    if (crowding <= easy)
        return weights;
    const double share = MAX(easy / crowding, blank ? 0.55 : 0.72);
    weights.wall = MAX(weights.wall * (blank ? share : sqrt(share)), MIN(weights.wall, THINNEST_WALL_POINTS));
    weights.prop = MAX(weights.prop * sqrt(share), THINNEST_PROP_POINTS);
    weights.hatch = MAX(weights.hatch * share, THINNEST_LINE_POINTS);
    return weights;
}

Easel easel_new(Canvas *canvas, const Style *style, Projection projection)
{
    const Weights weights = weights_for(style, projection.scale);
    const Box visible = projection_squares(projection, canvas_visible(canvas));
    return (Easel){canvas, style, weights, projection, box_grown(visible, MAX(1, weights.band))};
}

static void take_context(Brush *brush)
{
    cairo_t *cr = brush->cr = canvas_layer(brush->canvas, brush->layer);
    const Nib nib = brush->nib;
    cairo_save(cr);
    cairo_new_path(cr);
    set_colour(cr, brush->colour);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    brush_dash(brush, brush->dashes[0], brush->dashes[1]);
    cairo_set_line_width(cr, brush->width);
    cairo_set_miter_limit(cr, 3);
    cairo_set_line_join(cr,
                        nib == NIB_ROUND || nib == NIB_BROAD ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    cairo_set_line_cap(cr, nib == NIB_ROUND    ? CAIRO_LINE_CAP_ROUND
                           : nib == NIB_SQUARE ? CAIRO_LINE_CAP_SQUARE
                                               : CAIRO_LINE_CAP_BUTT);
    /* Cairo strokes every path of a vector file just to measure it, for which a square pen will do. */
    if (!canvas_is_raster(brush->canvas) && brush->width > 0)
        cairo_set_tolerance(cr, brush->width / 2);
}

Brush brush_begin(const Easel *easel, Layer layer, Nib nib, Colour colour, double width)
{
    /* Fills that meet edge to edge show a seam unless they are painted together. */
    Brush brush = {.canvas = easel->canvas,
                   .layer = layer,
                   .projection = easel->projection,
                   .nib = nib,
                   .colour = colour,
                   .width = width,
                   .most_marks = canvas_is_raster(easel->canvas) && nib != NIB_FILL ? 1 : MARKS_TO_A_PATH};
    take_context(&brush);
    return brush;
}

void brush_divide(Brush *brush)
{
    brush->divides = true;
}

void brush_dash(Brush *brush, double on, double off)
{
    brush->dashes[0] = on;
    brush->dashes[1] = off;
    cairo_set_dash(brush->cr, brush->dashes, on + off > 0 ? 2 : 0, 0);
}

void brush_loosen(Brush *brush, const Easel *easel)
{
    if (!canvas_is_raster(easel->canvas))
        brush->steps = easel->projection.scale < 13 ? 10 : easel->projection.scale < 22 ? 5 : 2;
}

void brush_slacken(Brush *brush, const Easel *easel, double points)
{
    if (canvas_is_raster(easel->canvas))
        return;
    brush->slack = points / easel->projection.scale;
    brush->steps = 10;
}

static Vec next_point(Brush *brush, Vec at)
{
    brush->path_points++;
    const Vec exact = project(brush->projection, at);
    if (brush->steps == 0)
        return exact;
    return (Vec){rint(exact.x * brush->steps) / brush->steps, rint(exact.y * brush->steps) / brush->steps};
}

void brush_move(Brush *brush, Vec to)
{
    const Vec at = next_point(brush, to);
    cairo_move_to(brush->cr, at.x, at.y);
}

void brush_line(Brush *brush, Vec to)
{
    const Vec at = next_point(brush, to);
    cairo_line_to(brush->cr, at.x, at.y);
}

void brush_curve(Brush *brush, Vec first, Vec second, Vec to)
{
    const Vec a = next_point(brush, first);
    const Vec b = next_point(brush, second);
    const Vec c = next_point(brush, to);
    cairo_curve_to(brush->cr, a.x, a.y, b.x, b.y, c.x, c.y);
}

void brush_segment(Brush *brush, Vec from, Vec to)
{
    brush_move(brush, from);
    brush_line(brush, to);
}

void brush_dot(Brush *brush, Vec at)
{
    /* Some viewers drop a line of no length. */
    const double length_points = 0.0625;
    brush_move(brush, at);
    cairo_rel_line_to(brush->cr, length_points, 0);
}

/* A fill closes by itself, and Cairo follows each close with a move of its own. */
static void close_ring(Brush *brush)
{
    if (brush->nib != NIB_FILL)
        cairo_close_path(brush->cr);
}

void brush_polygon(Brush *brush, const Vec *corners, size_t count)
{
    cairo_new_sub_path(brush->cr);
    for (size_t i = 0; i < count; i++)
        brush_line(brush, corners[i]);
    close_ring(brush);
}

void brush_box(Brush *brush, Box box)
{
    brush_polygon(
        brush,
        (Vec[]){{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}},
        4);
}

void brush_circle(Brush *brush, Vec centre, double radius)
{
    const Vec at = project(brush->projection, centre);
    const double tolerance = cairo_get_tolerance(brush->cr);
    cairo_set_tolerance(brush->cr, 0.01);
    cairo_new_sub_path(brush->cr);
    cairo_arc(brush->cr, at.x, at.y, radius * brush->projection.scale, 0, 2 * G_PI);
    cairo_close_path(brush->cr);
    cairo_set_tolerance(brush->cr, tolerance);
}

static bool runs_straight(const Line *line, uint32_t one, uint32_t other, double slack)
{
    for (uint32_t i = MIN(one, other) + 1; i < MAX(one, other); i++)
        if (vec_distance_to_segment(line_point(line, i), line_point(line, one), line_point(line, other))
            > slack)
            return false;
    return true;
}

void brush_follow(Brush *brush, const Line *line, uint32_t first, uint32_t last, Vec shift)
{
    const uint32_t most_skipped = 8;
    brush_line(brush, vec_add(line_point(line, first), shift));
    for (uint32_t from = first, skipped = 0, next = first; next != last;) {
        next = last > first ? next + 1 : next - 1;
        if (brush->slack > 0 && next != last && skipped++ < most_skipped
            && runs_straight(line, from, last > first ? next + 1 : next - 1, brush->slack))
            continue;
        brush_line(brush, vec_add(line_point(line, next), shift));
        from = next;
        skipped = 0;
    }
}

void brush_trace(Brush *brush, const Line *line)
{
    if (line->count == 0)
        return;
    cairo_new_sub_path(brush->cr);
    brush_follow(brush, line, 0, line->count - 1, (Vec){0, 0});
    if (line->closed)
        close_ring(brush);
}

void brush_blob(Brush *brush, const Vec *corners, size_t count)
{
    const double pull = 0.8;
    Vec from = vec_between(corners[count - 1], corners[0], 0.5);
    brush_move(brush, from);
    for (size_t i = 0; i < count; i++) {
        const Vec to = vec_between(corners[i], corners[(i + 1) % count], 0.5);
        brush_curve(brush, vec_between(from, corners[i], pull), vec_between(to, corners[i], pull), to);
        from = to;
    }
    cairo_close_path(brush->cr);
}

static void paint(Brush *brush)
{
    const bool is_long = brush->path_points >= POINTS_IN_A_LONG_PATH;
    brush->piece_points += brush->path_points;
    brush->marks = brush->path_points = 0;
    if (!cairo_has_current_point(brush->cr))
        return;
    if (brush->nib == NIB_OUTLINE) {
        set_colour(brush->cr, COLOUR_WHITE);
        cairo_fill_preserve(brush->cr);
        set_colour(brush->cr, brush->colour);
    }
    if (brush->nib == NIB_FILL)
        cairo_fill(brush->cr);
    else if (is_long)
        canvas_stroke_long_path(brush->canvas, brush->cr);
    else
        cairo_stroke(brush->cr);
}

void brush_lift(Brush *brush)
{
    if (++brush->marks < brush->most_marks)
        return;
    paint(brush);
    if (brush->divides && brush->piece_points >= POINTS_TO_A_PIECE) {
        cairo_restore(brush->cr);
        canvas_release_layer(brush->canvas, brush->layer);
        take_context(brush);
        brush->piece_points = 0;
    }
}

void brush_end(Brush *brush)
{
    paint(brush);
    cairo_restore(brush->cr);
}

void brush_clip(Brush *brush)
{
    cairo_clip(brush->cr);
}

Vec wobbled(Vec at, double wobble, Salt salt)
{
    const double waves_a_square = 1.7;
    if (wobble == 0)
        return at;
    return vec_add(at, vec_scale(smooth_noise(vec_scale(at, waves_a_square), salt), wobble));
}

void brush_wobble(Brush *brush, Vec from, Vec to, double wobble, Salt salt)
{
    const double steps_a_square = 4;
    const int32_t steps = wobble > 0 ? (int32_t)ceil(vec_length(vec_subtract(to, from)) * steps_a_square) : 1;
    for (int32_t i = 1; i <= steps; i++)
        brush_line(brush, wobbled(vec_between(from, to, (double)i / steps), wobble, salt));
}
