#include "layout/sketch/reach.h"

Reach reach_new(void)
{
    return (Reach){g_array_new(FALSE, FALSE, sizeof(Reached)), g_array_new(FALSE, TRUE, sizeof(int32_t)), 0};
}

void reach_clear(Reach *reach)
{
    g_clear_pointer(&reach->found, g_array_unref);
    g_clear_pointer(&reach->seen_by, g_array_unref);
}

static void arrive(Reach *reach, Reached reached)
{
    g_array_index(reach->seen_by, int32_t, reached.room) = reach->walks;
    g_array_append_val(reach->found, reached);
}

int32_t reach_walk(Reach *reach, const Sketch *sketch, int32_t from, int32_t to, ReachLimits limits)
{
    reach->walks++;
    g_array_set_size(reach->seen_by, sketch->rooms->len);
    g_array_set_size(reach->found, 0);
    arrive(reach, (Reached){from, 0});
    for (guint next = 0; next < reach->found->len; next++) {
        const Reached here = g_array_index(reach->found, Reached, next);
        const Room *room = sketch_room(sketch, here.room);
        for (int32_t i = 0; i < room->route_count && here.steps < limits.most_steps; i++) {
            const Route *route = sketch_route(sketch, room->routes[i]);
            const int32_t other = route_other_room(route, here.room);
            if (other == NO_ROOM || other + 1 == limits.shunned
                || (limits.overt && (route->ends[0].secret || route->ends[1].secret))
                || g_array_index(reach->seen_by, int32_t, other) == reach->walks
                || sketch_distance_squared(sketch, here.room, other) > limits.most_distance_squared)
                continue;
            if (other == to)
                return here.steps + 1;
            arrive(reach, (Reached){other, here.steps + 1});
        }
    }
    return -1;
}
