/* The halls layout: one building, or on a large level several, each on a plot of its own. */
#include "layout/grid.h"
#include "layout/halls/building.h"
#include "layout/halls/dressing.h"
#include "layout/halls/suites.h"
#include "layout/halls/ways.h"
#include "layout/ruin/ruin.h"
#include "layout/sketch/drafts.h"
#include "layout/sketch/finish.h"
#include "layout/sketch/route.h"

enum {
    NARROWEST_GRID = 7,
    MOST_ROOMS_IN_ONE = 72,
    ROOMS_A_BUILDING = 38,
    PLOT_LENGTH_PERCENT = 130, /* of its breadth */
    NARROWEST_PLOT = 24,
    SQUARES_A_ROOM = 74, /* with fewer, the rooms are cut down */
    THRIFT_SQUARES = 13,
    LEAST_ROOMS_FOR_A_COLLAPSE = 8,
    COLLAPSE_PERCENT = 45,
    LINK_SLACK_SQUARES = 8,
};

/* Divides the region into a plot for each building, each next to the one before. */
static void add_plots(GArray *plots, Rect region, int32_t rooms)
{
    const int32_t count = rooms <= MOST_ROOMS_IN_ONE ? 1 : (rooms + ROOMS_A_BUILDING / 2) / ROOMS_A_BUILDING;
    const int32_t across =
        CLAMP((integer_root((int64_t)count * PLOT_LENGTH_PERCENT * region.width / region.height) + 5) / 10, 1,
              MIN(count, MAX(1, region.width / NARROWEST_PLOT)));
    const int32_t down = CLAMP((count + across / 2) / across, 1, MAX(1, region.height / NARROWEST_PLOT));
    for (int32_t i = 0; i < across * down; i++) {
        const Rect plot = grid_cell(region, (Size){across, down}, i);
        g_array_append_val(plots, plot);
    }
}

static GArray *plots_of(const Site *site, Rect ground)
{
    GArray *plots = g_array_new(FALSE, FALSE, sizeof(Rect));
    const GArray *zones = site->level->zones;
    const int32_t rooms = site->recipe->rooms;
    EACH_VALUE (const Zone, zone, zones)
        add_plots(plots, plot_within(zone_squares(zone), ground), rooms / (int32_t)zones->len);
    if (!zones->len)
        add_plots(plots,
                  rooms <= MOST_ROOMS_IN_ONE ? ground
                                             : plot_of(ground, rooms * order_for(site)->squares_a_room),
                  rooms);
    return plots;
}

/* Along the plot. Levels run by turns one way and back, so that each starts under the end of the last. */
static Compass heading_on(const Site *site, Rect plot, bool is_alone)
{
    Random random = random_stream(site->recipe->seed, "heading", 0, 0);
    const bool reversed = (is_alone && random_percent(&random, 70)) ^ (site->level->number % 2 == 0);
    return compass_turn(plot.width > plot.height ? EAST : SOUTH, reversed ? 4 : 0);
}

/* By the cheapest corridor from any of its rooms to one that stood before. */
static bool join_to_others(const Building *building)
{
    Sketch *sketch = building->sketch;
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(int32_t));
    const int32_t longest = MAX(building->plot.width, building->plot.height) + LINK_SLACK_SQUARES;
    Route best = {0};
    int32_t least = INT32_MAX;
    for (int32_t room = building->first_room; room < (int32_t)sketch->rooms->len; room++) {
        sketch_rooms_near(sketch, room, longest, near);
        EACH_VALUE (const int32_t, other, near) {
            Route route;
            if (*other < building->first_room
                && route_find(sketch, *other, room, MIN(longest, least / 2), &route)
                && route_cost(sketch, &route) < least) {
                least = route_cost(sketch, &route);
                best = route;
            }
        }
    }
    if (least < INT32_MAX)
        sketch_add_route(sketch, &best);
    return least < INT32_MAX;
}

/* Returns the room at the head of the last one. */
static int32_t raise_buildings(Sketch *sketch, int32_t space_percent)
{
    Site *site = sketch->site;
    const int32_t rooms = site->recipe->rooms;
    const Rect ground = rect_grown(ground_bounds(&sketch->ground), -1);
    const int32_t squares_a_room = ground.width * ground.height / rooms * space_percent / 100;
    const Building common = {
        .sketch = sketch,
        .random = &site->random,
        .order = order_for(site),
        .plot = ground,
        .room_limit = rooms,
        .thrift = MAX(0, (SQUARES_A_ROOM - squares_a_room) / THRIFT_SQUARES),
        .goal_depth = rooms,
    };
    g_autoptr(GArray) plots = plots_of(site, ground);
    int32_t goal = 0;
    EACH_VALUE (const Rect, plot, plots) {
        Building building = common;
        building.plot = *plot;
        building.axis.ahead = heading_on(site, *plot, plots->len == 1);
        building.first_room = (int32_t)sketch->rooms->len;
        building.room_limit = (int32_t)site_rooms_by(site, plot_index, plots->len);
        const int32_t head = building.first_room < building.room_limit ? building_raise(&building) : NO_ROOM;
        if (head != NO_ROOM && (!building.first_room || join_to_others(&building))) {
            if (building.first_room)
                sketch_room(sketch, goal)->purpose = "sanctum";
            goal = head;
        } else {
            while ((int32_t)sketch->rooms->len > building.first_room)
                sketch_undo_room(sketch);
        }
    }
    suite_fill_out(&common);
    return goal;
}

bool carve_halls(Site *site, GError **error)
{
    const Size grid = site->level->grid;
    if (MIN(grid.width, grid.height) < NARROWEST_GRID)
        return carve_rooms(site, error);
    g_auto(Sketch) sketch = {0};
    Drafts drafts = drafts_begin(site);
    int32_t goal;
    int32_t trapped;
    do {
        sketch_clear(&sketch);
        sketch = sketch_new(site);
        goal = raise_buildings(&sketch, drafts.next.space_percent);
        ways_add_loops(&sketch);
        if (site->level->number == 1)
            sketch_add_back_entrance(&sketch, 0);
        trapped = ways_hang_doors(&sketch, goal);
        ways_judge(&sketch, goal);
    } while (drafts_reject(&drafts, &sketch));

    if (!site->is_last_level)
        sketch_room(&sketch, goal)->purpose = "sanctum";
    sketch_build(&sketch);
    if (trapped != NO_ROOM)
        sketch_room(&sketch, trapped)->area->entry.contents = CONTENTS_TRAP;
    dress_halls(&sketch);
    if (sketch.rooms->len >= LEAST_ROOMS_FOR_A_COLLAPSE && random_percent(&site->random, COLLAPSE_PERCENT))
        ruin_one_room(site);
    return true;
}
