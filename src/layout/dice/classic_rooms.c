/* Tables 2 to 17: rooms, chambers and caves. */
#include "layout/dice/classic.h"
#include "layout/dice/join.h"
#include "layout/dice/journal.h"
#include "layout/dice/room.h"

enum { MOST_AREA_ROLLS = 40 };

typedef struct {
    Form form;
    Fixture fixture;
} Space;

static int32_t roll_area(Walk *walk, const Block *at)
{
    int32_t square_feet = 0;
    for (int32_t rolls = 0; rolls < MOST_AREA_ROLLS; rolls++) {
        const Term area = roll_chart(walk, CLASSIC_AREA, at)->lead;
        square_feet += area.numbers[0];
        if (area.word != WORD_AGAIN)
            break;
    }
    return square_feet;
}

/* A pair of caves lies end to end. */
static Space roll_cave(Walk *walk, const Block *at)
{
    const Result *result = roll_chart(walk, CLASSIC_CAVE, at);
    const Term *water = result_find(result, WORD_FIXTURE);
    Size feet = {0};
    int32_t caves = 0;
    for (const Term *term = result->terms; term < result->terms + result->count; term++) {
        caves += term->word == WORD_FORM;
        feet = (Size){MAX(feet.width, term->numbers[0]), feet.height + term->numbers[1]};
    }
    return (Space){form_measuring(caves > 1 ? FORM_CAVE_PAIR : FORM_CAVE, feet.width, feet.height),
                   water ? (Fixture)water->value : FIXTURE_NONE};
}

static Space roll_special(Walk *walk, const Block *at)
{
    static const char *const choices[] = {"oval", "hexagon", "octagon", "trapezoid", NULL};
    const Term shape = roll_chart(walk, CLASSIC_SHAPE, at)->lead;
    const FormKind kind =
        (FormKind)(shape.word == WORD_SPECIAL ? FORM_OVAL + roll_choice(walk, "free choice", choices, at)
                                              : shape.value);
    if (kind == FORM_CAVE)
        return roll_cave(walk, at);
    const Fixture fixture =
        kind == FORM_CIRCLE ? (Fixture)roll_chart(walk, CLASSIC_CIRCLE, at)->lead.value : FIXTURE_NONE;
    return (Space){form_covering(kind, roll_area(walk, at)), fixture};
}

static Space roll_space(Walk *walk, bool is_room, const Block *at)
{
    const Term size = roll_chart(walk, is_room ? CLASSIC_ROOM_SIZE : CLASSIC_CHAMBER_SIZE, at)->lead;
    if (size.word == WORD_SPECIAL)
        return roll_special(walk, at);
    const int32_t across = random_below(walk->random, 2);
    return (Space){.form = form_measuring(FORM_RECTANGLE, size.numbers[across], size.numbers[!across])};
}

/* Returns whether what is in the water settles the room's contents. */
static bool roll_water(Walk *walk, Block *room)
{
    const bool is_lake = room->fittings.fixture == FIXTURE_LAKE;
    const Result *result = roll_chart(walk, is_lake ? CLASSIC_LAKE : CLASSIC_POOL, room);
    const bool is_portal = result->lead.word == WORD_LINK;
    room->has_treasure = is_portal || result_find(result, WORD_TREASURE);
    if (result->lead.word == WORD_NOTHING) {
        room->fittings.fixture = FIXTURE_NONE;
    } else if (result->lead.word == WORD_SPECIAL) {
        roll_chart(walk, CLASSIC_MAGIC_POOL, room);
        room->fittings.fixture = FIXTURE_MAGIC_POOL;
        room->contents = CONTENTS_TRICK;
    } else if (is_portal || result_find(result, WORD_CONTENTS)) {
        room->contents = CONTENTS_MONSTER;
    }
    return room->contents != CONTENTS_UNDECIDED;
}

void classic_roll_contents(Walk *walk, Block *room)
{
    const Fixture fixture = room->fittings.fixture;
    if (!((fixture == FIXTURE_POOL || fixture == FIXTURE_LAKE) && roll_water(walk, room)))
        room_set_contents(walk, room, roll_chart(walk, CLASSIC_CONTENTS, room));
}

void classic_seek_secrets(Walk *walk, Block *end)
{
    /* The book checks only walls with mapped space behind them; the house rule checks a passage's others too.
     */
    const bool checks_rock = has_house_rules(walk) && end->kind == BLOCK_PASSAGE;
    for (int32_t turn = -2; turn <= 2 && !is_diagonal(end->heading); turn += 2) {
        Route route = route_from(end, compass_turn(end->heading, turn));
        route.door = SECRET_DOOR;
        const bool is_mapped = join_is_ahead(walk, &route);
        if (!(is_mapped || (checks_rock && room_could_fit(walk, &route)))
            || roll_chart(walk, CLASSIC_SECRET_DOOR, end)->lead.word != WORD_SECRET)
            continue;
        if (!join_ahead(walk, &route))
            walk_queue(walk, route, ROUTE_DOOR);
    }
}

static void roll_exits(Walk *walk, Block *room)
{
    const Result *result = roll_chart(walk, CLASSIC_EXIT_COUNT, room);
    const int32_t exits = room_count_exits(walk, room, result);
    const bool are_doors = room->has_doors != (result_find(result, WORD_SWAPPED) != NULL);
    for (int32_t i = 0; i < exits; i++)
        room_add_exit(walk, room, roll_chart(walk, CLASSIC_EXIT_WALL, room)->lead.value,
                      are_doors ? ROUTE_DOOR : ROUTE_EXIT);
    if (!exits)
        classic_seek_secrets(walk, room);
}

static bool add_space(Walk *walk, Route *route, Space space, bool is_room)
{
    Block *room = room_add(walk, route, space.form, has_house_rules(walk) ? FIT_ADJUSTED : FIT_AS_ROLLED);
    if (!room) {
        journal_note(walk, "it does not fit");
        return false;
    }
    room->has_doors = is_room;
    room->fittings.fixture = space.fixture;
    classic_roll_contents(walk, room);
    roll_exits(walk, room);
    return true;
}

bool classic_add_space(Walk *walk, Route *route, bool is_room)
{
    for (int32_t tries = has_house_rules(walk) ? 1 : MOST_REROLLS; tries > 0; tries--)
        if (add_space(walk, route, roll_space(walk, is_room, route->from), is_room))
            return true;
    return false;
}

bool classic_add_closet(Walk *walk, Route *route)
{
    journal_note(walk, "a 10x10 room, since the door is ahead");
    return add_space(walk, route, (Space){.form = {FORM_RECTANGLE, .size = {1, 1}}}, true);
}
