#include "layout/dice/stairways.h"

#include "layout/dice/journal.h"
#include "layout/dice/passage.h"
#include "layout/stairs.h"
#include "model/area.h"

enum {
    FLIGHT_SQUARES = 2,
    /* Between the feet of two ways, and from a foot to the paper's edge. */
    LANDING_SQUARES = 3,
    /* More would bury the map and the side view in labels. */
    LEAST_STAIRWAYS = 2,
    ROOMS_A_STAIRWAY = 10,
    MOST_STAIRWAYS = 12,
    MOST_LEVELS_SPANNED = 9,
};

const Phrase STAIRWAY_PHRASES[] = {
    {"down #", .word = WORD_DOWN},
    {"up #", .word = WORD_UP},
    {"down, dead end", .word = WORD_DOWN},
    {"up, dead end", .word = WORD_UP},
    {"chimney", WORD_LINK, LINK_CHIMNEY, true},
    {"shaft", WORD_LINK, LINK_SHAFT, true},
    {"trap door", WORD_LINK, LINK_TRAPDOOR, true},
    {"ladder", WORD_LINK, LINK_LADDER, true},
    {"to chamber", WORD_CHAMBER, .is_extra = true},
    {"to passage", WORD_PASSAGE, .is_extra = true},
    {"passage goes on", WORD_GOES_ON, .is_extra = true},
    {0},
};

typedef struct {
    Block *block;
    Link link; /* with the far end's area, where there is one */
    bool goes_down;
    Link *arrived; /* or else a link from above, to be completed */
} Stairway;

GArray *stairways_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Stairway));
}

static Rect squares_of(Rect place)
{
    return (Rect){place.x / SQUARE, place.y / SQUARE, place.width / SQUARE, place.height / SQUARE};
}

/* The level that an unfinished link is bound for, or 0. */
static int32_t level_awaited(const Dungeon *dungeon, const Link *link)
{
    const Area *upper = dungeon_area(dungeon, link->areas[0]);
    return upper && link->areas[1] == NO_ID && link->levels ? upper->level->number + link->levels : 0;
}

/* The table is rolled on a stream of the top step's own, so that the level below can read the same row. */
static Random stream_at(const Walk *walk, int32_t level, Point top)
{
    return random_stream(walk->site->recipe->seed, "stairs", level,
                         top.y * walk->draft.ground.size.width + top.x);
}

/* With --loops given, a second way to one level would be a loop that nobody asked for. */
static bool rules_out(const Walk *walk, const Link *link, int32_t landing, const Link *other,
                      int32_t other_level)
{
    const int32_t level = walk->site->level->number + link->levels;
    return other_level > walk->site->level->number
           && (rect_overlaps(rect_grown(link->place, landing * SQUARE), other->place)
               || (other_level == level && walk->site->recipe->loops != RECIPE_AUTOMATIC));
}

/* `landing` is the squares that its foot must have to itself. */
static bool can_go_down(const Walk *walk, const Link *link, int32_t landing)
{
    const Site *site = walk->site;
    const Rect place = squares_of(link->place);
    const Point onward = point_moved((Point){0}, link->down, landing);
    if (!link->levels)
        return true;
    /* Under the last level, --extend may yet dig anywhere in the grid. */
    const Rect paper = site->is_last_level ? ground_bounds(&walk->draft.ground) : walk->draft.bounds;
    if (!rect_encloses(paper, rect_moved(place, onward)))
        return false;
    EACH (const Link, other, site->dungeon->links)
        if (rules_out(walk, link, landing, other, level_awaited(site->dungeon, other)))
            return false;
    EACH_VALUE (const Stairway, other, walk->stairs)
        if (other->goes_down
            && rules_out(walk, link, landing, &other->link, site->level->number + other->link.levels))
            return false;
    return true;
}

static const Area *area_near(const Level *level, Rect place, bool must_hold)
{
    EACH (const Area, area, level->areas)
        if (rect_overlaps(area_bounds(area), place)
            && (!must_hold || (area->kind == AREA_ROOM && stairs_can_stand(area, place))))
            return area;
    return NULL;
}

