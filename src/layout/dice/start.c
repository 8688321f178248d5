#include "layout/dice/start.h"

#include "layout/dice/journal.h"
#include "layout/dice/passage.h"
#include "layout/dice/room.h"

enum { WALLS = 4, STAIR_SQUARES = 2, ROOMY_SQUARES = 8, MOST_WAYS_A_WALL = 4 };

const Phrase START_PHRASES[] = {
    {"#x#", .word = WORD_FORM, FORM_RECTANGLE},
    {"circle #", .word = WORD_FORM, FORM_CIRCLE},
    {"octagon #x#", .word = WORD_FORM, FORM_OCTAGON},
    {"T", .word = WORD_JUNCTION, ARMS_OF_T},
    {"four-way", .word = WORD_JUNCTION, ARMS_OF_CROSS},
    {"columns", WORD_COLUMNS, .is_extra = true},
    {"well", WORD_FIXTURE, FIXTURE_WELL, true},
    {"wall", WORD_NOTHING, .is_extra = true},
    {"passage", WORD_PASSAGE, .is_extra = true},
    {"# passages", WORD_PASSAGE, .is_extra = true},
    {"door", WORD_DOOR, .is_extra = true},
    {"# doors", WORD_DOOR, .is_extra = true},
    {"secret door", WORD_SECRET, .is_extra = true},
    {0},
};

typedef struct {
    Word way;
    int32_t count;
} Wall;

static void read_walls(const Result *result, Wall *walls)
{
    int32_t count = 0;
    for (const Term *term = result->terms; term < result->terms + result->count && count < WALLS; term++)
        if (term->word == WORD_NOTHING || term->word == WORD_PASSAGE || term->word == WORD_DOOR
            || term->word == WORD_SECRET)
            walls[count++] = (Wall){
                term->word, term->word == WORD_NOTHING ? 0 : CLAMP(term->numbers[0], 1, MOST_WAYS_A_WALL)};
}

/* Any way but a secret one. */
static int32_t pick_entrance(Walk *walk, const Wall *walls)
{
    int32_t weights[WALLS];
    int32_t total = 0;
    for (int32_t i = 0; i < WALLS; i++)
        total += weights[i] = walls[i].way == WORD_SECRET ? 0 : walls[i].count;
    return total ? (int32_t)random_weighted(walk->random, weights, WALLS) : 0;
}

static void add_ways_out(Walk *walk, Block *room, const Wall *walls, int32_t entrance)
{
    for (int32_t turn = 0; turn < WALLS; turn++) {
        const Wall wall = walls[(entrance + turn) % WALLS];
        Route route = route_from(room, compass_turn(room->heading, 4 + 2 * turn));
        route.door = wall.way == WORD_SECRET ? SECRET_DOOR : (Door){0};
        for (int32_t i = turn == 0; i < wall.count; i++)
            walk_queue(walk, route, wall.way == WORD_PASSAGE ? ROUTE_EXIT : ROUTE_DOOR);
    }
}

static void start_in_room(Walk *walk, Route *route, const Result *result)
{
    Wall walls[WALLS] = {0};
    read_walls(result, walls);
    const int32_t entrance = pick_entrance(walk, walls);
    Form form =
        form_measuring((FormKind)result->lead.value, result->lead.numbers[0], result->lead.numbers[1]);
    if (entrance % 2)
        form.size = (Size){form.size.height, form.size.width};
    route->door = walls[entrance].way == WORD_DOOR ? PLAIN_DOOR : (Door){0};
    Block *room = room_add(walk, route, form, FIT_CURTAILED);
    if (!room)
        return;
    const Term *fixture = result_find(result, WORD_FIXTURE);
    room->fittings = (Fittings){.fixture = fixture ? (Fixture)fixture->value : FIXTURE_NONE,
                                .column_rows = result_find(result, WORD_COLUMNS) != NULL};
    add_ways_out(walk, room, walls, entrance);
    walk->rules->roll_contents(walk, room);
}

static void start_at_junction(Walk *walk, Route *route, int32_t arms)
{
    if (walk->fuel <= 0 || !passage_run(walk, route, 2))
        return;
    for (int32_t eighths = 0; eighths < COMPASS_POINTS; eighths++)
        if (arms & 1 << eighths)
            walk_queue(walk, route_turned(route, eighths), ROUTE_BRANCH);
}

static Block *add_entrance(Walk *walk, Rect paper, Compass heading)
{
    Block outside = {.box = paper};
    const Mouth edge = block_side(&outside, compass_opposite(heading));
    const int32_t length = MIN(paper.width, paper.height) >= ROOMY_SQUARES ? STAIR_SQUARES : 1;
    Mouth way = {&outside, edge.side, edge.lane + edge.width / 2, 1};
    way.lane += random_between(walk->random, -edge.width / 6, edge.width / 6);
    /* A shaft from above may be passing through. */
    for (int32_t tries = 0;
         tries < edge.width && !draft_is_rock(&walk->draft, mouth_squares(way, -length - 1, length + 1));
         tries++)
        way.lane = edge.lane + (way.lane - edge.lane + 1) % edge.width;

    Block *block = draft_add_root(
        &walk->draft, (Block){BLOCK_PASSAGE, mouth_squares(way, -length, length), .heading = heading});
    if (walk->site->level->number > 1)
        return block;
    block->access = ACCESS_AHEAD;
    block->fittings.fixture = FIXTURE_ENTRANCE_STAIRS;
    draft_add_entrance(&walk->draft, block_side(block, edge.side));
    return block;
}

void start_level(Walk *walk, Rect paper, Compass heading)
{
    Route route = route_from(add_entrance(walk, paper, heading), heading);
    const Result *result = roll_chart(walk, CHART_START, route.from);
    if (result->lead.word == WORD_JUNCTION)
        start_at_junction(walk, &route, result->lead.value);
    else
        start_in_room(walk, &route, result);
}
