#include "page/key/wrap.h"

static const double LARGEST_SCALE = 36, SCALE_STEP = 0.985;
static const double CLEARANCE_EMS = 0.9, LEAST_HEAD_EMS = 9;
static const double BALANCING_STEP_PT = 3;

/* Where the map may stand, as shares of the width that it leaves free; the best first. */
static const double SHIFTS[] = {0.5, 1, 0, 0.75, 0.25};

/* The part of a column's strip of the page that the map comes into; empty when it does not. */
static Box map_within(const Wrap *wrap, const Spread *map, Box column)
{
    const double clearance = CLEARANCE_EMS * wrap->text->size;
    Box taken = BOX_EMPTY;
    EACH (const Plan, plan, wrap->plans) {
        const Projection projection = spread_projection(map, plan_index);
        EACH_VALUE (const Floor, floor, plan->floors) {
            const Box ink =
                box_grown(project_box(projection, box_grown(floor->bounds, wrap->margin)), clearance);
            if (box_overlaps(ink, column))
                taken = box_union(taken, ink);
        }
    }
    if (map->caption > 0 && taken.top < taken.bottom)
        taken.top = column.top;
    return taken;
}

/* Boxes for the text in reading order: in each column, above the map and then below it. */
static GArray *slots_round(const Wrap *wrap, const Spread *map)
{
    GArray *slots = g_array_new(false, false, sizeof(Box));
    for (int32_t i = 0; i < wrap->flow->columns; i++) {
        Box column = flow_column(wrap->flow, i);
        const Box taken = map_within(wrap, map, column);
        if (taken.top < taken.bottom) {
            const Box head = {column.left, column.top, column.right, taken.top};
            if (box_height(head) >= LEAST_HEAD_EMS * wrap->text->size)
                g_array_append_val(slots, head);
            column.top = taken.bottom;
        }
        g_array_append_val(slots, column);
    }
    return slots;
}

static Rows cut_for_slot(const Wrap *wrap, uint32_t first, Box slot, double foot)
{
    return galley_cut(wrap->text, first, fmin(slot.bottom, foot) - slot.top, flow_room(wrap->flow));
}

static bool text_fits(const Wrap *wrap, const GArray *slots, double foot)
{
    uint32_t next = 0;
    EACH_VALUE (const Box, slot, slots)
        next = cut_for_slot(wrap, next, *slot, foot).end;
    return next == wrap->text->rows->len;
}

Spread wrap_fit(const Wrap *wrap, double least_scale)
{
    Box room = wrap->flow->frame;
    room.top = wrap->flow->top;
    Spread largest = spread_fit(wrap->plans, room, wrap->margin, LARGEST_SCALE);
    while (largest.scale >= least_scale) {
        for (size_t i = 0; i < G_N_ELEMENTS(SHIFTS); i++) {
            Spread map = largest;
            spread_move(&map, (Vec){SHIFTS[i] * (box_width(room) - box_width(map.bounds)), 0});
            g_autoptr(GArray) slots = slots_round(wrap, &map);
            if (text_fits(wrap, slots, room.bottom))
                return map;
        }
        largest = spread_fit(wrap->plans, room, wrap->margin, largest.scale * SCALE_STEP);
    }
    return (Spread){0};
}

void wrap_place_text(const Wrap *wrap, const Spread *map, Flow *flow)
{
    g_autoptr(GArray) slots = slots_round(wrap, map);
    double foot = flow->frame.bottom;
    while (foot > map->bounds.bottom && text_fits(wrap, slots, foot - BALANCING_STEP_PT))
        foot -= BALANCING_STEP_PT;
    Rows rows = {0};
    EACH_VALUE (const Box, slot, slots) {
        rows = cut_for_slot(wrap, rows.end, *slot, foot);
        Slab slab = {.galley = wrap->text, .rows = rows, .top_left = {slot->left, slot->top}};
        slab_stretch(&slab, fmin(slot->bottom, foot) - slot->top);
        flow_place_slab(flow, slab);
    }
}