/* It must pass through rock and come up in a room with floor to spare, or else leave the map. */
static bool can_go_up(const Walk *walk, Link *link)
{
    const int32_t here = walk->site->level->number;
    const GPtrArray *levels = walk->site->dungeon->levels;
    const int32_t top = here - link->levels;
    for (int32_t passed = MAX(top + 1, 1); passed < here; passed++)
        if (area_near(levels->pdata[passed - 1], link->place, false))
            return false;
    if (top < 1 || !link->levels)
        return true;
    const Area *upper = walk->site->recipe->loops == RECIPE_AUTOMATIC
                            ? area_near(levels->pdata[top - 1], link->place, true)
                            : NULL;
    link->areas[0] = upper ? upper->id : NO_ID;
    return upper
           && (link->kind != LINK_STAIRS
               || area_contains(upper, point_moved(rect_centre(link->place), link->down, -3 * HALF_SQUARE)));
}

/* Where a way might go: a flight if there is room for one, else a single square. */
typedef struct {
    Rect square, flight;
    Compass heading;
} Spot;

static LinkKind kind_of(const Result *result, bool has_flight)
{
    const Term *named = result_find(result, WORD_LINK);
    return named ? (LinkKind)named->value : has_flight ? LINK_STAIRS : LINK_SPIRAL_STAIR;
}

/* The ways that a row gives and that can be made. A shaft may go both up and down. */
static int32_t plan_ways(const Walk *walk, const Result *result, const Spot *spot, Stairway *ways)
{
    const LinkKind kind = kind_of(result, spot->flight.width > 0);
    int32_t count = 0;
    for (Word word = WORD_UP; word <= WORD_DOWN; word++) {
        const Term *term = result_find(result, word);
        Stairway way = {.goes_down = word == WORD_DOWN};
        way.link = (Link){
            .kind = kind,
            .place = rect_scaled(kind == LINK_STAIRS ? spot->flight : spot->square, SQUARE),
            .down = way.goes_down ? spot->heading : compass_opposite(spot->heading),
            .levels = term ? MIN(term->numbers[0], MOST_LEVELS_SPANNED) : 0,
        };
        if (term
            && (way.goes_down ? can_go_down(walk, &way.link, LANDING_SQUARES) : can_go_up(walk, &way.link)))
            ways[count++] = way;
    }
    return count;
}

static bool has_stairs_enough(Walk *walk)
{
    int32_t rolled = 0;
    EACH_VALUE (const Stairway, way, walk->stairs)
        rolled += !way->arrived;
    /* They are let out as the rooms come, so that they are spread over the level. */
    const int32_t rooms = walk->site->recipe->rooms;
    const int32_t most = MIN(MIN(LEAST_STAIRWAYS + rooms / ROOMS_A_STAIRWAY, rooms / 2), MOST_STAIRWAYS);
    const bool enough = rolled * rooms >= most * walk->draft.rooms;
    if (enough)
        journal_note(walk, "stairs enough for now");
    return enough;
}

static const Result *roll_ways(Walk *walk, const Spot *spot, const Block *at, Stairway *ways, int32_t *count)
{
    Random random = stream_at(walk, walk->site->level->number, rect_corner(spot->square));
    for (int32_t tries = 0; tries < MOST_REROLLS; tries++) {
        const Result *result = roll_chart_with(walk, &random, CHART_STAIRS, at);
        *count = plan_ways(walk, result, spot, ways);
        if (*count == 1 && result_find(result, WORD_UP) && result_find(result, WORD_DOWN))
            journal_note(walk, "it lines up only %s", ways->goes_down ? "below" : "above");
        if (*count)
            return result;
        journal_note(walk, "it does not line up");
    }
    return NULL;
}

static void add_ways(Walk *walk, Block *block, Stairway *ways, int32_t count)
{
    block->kept = true;
    block->stairs = squares_of(ways->link.place);
    for (int32_t i = 0; i < count; i++)
        ways[i].block = block;
    g_array_append_vals(walk->stairs, ways, (guint)count);
}

