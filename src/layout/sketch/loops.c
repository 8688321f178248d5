#include "layout/sketch/finish.h"
#include "layout/sketch/reach.h"
#include "layout/sketch/route.h"

enum {
    NEIGHBOUR_SQUARES = 17,
    LONGEST_LOOP_SQUARES = 10,
    STRETCH_SQUARES = 10,
    LONGEST_DETOUR = 8, /* in routes; longer ones count the same */
    LEAST_DETOUR = 3,
    MERIT_A_STEP = 5,
    MERIT_A_DEAD_END = 12,
    /* The share of dead ends that makes a place worth searching without making it a comb. */
    FEWEST_DEAD_ENDS_PERCENT = 24,
    MOST_DEAD_ENDS_PERCENT = 30,
    TOO_MANY_DEAD_ENDS_PERCENT = 35,
    MOST_LOOPS_PERCENT = 38,
    BAR_STEP = 4,
};

typedef struct {
    Route route;
    int32_t cost;
    int32_t detour; /* at most; each new loop may shorten it */
} Shortcut;

typedef struct {
    Sketch *sketch;
    const Digger *digger;
    Reach reach;
    int32_t dead_ends;
    int32_t wanted;
} Looping;

static bool find_corridor(Sketch *sketch, int32_t from, int32_t to, int32_t longest, Route *route,
                          int32_t *cost)
{
    if (!route_find(sketch, from, to, longest, route))
        return false;
    *cost = route_cost(sketch, route);
    return true;
}

static void dig_corridor(Sketch *sketch, const Route *route, G_GNUC_UNUSED int32_t most)
{
    if (route_is_clear(sketch, route))
        sketch_add_route(sketch, route);
}

const Digger CORRIDOR_DIGGER = {find_corridor, dig_corridor};

static int32_t detour_between(Looping *looping, int32_t from, int32_t to)
{
    const int32_t steps = reach_walk(&looping->reach, looping->sketch, from, to,
                                     (ReachLimits){LONGEST_DETOUR - 1, .most_distance_squared = INT32_MAX});
    return steps < 0 ? LONGEST_DETOUR : steps;
}

static GArray *find_shortcuts(Looping *looping, int32_t stretch)
{
    GArray *shortcuts = g_array_new(FALSE, FALSE, sizeof(Shortcut));
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t room = 0; room < (int32_t)looping->sketch->rooms->len; room++) {
        sketch_rooms_near(looping->sketch, room, NEIGHBOUR_SQUARES + stretch, near);
        EACH_VALUE (const int32_t, other, near) {
            Shortcut shortcut = {.detour = LONGEST_DETOUR};
            if (*other < room
                || !looping->digger->find(looping->sketch, room, *other, LONGEST_LOOP_SQUARES + stretch,
                                          &shortcut.route, &shortcut.cost))
                continue;
            shortcut.route.is_loop = true;
            g_array_append_val(shortcuts, shortcut);
        }
    }
    random_shuffle(&looping->sketch->site->random, shortcuts->data, shortcuts->len, sizeof(Shortcut));
    return shortcuts;
}

static int32_t dead_ends_opened(const Sketch *sketch, const Route *route)
{
    return (sketch_room(sketch, route->ends[0].room)->route_count == 1)
           + (sketch_room(sketch, route->ends[1].room)->route_count == 1);
}

static int32_t merit_of(const Looping *looping, const Shortcut *shortcut)
{
    const int32_t opened = dead_ends_opened(looping->sketch, &shortcut->route);
    const int32_t rooms = (int32_t)looping->sketch->rooms->len;
    int32_t for_each = 0;
    if (100 * (looping->dead_ends - opened) < FEWEST_DEAD_ENDS_PERCENT * rooms)
        for_each = -3 * MERIT_A_DEAD_END;
    else if (100 * looping->dead_ends > MOST_DEAD_ENDS_PERCENT * rooms)
        for_each = MERIT_A_DEAD_END;
    return MERIT_A_STEP * shortcut->detour - shortcut->cost + opened * for_each;
}

static void dig(Looping *looping, const Route *route)
{
    const int32_t before = (int32_t)looping->sketch->routes->len;
    const int32_t opened = dead_ends_opened(looping->sketch, route);
    looping->digger->dig(looping->sketch, route, looping->wanted);
    const int32_t dug = (int32_t)looping->sketch->routes->len - before;
    looping->dead_ends -= dug * opened;
    looping->wanted -= dug;
}

static void dig_those_above(Looping *looping, GArray *shortcuts, int32_t bar, int32_t least_detour)
{
    EACH_VALUE (Shortcut, shortcut, shortcuts) {
        if (!looping->wanted || shortcut->detour < least_detour || merit_of(looping, shortcut) < bar)
            continue;
        const Route *route = &shortcut->route;
        shortcut->detour = detour_between(looping, route->ends[0].room, route->ends[1].room);
        if (shortcut->detour < least_detour || merit_of(looping, shortcut) < bar)
            continue;
        dig(looping, route);
        shortcut->detour = 0;
    }
}

/* Spends up to `spare` further loops, while the dead ends are still far too many. */
static void open_dead_ends(Looping *looping, const GArray *shortcuts, int32_t spare)
{
    const int32_t rooms = (int32_t)looping->sketch->rooms->len;
    looping->wanted += MAX(spare, 0);
    EACH_VALUE (const Shortcut, shortcut, shortcuts) {
        const Route *route = &shortcut->route;
        if (looping->wanted && 100 * looping->dead_ends > TOO_MANY_DEAD_ENDS_PERCENT * rooms
            && shortcut->cost <= 2 * MERIT_A_DEAD_END && dead_ends_opened(looping->sketch, route)
            && detour_between(looping, route->ends[0].room, route->ends[1].room) >= LEAST_DETOUR)
            dig(looping, route);
    }
}

void sketch_add_loops(Sketch *sketch, const Digger *digger)
{
    const int32_t count = site_loops(sketch->site, (int32_t)sketch->rooms->len);
    if (count <= 0)
        return;
    Looping looping = {sketch, digger, reach_new(), .wanted = count};
    EACH_VALUE (const Room, room, sketch->rooms)
        looping.dead_ends += room->route_count == 1;
    g_autoptr(GArray) shortcuts = find_shortcuts(&looping, 0);

    /* The bar is lowered by steps, which takes the best first without sorting again after each. */
    const int32_t highest = MERIT_A_STEP * LONGEST_DETOUR + 2 * MERIT_A_DEAD_END;
    for (int32_t bar = highest; bar >= -highest && looping.wanted; bar -= BAR_STEP)
        dig_those_above(&looping, shortcuts, bar, LEAST_DETOUR);
    if (sketch->site->recipe->loops == RECIPE_AUTOMATIC)
        open_dead_ends(&looping, shortcuts, (int32_t)sketch->rooms->len * MOST_LOOPS_PERCENT / 100 - count);
    /* Only a number that the user asked for is worth long corridors, and loops that save next to nothing. */
    if (looping.wanted && sketch->site->recipe->loops != RECIPE_AUTOMATIC) {
        g_autoptr(GArray) longer = find_shortcuts(&looping, STRETCH_SQUARES);
        for (int32_t bar = highest; bar >= -3 * highest && looping.wanted; bar -= BAR_STEP)
            dig_those_above(&looping, longer, bar, LEAST_DETOUR - 1);
    }
    reach_clear(&looping.reach);
}
