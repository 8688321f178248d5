/* The modern rules. A row of the passage table, or of what lies beyond a door, is a list of steps. */
#include "layout/dice/join.h"
#include "layout/dice/journal.h"
#include "layout/dice/mouth.h"
#include "layout/dice/passage.h"
#include "layout/dice/phrases.h"
#include "layout/dice/room.h"
#include "layout/dice/stairways.h"
#include "layout/dice/start.h"

enum {
    PASSAGE = SHARED_CHARTS,
    WIDTH_FROM_PASSAGE,
    WIDTH_FROM_CHAMBER,
    DOOR_TYPE,
    BEYOND_DOOR,
    CHAMBER_SIZE,
    EXITS_NORMAL,
    EXITS_LARGE,
    EXIT_WALL,
    EXIT_TYPE,
    CONTENTS,
    CHARTS,
};

enum { SQUARES_A_ROOM = 26, STUCK_PERCENT = 15 };

typedef enum { LOCKED, BARRED, BARRED_OR_LOCKED, STUCK } Fastening;
typedef enum { WOOD, STONE, IRON, PORTCULLIS, UNSTATED } Make;

static const Phrase STEPS[] = {
    {"# ft", .word = WORD_LENGTH},
    {"door left", .word = WORD_DOOR, -2},
    {"door right", .word = WORD_DOOR, 2},
    {"door ahead", .word = WORD_DOOR, 0},
    {"branch left", .word = WORD_JUNCTION, ARM_AHEAD | ARM_LEFT},
    {"branch right", .word = WORD_JUNCTION, ARM_AHEAD | ARM_RIGHT},
    {"T", .word = WORD_JUNCTION, ARMS_OF_T},
    {"four-way", .word = WORD_JUNCTION, ARMS_OF_CROSS},
    {"turn left", .word = WORD_TURN, -2},
    {"turn right", .word = WORD_TURN, 2},
    {"dead end", .word = WORD_DEAD_END},
    {"dead end, #% secret door", .word = WORD_DEAD_END},
    {"chamber", .word = WORD_CHAMBER},
    {"stairs", .word = WORD_STAIRS},
    {"false door", .word = WORD_FALSE_DOOR},
    {"false door, trapped", .word = WORD_FALSE_DOOR, true},
    {0},
};

static const Phrase WIDTHS[] = {
    {"# ft", .word = WORD_LENGTH},
    {"# ft high", WORD_NOTHING, .is_extra = true},
    {"# row of columns", WORD_COLUMNS, .is_extra = true},
    {"# rows of columns", WORD_COLUMNS, .is_extra = true},
    {"gallery", WORD_GALLERY, .is_extra = true},
    {0},
};

static const Phrase DOORS[] = {
    {"wood", .word = WORD_DOOR, WOOD},
    {"stone", .word = WORD_DOOR, STONE},
    {"iron", .word = WORD_DOOR, IRON},
    {"portcullis", .word = WORD_DOOR, PORTCULLIS},
    {"secret", .word = WORD_SECRET},
    {"locked", WORD_FASTENING, LOCKED, true},
    {"barred", WORD_FASTENING, BARRED, true},
    {"barred or locked", WORD_FASTENING, BARRED_OR_LOCKED, true},
    {"stuck", WORD_FASTENING, STUCK, true},
    {"trapped", WORD_TRAPPED, .is_extra = true},
    {0},
};

static const Phrase CHAMBERS[] = {
    {"#x#", .word = WORD_FORM, FORM_RECTANGLE},
    {"circle #", .word = WORD_FORM, FORM_CIRCLE},
    {"oval #x#", .word = WORD_FORM, FORM_OVAL},
    {"hexagon #x#", .word = WORD_FORM, FORM_HEXAGON},
    {"octagon #x#", .word = WORD_FORM, FORM_OCTAGON},
    {"trapezoid #x#", .word = WORD_FORM, FORM_TRAPEZOID},
    {"triangle #x#", .word = WORD_FORM, FORM_TRIANGLE},
    {"cave #x#", .word = WORD_FORM, FORM_CAVE},
    {"large", WORD_LARGE, .is_extra = true},
    {0},
};

static const Phrase EXIT_TYPES[] = {{"door", .word = WORD_DOOR}, {"passage", .word = WORD_PASSAGE}, {0}};

