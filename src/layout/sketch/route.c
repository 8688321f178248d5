#include "layout/sketch/route.h"

enum { COST_A_SQUARE = 2, COST_OF_BEND = 5, COST_OFF_AXIS = 3 };

typedef struct {
    const Sketch *sketch;
    int32_t longest;
    int32_t least_cost;
    Route *best;
} Search;

static bool is_clear_around(const Sketch *sketch, const Route *route, Point square)
{
    if (!rect_contains(ground_bounds(&sketch->ground), square)
        || ground_at(&sketch->ground, square) != GROUND_ROCK)
        return false;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        const int32_t holder = ground_at(&sketch->ground, point_moved(square, way, 1));
        bool allowed = holder == GROUND_ROCK;
        for (int32_t end = 0; end < 2; end++)
            allowed |= holder == route->ends[end].room + 1 && point_equal(square, route->ends[end].doorstep);
        if (!allowed)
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

bool route_is_clear(const Sketch *sketch, const Route *route)
{
    for (int32_t end = 0; end < 2; end++) {
        const RouteEnd *from = &route->ends[end];
        if (from->room != NO_ROOM && sketch_room(sketch, from->room)->route_count == MOST_ROUTES_A_ROOM)
            return false;
        for (Point square = from->doorstep; !point_equal(square, route->bend);
             square = point_moved(square, from->side, 1))
            if (!is_clear_around(sketch, route, square) || has_corridor_beside(sketch, square, from->side))
                return false;
    }
    return is_clear_around(sketch, route, route->bend);
}

static int32_t offset_of(Rect box, Compass side, Point doorstep)
{
    return side_runs_east(side) ? doorstep.x - box.x : doorstep.y - box.y;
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
        cost += box_off_axis(box, at->side, offset_of(box, at->side, at->doorstep)) > 1 ? COST_OFF_AXIS : 0;
    }
    return cost;
}

static void consider(Search *search, Route route)
{
    const int32_t cost = route_cost(search->sketch, &route);
    if (route_length(&route) <= search->longest && cost < search->least_cost
        && route_is_clear(search->sketch, &route)) {
        search->least_cost = cost;
        *search->best = route;
    }
}

/* How many squares ahead of the doorstep a point lies. */
static int32_t ahead_of(const RouteEnd *end, Point point)
{
    const Point step = compass_step(end->side);
    return (point.x - end->doorstep.x) * step.x + (point.y - end->doorstep.y) * step.y;
}

static void search_straight(Search *search, RouteEnd from, int32_t to)
{
    const Footprint *target = &sketch_room(search->sketch, to)->footprint;
    const Compass side = compass_opposite(from.side);
    const int32_t offset = offset_of(target->box, side, from.doorstep);
    const RouteEnd end = {.room = to, .side = side, .doorstep = box_doorstep(target->box, side, offset)};
    if (footprint_takes_door(target, side, offset) && ahead_of(&from, end.doorstep) >= 0)
        consider(search, (Route){.ends = {from, end}, .bend = end.doorstep});
}

static void search_bent(Search *search, RouteEnd from, int32_t to, Compass side)
{
    const Footprint *target = &sketch_room(search->sketch, to)->footprint;
    for (int32_t offset = 0; offset < box_side_length(target->box, side); offset++) {
        const RouteEnd end = {.room = to, .side = side, .doorstep = box_doorstep(target->box, side, offset)};
        if (ahead_of(&end, from.doorstep) < 1)
            return;
        const int32_t leg = ahead_of(&from, end.doorstep);
        if (leg >= 1 && footprint_takes_door(target, side, offset))
            consider(search,
                     (Route){.ends = {from, end}, .bend = point_moved(from.doorstep, from.side, leg)});
    }
}

bool route_find(const Sketch *sketch, int32_t from, int32_t to, int32_t longest, Route *route)
{
    Search search = {sketch, longest, INT32_MAX, route};
    const Footprint *source = &sketch_room(sketch, from)->footprint;
    const Point aim = rect_centre(sketch_room(sketch, to)->footprint.box);
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2) {
        for (int32_t offset = 0; offset < box_side_length(source->box, side); offset++) {
            if (!footprint_takes_door(source, side, offset))
                continue;
            const RouteEnd end = {
                .room = from, .side = side, .doorstep = box_doorstep(source->box, side, offset)};
            if (ahead_of(&end, aim) < 0)
                break;
            search_straight(&search, end, to);
            search_bent(&search, end, to, compass_turn(side, 2));
            search_bent(&search, end, to, compass_turn(side, -2));
        }
    }
    return search.least_cost < INT32_MAX;
}
