#include "layout/dice/passage.h"

#include "layout/dice/join.h"
#include "layout/dice/journal.h"
#include "layout/dice/mouth.h"

enum { MOST_WIDTH = 8, OUTLOOK_SQUARES = 4, OUTLOOK_MERIT = 3, MOST_COLUMN_ROWS = 2 };

Gauge gauge_of(const Result *result)
{
    const int32_t feet = result->lead.numbers[0];
    const Term *columns = result_find(result, WORD_COLUMNS);
    return (Gauge){
        .width = MIN(squares_in(feet), MOST_WIDTH),
        .narrow = feet <= FEET_A_SQUARE / 2,
        .fittings = {.column_rows = columns ? MIN(columns->numbers[0], MOST_COLUMN_ROWS) : 0,
                     .gallery = result_find(result, WORD_GALLERY) != NULL},
    };
}

/* The arms of one junction may cut through each other's flanks, since their floors become one. */
static bool is_diggable(const Draft *draft, Point square, const Block *from)
{
    if (!rect_contains(draft->passable, square))
        return false;
    const Block *holder = draft_flank_at(draft, square);
    if (!holder)
        return ground_at(&draft->ground, square) == GROUND_ROCK;
    const Joint *joint = block_joint(from, holder);
    return holder == from || (joint && door_is_open(&joint->door));
}

static bool can_flank(const Draft *draft, Point square, const Block *from)
{
    const Block *block = draft_block_at(draft, square);
    if (!block)
        return is_diggable(draft, square, from);
    const Joint *joint = block_joint(from, block);
    return joint && door_is_open(&joint->door) && block->kind == BLOCK_PASSAGE && block->access == ACCESS_ANY
           && !block->stairs.width;
}

static bool diagonal_is_clear(const Draft *draft, Block *from, Compass heading)
{
    const Rect next = rect_moved(from->box, compass_step(heading));
    if (from->access != ACCESS_ANY || from->stairs.width || !draft_is_rock(draft, next))
        return false;
    for (int32_t turn = -1; turn <= 1; turn++) {
        const Compass way = compass_turn(heading, turn);
        if (touches_passage(draft, rect_moved(next, compass_step(way)), from)
            || (turn && !can_flank(draft, point_moved(rect_corner(from->box), way, 1), from)))
            return false;
    }
    return true;
}

bool passage_is_clear(const Draft *draft, Mouth mouth, int32_t depth)
{
    const Rect squares = mouth_squares(mouth, 0, depth);
    for (Point at = {0, squares.y}; at.y < squares.y + squares.height; at.y++)
        for (at.x = squares.x; at.x < squares.x + squares.width; at.x++)
            if (!is_diggable(draft, at, mouth.block))
                return false;
    const Mouth around = {mouth.block, mouth.side, mouth.lane - 1, mouth.width + 2};
    return !touches_passage(draft, mouth_squares(around, 0, depth + 1), mouth.block)
           && !touches_passage(draft, mouth_squares(mouth, -1, 1), mouth.block);
}

static int32_t merit_of_outlook(Walk *walk, Mouth mouth, void *depth)
{
    int32_t clear = *(const int32_t *)depth;
    if (!passage_is_clear(&walk->draft, mouth, clear))
        return MOUTH_UNFIT;
    while (mouth.block->kind == BLOCK_ROOM && clear < OUTLOOK_SQUARES
           && passage_is_clear(&walk->draft, mouth, clear + 1))
        clear++;
    return OUTLOOK_MERIT * clear;
}

static bool is_one_square(const Block *block)
{
    return block->kind == BLOCK_PASSAGE && block->box.width == 1 && block->box.height == 1;
}

/* A doorway, an elbow or the end of a diagonal is one square wide, whatever follows. */
static bool needs_porch(const Route *route)
{
    return !door_is_open(&route->door) || route->veer || route->from->narrow || block_is_slanted(route->from);
}

/* Opening out is worth it only where there is room to run on further than the passage is wide. */
static bool find_wide_mouth(Walk *walk, const Route *route, int32_t depth, Mouth *mouth)
{
    const Mouth side = block_side(route->from, route->heading);
    const bool is_under_way = route->from->kind == BLOCK_PASSAGE && route->from->heading == route->heading
                              && side.width == route->gauge.width;
    if (is_under_way)
        return mouth_find(walk, side, side.width, merit_of_outlook, &depth, mouth);
    for (int32_t width = MIN(route->gauge.width, walk->thrift.most_passage_width); width >= 1; width--) {
        int32_t runway = width > 1 ? MAX(depth, width + 1) : depth;
        if (mouth_find(walk, side, width, merit_of_outlook, &runway, mouth))
            return true;
    }
    return false;
}

