#include "page/handout/hoard_map.h"

#include "draw/map/noise.h"
#include "page/handout/trail.h"
#include "page/key/map_figure.h"
#include "page/typeset/pen.h"
#include "plan/view.h"

static const double LARGEST_SCALE = 17, NARROW_SQUARES = 14, MARGIN_SQUARES = 1.2, NORTH_ARROW_PT = 22;

struct HoardMap {
    Dungeon *view;
    Plan *plan;
    GArray *trail;
    Style style;
    Typesetter *typesetter;
};

HoardMap *hoard_map_new(const Packet *packet, const Area *start, const Area *hoard)
{
    g_auto(Trail) trail = trail_find(packet->dungeon, start, hoard);
    HoardMap *sketch = g_new(HoardMap, 1);
    sketch->view = view_of_areas(packet->dungeon, trail.areas);
    sketch->plan = plan_new(sketch->view, sketch->view->levels->pdata[0]);
    sketch->trail = g_array_ref(trail.points);
    sketch->typesetter = packet->typesetter;
    sketch->style = outline_style(packet->style);
    sketch->style.wobble = 0.09;
    return sketch;
}

static void free_sketch(void *data)
{
    HoardMap *sketch = data;
    plan_free(sketch->plan);
    dungeon_free(sketch->view);
    g_array_unref(sketch->trail);
    g_free(sketch);
}

static Projection hoard_map_projection(const HoardMap *sketch, Box box)
{
    const Box squares = box_grown(sketch->plan->bounds, MARGIN_SQUARES);
    box.right = fmax(box.right - NORTH_ARROW_PT, box.left + 1);
    const double scale = fmin(projection_fit(squares, box).scale, LARGEST_SCALE);
    return (Projection){scale, vec_subtract(box_centre(box), vec_scale(box_centre(squares), scale))};
}

bool hoard_map_is_wide(const HoardMap *sketch)
{
    const Box bounds = sketch->plan->bounds;
    return box_width(bounds) > fmax(0.6 * box_height(bounds), NARROW_SQUARES);
}

double hoard_map_height(const HoardMap *sketch, Vec room)
{
    const double scale = hoard_map_projection(sketch, (Box){0, 0, room.x, room.y}).scale;
    return fmin(room.y,
                fmax(scale * (box_height(sketch->plan->bounds) + 2 * MARGIN_SQUARES), 2 * NORTH_ARROW_PT));
}

/* A quick stroke, which bows to one side. */
static void trace_stroke(cairo_t *cr, Vec from, Vec to)
{
    const Vec bow = vec_add(vec_between(from, to, 0.5), vec_scale(vec_right(vec_subtract(to, from)), 0.07));
    cairo_move_to(cr, from.x, from.y);
    cairo_curve_to(cr, bow.x, bow.y, bow.x, bow.y, to.x, to.y);
}

static void draw_trail(cairo_t *cr, const GArray *trail, Projection projection)
{
    Vec at = {0};
    cairo_new_path(cr);
    EACH_VALUE (const Vec, point, trail) {
        at = project(projection,
                     vec_add(*point, vec_scale(smooth_noise(vec_scale(*point, 0.5), SALT_GRID), 0.12)));
        cairo_line_to(cr, at.x, at.y);
    }
    const double width = CLAMP(0.12 * projection.scale, 0.8, 1.6);
    pen_stroke(cr, 0, width, 2.4 * width);
    cairo_arc(cr, at.x, at.y, 2.2 * width, 0, 2 * G_PI);
    cairo_fill(cr);
}

static void trace_cross(cairo_t *cr, Vec at, double reach)
{
    trace_stroke(cr, (Vec){at.x - reach, at.y - 0.9 * reach},
                 (Vec){at.x + 0.95 * reach, at.y + 1.05 * reach});
    trace_stroke(cr, (Vec){at.x + 0.9 * reach, at.y - 1.1 * reach}, (Vec){at.x - reach, at.y + 0.9 * reach});
}

static void draw_north_arrow(cairo_t *cr, Vec top)
{
    const Vec tip = {top.x, top.y + 12};
    trace_stroke(cr, (Vec){tip.x - 0.5, tip.y + NORTH_ARROW_PT}, tip);
    trace_stroke(cr, (Vec){tip.x - 3.5, tip.y + 6}, tip);
    trace_stroke(cr, tip, (Vec){tip.x + 4, tip.y + 6.5});
    trace_stroke(cr, (Vec){top.x - 3.4, top.y + 8.5}, (Vec){top.x - 2.4, top.y + 0.5});
    trace_stroke(cr, (Vec){top.x - 2.4, top.y + 0.5}, (Vec){top.x + 2.4, top.y + 8.3});
    trace_stroke(cr, (Vec){top.x + 2.4, top.y + 8.3}, (Vec){top.x + 3.6, top.y});
    pen_stroke(cr, 0, 1, 0);
}

static void paint_sketch(Canvas *canvas, Box box, void *data)
{
    const HoardMap *sketch = data;
    const Projection projection = hoard_map_projection(sketch, box);
    const MapSpec spec = {.plan = sketch->plan,
                          .style = &sketch->style,
                          .typesetter = sketch->typesetter,
                          .scale = projection.scale};
    g_autoptr(MapArt) art = map_art_new(&spec);
    map_art_draw(art, canvas, projection.origin);

    cairo_t *cr = canvas_layer(canvas, LAYER_NUMBERS);
    draw_trail(cr, sketch->trail, projection);
    const Vec hoard = project(projection, g_array_index(sketch->trail, Vec, 0));
    const double reach = CLAMP(0.6 * projection.scale, 4.5, 9);
    trace_cross(cr, hoard, reach);
    pen_stroke(cr, 1, 0.8 * reach, 0);
    trace_cross(cr, hoard, reach);
    pen_stroke(cr, 0, 0.38 * reach, 0);
    draw_north_arrow(cr, (Vec){box.right - NORTH_ARROW_PT / 2, box.top + 2});
}

Figure hoard_map_figure(HoardMap *sketch)
{
    return (Figure){paint_sketch, sketch, free_sketch};
}
