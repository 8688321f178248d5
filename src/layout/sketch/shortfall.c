#include "layout/sketch/finish.h"

enum {
    FOR_NO_ENTRANCE = 1000000,
    FOR_A_ROOM = 1000,
    FOR_A_LOOP = 10,
    /* Shares mean little among fewer rooms. */
    LEAST_ROOMS_MEASURED = 10,
    FEWEST_DEAD_ENDS_PERCENT = 20,
    MOST_DEAD_ENDS_PERCENT = 35,
};

static int32_t dead_ends_amiss(const Sketch *sketch)
{
    const int32_t rooms = (int32_t)sketch->rooms->len;
    if (rooms < LEAST_ROOMS_MEASURED || sketch->site->recipe->loops != RECIPE_AUTOMATIC)
        return 0;
    int32_t dead_ends = 0;
    EACH_VALUE (const Room, room, sketch->rooms)
        dead_ends += room->route_count == 1;
    return ABS(dead_ends
               - CLAMP(dead_ends, (rooms * FEWEST_DEAD_ENDS_PERCENT + 99) / 100,
                       rooms * MOST_DEAD_ENDS_PERCENT / 100));
}

int32_t sketch_shortfall(const Sketch *sketch)
{
    const Site *site = sketch->site;
    const int32_t rooms = (int32_t)sketch->rooms->len;
    int32_t loops = 1 - rooms;
    bool needs_entrance = site->level->number == 1;
    EACH_VALUE (const Route, route, sketch->routes) {
        loops += !route->removed && route->ends[1].room != NO_ROOM;
        needs_entrance &= route->removed || route->ends[1].room != NO_ROOM;
    }
    return FOR_NO_ENTRANCE * needs_entrance + FOR_A_ROOM * MAX(0, site->recipe->rooms - rooms)
           + FOR_A_LOOP * MAX(0, site_loops(site, rooms) - loops) + dead_ends_amiss(sketch);
}