static const ChartSource SOURCES[CHARTS] = {
    [CHART_START] = {"modern/starting-area", START_PHRASES},
    [CHART_STAIRS] = {"modern/stairs", STAIRWAY_PHRASES},
    [PASSAGE] = {"modern/passage", STEPS},
    [WIDTH_FROM_PASSAGE] = {"modern/width-from-passage", WIDTHS},
    [WIDTH_FROM_CHAMBER] = {"modern/width-from-chamber", WIDTHS},
    [DOOR_TYPE] = {"modern/door-type", DOORS},
    [BEYOND_DOOR] = {"modern/beyond-door", STEPS},
    [CHAMBER_SIZE] = {"modern/chamber-size", CHAMBERS},
    [EXITS_NORMAL] = {"modern/exits-normal", EXIT_COUNT_PHRASES},
    [EXITS_LARGE] = {"modern/exits-large", EXIT_COUNT_PHRASES},
    [EXIT_WALL] = {"modern/exit-wall", EXIT_WALL_PHRASES},
    [EXIT_TYPE] = {"modern/exit-type", EXIT_TYPES},
    [CONTENTS] = {"modern/contents", CONTENTS_PHRASES},
};

static void fasten(Walk *walk, Door *door, Fastening fastening, const Block *at)
{
    if (fastening == BARRED_OR_LOCKED)
        fastening = (Fastening)roll_choice(walk, "fastening", (const char *[]){"locked", "barred", NULL}, at);
    door->portal.locked = fastening == LOCKED;
    door->portal.stuck = fastening == STUCK;
    door->portal.barred = fastening == BARRED;
    door->is_barred_beyond =
        fastening == BARRED && roll_choice(walk, "bar", (const char *[]){"near side", "far side", NULL}, at);
}

static Door roll_door(Walk *walk, const Block *at)
{
    static const char *const materials[UNSTATED + 1] = {
        [WOOD] = "wooden", [STONE] = "stone", [IRON] = "iron"};
    const Result *result = roll_chart(walk, DOOR_TYPE, at);
    const Term *made = result_find(result, WORD_DOOR);
    const Term *fastening = result_find(result, WORD_FASTENING);
    const Make make = made ? (Make)made->value : UNSTATED;
    Door door = {.material = materials[make]};
    door.portal = (Portal){
        .kind = make == PORTCULLIS ? PORTAL_PORTCULLIS : PORTAL_DOOR,
        .secret = result_find(result, WORD_SECRET) != NULL,
        .trapped = result_find(result, WORD_TRAPPED) != NULL,
    };
    if (fastening)
        fasten(walk, &door, (Fastening)fastening->value, at);
    else if (!door.portal.secret && make != PORTCULLIS)
        door.portal.stuck = roll_percent(walk, "stuck", STUCK_PERCENT, at);
    return door;
}

static Gauge roll_gauge(Walk *walk, const Block *at)
{
    if (at->kind != BLOCK_ROOM)
        return gauge_of(roll_chart(walk, WIDTH_FROM_PASSAGE, at));
    Gauge gauge = gauge_of(roll_chart(walk, WIDTH_FROM_CHAMBER, at));
    const int32_t longest = MAX(at->form.size.width, at->form.size.height);
    if (gauge.width >= longest && !gauge.narrow) {
        gauge = (Gauge){MAX(longest - 1, 1), .narrow = longest == 1, .fittings = gauge.fittings};
        journal_note(walk, "cut to under the chamber’s longest side");
    }
    return gauge;
}

static void roll_contents(Walk *walk, Block *room)
{
    room_set_contents(walk, room, roll_chart(walk, CONTENTS, room));
}

static bool add_chamber(Walk *walk, Route *route)
{
    const Result *size = roll_chart(walk, CHAMBER_SIZE, route->from);
    const int32_t *feet = size->lead.numbers;
    const int32_t across = feet[1] && random_below(walk->random, 2);
    Block *room = room_add(
        walk, route, form_measuring((FormKind)size->lead.value, feet[across], feet[!across]), FIT_CURTAILED);
    if (!room) {
        journal_note(walk, "it does not fit");
        return false;
    }
    roll_contents(walk, room);
    const Result *exits = roll_chart(walk, result_find(size, WORD_LARGE) ? EXITS_LARGE : EXITS_NORMAL, room);
    for (int32_t left = room_count_exits(walk, room, exits); left > 0; left--) {
        const int32_t wall = roll_chart(walk, EXIT_WALL, room)->lead.value;
        const bool is_door = roll_chart(walk, EXIT_TYPE, room)->lead.word == WORD_DOOR;
        room_add_exit(walk, room, wall, is_door ? ROUTE_DOOR : ROUTE_EXIT);
    }
    return true;
}

static void end_blind(Walk *walk, Route *route, int32_t secret_percent)
{
    Route door = route_from(route->from, route->heading);
    door.door = SECRET_DOOR;
    route->from->kept = true;
    if (secret_percent && roll_percent(walk, "secret door", secret_percent, route->from))
        walk_queue(walk, door, ROUTE_DOOR);
}

