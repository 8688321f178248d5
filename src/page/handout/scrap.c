#include "page/handout/scrap.h"

#include "draw/map/noise.h"
#include "page/typeset/pen.h"

static const double EDGE_STEP_PT = 2.2;

static void paint_cut_line(Canvas *canvas, Box box, G_GNUC_UNUSED void *data)
{
    cairo_t *cr = canvas_layer(canvas, LAYER_PAPER);
    path_add_box(cr, box);
    pen_stroke(cr, 0.5, 0.4, 3);
}

Figure cut_line_figure(void)
{
    return (Figure){.paint = paint_cut_line};
}

/* From 0 to 1 along an edge: broad bites with smaller rips in them. */
static double raggedness(double along, double lane)
{
    const Vec broad = smooth_noise((Vec){along / 70, lane}, SALT_RIM);
    const Vec rips = smooth_noise((Vec){along / 13, lane}, SALT_CRACK);
    const Vec fibres = smooth_noise((Vec){along / 2.9, lane}, SALT_PEBBLE);
    return 0.12 + 0.62 * (broad.x + 1) / 2 + 0.26 * fabs(rips.x) + 0.07 * fibres.x;
}

/* The edges eat into the box by up to `depths`, which go clockwise from the top. */
static void trace_sheet(cairo_t *cr, Box box, const double depths[4], double lane)
{
    const Vec corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    cairo_new_path(cr);
    for (int side = 0; side < 4; side++) {
        const Vec edge = vec_subtract(corners[(side + 1) % 4], corners[side]);
        const Vec along = vec_unit(edge);
        const double start = depths[(side + 3) % 4];
        const double length = vec_length(edge) - start - depths[(side + 1) % 4];
        const int steps = MAX(1, (int)(length / EDGE_STEP_PT));
        for (int i = 0; i <= steps; i++) {
            const double distance = start + length * i / steps;
            const double depth = depths[side] * raggedness(distance, lane + 7 * side);
            const Vec at = vec_add(corners[side],
                                   vec_add(vec_scale(along, distance), vec_scale(vec_right(along), depth)));
            cairo_line_to(cr, at.x, at.y);
        }
    }
    cairo_close_path(cr);
}

/* With a shadow, so that it seems to lie on the page. */
static void draw_sheet(cairo_t *cr, Box box, const double depths[4], double lane)
{
    const double shadow = 1.8;
    trace_sheet(cr, (Box){box.left + shadow, box.top + shadow, box.right + shadow, box.bottom + shadow},
                depths, lane);
    set_colour(cr, (Colour){0.72, 0.72, 0.72});
    cairo_fill(cr);
    trace_sheet(cr, box, depths, lane);
    set_colour(cr, (Colour){0.965, 0.965, 0.965});
    cairo_fill_preserve(cr);
    pen_stroke(cr, 0.15, 0.6, 0);
}

static void draw_crease(cairo_t *cr, Vec from, Vec to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    pen_stroke(cr, 0.87, 0.6, 0);
}

static double lane_of(const void *data)
{
    return GPOINTER_TO_UINT(data);
}

static void paint_torn_scrap(Canvas *canvas, Box box, void *data)
{
    cairo_t *cr = canvas_layer(canvas, LAYER_PAPER);
    const double tear = SCRAP_TEAR_SHARE * fmin(box_width(box), box_height(box));
    draw_sheet(cr, box, (const double[]){0.35 * tear, tear, tear, 0.5 * tear}, lane_of(data));
    const Box inside = box_grown(box, -tear);
    const Vec middle = box_centre(box);
    draw_crease(cr, (Vec){middle.x - 3, inside.top}, (Vec){middle.x + 2, inside.bottom});
    draw_crease(cr, (Vec){inside.left, middle.y + 2}, (Vec){inside.right, middle.y - 2});
}

static void draw_seal(cairo_t *cr, Vec centre, double lane)
{
    enum { RIM_POINTS = 48, RAYS = 8 };
    const double radius = LETTER_SEAL_PT / 2;
    for (int i = 0; i < RIM_POINTS; i++) {
        const Vec out = vec_at_angle(2 * G_PI * i / RIM_POINTS);
        const double spill = smooth_noise((Vec){lane + 2.2 * out.x, 2.2 * out.y}, SALT_RIM).x;
        const Vec at = vec_add(centre, vec_scale(out, radius * (0.93 + 0.12 * spill)));
        cairo_line_to(cr, at.x, at.y);
    }
    set_colour(cr, (Colour){0.28, 0.28, 0.28});
    cairo_fill(cr);
    cairo_arc(cr, centre.x, centre.y, 0.64 * radius, 0, 2 * G_PI);
    cairo_new_sub_path(cr);
    for (int i = 0; i < 2 * RAYS; i++) {
        const double reach = i % 2 ? 0.17 : i % 4 ? 0.33 : 0.48;
        const Vec at = vec_add(centre, vec_scale(vec_at_angle(G_PI * i / RAYS + 0.2), reach * radius));
        cairo_line_to(cr, at.x, at.y);
    }
    cairo_close_path(cr);
    pen_stroke(cr, 0.85, 0.6, 0);
}

static void paint_letter_sheet(Canvas *canvas, Box box, void *data)
{
    cairo_t *cr = canvas_layer(canvas, LAYER_PAPER);
    draw_sheet(cr, box, (const double[]){2, 2.5, 4, 2}, lane_of(data));
    for (int fold = 1; fold <= 2; fold++) {
        const double y = box.top + box_height(box) * fold / 3;
        draw_crease(cr, (Vec){box.left + 3, y}, (Vec){box.right - 3, y + 1});
    }
    draw_seal(cr, (Vec){box.right - 1.1 * LETTER_SEAL_PT, box.bottom - 0.9 * LETTER_SEAL_PT}, lane_of(data));
}

enum { LANES = 10000 };

Figure torn_scrap_figure(uint64_t seed)
{
    return (Figure){.paint = paint_torn_scrap, .data = GUINT_TO_POINTER(seed % LANES)};
}

Figure letter_sheet_figure(uint64_t seed)
{
    return (Figure){.paint = paint_letter_sheet, .data = GUINT_TO_POINTER(seed % LANES)};
}