bool stairway_in_passage(Walk *walk, Route *route)
{
    Mouth mouth;
    if (has_stairs_enough(walk) || !passage_straighten(walk, route))
        return false;
    Route foot = *route;
    foot.gauge = PLAIN_GAUGE;
    foot.veer = 0;
    if (!passage_find_mouth(walk, &foot, 1, &mouth))
        return false;
    const bool has_flight = passage_is_clear(&walk->draft, mouth, FLIGHT_SQUARES);
    const Spot spot = {mouth_squares(mouth, 0, 1),
                       has_flight ? mouth_squares(mouth, 0, FLIGHT_SQUARES) : (Rect){0},
                       .heading = route->heading};
    Stairway ways[2];
    int32_t count;
    const Result *result = roll_ways(walk, &spot, route->from, ways, &count);
    if (!result)
        return false;
    const bool is_flight = ways->link.kind == LINK_STAIRS;
    Block *block = passage_lay(walk, &foot, mouth, is_flight ? FLIGHT_SQUARES : 1);
    add_ways(walk, block, ways, count);
    const bool goes_on = !is_flight && result_find(result, WORD_GOES_ON);
    block->access = goes_on ? ACCESS_AHEAD : ACCESS_NONE;
    if (goes_on && passage_run(walk, &foot, 1))
        walk_queue(walk, foot, ROUTE_CHECK);
    return true;
}

/* A far corner of a rectangle; in an odd shape, the middle. */
static Rect spare_square(Walk *walk, Block *room)
{
    const Mouth far = block_side(room, room->heading);
    const Mouth side = block_side(room, compass_turn(room->heading, 2));
    if (room->form.kind != FORM_RECTANGLE)
        return mouth_squares((Mouth){room, far.side, far.lane + far.width / 2, 1}, -(side.width + 1) / 2, 1);
    const Mouth corner = {room, far.side, far.lane + random_below(walk->random, 2) * (far.width - 1), 1};
    return mouth_squares(corner, -1, 1);
}

static bool has_floor_for_stairs(const Block *room)
{
    return MIN(room->box.width, room->box.height) > 1 && !room->fittings.fixture
           && !room->fittings.column_rows && !room->stairs.width;
}

static bool is_in_a_doorway(Block *room, Rect square)
{
    for (const GSList *each = room->joints; each; each = each->next)
        if (rect_overlaps(mouth_squares(joint_mouth(each->data, room), -1, 1), square))
            return true;
    return false;
}

bool stairway_in_room(Walk *walk, Block *room)
{
    if (!has_floor_for_stairs(room)) {
        journal_note(walk, "no floor to spare");
        return false;
    }
    if (has_stairs_enough(walk))
        return false;
    const Spot spot = {spare_square(walk, room), .heading = compass_opposite(room->heading)};
    Stairway ways[2];
    int32_t count;
    if (!roll_ways(walk, &spot, room, ways, &count))
        return false;
    add_ways(walk, room, ways, count);
    return true;
}

typedef struct {
    BlockKind from;
    LinkKind kind;
    int32_t landing;
} Descent;

/* A flight leaves by a wall and a spiral wants a quiet corner, but a ladder goes anywhere. */
static bool find_descent(Walk *walk, const Route *route, LinkKind kind, Mouth *mouth, Rect *place)
{
    Block *from = route->from;
    if (kind == LINK_STAIRS) {
        const bool fits = !block_is_slanted(from) && passage_find_mouth(walk, route, FLIGHT_SQUARES, mouth);
        *place = fits ? mouth_squares(*mouth, 0, FLIGHT_SQUARES) : (Rect){0};
        return fits;
    }
    *place = spare_square(walk, from);
    return kind == LINK_LADDER ? !from->stairs.width
                               : has_floor_for_stairs(from) && !is_in_a_doorway(from, *place);
}

static bool add_descent(Walk *walk, Route route, Descent descent)
{
    Block *from = route.from;
    Mouth mouth;
    Rect place;
    if (from->kind != descent.from || from->removed || from->hidden
        || !find_descent(walk, &route, descent.kind, &mouth, &place))
        return false;
    Stairway way = {.goes_down = true};
    way.link =
        (Link){.kind = descent.kind, .place = rect_scaled(place, SQUARE), .down = route.heading, .levels = 1};
    if (!can_go_down(walk, &way.link, descent.landing))
        return false;
    if (descent.kind == LINK_STAIRS)
        passage_lay(walk, &route, mouth, FLIGHT_SQUARES)->access = ACCESS_NONE;
    add_ways(walk, route.from, &way, 1);
    journal_event(walk, "no way leads to the next level", from);
    journal_note(walk, "one is added");
    return true;
}

