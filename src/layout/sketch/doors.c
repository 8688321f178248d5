#include "layout/sketch/finish.h"

enum {
    /* A shorter corridor has a door at one end only, so that none stand back to back. */
    TWO_DOOR_SQUARES = 4,
    GREAT_HALL_SQUARES = 48,
    HIDDEN_ROOM_SQUARES = 25,
    SECRET_LOOP_PERCENT = 22,
    HIDDEN_ROOM_PERCENT = 25,
    GRAND_DOOR_PERCENT = 55,
    SECOND_DOOR_PERCENT = 60,
    LEAST_ROOMS_FOR_SECRETS = 5,
};

static int32_t squares_of(const Sketch *sketch, const RouteEnd *end)
{
    const Size size = sketch_room(sketch, end->room)->footprint.size;
    return size.width * size.height;
}

static bool is_on_axis(const Sketch *sketch, const RouteEnd *end)
{
    const Rect box = sketch_room(sketch, end->room)->footprint.box;
    return point_equal(end->doorstep, box_doorstep(box, end->side, box_side_length(box, end->side) / 2));
}

static PortalKind roll_kind(const Sketch *sketch, const Route *route, const RouteEnd *end, Random *random)
{
    if (squares_of(sketch, end) >= GREAT_HALL_SQUARES && is_on_axis(sketch, end)
        && random_percent(random, GRAND_DOOR_PERCENT))
        return PORTAL_DOUBLE_DOOR;
    const int32_t odds[] = {[PORTAL_OPENING] = route_length(route) > 2 ? 14 : 0,
                            [PORTAL_ARCH] = 24,
                            [PORTAL_DOOR] = 64,
                            [PORTAL_PORTCULLIS] = route->is_loop ? 16 : 3};
    return (PortalKind)random_weighted(random, odds, G_N_ELEMENTS(odds));
}

static void make_secret(RouteEnd *end)
{
    end->kind = PORTAL_DOOR;
    end->secret = true;
}

bool route_can_be_secret(const Route *route)
{
    return route_length(route) <= 1 || route_length(route) >= TWO_DOOR_SQUARES;
}

void route_make_secret(Route *route)
{
    make_secret(&route->ends[0]);
    if (route_length(route) > 1)
        make_secret(&route->ends[1]);
}

/* A secret hides a small dead end, or a short cut from both sides, so that no corridor points at it. */
static bool hang_secret(const Sketch *sketch, Route *route, Random *random)
{
    if (is_diagonal(route->ends[0].side) || route->has_steps)
        return false;
    if (route->is_loop && route_can_be_secret(route) && random_percent(random, SECRET_LOOP_PERCENT)) {
        route_make_secret(route);
        return true;
    }
    for (int32_t end = 0; end < 2; end++) {
        const RouteEnd *hidden = &route->ends[end];
        if (sketch_room(sketch, hidden->room)->route_count == 1
            && !room_is_goal(sketch_room(sketch, hidden->room))
            && squares_of(sketch, hidden) <= HIDDEN_ROOM_SQUARES
            && random_percent(random, HIDDEN_ROOM_PERCENT)) {
            make_secret(&route->ends[!end]);
            return true;
        }
    }
    return false;
}

static void hang_doors(const Sketch *sketch, Route *route, Random *random)
{
    if (route->ends[1].room == NO_ROOM) {
        if (route_length(route) > 2)
            route->ends[0].kind = roll_kind(sketch, route, &route->ends[0], random);
        return;
    }
    if (sketch->rooms->len >= LEAST_ROOMS_FOR_SECRETS && hang_secret(sketch, route, random))
        return;
    const int32_t larger = squares_of(sketch, &route->ends[1]) > squares_of(sketch, &route->ends[0]);
    route->ends[larger].kind = roll_kind(sketch, route, &route->ends[larger], random);
    if (route_length(route) >= TWO_DOOR_SQUARES && random_percent(random, SECOND_DOOR_PERCENT))
        route->ends[!larger].kind = roll_kind(sketch, route, &route->ends[!larger], random);
}

void sketch_hang_doors(Sketch *sketch)
{
    const Site *site = sketch->site;
    EACH_VALUE (Route, route, sketch->routes) {
        Random random = random_stream(site->recipe->seed, "doors", site->level->number, (int32_t)route_index);
        /* A layout may have chosen already. */
        if (route->removed || route->flare || route->ends[0].kind != PORTAL_OPENING
            || route->ends[1].kind != PORTAL_OPENING)
            continue;
        /* Twins match, but a secret on one side is not given away by the other. */
        const Route *twin = route->is_twin ? route - 1 : NULL;
        if (!twin || twin->ends[0].secret || twin->ends[1].secret)
            hang_doors(sketch, route, &random);
        else
            for (int32_t end = 0; end < 2; end++)
                route->ends[end].kind = twin->ends[end].kind;
    }
}
