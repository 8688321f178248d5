#include "page/key/locator.h"

#include "model/area.h"
#include "page/key/excerpt.h"
#include "page/key/map_figure.h"
#include "page/typeset/pen.h"

/* Shares of the page's height. */
static const double LEAST_HEIGHT = 0.25, MOST_HEIGHT = 0.38;
static const double PADDING_PT = 10, ONWARD_TYPE_PT = 7, SURROUND_SQUARES = 2;

/* Below this many points a square, rooms that are not near each other get panels of their own. */
static const double LEAST_UNDIVIDED_SCALE = 5, NEAR_SQUARES = 4;

/* The rooms that the rows are about. Marked passages lie all over a level, so they count only with no room.
 */
static GPtrArray *subjects_of(const Galley *galley, Rows rows)
{
    GPtrArray *areas = g_ptr_array_new();
    const Area *first = galley_row(galley, rows.first)->subject;
    for (uint32_t i = rows.first; i < rows.end; i++) {
        const Area *area = galley_row(galley, i)->subject;
        if (area->kind == first->kind && (i == rows.first || area != galley_row(galley, i - 1)->subject))
            g_ptr_array_add(areas, (Area *)area);
    }
    return areas;
}

static Box squares_round(const GPtrArray *areas)
{
    Rect bounds = {0};
    EACH (const Area, area, areas)
        bounds = rect_union(bounds, area_bounds(area));
    return box_grown(box_from_rect(bounds), SURROUND_SQUARES);
}

/* Arrays of the Areas that lie near each other. */
static GPtrArray *clusters_of(const GPtrArray *areas)
{
    GPtrArray *clusters = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    EACH (Area, area, areas) {
        const Box near = box_grown(box_from_rect(area_bounds(area)), NEAR_SQUARES);
        GPtrArray *home = NULL;
        EACH (GPtrArray, cluster, clusters)
            if (!home && box_overlaps(squares_round(cluster), near))
                home = cluster;
        if (!home)
            g_ptr_array_add(clusters, home = g_ptr_array_new());
        g_ptr_array_add(home, area);
    }
    return clusters;
}

typedef struct {
    const Plan *plan;
    Projection projection;
    Typesetter *typesetter;
} Surround;

static bool is_clear(const Surround *surround, const GArray *taken, Box box)
{
    EACH_VALUE (const Floor, floor, surround->plan->floors)
        if (floor->area->kind == AREA_ROOM
            && box_overlaps(project_box(surround->projection, floor->bounds), box))
            return false;
    EACH_VALUE (const Box, other, taken)
        if (box_overlaps(*other, box))
            return false;
    return true;
}

/* Beyond each door that leaves the page, the number of the room that it leads to. */
static void draw_onward_numbers(Canvas *canvas, const Surround *surround)
{
    const Dungeon *excerpt = surround->plan->dungeon;
    g_autoptr(GArray) taken = g_array_new(false, false, sizeof(Box));
    EACH (const Portal, portal, surround->plan->level->portals) {
        const Area *beyond = dungeon_area(excerpt, portal->areas[1]);
        if (!beyond || beyond->level->number == 1 || !beyond->number
            || surround->projection.scale < LEAST_NUMBERED_SCALE)
            continue;
        char number[16];
        g_snprintf(number, sizeof number, "%d", beyond->number);
        const Point out = compass_step(area_portal_side(dungeon_area(excerpt, portal->areas[0]), portal));
        const Vec door = project(surround->projection, vec_from_point(portal_centre(portal)));
        const double reach = 0.3 * surround->projection.scale + 3;
        const Label label = {.text = number,
                             .font = {FONT_SERIF, ONWARD_TYPE_PT, .italic = true},
                             .at = {door.x + out.x * reach, door.y + out.y * (reach + ONWARD_TYPE_PT / 3)},
                             .anchor = (Anchor)(ANCHOR_CENTRE - out.x),
                             .colour = TEXT_GREY};
        const Box letters = box_grown(label_bounds(surround->typesetter, &label), 1);
        if (is_clear(surround, taken, letters)) {
            g_array_append_val(taken, letters);
            label_draw(canvas, LAYER_NUMBERS, surround->typesetter, &label);
        }
    }
}

static char *caption_for(const GPtrArray *areas)
{
    const Area *first = areas->pdata[0];
    const Area *last = areas->pdata[areas->len - 1];
    if (first->kind != AREA_ROOM)
        return g_strdup("Passages");
    return first == last ? g_strdup_printf("Room %d", first->number)
                         : g_strdup_printf("Rooms %d–%d", first->number, last->number);
}

static bool tint_rooms(const Area *area, Colour *colour, G_GNUC_UNUSED void *data)
{
    *colour = (Colour){0.9, 0.9, 0.9};
    return area->kind == AREA_ROOM;
}

