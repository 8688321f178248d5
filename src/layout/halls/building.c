#include "layout/halls/building.h"

#include "layout/halls/suites.h"
#include "layout/sketch/route.h"

enum {
    RANK_LUCK = 22,
    FORECOURT_SQUARES = 2, /* left before the gate, for the stairs */
    ROLLS_A_LENGTH = 3,
    ROOMS_FOR_TOWERS = 14,
    SIDE_WAY_PERCENT = 70,
    GOAL_RANK = 25, /* for its turn at the suites */
    DOUBLE_DOOR_PERCENT = 65,
    MOST_THRIFT = 3, /* beyond this no design is small enough */
    RING_GAP = 3,
    TOWER_ROOMS = 4,
    ROOMS_FOR_ADDITIONS = 12,
};

typedef struct {
    const Stage *stage;
    const Flank *flank;
    Annex annex;
    int32_t gap; /* before it */
    int32_t room;
} Station;

typedef struct {
    Station stations[MOST_STAGES];
    int32_t count;
    int32_t length, breadth;
} Procession;

static int32_t stations_for(int32_t rooms, Random *random)
{
    return rooms < 5 ? MIN(rooms, 2 + rooms % 2) : 2 + (rooms + random_below(random, 5)) / 6;
}

static Station roll_station(const Building *building, const Stage *stage, const Station *before,
                            int32_t thrift)
{
    int32_t odds[MOST_FLANKS];
    for (size_t i = 0; i < MOST_FLANKS; i++)
        odds[i] = stage->flanks[i].odds;
    Station station = {stage, .flank = &stage->flanks[random_weighted(building->random, odds, MOST_FLANKS)]};
    station.annex.footprint =
        design_roll(stage->designs, building->axis.ahead, thrift, building->random, &station.annex.purpose);
    if (!before)
        return station;
    station.gap = (int32_t)random_weighted(building->random, building->order->axis_gaps, GAPS);
    /* Rooms that radiate from a corner need the neighbours on the axis to stand back. */
    if (before->flank->suite == SUITE_RING || before->flank->suite == SUITE_CHEVET
        || station.flank->suite == SUITE_RING)
        station.gap = MAX(station.gap, RING_GAP - thrift);
    return station;
}

static Procession roll_procession(const Building *building, int32_t wanted, int32_t thrift)
{
    const Order *order = building->order;
    int32_t ranks[MOST_STAGES];
    int32_t stages = 0;
    for (; order->stages[stages].designs; stages++)
        ranks[stages] = order->stages[stages].rank
                            ? order->stages[stages].rank + random_below(building->random, RANK_LUCK)
                            : 0;

    Procession procession = {0};
    for (int32_t i = 0; i < stages; i++) {
        int32_t betters = 0;
        for (int32_t j = 0; j < stages; j++)
            betters += ranks[j] < ranks[i] || (ranks[j] == ranks[i] && j < i);
        if (betters >= wanted)
            continue;
        const Station *before = procession.count ? &procession.stations[procession.count - 1] : NULL;
        const Station station = roll_station(building, &order->stages[i], before, thrift);
        const Rect box = station.annex.footprint.box;
        procession.length +=
            MAX(station.gap, 1) + box_side_length(box, compass_turn(building->axis.ahead, 2));
        procession.breadth = MAX(procession.breadth, box_side_length(box, building->axis.ahead));
        procession.stations[procession.count++] = station;
    }
    return procession;
}

/* Smaller rooms are tried before fewer, and at the last a single plain one. */
static Procession fit_procession(const Building *building, Size space)
{
    const int32_t rooms = building->room_limit - building->first_room;
    for (int32_t wanted = stations_for(rooms, building->random);
         wanted > 0 && building->thrift <= MOST_THRIFT; wanted--) {
        for (int32_t roll = 0; roll < ROLLS_A_LENGTH; roll++) {
            const Procession procession = roll_procession(building, wanted, building->thrift + roll);
            if (procession.length <= space.height && procession.breadth <= space.width)
                return procession;
        }
    }
    const Station lone = {
        .stage = building->order->stages,
        .flank = building->order->stages->flanks,
        .annex = {.footprint = footprint_new(FORM_RECTANGLE, (Size){3, 3}, building->axis.ahead)}};
    return (Procession){{lone}, 1, 3, 3};
}

static bool has_broad_wall(const Footprint *footprint, Compass side)
{
    const int32_t length = box_side_length(footprint->box, side);
    return footprint_is_curved(footprint, side) ? length >= 7
                                                : footprint_takes_door(footprint, side, length / 2 + 1);
}

/* The way along the axis goes through double doors, or down a flight as broad as three. */
static void make_processional(const Building *building, Annex *annex)
{
    Route *route = &annex->route;
    const Footprint *host = &sketch_room(building->sketch, route->ends[0].room)->footprint;
    route->has_steps = route_length(route) > 1;
    if (has_broad_wall(host, route->ends[0].side) && has_broad_wall(&annex->footprint, route->ends[1].side)
        && random_percent(building->random, building->order->grand_percent)) {
        route->flare = route->has_steps ? 2 : 1;
        route->ends[1].kind = route->has_steps                                        ? PORTAL_OPENING
                              : random_percent(building->random, DOUBLE_DOOR_PERCENT) ? PORTAL_DOUBLE_DOOR
                                                                                      : PORTAL_ARCH;
    }
}

