#include "layout/sketch/drafts.h"

#include "layout/grid.h"

enum {
    MOST_DRAFTS = 60,
    /* More than this are spent only on the play measures: not on taste, nor on rooms that will never fit. */
    USUAL_DRAFTS = 14,
    /* Large levels come out near the average by themselves, so fewer drafts are spent on them. */
    ROOMS_IN_ALL_DRAFTS = 1600,
    LEAST_SQUARES_A_ROOM = 16,
    LESS_SPACE_PERCENT = 12,
    LEAST_SPACE_PERCENT = 28,
    FOR_A_ROOM_ASTRAY = 40,
    FOR_A_DEAD_END = 10,
    FOR_NO_ENTRANCE = 1000000,
    FOR_A_ROOM = 1000,
    FOR_A_LOOP = 30,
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

/* The rooms that zones lack, to have three quarters of their share. */
static int32_t zones_amiss(const Sketch *sketch)
{
    const GArray *zones = sketch->site->level->zones;
    int32_t amiss = 0;
    EACH_VALUE (const Zone, zone, zones) {
        int32_t lacking = (int32_t)(3 * sketch->rooms->len / (4 * zones->len));
        EACH_VALUE (const Room, room, sketch->rooms)
            lacking -= rect_contains(zone_squares(zone), rect_centre(room->footprint.box));
        amiss += MAX(lacking, 0);
    }
    return amiss;
}

/* How far it is from the rooms, loops, entrance and share of dead ends that are wanted; 0 when it has all. */
static int32_t shortfall_of(const Sketch *sketch)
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
           + FOR_A_LOOP * MAX(0, site_loops(site, rooms) - loops) + FOR_A_DEAD_END * dead_ends_amiss(sketch)
           + FOR_A_ROOM_ASTRAY * zones_amiss(sketch) + sketch->flaws;
}

Drafts drafts_begin(const Site *site)
{
    const Size grid = site->level->grid;
    const int32_t rooms = MIN(site->recipe->rooms, 1 + grid.width * grid.height / LEAST_SQUARES_A_ROOM);
    return (Drafts){.next = {site->random, 100},
                    .least_shortfall = INT32_MAX,
                    .most = CLAMP(ROOMS_IN_ALL_DRAFTS / rooms, 1, MOST_DRAFTS)};
}

bool drafts_reject(Drafts *drafts, const Sketch *sketch)
{
    Site *site = sketch->site;
    const int32_t shortfall = drafts->most > 1 ? shortfall_of(sketch) : 0;
    if (shortfall == 0 || ++drafts->drawn > drafts->most)
        return false;
    const bool is_best = shortfall < drafts->least_shortfall;
    if (is_best) {
        drafts->least_shortfall = shortfall;
        drafts->best = drafts->next;
    }
    if (drafts->drawn >= USUAL_DRAFTS
        && (drafts->least_shortfall < FOR_A_DEAD_END || drafts->least_shortfall >= FOR_A_ROOM
            || site->recipe->loops != RECIPE_AUTOMATIC))
        drafts->most = drafts->drawn;
    if (drafts->drawn == drafts->most) {
        if (!is_best)
            site->random = drafts->best.random;
        drafts->next = drafts->best;
        return !is_best;
    }
    drafts->next.random = site->random;
    if (drafts->drawn > 1 && drafts->least_shortfall >= FOR_A_ROOM)
        drafts->next.space_percent =
            MAX(LEAST_SPACE_PERCENT, drafts->next.space_percent - LESS_SPACE_PERCENT);
    return true;
}
