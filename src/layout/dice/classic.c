/* Tables 18 to 24: passages, and the doors that lead to them. */
#include "layout/dice/classic.h"

#include "layout/dice/join.h"
#include "layout/dice/journal.h"
#include "layout/dice/mouth.h"
#include "layout/dice/passage.h"
#include "layout/dice/room.h"
#include "layout/dice/stairways.h"

enum { STRETCH_SQUARES = 3, SQUARES_A_ROOM = 24 };

static Gauge roll_gauge(Walk *walk, const Block *at)
{
    const Result *width = roll_chart(walk, CLASSIC_WIDTH, at);
    if (width->lead.word != WORD_SPECIAL)
        return gauge_of(width);
    const Result *special = roll_chart(walk, CLASSIC_SPECIAL_PASSAGE, at);
    Gauge gauge = gauge_of(special);
    if (special->lead.word == WORD_LENGTH) {
        gauge.fittings = gauge_of(roll_chart(walk, CLASSIC_COLUMNS, at)).fittings;
        return gauge;
    }
    const Fixture fixture = (Fixture)special->lead.value;
    const Ford ford =
        (Ford)roll_chart(walk, CLASSIC_STREAM + (int32_t)fixture - FIXTURE_STREAM, at)->lead.value;
    width = roll_chart(walk, CLASSIC_WIDTH, at);
    gauge = width->lead.word == WORD_SPECIAL ? PLAIN_GAUGE : gauge_of(width);
    gauge.fittings = (Fittings){fixture, .ford = ford};
    return gauge;
}

/* A passage runs further than it is wide before anything else can happen to it. */
static void run_for(Walk *walk, Route *route, int32_t squares)
{
    const bool is_new = route->from->kind != BLOCK_PASSAGE || route->heading != route->from->heading
                        || !door_is_open(&route->door);
    if (passage_run(walk, route, is_new ? MAX(squares, route->gauge.width) : squares))
        walk_queue(walk, *route, ROUTE_CHECK);
}

/* By the house rule the usual 30 ft is 1d3 squares, and anything longer is 1d6. */
static void run_stretch(Walk *walk, Route *route, int32_t squares)
{
    if (has_house_rules(walk))
        squares = roll_length(walk, squares > STRETCH_SQUARES ? squares + 1 : squares, 0, route->from);
    run_for(walk, route, squares);
}

static void run_on(Walk *walk, Route *route)
{
    run_stretch(walk, route, STRETCH_SQUARES);
}

/* A 45 leans forward or back. */
static int32_t roll_lean(Walk *walk, int32_t eighths, const Block *at)
{
    return ABS(eighths) == 1 ? eighths * roll_chart(walk, CLASSIC_SLANT, at)->lead.value : eighths;
}

static bool can_turn(Walk *walk, const Route *route, int32_t eighths)
{
    const Route turned = route_turned(route, eighths);
    return passage_can_go(walk, &turned);
}

/* By the book an impossible turn or side passage is passed over. */
static int32_t tries_allowed(const Walk *walk)
{
    return has_house_rules(walk) ? MOST_REROLLS : 1;
}

static void note_impossible(Walk *walk, int32_t tries_left)
{
    journal_note(walk, "%s",
                 tries_left > 1 ? "impossible, so rolled again" : "impossible, so the passage goes on");
}

static void meet_turn(Walk *walk, Route *route)
{
    passage_make_corner(walk, route, route->gauge.width);
    for (int32_t tries = tries_allowed(walk); tries > 0; tries--) {
        const int32_t eighths =
            roll_lean(walk, roll_chart(walk, CLASSIC_TURN, route->from)->lead.value, route->from);
        if (can_turn(walk, route, eighths)) {
            *route = route_turned(route, eighths);
            break;
        }
        note_impossible(walk, tries);
    }
    run_on(walk, route);
}

/* The diagonal of a five-way is any that fits. */
static int32_t pick_fifth_arm(Walk *walk, const Route *route)
{
    int32_t slants[] = {1, 3, 5, 7};
    random_shuffle(walk->random, slants, G_N_ELEMENTS(slants), sizeof *slants);
    for (size_t i = 0; i < G_N_ELEMENTS(slants); i++)
        if (can_turn(walk, route, slants[i]))
            return 1 << slants[i];
    return 0;
}

/* Those that are possible; none if no new passage is. */
static int32_t roll_arms(Walk *walk, const Route *route)
{
    const Term side = roll_chart(walk, CLASSIC_SIDE_PASSAGE, route->from)->lead;
    int32_t arms = side.value;
    if (side.word == WORD_TURN)
        arms = ARM_AHEAD | 1 << compass_turn(NORTH, roll_lean(walk, side.value, route->from));
    if (side.word == WORD_SPECIAL)
        arms |= pick_fifth_arm(walk, route);
    for (int32_t eighths = 1; eighths < COMPASS_POINTS; eighths++)
        if (arms & 1 << eighths && !can_turn(walk, route, eighths))
            arms &= ~(1 << eighths);
    return arms == ARM_AHEAD ? 0 : arms;
}

static void meet_side_passage(Walk *walk, Route *route)
{
    passage_make_corner(walk, route, 1);
    int32_t arms = 0;
    for (int32_t tries = tries_allowed(walk); tries > 0 && !arms; tries--) {
        arms = roll_arms(walk, route);
        if (!arms)
            note_impossible(walk, tries);
    }
    passage_branch(walk, route, arms & ~ARM_AHEAD, roll_gauge);
    if (!arms || arms & ARM_AHEAD)
        run_on(walk, route);
}