static int32_t merit_of_rock(Walk *walk, Mouth mouth, G_GNUC_UNUSED void *data)
{
    return mouth_faces_rock(&walk->draft, mouth) ? 0 : MOUTH_UNFIT;
}

static void add_false_door(Walk *walk, const Route *route, bool trapped)
{
    const Door door = {.portal = {.kind = PORTAL_DOOR, .is_false = true, .trapped = trapped},
                       .material = route->door.material};
    Mouth mouth;
    if (!route->door.portal.secret
        && mouth_find(walk, block_side(route->from, route->heading), 1, merit_of_rock, NULL, &mouth))
        draft_join(&walk->draft, mouth, NULL, door);
    else
        journal_note(walk, "left out");
}

static void take_turn(Walk *walk, Route *route, int32_t eighths)
{
    passage_make_corner(walk, route, route->gauge.width);
    const Route turned = route_turned(route, eighths);
    const Route other = route_turned(route, -eighths);
    if (passage_can_go(walk, &turned) || join_is_ahead(walk, &turned)) {
        *route = turned;
    } else if (passage_can_go(walk, &other)) {
        *route = other;
        journal_note(walk, "blocked, so it turns the other way");
    }
}

/* Returns whether the passage goes on. */
static bool take_step(Walk *walk, Route *route, const Term *step)
{
    switch (step->word) {
    case WORD_LENGTH:
        return passage_run(walk, route, squares_in(step->numbers[0]));
    case WORD_DOOR:
        walk_queue(walk, route_from(route->from, compass_turn(route->heading, step->value)), ROUTE_DOOR);
        return step->value != 0;
    case WORD_JUNCTION:
        passage_make_corner(walk, route, 1);
        passage_branch(walk, route, step->value & ~ARM_AHEAD, roll_gauge);
        return step->value & ARM_AHEAD;
    case WORD_TURN:
        take_turn(walk, route, step->value);
        return true;
    case WORD_DEAD_END:
        end_blind(walk, route, step->numbers[0]);
        return false;
    case WORD_CHAMBER:
        return !add_chamber(walk, route) && passage_run(walk, route, 1);
    case WORD_STAIRS:
        return !stairway_in_passage(walk, route) && passage_run(walk, route, 1);
    default:
        add_false_door(walk, route, step->value);
        return false;
    }
}

static void take_steps(Walk *walk, Route *route, const Result *steps)
{
    for (int32_t i = 0; i < steps->count; i++)
        if (!take_step(walk, route, &steps->terms[i]))
            return;
    if (route->from->kind == BLOCK_PASSAGE && door_is_open(&route->door))
        walk_queue(walk, *route, ROUTE_CHECK);
}

/* Returns whether the exit still has rock to be dug in, on this wall or another. */
static bool settle_exit(Walk *walk, Route *route)
{
    if (side_faces_rock(walk, route->from, route->heading))
        return true;
    journal_event(walk, "no rock behind the wall", route->from);
    return !join_ahead(walk, route) && room_move_exit(walk, route);
}

static void open_door(Walk *walk, Route *route)
{
    if (door_is_open(&route->door))
        route->door = roll_door(walk, route->from);
    if (!settle_exit(walk, route))
        return;
    if (walk_hides_too_much(walk, route->door.portal.secret)) {
        route->door.portal.secret = false;
        journal_note(walk, "too much is hidden already, so it is plain to see");
    }
    const Result *beyond = roll_chart(walk, BEYOND_DOOR, route->from);
    if (beyond->lead.word == WORD_LENGTH)
        route->gauge = roll_gauge(walk, route->from);
    take_steps(walk, route, beyond);
}

static void follow(Walk *walk, Route *route)
{
    if (route->kind == ROUTE_DOOR) {
        open_door(walk, route);
    } else if (route->kind == ROUTE_CHECK) {
        take_steps(walk, route, roll_chart(walk, PASSAGE, route->from));
    } else if (route->kind == ROUTE_BRANCH || settle_exit(walk, route)) {
        if (route->kind == ROUTE_EXIT)
            route->gauge = roll_gauge(walk, route->from);
        if (passage_run(walk, route, route->gauge.width))
            walk_queue(walk, *route, ROUTE_CHECK);
    }
}

bool carve_modern(Site *site, GError **error)
{
    static const Rules rules = {SOURCES,     CHARTS,        SQUARES_A_ROOM, follow,
                                add_chamber, roll_contents, roll_door};
    return walk_level(site, &rules, error);
}
