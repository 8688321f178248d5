#include "layout/dice/room.h"

#include "layout/dice/journal.h"
#include "layout/dice/mouth.h"
#include "layout/dice/passage.h"
#include "layout/dice/stairways.h"

enum {
    MOST_BOX_SQUARES = MOST_FORM_SQUARES + 2,
    MOST_CONNECTOR_SQUARES = 2,
    LUCK = 4,
    CORNER_DEMERIT = 9,
    TOUCHING_CORNER_DEMERIT = 5,
    SNUG_MERIT = 2,
    MOST_ALCOVE_DEPTH = 2,
    MOST_EXITS = 12,
    MOST_SNUG_SQUARES = 5,
    /* For the rectangle that takes the place of an odd shape that cannot fit. */
    MOST_STAND_IN_SQUARES = 20,
};

/* How deep the rock is in each lane to either side of a way in. */
typedef struct {
    Mouth mouth;
    int32_t connector; /* squares of passage that come first */
    int32_t depths[2 * MOST_BOX_SQUARES + 1];
} Clearing;

typedef struct {
    Form form;
    Mouth mouth;
    int32_t connector;
    Rect box;
} Placing;

static int32_t *depth_in(Clearing *clearing, int32_t lane)
{
    return &clearing->depths[MOST_BOX_SQUARES + lane - clearing->mouth.lane];
}

static int32_t sound_lane(const Draft *draft, const Clearing *clearing, int32_t lane, int32_t most)
{
    const Mouth mouth = {clearing->mouth.block, clearing->mouth.side, lane, 1};
    const Point step = compass_step(mouth.side);
    Point square = rect_corner(mouth_squares(mouth, clearing->connector, 1));
    int32_t depth = 0;
    for (; depth < most && rect_contains(draft->bounds, square); depth++, square = point_add(square, step))
        if (ground_at(&draft->ground, square) != GROUND_ROCK
            && !(depth + clearing->connector == 0 && lane == clearing->mouth.lane
                 && mouth_faces_rock(draft, mouth)))
            break;
    return depth;
}

static Clearing survey(const Draft *draft, Mouth mouth, int32_t connector, int32_t reach)
{
    Clearing clearing = {mouth, .connector = connector};
    reach = MIN(reach, MOST_BOX_SQUARES);
    const int32_t ahead = *depth_in(&clearing, mouth.lane) = sound_lane(draft, &clearing, mouth.lane, reach);
    for (int32_t hand = -1; hand <= 1; hand += 2) {
        for (int32_t aside = 1, depth = ahead; aside < reach && depth; aside++) {
            depth = sound_lane(draft, &clearing, mouth.lane + hand * aside, depth);
            *depth_in(&clearing, mouth.lane + hand * aside) = depth;
        }
    }
    return clearing;
}

static bool is_taken(const Draft *draft, Point square)
{
    return draft_block_at(draft, square) != NULL;
}

/* Walls that are shared pack a level. Rooms that meet only at a corner look like a mistake. */
static int32_t merit_of_neighbours(const Draft *draft, Rect box)
{
    int32_t merit = 0;
    for (Compass way = NORTH_EAST; way < COMPASS_POINTS; way += 2) {
        const Point step = compass_step(way);
        const Point corner = {box.x + (step.x > 0) * (box.width - 1),
                              box.y + (step.y > 0) * (box.height - 1)};
        const int32_t shared = is_taken(draft, (Point){corner.x + step.x, corner.y})
                               + is_taken(draft, (Point){corner.x, corner.y + step.y});
        merit += SNUG_MERIT * shared
                 - TOUCHING_CORNER_DEMERIT * (!shared && is_taken(draft, point_add(corner, step)));
    }
    return merit;
}

static bool place(Walk *walk, Clearing *clearing, Form form, Placing *placing)
{
    const Size size = form_box(form);
    const Mouth way_in = clearing->mouth;
    int32_t best = INT32_MIN;
    for (int32_t offset = 0; offset + way_in.width <= size.width && size.width <= MOST_BOX_SQUARES;
         offset++) {
        const Mouth front = {way_in.block, way_in.side, way_in.lane - offset, size.width};
        /* The lanes grow no deeper away from the way in, so the outermost two decide. */
        if (MIN(*depth_in(clearing, front.lane), *depth_in(clearing, front.lane + size.width - 1))
                < size.height
            || !mouth_suits_form(form.kind, size.width, offset, way_in.width))
            continue;
        const Rect box = mouth_squares(front, clearing->connector, size.height);
        const bool in_corner = offset == 0 || offset + way_in.width == size.width;
        const int32_t merit = merit_of_neighbours(&walk->draft, box) - CORNER_DEMERIT * in_corner
                              - ABS(2 * offset + way_in.width - size.width)
                              + random_below(walk->random, LUCK);
        if (merit > best) {
            best = merit;
            *placing = (Placing){form, way_in, clearing->connector, box};
        }
    }
    return best > INT32_MIN;
}

