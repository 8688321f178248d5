#include "layout/halls/suites.h"

enum {
    TRIES = 3,
    LEAST_ROOM_SQUARES = 3,
    CELL_PITCH = 4,
    STEPS_PERCENT = 45,
    TERMINAL_PERCENT = 55,
    TOWER_CORNERS_TRIED = 3,
};

static const Design GALLERY[] = {{1, FORM_NICHES, {5, 7}, .most = {5, 7}, "gallery"},
                                 {1, FORM_NICHES, {5, 11}, .most = {5, 11}, "gallery"},
                                 {0}};
static const Design TERMINALS[] = {{1, FORM_OCTAGON, {5, 5}, .most = {5, 5}}, {0}};

static Compass right_of(const Building *building)
{
    return compass_turn(building->axis.ahead, 2);
}

static Rect box_of(const Building *building, int32_t room)
{
    return sketch_room(building->sketch, room)->footprint.box;
}

static Annex roll_annex(const Building *building, const Design *designs, Compass back)
{
    Annex annex = {0};
    annex.footprint = design_roll(designs, back, building->thrift, building->random, &annex.purpose);
    return annex;
}

static int32_t add_facing(const Building *building, Annex annex, int32_t host, Compass side, int32_t offset,
                          int32_t gap)
{
    if (!annex_face(&annex, building->sketch, host, side, offset, gap))
        return NO_ROOM;
    annex.route.has_steps = gap > 1 && random_percent(building->random, STEPS_PERCENT);
    return annex_add(building, &annex);
}

static int32_t add_centred(const Building *building, Annex annex, int32_t host, Compass side, int32_t gap)
{
    return add_facing(building, annex, host, side,
                      footprint_middle_door(&sketch_room(building->sketch, host)->footprint, side), gap);
}

static int32_t add_wing(const Building *building, int32_t host, const Design *designs)
{
    int32_t room = NO_ROOM;
    for (int32_t i = 0; i < TRIES && room == NO_ROOM && host != NO_ROOM; i++) {
        const int32_t gap = (int32_t)random_weighted(building->random, building->order->wing_gaps, GAPS);
        room = add_centred(building, roll_annex(building, designs, right_of(building)), host,
                           right_of(building), gap);
    }
    return room;
}

static bool add_aisle(const Building *building, int32_t host)
{
    const Compass side = right_of(building);
    const int32_t length = box_side_length(box_of(building, host), side);
    Annex aisle = {.footprint = footprint_new(FORM_RECTANGLE, (Size){length, LEAST_ROOM_SQUARES}, side),
                   "aisle"};
    if (!annex_face(&aisle, building->sketch, host, side, length / 2, 0) || route_length(&aisle.route))
        return false;
    aisle.route.flare = length - 3;
    return annex_add(building, &aisle) != NO_ROOM;
}

static void add_range(const Building *building, int32_t host)
{
    const Compass side = right_of(building);
    const Rect box = box_of(building, host);
    const int32_t length = box_side_length(box, side);
    /* The narrower the host the deeper its range, so that the outer wall runs nearly straight. */
    const int32_t reach = building->range_reach + random_between(building->random, -1, 1) - building->thrift;
    const int32_t gap = (int32_t)random_weighted(building->random, building->order->wing_gaps, GAPS);
    const int32_t depth =
        CLAMP(reach - gap - box_side_length(box, building->axis.ahead) / 2, LEAST_ROOM_SQUARES, 7);
    for (int32_t start = 0, width; start < length; start += width) {
        width = random_between(building->random, LEAST_ROOM_SQUARES + 1, 7);
        if (length - start - width < LEAST_ROOM_SQUARES)
            width = length - start;
        const Annex annex = {.footprint = footprint_new(FORM_RECTANGLE, (Size){width, depth}, side)};
        add_facing(building, annex, host, side, start + width / 2, gap);
    }
}

static void add_comb(const Building *building, int32_t host, Compass side, Annex cell)
{
    const int32_t length = box_side_length(box_of(building, host), side);
    const int32_t first = sketch_room(building->sketch, host)->footprint.form == FORM_NICHES
                              ? 1
                              : 1 + (length - 3) % CELL_PITCH / 2;
    for (int32_t offset = first; offset < length; offset += CELL_PITCH)
        add_facing(building, cell, host, side, offset, 1);
}

static Annex turned(Annex annex, Compass back)
{
    annex.footprint = footprint_new(annex.footprint.form, annex.footprint.size, back);
    return annex;
}

static void add_gallery(const Building *building, int32_t host, const Design *cells)
{
    const int32_t gallery = add_wing(building, host, GALLERY);
    const Compass side = compass_turn(right_of(building), random_percent(building->random, 50) ? 2 : -2);
    if (gallery != NO_ROOM)
        add_comb(building, gallery, side, roll_annex(building, cells, side));
}

