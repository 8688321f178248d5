#include "layout/sketch/finish.h"
#include "layout/sketch/reach.h"
#include "layout/sketch/route.h"

enum {
    /* An entrance should look out on this much open rock, or on the edge of the grid. */
    OUTLOOK_SQUARES = 12,
    SECOND_ENTRANCE_LEAST_ROOMS = 8,
    SECOND_ENTRANCE_PERCENT = 85,
    /* Far enough from the first to matter, but not at the far end, where the goal is. */
    SECOND_ENTRANCE_DEPTH_PERCENT = 55,
    GREAT_HALL_SQUARES = 50,
    MERIT_OFF_AXIS = 6,    /* lost for each half square */
    MERIT_OF_OUTLOOK = 10, /* for each square, as is the next */
    MERIT_OF_STAIRS = 12,
    MOST_MERIT_OUTSIDE = MERIT_OF_OUTLOOK * OUTLOOK_SQUARES + MERIT_OF_STAIRS * STAIR_SQUARES,
};

typedef struct {
    Route route;
    int32_t score;
} Choice;

static int32_t outlook(const Sketch *sketch, Point doorstep, Compass side)
{
    for (int32_t ahead = 1; ahead < OUTLOOK_SQUARES; ahead++)
        for (int32_t aside = -2; aside <= 2; aside++)
            if (ground_at(&sketch->ground,
                          point_moved(point_moved(doorstep, side, ahead), compass_turn(side, 2), aside)))
                return ahead;
    return OUTLOOK_SQUARES;
}

static void consider_room(const Sketch *sketch, int32_t index, int32_t merit, Choice *best)
{
    const Footprint *footprint = &sketch_room(sketch, index)->footprint;
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2) {
        for (int32_t offset = 0; offset < box_side_length(footprint->box, side); offset++) {
            const int32_t placing = merit - MERIT_OFF_AXIS * box_off_axis(footprint->box, side, offset);
            if (!footprint_takes_door(footprint, side, offset) || placing + MOST_MERIT_OUTSIDE <= best->score)
                continue;
            const RouteEnd inner = {index, side, .doorstep = box_doorstep(footprint->box, side, offset)};
            Route route;
            if (!route_fit_stairs(sketch, inner, 0, &route))
                continue;
            const int32_t score = placing + MERIT_OF_OUTLOOK * outlook(sketch, inner.doorstep, side)
                                  + MERIT_OF_STAIRS * route_length(&route);
            if (score > best->score)
                *best = (Choice){route, score};
        }
    }
}

static bool add_best(Sketch *sketch, const Choice *best)
{
    if (best->score > INT32_MIN)
        sketch_add_route(sketch, &best->route);
    return best->score > INT32_MIN;
}

/* A modest room far from the middle, so that the place deepens as one goes in. */
static int32_t add_main_entrance(Sketch *sketch)
{
    Choice best = {.score = INT32_MIN};
    const int32_t span = 1 + integer_root(sketch->rooms->len);
    EACH_VALUE (const Room, room, sketch->rooms) {
        const Size size = room->footprint.size;
        const int32_t remoteness =
            3 * integer_root(sketch_distance_squared(sketch, 0, (int32_t)room_index)) / span;
        const int32_t luck = random_below(&sketch->site->random, 16);
        const int32_t grandeur = size.width * size.height >= GREAT_HALL_SQUARES ? 20 : 0;
        consider_room(sketch, (int32_t)room_index, remoteness + luck - grandeur, &best);
    }
    return add_best(sketch, &best) ? best.route.ends[0].room : NO_ROOM;
}

static int compare_merits(const void *a, const void *b)
{
    return ((const Candidate *)b)->merit - ((const Candidate *)a)->merit;
}

GArray *sketch_back_rooms(const Sketch *sketch, int32_t first)
{
    GArray *rooms = g_array_new(FALSE, FALSE, sizeof(Candidate));
    if (sketch->rooms->len < SECOND_ENTRANCE_LEAST_ROOMS
        || !random_percent(&sketch->site->random, SECOND_ENTRANCE_PERCENT))
        return rooms;
    g_auto(Reach) reach = reach_new();
    reach_walk(&reach, sketch, first, NO_ROOM, (ReachLimits){INT32_MAX, .most_distance_squared = INT32_MAX});
    const int32_t deepest = g_array_index(reach.found, Reached, reach.found->len - 1).steps;
    EACH_VALUE (const Reached, reached, reach.found) {
        const Room *room = sketch_room(sketch, reached->room);
        const int32_t miss = ABS(100 * reached->steps / deepest - SECOND_ENTRANCE_DEPTH_PERCENT);
        const Candidate candidate = {reached->room, -miss - (room->route_count == 1 ? 20 : 0)};
        if (reached->steps >= 3 && !room_is_goal(room))
            g_array_append_val(rooms, candidate);
    }
    g_array_sort(rooms, compare_merits);
    return rooms;
}

void sketch_add_back_entrance(Sketch *sketch, int32_t first)
{
    g_autoptr(GArray) rooms = sketch_back_rooms(sketch, first);
    Choice best = {.score = INT32_MIN};
    EACH_VALUE (const Candidate, candidate, rooms)
        consider_room(sketch, candidate->room, candidate->merit, &best);
    add_best(sketch, &best);
}

void sketch_add_entrances(Sketch *sketch)
{
    const int32_t first = add_main_entrance(sketch);
    if (first != NO_ROOM)
        sketch_add_back_entrance(sketch, first);
}