bool passage_find_mouth(Walk *walk, const Route *route, int32_t depth, Mouth *mouth)
{
    if (is_diagonal(route->heading)) {
        *mouth = (Mouth){route->from, route->heading, .width = 1};
        return diagonal_is_clear(&walk->draft, route->from, route->heading);
    }
    if (needs_porch(route))
        return mouth_find(walk, block_side(route->from, route->heading), 1, merit_of_outlook, &depth, mouth);
    return find_wide_mouth(walk, route, depth, mouth);
}

bool passage_can_go(Walk *walk, const Route *route)
{
    Mouth mouth;
    return passage_find_mouth(walk, route, 1, &mouth);
}

/* Beside a wall, a narrow passage would leave a sliver of rock. */
static bool can_be_narrow(const Draft *draft, Mouth mouth, int32_t depth)
{
    const Point square = rect_corner(mouth_squares(mouth, 0, 1));
    return depth == 1 && !is_diagonal(mouth.side)
           && !draft_block_at(draft, point_moved(square, compass_turn(mouth.side, 2), 1))
           && !draft_block_at(draft, point_moved(square, compass_turn(mouth.side, -2), 1));
}

static void settle_gauge(Walk *walk, Route *route, Mouth mouth, int32_t depth)
{
    if (route->gauge.narrow && !can_be_narrow(&walk->draft, mouth, depth)) {
        route->gauge.narrow = false;
        journal_note(walk, "widened to 10 ft");
    }
    if (mouth.width < route->gauge.width && (is_diagonal(mouth.side) || !needs_porch(route))) {
        route->gauge.width = mouth.width;
        journal_note(walk, "narrowed to %d ft", mouth.width * FEET_A_SQUARE);
    }
}

Block *passage_lay(Walk *walk, Route *route, Mouth mouth, int32_t depth)
{
    settle_gauge(walk, route, mouth, depth);
    const Block block = {
        .kind = BLOCK_PASSAGE,
        .box = mouth_squares(mouth, 0, depth),
        .narrow = route->gauge.narrow,
        .fittings = {.column_rows = route->gauge.fittings.column_rows,
                     .gallery = route->gauge.fittings.gallery},
        .contents = route->trapped ? CONTENTS_TRAP : CONTENTS_UNDECIDED,
    };
    route->from = draft_add(&walk->draft, block, mouth_clipped(mouth), route->door);
    route->door = (Door){0};
    route->trapped = false;
    return route->from;
}

/* A bend that is blocked goes the other way. */
static void take_veer(Walk *walk, Route *route)
{
    const int32_t veer = route->veer;
    route->veer = 0;
    if (diagonal_is_clear(&walk->draft, route->from, compass_turn(route->heading, veer))) {
        route->heading = compass_turn(route->heading, veer);
    } else if (diagonal_is_clear(&walk->draft, route->from, compass_turn(route->heading, -veer))) {
        route->heading = compass_turn(route->heading, -veer);
        journal_note(walk, "the 45 goes the other way");
    } else {
        journal_note(walk, "no room for the 45");
    }
}

static bool step(Walk *walk, Route *route, int32_t depth)
{
    Mouth mouth;
    if (!passage_find_mouth(walk, route, depth, &mouth))
        return false;
    passage_lay(walk, route, mouth, depth);
    if (route->veer)
        take_veer(walk, route);
    return true;
}

/* Water or a chasm goes across the first straight stretch that has a bank on each side. */
static void lay_crossing(Walk *walk, Route *route)
{
    const Fittings fittings = route->gauge.fittings;
    const int32_t breadth = fittings.fixture == FIXTURE_STREAM ? 1 : 2;
    Mouth mouth;
    if (is_diagonal(route->heading) || needs_porch(route)
        || !passage_find_mouth(walk, route, breadth + 1, &mouth))
        return;
    route->gauge.narrow = false;
    Block *crossing = passage_lay(walk, route, mouth, breadth);
    crossing->fittings = fittings;
    crossing->access = ACCESS_AHEAD;
    route->gauge.fittings = (Fittings){0};
    step(walk, route, 1);
}