static int32_t add_on_corner(const Building *building, Annex annex, int32_t host, Compass corner)
{
    const Footprint *footprint = &annex.footprint;
    /* What looks the same either way keeps to the grid, and so can take further doors. */
    const bool is_round = footprint->form == FORM_CIRCLE
                          || ((footprint->form == FORM_OCTAGON || footprint->form == FORM_DIAMOND)
                              && footprint->size.width == footprint->size.height);
    annex = turned(annex, is_round ? right_of(building) : corner);
    return annex_corner(&annex, building->sketch, host, corner) ? annex_add(building, &annex) : NO_ROOM;
}

static bool add_splay(const Building *building, int32_t host, const Design *designs)
{
    for (int32_t i = 0; i < 2 * TRIES; i++) {
        const Compass corner = compass_turn(building->axis.ahead, i < TRIES ? 1 : 3);
        const int32_t wing = add_on_corner(building, roll_annex(building, designs, NORTH), host, corner);
        if (wing == NO_ROOM)
            continue;
        const Footprint *footprint = &sketch_room(building->sketch, wing)->footprint;
        if (is_diagonal(footprint->back) && footprint->size.height > CELL_PITCH
            && random_percent(building->random, TERMINAL_PERCENT))
            add_on_corner(building, roll_annex(building, TERMINALS, NORTH), wing, corner);
        return true;
    }
    return false;
}

/* Like rooms off `corners` corners, the far one first, and off the side or, at the head of the axis, the end.
 */
static void add_radiating(const Building *building, int32_t host, const Design *designs, int32_t corners)
{
    const Annex cell = roll_annex(building, designs, right_of(building));
    const bool at_head = sketch_room(building->sketch, host)->depth == building->goal_depth;
    const Compass side = at_head ? building->axis.ahead : right_of(building);
    Building first = *building;
    first.mirrored = !at_head;
    /* Without this one, the others would look like a pair of ears. */
    if (add_centred(&first, turned(cell, side), host, side, 1) == NO_ROOM)
        return;
    bool radiates = false;
    for (int32_t i = 0; i < corners; i++)
        radiates |=
            add_on_corner(building, cell, host, compass_turn(building->axis.ahead, 1 + 2 * i)) != NO_ROOM;
    if (at_head && !radiates)
        sketch_undo_room(building->sketch);
}

void suite_add(const Building *building, int32_t host, const Flank *flank)
{
    switch (flank->suite) {
    case SUITE_NONE:
        break;
    case SUITE_WING:
        add_wing(building, host, flank->designs);
        break;
    case SUITE_LONG_WING:
        add_wing(building, add_wing(building, host, flank->designs), flank->designs);
        break;
    case SUITE_AISLE:
        if (!add_aisle(building, host))
            add_wing(building, host, flank->designs);
        break;
    case SUITE_RANGE:
        add_range(building, host);
        break;
    case SUITE_COMB:
        add_comb(building, host, right_of(building),
                 roll_annex(building, flank->designs, right_of(building)));
        break;
    case SUITE_GALLERY:
        add_gallery(building, host, flank->designs);
        break;
    case SUITE_SPLAY:
        if (!add_splay(building, host, flank->designs))
            add_wing(building, host, flank->designs);
        break;
    case SUITE_CHEVET:
    case SUITE_RING:
        add_radiating(building, host, flank->designs, flank->suite == SUITE_RING ? 2 : 1);
        break;
    }
}

/* The plain room whose corner stands furthest out that way, short of `limit`. */
static int32_t outermost(const Building *building, Compass corner, int32_t *limit)
{
    const Point step = compass_step(corner);
    const Point right = compass_step(right_of(building));
    int32_t best = NO_ROOM;
    int32_t most = INT32_MIN;
    for (int32_t room = building->first_room; room < (int32_t)building->sketch->rooms->len; room++) {
        const Rect box = box_of(building, room);
        const Point tip = {box.x + (step.x > 0) * box.width, box.y + (step.y > 0) * box.height};
        const int32_t reach = tip.x * (step.x + right.x) + tip.y * (step.y + right.y);
        if (sketch_room(building->sketch, room)->footprint.form == FORM_RECTANGLE && reach > most
            && reach < *limit) {
            most = reach;
            best = room;
        }
    }
    *limit = most;
    return best;
}

void suite_add_towers(const Building *building)
{
    const Annex tower = roll_annex(building, building->order->towers, NORTH);
    for (int32_t turn = 1; turn <= 3; turn += 2) {
        const Compass corner = compass_turn(building->axis.ahead, turn);
        int32_t limit = INT32_MAX;
        for (int32_t i = 0; i < TOWER_CORNERS_TRIED; i++) {
            const int32_t host = outermost(building, corner, &limit);
            if (host == NO_ROOM || add_on_corner(building, tower, host, corner) != NO_ROOM)
                break;
        }
    }
}