static bool place_either_way(Walk *walk, Clearing *clearing, Form form, Placing *placing)
{
    const bool can_turn = form.kind == FORM_RECTANGLE || form.kind == FORM_OVAL || form.kind == FORM_CAVE;
    const Form turned = {form.kind, {form.size.height, form.size.width}, form.is_snug};
    return form_squares(form) <= walk->thrift.most_room_squares
           && (place(walk, clearing, form, placing) || (can_turn && place(walk, clearing, turned, placing)));
}

static int32_t reach_of(Form form)
{
    const Size box = form_box(form);
    return MAX(box.width, box.height);
}

static bool fit_by_shifting(Walk *walk, Mouth mouth, Form form, Placing *placing)
{
    for (int32_t connector = 1;
         connector <= MOST_CONNECTOR_SQUARES && passage_is_clear(&walk->draft, mouth, connector);
         connector++) {
        Clearing clearing = survey(&walk->draft, mouth, connector, reach_of(form));
        if (place_either_way(walk, &clearing, form, placing))
            return true;
    }
    return false;
}

/* An odd shape keeps its outline for as long as it can. */
static bool fit_by_scaling(Walk *walk, Clearing *clearing, Form form, Placing *placing)
{
    const Size rolled = form.size;
    const int32_t longest = MAX(rolled.width, rolled.height);
    for (int32_t squares = longest; form.kind != FORM_RECTANGLE; squares--) {
        form.size = (Size){(rolled.width * squares + longest / 2) / longest,
                           (rolled.height * squares + longest / 2) / longest};
        if (!form_is_legible(form))
            return false;
        const Form snug = {form.kind, form.size, squares <= MOST_SNUG_SQUARES};
        if ((form.kind != FORM_TRIANGLE || form.size.width % 2)
            && (place_either_way(walk, clearing, form, placing)
                || place_either_way(walk, clearing, snug, placing)))
            return true;
    }
    return false;
}

/* The largest well-proportioned rectangle of at most so many squares. */
static bool fit_rectangle(Walk *walk, Clearing *clearing, int32_t squares, Placing *placing)
{
    const int32_t least = MIN(walk->least_hole, 2);
    const int32_t deepest = *depth_in(clearing, clearing->mouth.lane);
    int32_t best = 0;
    squares = MIN(squares, walk->thrift.most_room_squares);
    for (int32_t depth = deepest; depth >= least; depth--) {
        for (int32_t width = MIN(squares / depth, 2 * depth + 1);
             width >= MAX(least, depth / 2) && width * depth > best; width--)
            if (place(walk, clearing, (Form){FORM_RECTANGLE, .size = {width, depth}}, placing))
                best = width * depth;
    }
    return best > 0;
}

static bool fit_smaller(Walk *walk, Mouth mouth, Form form, Placing *placing)
{
    Clearing clearings[MOST_CONNECTOR_SQUARES + 1];
    int32_t count = 0;
    for (; count <= MOST_CONNECTOR_SQUARES && (!count || passage_is_clear(&walk->draft, mouth, count));
         count++) {
        clearings[count] = survey(&walk->draft, mouth, count, reach_of(form) + 1);
        if (fit_by_scaling(walk, &clearings[count], form, placing))
            return true;
    }
    const int32_t squares =
        form.kind == FORM_RECTANGLE ? form_squares(form) : MIN(form_squares(form), MOST_STAND_IN_SQUARES);
    for (int32_t i = 0; i < count; i++)
        if (fit_rectangle(walk, &clearings[i], MAX(squares, walk->is_forcing ? 4 : 1), placing))
            return true;
    return false;
}

