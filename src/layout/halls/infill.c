#include "layout/halls/suites.h"

enum {
    HOSTS_TRIED = 72,
    MOST_FAILURES = 8,
    SIGHT_SQUARES = 6,
    MERIT_ON_AXIS = 9,
    MERIT_FACING_DOOR = 9,
    MERIT_FACING_AXIS = 6,
    MERIT_BY_THE_GOAL = 8,
    MERIT_A_SHARED_SQUARE = 1,
    DEMERIT_TOO_DEEP = 9,
    DEMERIT_BEFORE_GATE = 6,
    LUCK = 7,
};

typedef struct {
    Annex annex;
    int32_t merit;
} Choice;

/* For a room that lies straight across from that side's middle, and could be joined to make a loop. */
static int32_t merit_of_outlook(const Building *building, const Annex *annex, Compass side)
{
    const Footprint *footprint = &annex->footprint;
    const int32_t middle = box_side_length(footprint->box, side) / 2;
    Point square = box_doorstep(footprint->box, side, middle);
    int32_t gap = 0;
    for (; gap < SIGHT_SQUARES && ground_at(&building->sketch->ground, square) == GROUND_ROCK; gap++)
        square = point_moved(square, side, 1);
    const int32_t other = sketch_room_at(building->sketch, square);
    if (other == NO_ROOM || !footprint_takes_door(footprint, side, middle))
        return 0;
    const Room *room = sketch_room(building->sketch, other);
    const int32_t shared = gap ? 0 : MERIT_A_SHARED_SQUARE * 2 * middle;
    const int32_t offset = box_offset_of(room->footprint.box, side, square);
    if (other == annex->route.ends[0].room
        || !footprint_takes_door(&room->footprint, compass_opposite(side), offset))
        return shared;
    return shared + MERIT_FACING_DOOR - gap
           + (box_off_axis(room->footprint.box, side, offset) ? 0 : MERIT_FACING_AXIS)
           + (room_is_goal(room) ? MERIT_BY_THE_GOAL : 0);
}

/* How far a box stands out from the front of the building. */
static int32_t squares_before_gate(const Building *building, Rect box)
{
    const Compass front = compass_opposite(building->axis.ahead);
    const RouteEnd gate = {.side = front,
                           .doorstep = box_doorstep(
                               sketch_room(building->sketch, building->first_room)->footprint.box, front, 0)};
    return MAX(0, route_end_ahead(&gate, box_doorstep(box, front, 0)));
}

static int32_t merit_of(const Building *building, const Annex *annex)
{
    const RouteEnd *from = &annex->route.ends[0];
    const Room *host = sketch_room(building->sketch, from->room);
    const Rect box = host->footprint.box;
    int32_t merit =
        sketch_neighbourliness(building->sketch, annex->footprint.box) + random_below(building->random, LUCK);
    merit += box_off_axis(box, from->side, box_offset_of(box, from->side, from->doorstep)) <= 1
                 ? MERIT_ON_AXIS
                 : 0;
    merit -= DEMERIT_TOO_DEEP * MAX(0, host->depth + 1 - building->goal_depth);
    merit -=
        building->mirrored ? DEMERIT_BEFORE_GATE * squares_before_gate(building, annex->footprint.box) : 0;
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2)
        merit += merit_of_outlook(building, annex, side);
    return merit;
}

static bool is_right_of_axis(Axis axis, Rect box)
{
    const RouteEnd across = {.side = compass_turn(axis.ahead, 2), .doorstep = axis.square};
    return route_end_ahead(&across, (Point){box.x, box.y}) > 0
           && route_end_ahead(&across, (Point){box.x + box.width - 1, box.y + box.height - 1}) > 0;
}

static void propose(const Building *building, Annex annex, Compass side, int32_t first_host,
                    int32_t last_host, GArray *choices)
{
    const int32_t gap = building->thrift
                            ? !building->order->wing_gaps[0]
                            : (int32_t)random_weighted(building->random, building->order->wing_gaps, GAPS);
    for (int32_t host = first_host; host < last_host; host++) {
        const int32_t length = box_side_length(sketch_room(building->sketch, host)->footprint.box, side);
        for (int32_t offset = 0; offset < length; offset++) {
            if (!annex_face(&annex, building->sketch, host, side, offset, gap)
                || (building->mirrored && !is_right_of_axis(building->axis, annex.footprint.box))
                || !annex_fits(building, &annex))
                continue;
            const Choice choice = {annex, merit_of(building, &annex)};
            g_array_append_val(choices, choice);
        }
    }
}

static bool add_best(const Building *building, GArray *choices)
{
    while (choices->len) {
        guint best = 0;
        EACH_VALUE (const Choice, choice, choices)
            best = choice->merit > g_array_index(choices, Choice, best).merit ? choice_index : best;
        if (annex_add(building, &g_array_index(choices, Choice, best).annex) != NO_ROOM)
            return true;
        g_array_remove_index_fast(choices, best);
    }
    return false;
}

void suite_fill_out(const Building *building)
{
    static const Design closets[] = {{1, FORM_RECTANGLE, {3, 3}, .most = {3, 3}}, {0}};
    g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    const GArray *rooms = building->sketch->rooms;
    int32_t first_host = building->first_room;
    int32_t failures = 0;
    while ((int32_t)rooms->len + building->mirrored < building->room_limit
           && first_host < (int32_t)rooms->len) {
        const int32_t last_host = MIN(first_host + HOSTS_TRIED, (int32_t)rooms->len);
        const bool is_tight = failures > MOST_FAILURES / 2 || building->thrift > 2;
        g_array_set_size(choices, 0);
        for (Compass side = NORTH; side < COMPASS_POINTS; side += 2) {
            Annex annex = {0};
            annex.footprint = design_roll(is_tight ? closets : building->order->wings, side, building->thrift,
                                          building->random, &annex.purpose);
            propose(building, annex, side, first_host, last_host, choices);
        }
        if (add_best(building, choices)) {
            failures = 0;
        } else if (++failures == MOST_FAILURES) {
            failures = 0;
            first_host = last_host;
        }
    }
}