static double wanted_height(const Flow *flow, const Galley *galley, Rows rows)
{
    if (rows.first == rows.end)
        return 0;
    g_autoptr(GPtrArray) areas = subjects_of(galley, rows);
    const Box squares = squares_round(areas);
    const double scale = fmin(flow_column_width(flow) / box_width(squares), LARGEST_THUMBNAIL_SCALE);
    return scale < LEAST_UNDIVIDED_SCALE ? INFINITY
                                         : scale * box_height(squares) + 2 * PADDING_PT + flow->size;
}

typedef struct {
    const Dungeon *dungeon;
    GPtrArray *areas;
    const Style *style;
    Typesetter *typesetter;
} Panel;

/* The excerpt and its plan are made here and dropped, so that a long key holds none. */
static void paint_panel(Canvas *canvas, Box box, void *data)
{
    const Panel *panel = data;
    g_autoptr(Dungeon) excerpt = excerpt_of(panel->dungeon, panel->areas);
    g_autoptr(GPtrArray) plans = g_ptr_array_new_with_free_func((GDestroyNotify)plan_free);
    g_ptr_array_add(plans, plan_new(excerpt, excerpt->levels->pdata[0]));
    const MapSpec spec = {.typesetter = panel->typesetter, .tint = tint_rooms};
    const Box inside = box_grown(box, -fmin(PADDING_PT, fmin(box_width(box), box_height(box)) / 8));
    const MapFigure figure = thumbnail_figure(plans, inside, spec, panel->style);
    map_figure_draw(&figure, canvas);
    draw_onward_numbers(
        canvas, &(Surround){plans->pdata[0], spread_projection(&figure.spread, 0), panel->typesetter});
}

static void free_panel(void *panel)
{
    g_ptr_array_unref(((Panel *)panel)->areas);
    g_free(panel);
}

static void place_panel(Flow *flow, const Packet *packet, GPtrArray *areas, Box box)
{
    const Panel panel = {packet->dungeon, g_ptr_array_ref(areas), packet->style, packet->typesetter};
    flow_place_figure(flow, box, (Figure){paint_panel, g_memdup2(&panel, sizeof panel), free_panel});
}

static void paint_outline(Canvas *canvas, Box box, G_GNUC_UNUSED void *data)
{
    cairo_t *cr = canvas_layer(canvas, LAYER_TEXT);
    path_add_box(cr, box);
    pen_stroke(cr, RULE_GREY.red, HAIRLINE_PT, 0);
}

/* Halves the clusters and cuts the box across its length, in proportion to how long each half's are. */
static void place_panels(Flow *flow, const Packet *packet, GPtrArray *const *clusters, uint32_t count,
                         Box box)
{
    if (count == 1) {
        place_panel(flow, packet, clusters[0], box);
        return;
    }
    const bool wide = box_width(box) > box_height(box);
    double lengths[2] = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Box squares = squares_round(clusters[i]);
        lengths[i >= count / 2] += wide ? box_width(squares) : box_height(squares);
    }
    const Vec cut = vec_between((Vec){box.left, box.top}, (Vec){box.right, box.bottom},
                                lengths[0] / (lengths[0] + lengths[1]));
    const Box first = {box.left, box.top, wide ? cut.x : box.right, wide ? box.bottom : cut.y};
    const Box second = {wide ? cut.x : box.left, wide ? box.top : cut.y, box.right, box.bottom};
    place_panels(flow, packet, clusters, count / 2, first);
    place_panels(flow, packet, clusters + count / 2, count - count / 2, second);
    flow_place_figure(flow, (Box){second.left, second.top, first.right, first.bottom},
                      (Figure){.paint = paint_outline});
}

static void fill_locator(Flow *flow, Box box, const Galley *galley, Rows rows, const void *packet)
{
    g_autoptr(GPtrArray) areas = subjects_of(galley, rows);
    g_autofree char *text = caption_for(areas);
    g_autoptr(Galley) caption = flow_galley(flow);
    galley_add_text(caption, text, (Font){FONT_SANS, 0.84 * flow->size, .bold = true}, ANCHOR_LEFT,
                    TEXT_GREY);
    flow_place_figure(flow, box, (Figure){.paint = paint_outline});
    box.top =
        flow_place_galley(flow, caption, (Vec){box.left + 0.6 * flow->size, box.top + 0.35 * flow->size});
    if (projection_fit(squares_round(areas), box).scale >= LEAST_UNDIVIDED_SCALE) {
        place_panel(flow, packet, areas, box);
    } else {
        g_autoptr(GPtrArray) clusters = clusters_of(areas);
        place_panels(flow, packet, (GPtrArray *const *)clusters->pdata, clusters->len, box);
    }
}

Inset locator_inset(const Flow *flow, const Packet *packet)
{
    const double height = box_height(flow->frame);
    const double most = fmin(MOST_HEIGHT * height, 1.15 * flow_column_width(flow));
    return (Inset){fmin(LEAST_HEIGHT * height, most), most, wanted_height, fill_locator, packet};
}