/* Rooms keep their rolled area when they can: shifted first, then reshaped, and only then shrunk. */
static bool fit_room(Walk *walk, Mouth mouth, Form form, Fit fit, Placing *placing)
{
    Clearing clearing = survey(&walk->draft, mouth, 0, reach_of(form));
    return place_either_way(walk, &clearing, form, placing)
           || (fit == FIT_ADJUSTED && fit_by_shifting(walk, mouth, form, placing))
           || ((fit != FIT_AS_ROLLED || walk->is_forcing) && fit_smaller(walk, mouth, form, placing));
}

static int32_t merit_of_clearing(Walk *walk, Mouth mouth, G_GNUC_UNUSED void *data)
{
    if (!mouth_faces_rock(&walk->draft, mouth))
        return MOUTH_UNFIT;
    Clearing clearing = survey(&walk->draft, mouth, 0, 3);
    int32_t squares = 0;
    for (int32_t lane = mouth.lane - 1; lane <= mouth.lane + 1; lane++)
        squares += *depth_in(&clearing, lane);
    return 3 * squares;
}

static bool find_way_in(Walk *walk, const Route *route, Mouth *mouth)
{
    return mouth_find(walk, block_side(route->from, route->heading), 1, merit_of_clearing, NULL, mouth);
}

bool room_could_fit(Walk *walk, const Route *route)
{
    Mouth mouth;
    Placing placing;
    if (!find_way_in(walk, route, &mouth) || mouth_crowds_a_way(walk, mouth))
        return false;
    /* Beside a narrow passage a room must stand off. */
    const int32_t connector = route->from->narrow && passage_is_clear(&walk->draft, mouth, 1);
    Clearing clearing = survey(&walk->draft, mouth, connector, walk->least_hole);
    return place(walk, &clearing, (Form){FORM_RECTANGLE, .size = {walk->least_hole, walk->least_hole}},
                 &placing);
}

static int32_t merit_of_alcove(Walk *walk, Mouth mouth, void *depth)
{
    return draft_is_rock(&walk->draft, mouth_squares(mouth, 0, *(const int32_t *)depth)) ? 0 : MOUTH_UNFIT;
}

/* Returns the squares that it adds. */
static int32_t add_alcove(Walk *walk, Mouth side, int32_t most_squares)
{
    for (int32_t width = MIN(side.width - 1, most_squares); width >= 2; width--) {
        for (int32_t depth = MIN(MOST_ALCOVE_DEPTH, most_squares / width); depth >= 1; depth--) {
            Mouth mouth;
            if (mouth_find(walk, side, width, merit_of_alcove, &depth, &mouth)) {
                const Block alcove = {BLOCK_ALCOVE, mouth_squares(mouth, 0, depth), .access = ACCESS_NONE};
                draft_add(&walk->draft, alcove, mouth, (Door){0});
                return width * depth;
            }
        }
    }
    return 0;
}

/* A room that had to be cut down makes up what it can in alcoves, leaving a wall free for its exits. */
static void make_up_area(Walk *walk, Block *room, int32_t squares)
{
    int32_t missing = MIN(squares, walk->thrift.most_room_squares) - form_squares(room->form);
    for (int32_t turn = -2; turn <= 2 && missing > 1 && room->form.kind == FORM_RECTANGLE; turn += 4)
        missing -= add_alcove(walk, block_side(room, compass_turn(room->heading, turn)), missing);
}

/* The floor as drawn, with its alcoves. */
static int32_t room_square_feet(const Block *room)
{
    int32_t squares = form_squares(room->form);
    for (const GSList *each = room->joints; each; each = each->next) {
        const Block *other = joint_other(each->data, room);
        if (other && other->kind == BLOCK_ALCOVE)
            squares += other->box.width * other->box.height;
    }
    return squares * FEET_A_SQUARE * FEET_A_SQUARE;
}

static void note_fit(Walk *walk, const Block *room, Form rolled, int32_t connector)
{
    const Size size = room->form.size;
    if (connector)
        journal_note(walk, "shifted %d ft", connector * FEET_A_SQUARE);
    if (room->form.kind == rolled.kind
        && MAX(size.width, size.height) == MAX(rolled.size.width, rolled.size.height)
        && form_squares(room->form) == form_squares(rolled))
        return;
    const bool keeps_area = room_square_feet(room) >= form_squares(rolled) * FEET_A_SQUARE * FEET_A_SQUARE;
    journal_note(walk, "%s to %s%dx%d%s", keeps_area ? "reshaped" : "shrunk",
                 room->form.kind == rolled.kind ? "" : "a plain ", size.width * FEET_A_SQUARE,
                 size.height * FEET_A_SQUARE, room->joints->next ? " with an alcove" : "");
}

