#include "draw/world/chart.h"

#include "base/each.h"
#include "draw/world/ink.h"
#include "draw/world/scatter.h"

enum { MOST_LEGS_KEPT_CLEAR = 1000 };

Mapping chart_mapping_of(Address focus, Box frame)
{
    const Triangle triangle = address_triangle(focus);
    const Spot base = spot_between(triangle.corner[1], triangle.corner[2], 1, 2);
    const double edge = MIN(box_width(frame) / REGION_WIDTH, box_height(frame) / REGION_HEIGHT);
    return mapping_of_region(frame, spot_between(triangle.corner[0], base, 1, 2),
                             ldexp(edge, FACE_LEVEL - focus.level));
}

static int compare_in_reading_order(const void *first, const void *second, void *mapping)
{
    Vec a = {0}, b = {0};
    mapping_point(mapping, address_centre(((const WorldSite *)first)->address), &a);
    mapping_point(mapping, address_centre(((const WorldSite *)second)->address), &b);
    const double order = floor(a.y) != floor(b.y) ? a.y - b.y : a.x - b.x;
    return (order > 0) - (order < 0);
}

GArray *chart_numbered_sites(const World *world, Address focus)
{
    /* Measured so that each whole point down the page is one line of reading. */
    const double lines = 4;
    Mapping mapping = focus.face
                          ? chart_mapping_of(focus, (Box){0, 0, lines * REGION_WIDTH / REGION_HEIGHT, lines})
                          : mapping_of_net((Box){0, 0, 3 * NET_WIDTH / NET_HEIGHT, 3});
    GArray *sites = sites_near(world, mapping_vicinity(&mapping),
                               sites_rank_shown(focus.face ? focus.level : FACE_LEVEL));
    for (guint i = sites->len; i-- > 0;) {
        Vec point;
        if (!mapping_point(&mapping, address_centre(g_array_index(sites, WorldSite, i).address), &point)
            || (focus.face && mapping_depth(&mapping, point) < lines / 30))
            g_array_remove_index(sites, i);
    }
    g_array_sort_with_data(sites, compare_in_reading_order, &mapping);
    return sites;
}

/* A leg that the net cuts in two, or that leads far off the map, is left out. */
static void trace_route(Chart *chart, Space *space)
{
    const Mapping *mapping = &chart->spec.mapping;
    const GArray *route = chart->survey.world->recipe.route;
    for (guint i = 1; i < route->len; i++) {
        const Spot from = address_centre(g_array_index(route, Address, i - 1));
        const Spot to = address_centre(g_array_index(route, Address, i));
        Edge leg;
        if (!mapping_point(mapping, from, &leg.from) || !mapping_point(mapping, to, &leg.to)
            || (mapping_depth(mapping, leg.from) < 0 && mapping_depth(mapping, leg.to) < 0))
            continue;
        const double length = vec_length(vec_subtract(leg.to, leg.from));
        if (length > box_width(mapping->frame) * 2
            || (!mapping->home
                && length
                       > 2 * mapping_points(mapping, position_gap(spot_position(from), spot_position(to)))))
            continue;
        g_array_append_val(chart->route, leg);
        if (route->len < MOST_LEGS_KEPT_CLEAR)
            space_take_line(space, leg.from, leg.to, 0.5, TAKEN_BY_ROUTE);
    }
}

static void take_outline(const Mapping *mapping, Address address, Space *space)
{
    PageTriangle triangle;
    if (!address.face || !mapping_triangle(mapping, address, &triangle))
        return;
    for (int32_t i = 0; i < CORNERS; i++)
        space_take_line(space, triangle.corner[i], triangle.corner[(i + 1) % CORNERS], 0, TAKEN_BY_OUTLINE);
}

/* The compass goes in the corner with the least on it. */
static void place_rose(Chart *chart, Space *space)
{
    const double reach = north_arrow_size(&chart->spec.lettering).y / 2 + 3;
    const Box inner = box_grown(chart->spec.mapping.frame, -reach - 8);
    double least = INFINITY;
    for (int32_t corner = 0; corner < 4; corner++) {
        const Vec at = {corner % 2 ? inner.left : inner.right, corner / 2 ? inner.bottom : inner.top};
        const double clutter =
            space_count(space, box_about(at, reach, reach), TAKEN_BY_COAST | TAKEN_BY_RIVER)
            + 100000.0 * !space_is_free(space, box_about(at, reach, reach), TAKEN_BY_NAME)
            + (field_at(&chart->survey.inland, at) > 0 ? 150 : 0);
        if (clutter < least) {
            least = clutter;
            chart->rose = at;
        }
    }
    space_take(space, box_about(chart->rose, reach * 0.55, reach), TAKEN_BY_NAME);
    space_take(space, box_about(chart->rose, reach * 0.85, reach * 0.7), TAKEN_BY_NAME);
}

static void caption_clear(void *caption)
{
    g_free((char *)((Caption *)caption)->label.text);
}

Chart *world_chart_new(WorldLore *lore, const ChartSpec *spec)
{
    Chart *chart = g_new0(Chart, 1);
    chart->spec = *spec;
    chart->survey = survey_coasts(lore->world, &spec->mapping, spec->for_players);
    survey_complete(&chart->survey);
    chart_trace_waters(chart);
    chart->site_glyphs = g_array_new(FALSE, FALSE, sizeof(Glyph));
    chart->route = g_array_new(FALSE, FALSE, sizeof(Edge));
    chart->cells = g_array_new(FALSE, FALSE, sizeof(PageTriangle));
    chart->captions = g_array_new(FALSE, FALSE, sizeof(Caption));
    g_array_set_clear_func(chart->captions, caption_clear);
    g_auto(Space) space = space_new(&chart->survey);
    trace_route(chart, &space);
    take_outline(&spec->mapping, spec->focus, &space);
    for (int32_t face = 1; face <= FACES && !spec->mapping.home; face++)
        take_outline(&spec->mapping, address_of_face(face), &space);
    chart_add_sites(chart, lore, &space);
    if (spec->mapping.home)
        place_rose(chart, &space);
    chart_add_captions(chart, lore, &space);
    chart->glyphs = scatter_glyphs(&chart->survey, &space);

    return chart;
}

