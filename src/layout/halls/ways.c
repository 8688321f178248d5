#include "layout/halls/ways.h"

#include "layout/halls/annex.h"
#include "layout/sketch/finish.h"
#include "layout/sketch/reach.h"

enum {
    BONUS_FOR_GOAL = 14,
    COST_OF_BEND = 4,
    COST_WITHOUT_TWIN = 12,
    FLAW_SHALLOW_GOAL = 10,
    FLAW_ONE_WAY = 1,
    PORTCULLIS_PERCENT = 60,
    LEAST_ROOMS_JUDGED = 12,
};

static bool has_twin(const Sketch *sketch, const Route *route, Route *twin)
{
    return route_mirror(sketch, route, twin) && twin->ends[0].room != route->ends[1].room
           && (twin->ends[0].room != route->ends[0].room || twin->ends[1].room != route->ends[1].room);
}

static bool find_loop(Sketch *sketch, int32_t from, int32_t to, int32_t longest, Route *route, int32_t *cost)
{
    if (!CORRIDOR_DIGGER.find(sketch, from, to, longest, route, cost))
        return false;
    Route twin;
    *cost += has_twin(sketch, route, &twin) ? 0 : COST_WITHOUT_TWIN;
    *cost += route->ends[0].side == compass_opposite(route->ends[1].side) ? 0 : COST_OF_BEND;
    for (const RouteEnd *end = route->ends; end < route->ends + 2; end++)
        *cost -= room_is_goal(sketch_room(sketch, end->room)) ? BONUS_FOR_GOAL : 0;
    return true;
}

static void dig_pair(Sketch *sketch, const Route *route, int32_t most)
{
    const guint before = sketch->routes->len;
    CORRIDOR_DIGGER.dig(sketch, route, 1);
    Route twin;
    if (most > 1 && sketch->routes->len > before && has_twin(sketch, route, &twin))
        CORRIDOR_DIGGER.dig(sketch, &twin, 1);
}

/* For each room, the routes from the gate by open ways that never enter `shunned`; -1 where there is none. */
static int32_t *steps_from_gate(const Sketch *sketch, int32_t shunned)
{
    g_auto(Reach) reach = reach_new();
    reach_walk(&reach, sketch, 0, NO_ROOM,
               (ReachLimits){INT32_MAX, INT32_MAX, .shunned = shunned + 1, .overt = true});
    int32_t *steps = g_new(int32_t, sketch->rooms->len);
    for (guint i = 0; i < sketch->rooms->len; i++)
        steps[i] = -1;
    EACH_VALUE (const Reached, reached, reach.found)
        steps[reached->room] = reached->steps;
    return steps;
}

static bool has_way_round(const Sketch *sketch, int32_t goal, int32_t shunned)
{
    g_autofree int32_t *steps = steps_from_gate(sketch, shunned);
    return steps[goal] >= 0;
}

/* A room's first route is the one from its host. */
static Route *way_in(const Sketch *sketch, int32_t room)
{
    return sketch_route(sketch, sketch_room(sketch, room)->routes[0]);
}

void ways_add_loops(Sketch *sketch)
{
    sketch_add_loops(sketch, &(Digger){find_loop, dig_pair});
}

void ways_judge(Sketch *sketch, int32_t goal)
{
    if (sketch->rooms->len < LEAST_ROOMS_JUDGED || !sketch_room(sketch, goal)->depth)
        return;
    g_autofree int32_t *steps = steps_from_gate(sketch, NO_ROOM);
    guint deeper = 0;
    for (guint i = 0; i < sketch->rooms->len; i++)
        deeper += steps[i] > steps[goal];
    sketch->flaws += 4 * deeper > sketch->rooms->len ? FLAW_SHALLOW_GOAL : 0;
    if (site_loops(sketch->site, (int32_t)sketch->rooms->len)
        && !has_way_round(sketch, goal, way_in(sketch, goal)->ends[0].room))
        sketch->flaws += FLAW_ONE_WAY;
}

/* Nothing else may stand in the line of sight. */
static void bar_with_portcullis(Route *route)
{
    route->ends[0] =
        (RouteEnd){route->ends[0].room, route->ends[0].side, .doorstep = route->ends[0].doorstep};
    route->ends[1].kind = PORTAL_PORTCULLIS;
}

static void hide_short_cut(Sketch *sketch, int32_t goal)
{
    EACH_VALUE (Route, route, sketch->routes) {
        const bool is_paired = route->is_twin || (route_index + 1 < sketch->routes->len && route[1].is_twin);
        if (route->is_loop && !is_paired && route_can_be_secret(route) && route->ends[0].room != goal
            && route->ends[1].room != goal) {
            route_make_secret(route);
            return;
        }
    }
}

int32_t ways_hang_doors(Sketch *sketch, int32_t goal)
{
    hide_short_cut(sketch, goal);
    sketch_hang_doors(sketch);
    for (int32_t room = goal; sketch_room(sketch, room)->depth > 1;) {
        Route *route = way_in(sketch, room);
        const int32_t before = route->ends[0].room;
        if (has_way_round(sketch, goal, before)) {
            if (room == goal && random_percent(&sketch->site->random, PORTCULLIS_PERCENT))
                bar_with_portcullis(route);
            return before;
        }
        room = before;
    }
    return NO_ROOM;
}