void stairways_ensure_descent(Walk *walk)
{
    static const Descent descents[] = {
        {BLOCK_ROOM, LINK_STAIRS, LANDING_SQUARES},
        {BLOCK_ROOM, LINK_SPIRAL_STAIR, LANDING_SQUARES},
        {BLOCK_ROOM, LINK_STAIRS, 1},
        {BLOCK_PASSAGE, LINK_STAIRS, 1},
        {BLOCK_ROOM, LINK_LADDER, 1},
    };
    bool is_needed = !walk->site->is_last_level;
    EACH_VALUE (const Stairway, way, walk->stairs)
        is_needed &= !(way->goes_down && way->link.levels == 1 && !way->block->hidden);
    /* The latest blocks are the furthest. */
    for (size_t choice = 0; choice < G_N_ELEMENTS(descents) && is_needed; choice++)
        for (guint i = walk->draft.blocks->len; i > 0 && is_needed; i--)
            for (Compass side = NORTH; side < COMPASS_POINTS && is_needed; side += 2)
                is_needed =
                    !add_descent(walk, route_from(walk->draft.blocks->pdata[i - 1], side), descents[choice]);
}

/* A map from elsewhere may have stairs off the squares or the paper. They stay unmapped. */
static bool can_land(const Draft *draft, const Link *link, Rect squares)
{
    const Rect onward = rect_moved(squares, compass_step(link->down));
    const Rect exact = rect_scaled(squares, SQUARE);
    return squares.width && squares.height && !is_diagonal(link->down) && rect_encloses(exact, link->place)
           && draft_is_rock(draft, rect_union(squares, onward));
}

void stairways_arrive(Walk *walk)
{
    Dungeon *dungeon = walk->site->dungeon;
    const int32_t here = walk->site->level->number;
    EACH (const Link, link, dungeon->links)
        if (level_awaited(dungeon, link) > here)
            draft_keep_rock(&walk->draft, squares_of(link->place));
    EACH (Link, link, dungeon->links) {
        const Rect squares = squares_of(link->place);
        if (level_awaited(dungeon, link) != here || !can_land(&walk->draft, link, squares))
            continue;
        const Block foot = {BLOCK_PASSAGE, squares, link->down, .access = ACCESS_AHEAD, .stairs = squares};
        const Stairway way = {draft_add_root(&walk->draft, foot), .arrived = link};
        g_array_append_val(walk->stairs, way);
    }
}

/* The row that was kept is the first to match, since any earlier one like it would have been kept instead. */
static bool opens_on_chamber(const Walk *walk, const Stairway *way)
{
    const Link *link = way->arrived;
    const Chart *chart = &walk->charts[CHART_STAIRS];
    const Rect top = mouth_squares(block_side(way->block, compass_opposite(link->down)), -1, 1);
    Random random = stream_at(walk, walk->site->level->number - link->levels, rect_corner(top));
    for (int32_t tries = 0; tries < MOST_REROLLS; tries++) {
        const Result *result = chart_result(chart, table_roll(chart->table, &random, NULL));
        const Term *down = result_find(result, WORD_DOWN);
        if (down && down->numbers[0] == link->levels
            && kind_of(result, link->kind == LINK_STAIRS) == link->kind)
            return result_find(result, WORD_CHAMBER) != NULL;
    }
    return false;
}

void stairways_lead_on(Walk *walk)
{
    const guint arrivals = walk->stairs->len;
    for (guint i = 0; i < arrivals; i++) {
        const Stairway way = g_array_index(walk->stairs, Stairway, i);
        Route route = route_from(way.block, way.block->heading);
        const bool is_chamber = opens_on_chamber(walk, &way);
        journal_event(walk, "a way down arrives", way.block);
        journal_note(walk, "from level %d, into a %s", walk->site->level->number - way.arrived->levels,
                     is_chamber ? "chamber" : "passage");
        if ((is_chamber && walk_wants_rooms(walk) && walk->rules->add_room(walk, &route)) || walk->fuel <= 0
            || !passage_run(walk, &route, FLIGHT_SQUARES))
            continue;
        /* Whatever comes of the passage, this much stays for the rest of the level to join. */
        route.from->kept = true;
        walk_queue(walk, route, ROUTE_CHECK);
    }
}

void stairways_build(const Walk *walk)
{
    EACH_VALUE (Stairway, way, walk->stairs) {
        Area *area = way->block->area;
        if (way->arrived) {
            way->arrived->areas[1] = area->id;
            g_ptr_array_add(area->links, way->arrived);
        } else {
            way->link.areas[!way->goes_down] = area->id;
            dungeon_add_link(walk->site->dungeon, way->link);
        }
    }
}