/* A wide passage opens into a wider room across all its width. */
static void widen_way_in(Placing *placing, const Route *route)
{
    const Mouth side = block_side(route->from, route->heading);
    const Mouth front = block_side(&(Block){.box = placing->box}, route->heading);
    const int32_t offset = side.lane - front.lane;
    if (route->from->kind == BLOCK_PASSAGE && door_is_open(&route->door) && !placing->connector && offset >= 0
        && offset + side.width <= front.width && side.width < front.width
        && mouth_suits_form(placing->form.kind, front.width, offset, side.width))
        placing->mouth = side;
}

Block *room_add(Walk *walk, Route *route, Form form, Fit fit)
{
    Mouth mouth;
    Placing placing;
    if (!find_way_in(walk, route, &mouth) || !fit_room(walk, mouth, form, fit, &placing))
        return NULL;
    widen_way_in(&placing, route);
    /* The door stays with the room that it was rolled for, unless it is a secret of the wall behind. */
    const bool is_door_first = route->door.portal.secret || route->from->kind == BLOCK_ROOM;
    Door door = placing.connector && is_door_first ? (Door){0} : route->door;
    route->door = is_door_first ? route->door : (Door){0};
    route->gauge = (Gauge){1, .narrow = route->from->narrow};
    for (int32_t i = 0; i < placing.connector; i++)
        placing.mouth = block_side(passage_lay(walk, route, placing.mouth, 1), route->heading);
    if (route->trapped && route->from->kind == BLOCK_PASSAGE)
        route->from->contents = CONTENTS_TRAP;

    Block *room =
        draft_add(&walk->draft, (Block){BLOCK_ROOM, placing.box, .form = placing.form}, placing.mouth, door);
    if (fit == FIT_ADJUSTED)
        make_up_area(walk, room, form_squares(form));
    note_fit(walk, room, form, placing.connector);
    return room;
}

int32_t room_count_exits(Walk *walk, const Block *room, const Result *result)
{
    const int32_t *numbers = result->lead.numbers;
    int32_t exits = numbers[0];
    if (result->lead.word == WORD_COUNT_BY_AREA && room_square_feet(room) > numbers[1])
        exits = numbers[2];
    if (result->lead.word == WORD_COUNT_BY_DICE)
        exits = dice_roll((Dice){MIN(numbers[0], MOST_EXITS), MAX(numbers[1], 1), 1, 0}, walk->random);
    exits = MIN(exits, MOST_EXITS);
    if (result->lead.word != WORD_COUNT)
        journal_note(walk, "%d for %d sq ft", exits, room_square_feet(room));
    return exits;
}

void room_add_exit(Walk *walk, Block *room, int32_t eighths, RouteKind kind)
{
    walk_queue(walk, route_from(room, compass_turn(room->heading, eighths)), kind);
}

bool room_move_exit(Walk *walk, Route *route)
{
    static const int32_t turns[] = {4, 2, -2};
    for (size_t i = 0; i < G_N_ELEMENTS(turns) && route->from->kind == BLOCK_ROOM; i++) {
        const Compass side = compass_turn(route->heading, turns[i]);
        if (side_faces_rock(walk, route->from, side)) {
            journal_note(walk, "moved to the %s wall", COMPASS_WORDS[side]);
            route->heading = side;
            return true;
        }
    }
    journal_note(walk, "left out");
    return false;
}

void room_set_contents(Walk *walk, Block *room, const Result *result)
{
    const Term *contents = result_find(result, WORD_CONTENTS);
    room->has_treasure |= result_find(result, WORD_TREASURE) != NULL;
    room->contents = contents ? (Contents)contents->value : CONTENTS_EMPTY;
    if (result_find(result, WORD_SPECIAL))
        room->contents = roll_choice(walk, "trick or trap", (const char *[]){"trick", "trap", NULL}, room)
                             ? CONTENTS_TRAP
                             : CONTENTS_TRICK;
    if (room->contents == CONTENTS_STAIRS && !stairway_in_room(walk, room))
        room->contents = CONTENTS_EMPTY;
}
