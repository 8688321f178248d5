#include "layout/sketch/route.h"

enum { COST_A_SQUARE = 2, COST_OF_BEND = 5, COST_OFF_AXIS = 3 };

typedef struct {
    const Sketch *sketch;
    int32_t longest; /* that is allowed, and could cost less than the best */
    int32_t least_cost;
    Route *best;
} Search;

static bool leaves_from(const RouteEnd *end, int32_t holder, Point square)
{
    return holder == end->room + 1 && point_equal(square, end->doorstep);
}

static bool is_clear_around(const Sketch *sketch, const Route *route, Point square)
{
    if (!rect_contains(ground_bounds(&sketch->ground), square)
        || ground_at(&sketch->ground, square) != GROUND_ROCK)
        return false;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        const int32_t holder = ground_at(&sketch->ground, point_moved(square, way, 1));
        if (holder != GROUND_ROCK && !leaves_from(&route->ends[0], holder, square)
            && !leaves_from(&route->ends[1], holder, square))
            return false;
    }
    return true;
}

static bool has_corridor_beside(const Sketch *sketch, Point square, Compass heading)
{
    for (int32_t turn = -2; turn <= 2; turn += 4) {
        const Point beside = point_moved(square, compass_turn(heading, turn), 2);
        if (ground_at(&sketch->ground, beside) < 0
            && ground_at(&sketch->ground, point_moved(beside, heading, 1)) < 0)
            return true;
    }
    return false;
}

/* For routes that are wide or diagonal: whether nothing but its own rooms touches the rock that it takes. */
static bool is_span_clear(const Sketch *sketch, const Route *route)
{
    const Rect span = rect_union(route_leg(route, 0), route_leg(route, 1));
    for (int32_t i = 0; i < span.width * span.height; i++) {
        const Point square = {span.x + i % span.width, span.y + i / span.width};
        const int32_t room = sketch_room_at(sketch, square);
        if (room != NO_ROOM && (room == route->ends[0].room || room == route->ends[1].room))
            continue;
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            const int32_t holder = ground_at(&sketch->ground, point_moved(square, way, 1));
            if (holder != GROUND_ROCK && holder != route->ends[0].room + 1
                && holder != route->ends[1].room + 1)
                return false;
        }
    }
    return rect_encloses(ground_bounds(&sketch->ground), span);
}

static bool is_full(const Sketch *sketch, const RouteEnd *end)
{
    return end->room != NO_ROOM && sketch_room(sketch, end->room)->route_count == MOST_ROUTES_A_ROOM;
}

bool route_is_clear(const Sketch *sketch, const Route *route)
{
    if (is_full(sketch, &route->ends[0]) || is_full(sketch, &route->ends[1]))
        return false;
    if (route_length(route) == 0)
        return true;
    if (route->flare || is_diagonal(route->ends[0].side))
        return is_span_clear(sketch, route);
    for (const RouteEnd *from = route->ends; from < route->ends + 2; from++)
        for (Point square = from->doorstep; !point_equal(square, route->bend);
             square = point_moved(square, from->side, 1))
            if (!is_clear_around(sketch, route, square) || has_corridor_beside(sketch, square, from->side))
                return false;
    return is_clear_around(sketch, route, route->bend);
}

int32_t route_cost(const Sketch *sketch, const Route *route)
{
    int32_t cost = COST_A_SQUARE * route_length(route);
    if (route->ends[0].side != compass_opposite(route->ends[1].side))
        cost += COST_OF_BEND;
    for (int32_t end = 0; end < 2; end++) {
        const RouteEnd *at = &route->ends[end];
        if (at->room == NO_ROOM)
            continue;
        const Rect box = sketch_room(sketch, at->room)->footprint.box;
        cost +=
            box_off_axis(box, at->side, box_offset_of(box, at->side, at->doorstep)) > 1 ? COST_OFF_AXIS : 0;
    }
    return cost;
}

static void consider(Search *search, Route route)
{
    const int32_t cost = route_cost(search->sketch, &route);
    if (route_length(&route) <= search->longest && cost < search->least_cost
        && route_is_clear(search->sketch, &route)) {
        search->least_cost = cost;
        search->longest = MIN(search->longest, cost / COST_A_SQUARE);
        *search->best = route;
    }
}

static void search_straight(Search *search, RouteEnd from, int32_t to)
{
    const Footprint *target = &sketch_room(search->sketch, to)->footprint;
    const Compass side = compass_opposite(from.side);
    const int32_t offset = box_offset_of(target->box, side, from.doorstep);
    const RouteEnd end = {.room = to, .side = side, .doorstep = box_doorstep(target->box, side, offset)};
    const bool shares_wall = target->form == FORM_RECTANGLE
                             && sketch_room(search->sketch, from.room)->footprint.form == FORM_RECTANGLE;
    if (footprint_takes_door(target, side, offset) && route_end_ahead(&from, end.doorstep) >= -shares_wall)
        consider(search, (Route){.ends = {from, end}, .bend = end.doorstep});
}

static void search_bent(Search *search, RouteEnd from, int32_t to, Compass side)
{
    const Footprint *target = &sketch_room(search->sketch, to)->footprint;
    for (int32_t offset = 0; offset < box_side_length(target->box, side); offset++) {
        const RouteEnd end = {.room = to, .side = side, .doorstep = box_doorstep(target->box, side, offset)};
        const int32_t last_leg = route_end_ahead(&end, from.doorstep);
        if (last_leg < 1 || last_leg >= search->longest)
            return;
        const int32_t leg = route_end_ahead(&from, end.doorstep);
        if (leg >= 1 && leg + last_leg < search->longest && footprint_takes_door(target, side, offset))
            consider(search,
                     (Route){.ends = {from, end}, .bend = point_moved(from.doorstep, from.side, leg)});
    }
}

/* No route between two boxes is shorter. */
static int32_t squares_between(Rect one, Rect other)
{
    const Rect both = rect_union(one, other);
    return MAX(0, both.width - one.width - other.width) + MAX(0, both.height - one.height - other.height);
}

bool route_find(const Sketch *sketch, int32_t from, int32_t to, int32_t longest, Route *route)
{
    Search search = {sketch, longest, INT32_MAX, route};
    const Footprint *source = &sketch_room(sketch, from)->footprint;
    const Rect target = sketch_room(sketch, to)->footprint.box;
    if (squares_between(source->box, target) > longest)
        return false;
    const Point aim = rect_centre(target);
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2) {
        for (int32_t offset = 0; offset < box_side_length(source->box, side); offset++) {
            if (!footprint_takes_door(source, side, offset))
                continue;
            const RouteEnd end = {
                .room = from, .side = side, .doorstep = box_doorstep(source->box, side, offset)};
            if (route_end_ahead(&end, aim) < 0)
                break;
            search_straight(&search, end, to);
            search_bent(&search, end, to, compass_turn(side, 2));
            search_bent(&search, end, to, compass_turn(side, -2));
        }
    }
    return search.least_cost < INT32_MAX;
}

bool route_fit_stairs(const Sketch *sketch, RouteEnd inner, int32_t flare, Route *route)
{
    for (int32_t length = STAIR_SQUARES; length >= 1; length--) {
        const Point head = point_moved(inner.doorstep, inner.side, length - 1);
        *route = (Route){.ends = {inner, {NO_ROOM, compass_opposite(inner.side), .doorstep = head}},
                         .bend = head,
                         .flare = flare};
        if (route_is_clear(sketch, route))
            return true;
    }
    return false;
}