static bool place_gate(Building *building, Procession *procession, Size space)
{
    const Compass ahead = building->axis.ahead;
    const Compass front = compass_opposite(ahead);
    const Point edge = box_doorstep(building->plot, front, box_side_length(building->plot, front) / 2);
    building->axis.square = edge;
    Station *gate = procession->stations;
    const int32_t setback =
        FORECOURT_SQUARES + 1 + (space.height - procession->length) / (building->order->towers ? 2 : 4);
    footprint_move_to_face(&gate->annex.footprint, ahead, edge, setback);
    if (!sketch_fits(building->sketch, gate->annex.footprint.box))
        return false;
    gate->room = sketch_add_room(building->sketch, &gate->annex.footprint);
    sketch_room(building->sketch, gate->room)->axis = building->axis;
    sketch_room(building->sketch, gate->room)->purpose = gate->annex.purpose;
    return true;
}

static void add_main_entrance(const Building *building)
{
    const Footprint *gate = &sketch_room(building->sketch, 0)->footprint;
    const Compass front = compass_opposite(building->axis.ahead);
    const bool is_grand = building->order->grand_percent && has_broad_wall(gate, front);
    const RouteEnd inner = {0, front, box_doorstep(gate->box, front, box_side_length(gate->box, front) / 2),
                            .kind = building->order->towers ? PORTAL_PORTCULLIS : PORTAL_DOUBLE_DOOR};
    Route stairs;
    if (route_fit_stairs(building->sketch, inner, is_grand, &stairs))
        sketch_add_route(building->sketch, &stairs);
}

static void place_stations(const Building *building, Procession *procession)
{
    const Compass ahead = building->axis.ahead;
    for (int32_t i = 1; i < procession->count; i++) {
        Station *station = &procession->stations[i];
        const int32_t host = station[-1].room;
        const int32_t middle = box_side_length(sketch_room(building->sketch, host)->footprint.box, ahead) / 2;
        station->room = NO_ROOM;
        if (annex_face(&station->annex, building->sketch, host, ahead, middle, station->gap)) {
            make_processional(building, &station->annex);
            station->room = annex_add(building, &station->annex);
        }
        if (station->room == NO_ROOM)
            procession->count = i;
    }
}

static int compare_ranks(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    const int32_t ranks[] = {((const Station *)a)->stage->rank, ((const Station *)b)->stage->rank};
    return (ranks[0] ? ranks[0] : GOAL_RANK) - (ranks[1] ? ranks[1] : GOAL_RANK);
}

/* The chief rooms get their suites first, as the rooms may run out. */
static void add_suites(const Building *building, Procession *procession)
{
    /* Rooms beside the last but one can open a second way to the goal. */
    const Station *before_goal = &procession->stations[MAX(0, procession->count - 2)];
    if (!building->order->towers && before_goal->flank->suite != SUITE_RING
        && random_percent(building->random, SIDE_WAY_PERCENT))
        suite_add(building, before_goal->room, &(Flank){1, SUITE_WING, building->order->wings});
    g_qsort_with_data(procession->stations, procession->count, sizeof(Station), compare_ranks, NULL);
    for (int32_t i = 0; i < procession->count; i++)
        suite_add(building, procession->stations[i].room, procession->stations[i].flank);
}

static void add_wings(Building *building, Procession *procession)
{
    const int32_t limit = building->room_limit;
    const int32_t rooms = limit - building->first_room;
    const int32_t additions =
        rooms >= ROOMS_FOR_ADDITIONS ? random_between(building->random, 0, rooms / ROOMS_FOR_ADDITIONS) : 0;
    const int32_t towers = building->order->towers && rooms >= ROOMS_FOR_TOWERS ? TOWER_ROOMS : 0;
    building->range_reach = random_between(building->random, 8, 11);
    building->mirrored = true;
    building->room_limit = limit - additions - towers;
    add_suites(building, procession);
    suite_fill_out(building);
    building->room_limit = limit - additions;
    if (towers)
        suite_add_towers(building);
    suite_fill_out(building);
    building->mirrored = false;
    building->room_limit = limit;
    suite_fill_out(building);
}

int32_t building_raise(Building *building)
{
    const Compass ahead = building->axis.ahead;
    const Size space = {box_side_length(building->plot, ahead) - 1,
                        box_side_length(building->plot, compass_turn(ahead, 2)) - FORECOURT_SQUARES};
    Procession procession = fit_procession(building, space);
    if (!place_gate(building, &procession, space))
        return NO_ROOM;
    place_stations(building, &procession);
    if (building->first_room == 0 && building->sketch->site->level->number == 1)
        add_main_entrance(building);
    const int32_t head = procession.stations[procession.count - 1].room;
    sketch_room(building->sketch, head)->purpose = "goal";
    building->goal_depth = procession.count - 1;
    add_wings(building, &procession);
    return head;
}
