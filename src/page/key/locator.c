#include "page/key/locator.h"

#include "model/area.h"
#include "page/key/map_figure.h"
#include "page/typeset/pen.h"

/* Shares of the page's height. */
static const double LEAST_HEIGHT = 0.25, MOST_HEIGHT = 0.38;
static const double PADDING_PT = 10, ONWARD_TYPE_PT = 7, SURROUND_SQUARES = 2;

/* How far a network of passages is followed from the page's rooms. */
enum { PASSAGES_DEEP = 3 };

static GPtrArray *subjects_of(const Galley *galley, Rows rows)
{
    GPtrArray *areas = g_ptr_array_new();
    const void *last = NULL;
    for (uint32_t i = rows.first; i < rows.end; i++) {
        const void *subject = galley_row(galley, i)->subject;
        if (subject && subject != last)
            g_ptr_array_add(areas, (void *)subject);
        last = subject;
    }
    return areas;
}

static void copy_area(Dungeon *excerpt, const Area *area, bool labelled)
{
    Area *copy = dungeon_add_area(excerpt, excerpt->levels->pdata[0], area->id, area->kind);
    copy->number = area->number;
    copy->mark = labelled ? g_strdup(area->mark) : NULL;
    copy->natural = area->natural;
    copy->broken = area->broken;
    EACH_VALUE (const Shape, shape, area->shapes)
        area_add_shape(copy, shape_copy(shape), shape->role);
}

static void copy_passages_beside(Dungeon *excerpt, const Dungeon *dungeon, Id id)
{
    EACH (const Portal, portal, dungeon_area(dungeon, id)->portals) {
        const Area *beyond = dungeon_area(dungeon, portal_other_side(portal, id));
        if (beyond && beyond->kind == AREA_PASSAGE && !dungeon_area(excerpt, beyond->id))
            copy_area(excerpt, beyond, false);
    }
}

/* What lies beyond the page goes on a second level, which is not drawn: the doors to it then stand open
 * without being taken for entrances. */
static void copy_portals(Dungeon *excerpt, const Dungeon *dungeon, const Area *area)
{
    EACH (const Portal, portal, area->portals) {
        if (dungeon_portal(excerpt, portal->id))
            continue;
        const Area *beyond = dungeon_area(dungeon, portal_other_side(portal, area->id));
        if (beyond && !dungeon_area(excerpt, beyond->id))
            dungeon_add_area(excerpt, excerpt->levels->pdata[1], beyond->id, beyond->kind)->number =
                beyond->number;
        Portal copy = *portal;
        copy.material = NULL;
        if (beyond && dungeon_area(excerpt, beyond->id)->level->number > 1) {
            copy.areas[0] = area->id;
            copy.areas[1] = beyond->id;
            copy.merged = false;
            copy.barred &= portal->areas[0] == area->id;
            copy.one_way &= portal->areas[0] == area->id;
        }
        dungeon_add_portal(excerpt, copy);
    }
}

static Dungeon *excerpt_of(const Dungeon *dungeon, const GPtrArray *areas)
{
    Dungeon *excerpt = dungeon_new();
    const Level *shown = dungeon_add_level(excerpt);
    dungeon_add_level(excerpt);
    excerpt->entrance = dungeon->entrance;
    EACH (const Area, area, areas)
        copy_area(excerpt, area, true);
    for (uint32_t depth = 0, next = 0; depth < PASSAGES_DEEP; depth++)
        for (const uint32_t end = shown->areas->len; next < end; next++)
            copy_passages_beside(excerpt, dungeon, ((const Area *)shown->areas->pdata[next])->id);
    EACH (const Area, copy, shown->areas)
        copy_portals(excerpt, dungeon, dungeon_area(dungeon, copy->id));
    return excerpt;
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

/* The frame, and beyond each door that leaves the page the number of the room that it leads to. */
static void paint_surround(Canvas *canvas, Box box, void *data)
{
    const Surround *surround = data;
    const Dungeon *excerpt = surround->plan->dungeon;
    cairo_t *cr = canvas_layer(canvas, LAYER_TEXT);
    path_add_box(cr, box_grown(box, -HAIRLINE_PT / 2));
    pen_stroke(cr, RULE_GREY.red, HAIRLINE_PT, 0);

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
    int32_t first = 0;
    int32_t last = 0;
    EACH (const Area, area, areas) {
        first = first ? first : area->number;
        last = MAX(last, area->number);
    }
    if (last == 0)
        return g_strdup("Passages");
    return first == last ? g_strdup_printf("Room %d", first) : g_strdup_printf("Rooms %d–%d", first, last);
}

static bool tint_rooms(const Area *area, Colour *colour, G_GNUC_UNUSED void *data)
{
    *colour = (Colour){0.9, 0.9, 0.9};
    return area->kind == AREA_ROOM;
}

static double wanted_height(const Flow *flow, const Galley *galley, Rows rows)
{
    g_autoptr(GPtrArray) areas = subjects_of(galley, rows);
    Rect bounds = {0};
    EACH (const Area, area, areas)
        bounds = rect_union(bounds, area_bounds(area));
    const Box squares = box_grown(box_from_rect(bounds), SURROUND_SQUARES);
    const double scale = fmin(flow_column_width(flow) / box_width(squares), LARGEST_THUMBNAIL_SCALE);
    return scale * box_height(squares) + 2 * PADDING_PT + flow->size;
}

static void fill_locator(Flow *flow, Box box, const Galley *galley, Rows rows, const void *data)
{
    const Packet *packet = data;
    g_autoptr(GPtrArray) areas = subjects_of(galley, rows);
    g_autofree char *text = caption_for(areas);
    g_autoptr(Galley) caption = flow_galley(flow);
    galley_add_text(caption, text, (Font){FONT_SANS, 0.84 * flow->size, .bold = true}, ANCHOR_LEFT,
                    TEXT_GREY);
    const Vec corner = {box.left + 0.6 * flow->size, box.top + 0.35 * flow->size};
    Box inside = box_grown(box, -PADDING_PT);
    inside.top = flow_place_galley(flow, caption, corner) + PADDING_PT / 2;

    Dungeon *excerpt = excerpt_of(packet->dungeon, areas);
    GPtrArray *plans = g_ptr_array_new_with_free_func((GDestroyNotify)plan_free);
    g_ptr_array_add(plans, plan_new(excerpt, excerpt->levels->pdata[0]));
    const MapSpec spec = {.style = packet->style, .typesetter = packet->typesetter, .tint = tint_rooms};
    const Spread spread = flow_place_thumbnails(flow, plans, inside, spec, excerpt);
    const Surround surround = {plans->pdata[0], spread_projection(&spread, 0), packet->typesetter};
    flow_place_figure(flow, box, (Figure){paint_surround, g_memdup2(&surround, sizeof surround), g_free});
}

Inset locator_inset(const Flow *flow, const Packet *packet)
{
    const double height = box_height(flow->frame);
    const double most = fmin(MOST_HEIGHT * height, 1.15 * flow_column_width(flow));
    return (Inset){fmin(LEAST_HEIGHT * height, most), most, wanted_height, fill_locator, packet};
}
