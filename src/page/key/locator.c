#include "page/key/locator.h"

#include "model/area.h"
#include "page/key/map_figure.h"

/* Shares of the page's height. */
static const double LEAST_HEIGHT = 0.22, MOST_HEIGHT = 0.38;
static const double PADDING_EMS = 0.5;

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

/* A way to a room of another page is left as a way out. */
static void copy_portals(Dungeon *excerpt, const Area *area)
{
    EACH (const Portal, portal, area->portals) {
        if (dungeon_portal(excerpt, portal->id))
            continue;
        Portal copy = *portal;
        copy.material = NULL;
        if (!dungeon_area(excerpt, portal_other_side(portal, area->id))) {
            copy.areas[0] = area->id;
            copy.areas[1] = NO_ID;
        }
        dungeon_add_portal(excerpt, copy);
    }
}

static Dungeon *excerpt_of(const Dungeon *dungeon, const GPtrArray *areas)
{
    Dungeon *excerpt = dungeon_new();
    dungeon_add_level(excerpt);
    EACH (const Area, area, areas)
        copy_area(excerpt, area, true);
    for (uint32_t depth = 0, next = 0; depth < PASSAGES_DEEP; depth++)
        for (const uint32_t end = excerpt->areas->len; next < end; next++)
            copy_passages_beside(excerpt, dungeon, ((const Area *)excerpt->areas->pdata[next])->id);
    EACH (const Area, copy, excerpt->areas)
        copy_portals(excerpt, dungeon_area(dungeon, copy->id));
    return excerpt;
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

static void fill_locator(Flow *flow, Box box, const Galley *galley, Rows rows, const void *data)
{
    const Packet *packet = data;
    g_autoptr(GPtrArray) areas = subjects_of(galley, rows);
    g_autofree char *text = caption_for(areas);
    g_autoptr(Galley) caption = flow_galley(flow);
    galley_add_text(caption, text, (Font){FONT_SERIF, 0.86 * flow->size, .italic = true}, ANCHOR_CENTRE,
                    TEXT_GREY);
    box.bottom -= galley_whole_height(caption);
    flow_place_galley(flow, caption, (Vec){box.left, box.bottom});
    box.bottom -= PADDING_EMS * flow->size;

    Dungeon *excerpt = excerpt_of(packet->dungeon, areas);
    const MapSpec spec = {.style = packet->style, .typesetter = packet->typesetter, .tint = tint_rooms};
    flow_place_thumbnails(flow, plans_new(excerpt), box, spec, excerpt);
}

Inset locator_inset(const Flow *flow, const Packet *packet)
{
    const double height = box_height(flow->frame);
    const double most = fmin(MOST_HEIGHT * height, 1.15 * flow_column_width(flow));
    return (Inset){fmin(LEAST_HEIGHT * height, most), most, fill_locator, packet};
}