static void meet_door(Walk *walk, Route *route)
{
    const int32_t eighths = roll_chart(walk, CLASSIC_DOOR_POSITION, route->from)->lead.value;
    Route door = route_from(route->from, compass_turn(route->heading, eighths));
    if (eighths == 0) {
        walk_queue(walk, door, ROUTE_DOOR);
        return;
    }
    const bool has_twin = roll_chart(walk, CLASSIC_FACING_DOOR, route->from)->lead.word == WORD_DOOR;
    run_on(walk, route);
    walk_queue(walk, door, ROUTE_DOOR);
    door.heading = compass_opposite(door.heading);
    if (has_twin)
        walk_queue(walk, door, ROUTE_DOOR);
}

/* Returns false when the check is to be rolled again. */
static bool meet(Walk *walk, Route *route, Term found)
{
    switch (found.word) {
    case WORD_CHAMBER:
        if (!passage_straighten(walk, route) || !classic_add_space(walk, route, false))
            run_on(walk, route);
        return true;
    case WORD_LENGTH:
        run_stretch(walk, route, MIN(squares_in(found.numbers[0]), MOST_FORM_SQUARES));
        return true;
    case WORD_DEAD_END:
        route->from->kept = true;
        classic_seek_secrets(walk, route->from);
        return true;
    case WORD_DOOR:
        if (passage_straighten(walk, route))
            meet_door(walk, route);
        return true;
    case WORD_JUNCTION:
        meet_side_passage(walk, route);
        return true;
    case WORD_TURN:
        meet_turn(walk, route);
        return true;
    case WORD_STAIRS:
        return stairway_in_passage(walk, route);
    default:
        route->trapped = has_house_rules(walk);
        if (route->trapped)
            journal_note(walk, "a trap in the next stretch");
        return false;
    }
}

static void check_passage(Walk *walk, Route *route)
{
    for (int32_t tries = 0; tries < MOST_REROLLS; tries++) {
        if (meet(walk, route, roll_chart(walk, CLASSIC_CHECK, route->from)->lead))
            return;
        journal_note(walk, "rolled again");
    }
}

/* Returns whether the exit still has rock to be dug in, on this wall or another. */
static bool settle_exit(Walk *walk, Route *route)
{
    if (side_faces_rock(walk, route->from, route->heading))
        return true;
    if (route->kind == ROUTE_DOOR && has_house_rules(walk) && join_doors(walk, route))
        return false;
    if (!join_is_ahead(walk, route)) {
        journal_event(walk, "no rock behind the wall", route->from);
        return room_move_exit(walk, route);
    }
    const Word outcome = roll_chart(walk, CLASSIC_MAPPED_SPACE, route->from)->lead.word;
    if (outcome == WORD_TURN)
        return room_move_exit(walk, route);
    route->door = outcome == WORD_SECRET ? SECRET_DOOR : PLAIN_DOOR;
    route->door.portal.one_way = outcome == WORD_ONE_WAY;
    join_ahead(walk, route);
    return false;
}

static void leave_chamber(Walk *walk, Route *route)
{
    route->veer = roll_chart(walk, CLASSIC_EXIT_DIRECTION, route->from)->lead.value;
    route->gauge = roll_gauge(walk, route->from);
    run_on(walk, route);
}

/* It lies a square off, so that the two passages do not run wall to wall, and goes both ways. */
static void open_on_parallel(Walk *walk, Route *route)
{
    if (passage_run(walk, route, route->from->kind == BLOCK_PASSAGE ? 2 : 1))
        passage_branch(walk, route, ARMS_OF_T, roll_gauge);
}

static void open_on_passage(Walk *walk, Route *route, int32_t veer)
{
    route->veer = veer;
    route->gauge = roll_gauge(walk, route->from);
    if (veer == 0 && has_house_rules(walk))
        run_for(walk, route, roll_length(walk, 4, 2, route->from));
    else
        run_on(walk, route);
}

static void open_door(Walk *walk, Route *route)
{
    const bool is_ahead = route->from->kind == BLOCK_PASSAGE && route->heading == route->from->heading;
    if (door_is_open(&route->door))
        route->door = PLAIN_DOOR;
    const Term beyond = roll_chart(walk, CLASSIC_BEYOND_DOOR, route->from)->lead;
    if (beyond.word == WORD_PASSAGE)
        open_on_passage(walk, route, beyond.value);
    else if (beyond.word == WORD_PARALLEL && !is_ahead)
        open_on_parallel(walk, route);
    else if (!(beyond.word == WORD_PARALLEL ? classic_add_closet(walk, route)
                                            : classic_add_space(walk, route, beyond.word == WORD_ROOM)))
        join_ahead(walk, route);
}

static void follow(Walk *walk, Route *route)
{
    if (route->kind == ROUTE_CHECK)
        check_passage(walk, route);
    else if (route->kind == ROUTE_BRANCH)
        run_on(walk, route);
    else if (settle_exit(walk, route))
        (route->kind == ROUTE_DOOR ? open_door : leave_chamber)(walk, route);
}

static bool add_room(Walk *walk, Route *route)
{
    return classic_add_space(walk, route, !door_is_open(&route->door));
}

static Door roll_door(Walk *walk, const Block *at)
{
    return roll_chart(walk, CLASSIC_SECRET_DOOR, at)->lead.word == WORD_SECRET ? SECRET_DOOR : PLAIN_DOOR;
}

bool carve_classic(Site *site, GError **error)
{
    static const Rules rules = {CLASSIC_SOURCES, CLASSIC_CHARTS,        SQUARES_A_ROOM, follow,
                                add_room,        classic_roll_contents, roll_door};
    return walk_level(site, &rules, error);
}