static bool leave_paper(Walk *walk, Route *route)
{
    const Mouth end = block_side(route->from, route->heading);
    if (!walk->site->recipe->open_edges || route->from->kind != BLOCK_PASSAGE || is_diagonal(route->heading)
        || route->heading != route->from->heading || !mouth_is_spare(end)
        || rect_overlaps(walk->draft.bounds, mouth_squares(end, 0, 1)))
        return false;
    draft_add_entrance(&walk->draft, end);
    journal_note(walk, "it leaves the paper, as another entrance");
    return true;
}

static bool bend(Walk *walk, Route *route)
{
    const int32_t first = random_below(walk->random, 2) ? 1 : -1;
    for (int32_t hand = first, tries = 0; tries < 2 && route->from->kind == BLOCK_PASSAGE;
         tries++, hand = -hand) {
        Route bent = route_turned(route, is_diagonal(route->heading) ? hand : 2 * hand);
        Mouth mouth;
        if (passage_find_mouth(walk, &bent, 2, &mouth) && step(walk, &bent, 1)) {
            *route = bent;
            journal_note(walk, "blocked, so it bends %s", hand > 0 ? "right" : "left");
            return true;
        }
    }
    return false;
}

bool passage_run(Walk *walk, Route *route, int32_t squares)
{
    squares = MIN(squares, MOST_FORM_SQUARES) + (route->veer != 0);
    int32_t laid = 0;
    for (; laid < squares && step(walk, route, 1); laid++)
        if (route->gauge.fittings.fixture != FIXTURE_NONE)
            lay_crossing(walk, route);
    if (laid == squares)
        return true;
    if (leave_paper(walk, route) || join_ahead(walk, route))
        return false;
    if (laid > 0) {
        journal_note(walk, "cut short at %d ft", laid * FEET_A_SQUARE);
        return true;
    }
    if (route->heading == route->from->heading && bend(walk, route))
        return true;
    journal_note(walk, "no room to go on");
    return false;
}

void passage_make_corner(Walk *walk, Route *route, int32_t arm_width)
{
    if (is_diagonal(route->heading) || arm_width == 1 || !step(walk, route, arm_width))
        step(walk, route, 1);
}

static void draw_out(Walk *walk, Route *route, int32_t length)
{
    Block *block = route->from;
    const Mouth end = block_side(block, block->heading);
    const int32_t more =
        MIN(length, walk->thrift.most_passage_width) - block_side(block, compass_turn(end.side, 2)).width;
    if (more > 0 && block->kind == BLOCK_PASSAGE && block->access == ACCESS_ANY && block->parent
        && !block->joints->next && !needs_porch(route) && passage_is_clear(&walk->draft, end, more))
        draft_extend(&walk->draft, block, mouth_squares(end, 0, more));
}

void passage_branch(Walk *walk, Route *route, int32_t arms, Gauge (*roll_gauge)(Walk *walk, const Block *at))
{
    Gauge gauges[COMPASS_POINTS];
    for (int32_t eighths = 0; eighths < COMPASS_POINTS; eighths++)
        gauges[eighths] = arms & 1 << eighths ? roll_gauge(walk, route->from) : PLAIN_GAUGE;
    if (!(arms & ~ARMS_OF_CROSS))
        draw_out(walk, route, MAX(gauges[EAST].width, gauges[WEST].width));
    for (int32_t eighths = 0; eighths < COMPASS_POINTS; eighths++) {
        Route arm = route_turned(route, eighths);
        arm.gauge = gauges[eighths];
        arm.trapped = false;
        if (arms & 1 << eighths)
            walk_queue(walk, arm, ROUTE_BRANCH);
    }
}

Route route_turned(const Route *route, int32_t eighths)
{
    Route turned = *route;
    turned.heading = compass_turn(route->heading, eighths);
    if (is_diagonal(turned.heading) && !is_one_square(route->from)) {
        turned.veer = compass_turn(NORTH, eighths) < SOUTH ? 1 : -1;
        turned.heading = compass_turn(turned.heading, -turned.veer);
    }
    return turned;
}

bool passage_straighten(Walk *walk, Route *route)
{
    if (!is_diagonal(route->heading))
        return !block_is_slanted(route->from) || step(walk, route, 1);
    const int32_t first = random_below(walk->random, 2) ? 1 : -1;
    for (int32_t hand = first, tries = 0; tries < 2; tries++, hand = -hand) {
        Route straight = route_turned(route, hand);
        if (step(walk, &straight, 1)) {
            *route = straight;
            journal_note(walk, "the diagonal straightens first");
            return true;
        }
    }
    return false;
}