void world_chart_free(Chart *chart)
{
    world_survey_clear(&chart->survey);
    GArray *arrays[] = {chart->glyphs, chart->site_glyphs, chart->captions, chart->route,
                        chart->cells,  chart->coasts,      chart->explored, chart->sites};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_clear_pointer(&arrays[i], g_array_unref);
    g_ptr_array_unref(chart->ripples);
    g_free(chart);
}

static void draw_grid(const Chart *chart, Canvas *canvas)
{
    const Style *style = chart->spec.lettering.style;
    cairo_t *cr = canvas_layer(canvas, LAYER_GRID);
    EACH_VALUE (const PageTriangle, cell, chart->cells)
        path_add_points(cr, cell->corner, CORNERS, true);
    ink_stroke(cr, faded_ink(style), 0.3);
    for (int32_t face = 1; face <= FACES && !chart->spec.mapping.home; face++) {
        PageTriangle triangle;
        mapping_triangle(&chart->spec.mapping, address_of_face(face), &triangle);
        for (int32_t corner = 0; corner < CORNERS; corner++)
            if (!net_is_cut(face, corner) && face < face_across(face, corner))
                path_add_points(
                    cr,
                    (Vec[]){triangle.corner[(corner + 1) % CORNERS], triangle.corner[(corner + 2) % CORNERS]},
                    2, false);
    }
    ink_stroke(cr, faded_ink(style), 0.25);
}

static void draw_glyphs(const Chart *chart, Canvas *canvas, Layer layer, const GArray *glyphs)
{
    const Box visible = box_grown(canvas_visible(canvas), 3);
    EACH_VALUE (const Glyph, glyph, glyphs)
        if (box_overlaps(glyph_bounds(glyph), visible))
            glyph_draw(canvas_layer(canvas, layer), chart->spec.lettering.style, glyph);
}

static void draw_marks(const Chart *chart, Canvas *canvas)
{
    const Style *style = chart->spec.lettering.style;
    cairo_t *cr = canvas_layer(canvas, LAYER_WALLS);
    PageTriangle focus;
    if (chart->spec.focus.face && mapping_triangle(&chart->spec.mapping, chart->spec.focus, &focus)) {
        path_add_points(cr, focus.corner, CORNERS, true);
        ink_dash(cr, COLOUR_WHITE, 2, 6, 3.5);
        path_add_points(cr, focus.corner, CORNERS, true);
        ink_dash(cr, style->ink, 0.55, 6, 3.5);
    }
    EACH_VALUE (const Edge, leg, chart->route)
        path_add_points(cr, (Vec[]){leg->from, leg->to}, 2, false);
    ink_dash(cr, style->ink, 1.5, 0, 3.2);
}

static void push_turned(Canvas *canvas, Vec about, double angle)
{
    cairo_matrix_t turn;
    cairo_matrix_init_translate(&turn, about.x, about.y);
    cairo_matrix_rotate(&turn, angle);
    cairo_matrix_translate(&turn, -about.x, -about.y);
    canvas_push_placed(canvas, &turn, box_about(about, 200, 50));
}

static void draw_ring(cairo_t *cr, const Label *label)
{
    const double radius = label->font.size * 0.8;
    path_add_disc(cr, label->at, radius);
    ink_fill(cr, COLOUR_WHITE);
    path_add_disc(cr, label->at, radius);
    ink_stroke(cr, label->colour, 0.5);
}

static void draw_captions(const Chart *chart, Canvas *canvas)
{
    EACH_VALUE (const Caption, caption, chart->captions) {
        if (caption->ringed)
            draw_ring(canvas_layer(canvas, LAYER_TEXT), &caption->label);
        if (caption->angle != 0)
            push_turned(canvas, caption->label.at, caption->angle);
        label_draw(canvas, LAYER_TEXT, chart->spec.lettering.typesetter, &caption->label);
        if (caption->angle != 0)
            canvas_pop_clip(canvas);
    }
}

static void draw_rose(const Chart *chart, Canvas *canvas)
{
    const Mapping *mapping = &chart->spec.mapping;
    const Vec north = mapping_north(mapping, chart->rose);
    push_turned(canvas, chart->rose, atan2(north.x, -north.y));
    const Vec size = north_arrow_size(&chart->spec.lettering);
    north_arrow_draw(&chart->spec.lettering, canvas, vec_subtract(chart->rose, vec_scale(size, 0.5)));
    canvas_pop_clip(canvas);
}

void chart_draw(const Chart *chart, Canvas *canvas)
{
    const Mapping *mapping = &chart->spec.mapping;
    canvas_push_clip(canvas, box_grown(mapping->frame, mapping->home ? 0 : 12));
    chart_draw_waters(chart, canvas);
    draw_grid(chart, canvas);
    draw_glyphs(chart, canvas, LAYER_PROPS, chart->glyphs);
    draw_marks(chart, canvas);
    draw_glyphs(chart, canvas, LAYER_NUMBERS, chart->site_glyphs);
    draw_captions(chart, canvas);
    if (mapping->home)
        draw_rose(chart, canvas);
    canvas_pop_clip(canvas);
}
