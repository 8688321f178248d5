#include "layout/dice/grow.h"

#include "layout/dice/join.h"
#include "layout/dice/journal.h"
#include "layout/dice/passage.h"
#include "layout/dice/room.h"
#include "layout/dice/stairways.h"
#include "layout/dice/start.h"
#include "layout/grid.h"

enum {
    PAPER_SQUARES_TO_SPARE = 90,
    MARGIN_SQUARES = 2,
    LEAST_MARGINED_SQUARES = 14,
    WIDENING_PERCENT = 2,
    /* At most one room in this many lies behind secret doors. */
    ROOMS_A_HIDDEN_ROOM = 5,
    SHORTEST_BLIND_ALLEY = 2,
    LONGEST_BLIND_ALLEY = 7,
    LONGEST_STRAY_STEPS = 12,
    LEAD_IN_SQUARES = 2,
};

/* A part of the level, and the count of rooms at which it is finished. */
typedef struct {
    Rect focus;
    int32_t rooms;
    GPtrArray *walls; /* Block: those where a door might yet be forced */
    guint listed;     /* the draft's blocks before this one have been offered to `walls` */
} Stage;

void walk_queue(Walk *walk, Route route, RouteKind kind)
{
    route.kind = kind;
    route.from->routes++;
    const bool is_in_hand = kind == ROUTE_CHECK || (kind == ROUTE_DOOR && route.from->kind == BLOCK_PASSAGE);
    (is_in_hand ? g_queue_push_head : g_queue_push_tail)(&walk->routes, g_memdup2(&route, sizeof route));
}

bool walk_hides_too_much(const Walk *walk, bool hidden)
{
    return hidden && walk->least_hole > 1
           && (walk->draft.hidden_rooms + 1) * ROOMS_A_HIDDEN_ROOM > walk->draft.rooms;
}

static void prune_since(Draft *draft, guint first)
{
    for (guint i = draft->blocks->len; i > first; i--)
        draft_prune(draft, draft->blocks->pdata[i - 1]);
}

static bool opens_on_room(const Block *block)
{
    for (const GSList *each = block->joints; each; each = each->next) {
        const Block *other = joint_other(each->data, block);
        if (other && other->kind == BLOCK_ROOM)
            return true;
    }
    return false;
}

/* A passage that has gone far without meeting a room is given up, which keeps corridors from ruling the map.
 */
static bool has_strayed(Walk *walk, const Route *route)
{
    int32_t steps = 0;
    for (const Block *block = route->from;
         block->kind == BLOCK_PASSAGE && block->parent && !opens_on_room(block); block = block->parent)
        steps++;
    if (route->kind == ROUTE_DOOR || steps <= (walk->site->recipe->by_the_book ? 2 : 1) * LONGEST_STRAY_STEPS)
        return false;
    journal_event(walk, "far from any room", route->from);
    journal_note(walk, "given up");
    return true;
}

static void take_route(Walk *walk, Route *queued, bool follows)
{
    g_autofree Route *route = queued;
    Block *from = route->from;
    const guint first = walk->draft.blocks->len;
    from->routes--;
    if (follows && walk->fuel-- > 0 && !walk_hides_too_much(walk, from->hidden || route->door.portal.secret)
        && !has_strayed(walk, route))
        walk->rules->follow(walk, route);
    prune_since(&walk->draft, first);
    draft_prune(&walk->draft, from);
}

/* A route belongs to the zone that it is about to enter. */
static bool leads_into(const Route *route, Rect focus)
{
    const Rect ahead = mouth_squares(block_side(route->from, route->heading), 0, 1);
    return rect_overlaps(ahead, focus);
}

static void follow_routes(Walk *walk, const Stage *stage)
{
    for (Route *route; (route = g_queue_pop_head(&walk->routes));) {
        if (rect_encloses(stage->focus, walk->draft.bounds) || leads_into(route, stage->focus)
            || !leads_into(route, walk->draft.bounds))
            take_route(walk, route, walk->draft.rooms < stage->rooms);
        else
            route->from->parked = g_slist_append(route->from->parked, route);
    }
}

/* Lists the blocks in and beside the focus, and takes up the routes that wait on them. */
static void open_stage(Walk *walk, Stage *stage)
{
    const Rect near = rect_grown(stage->focus, 1);
    const int32_t search = ++walk->draft.searches;
    stage->listed = walk->draft.blocks->len;
    g_ptr_array_set_size(stage->walls, 0);
    for (Point at = {0, near.y}; at.y < near.y + near.height; at.y++) {
        for (at.x = near.x; at.x < near.x + near.width; at.x++) {
            Block *block = draft_block_at(&walk->draft, at);
            if (!block || block->visit == search)
                continue;
            block->visit = search;
            g_ptr_array_add(stage->walls, block);
            for (; block->parked; block->parked = g_slist_delete_link(block->parked, block->parked))
                g_queue_push_tail(&walk->routes, block->parked->data);
        }
    }
}

static bool force_door(Walk *walk, const Stage *stage, Block *block)
{
    if (block->removed || is_diagonal(block->heading) || walk_hides_too_much(walk, block->hidden))
        return false;
    const Compass first = (Compass)(2 * random_below(walk->random, 4));
    for (int32_t turn = 0; turn < COMPASS_POINTS; turn += 2) {
        Route route = route_from(block, compass_turn(first, turn));
        if (!leads_into(&route, stage->focus) || !room_could_fit(walk, &route))
            continue;
        journal_event(walk, "no route is left open", block);
        journal_note(walk, "a door is added to the %s", COMPASS_WORDS[route.heading]);
        route.door = PLAIN_DOOR;
        walk->is_forcing = true;
        const bool added = walk->rules->add_room(walk, &route);
        walk->is_forcing = false;
        if (added)
            return true;
    }
    return false;
}

static bool force_room(Walk *walk, Stage *stage)
{
    for (; stage->listed < walk->draft.blocks->len; stage->listed++)
        g_ptr_array_add(stage->walls, walk->draft.blocks->pdata[stage->listed]);
    while (stage->walls->len) {
        const guint pick = (guint)random_below(walk->random, (int32_t)stage->walls->len);
        if (force_door(walk, stage, stage->walls->pdata[pick]))
            return true;
        g_ptr_array_remove_index_fast(stage->walls, pick);
    }
    return false;
}

/* Returns whether it has its rooms. */
static bool grow_stage(Walk *walk, Rect focus, int32_t rooms)
{
    g_autoptr(GPtrArray) walls = g_ptr_array_new();
    Stage stage = {focus, rooms, .walls = walls};
    open_stage(walk, &stage);
    do
        follow_routes(walk, &stage);
    while (walk->draft.rooms < rooms && force_room(walk, &stage));
    return walk->draft.rooms >= rooms;
}

static Rect rect_within(Rect rect, Rect limit)
{
    return rect_between((Point){MAX(rect.x, limit.x), MAX(rect.y, limit.y)},
                        (Point){MIN(rect.x + rect.width, limit.x + limit.width),
                                MIN(rect.y + rect.height, limit.y + limit.height)});
}

/* The middle of the grid, in its proportions and just large enough, so that the map fills its page. */
static Rect first_paper(const Walk *walk)
{
    const Size grid = walk->draft.ground.size;
    const int64_t squares =
        (int64_t)walk->site->recipe->rooms * walk->rules->squares_a_room + PAPER_SQUARES_TO_SPARE;
    const bool has_own_edges = walk->site->recipe->open_edges && walk->site->recipe->grid.width;
    if (walk->site->level->zones->len || has_own_edges || squares >= (int64_t)grid.width * grid.height)
        return ground_bounds(&walk->draft.ground);
    const int32_t least = integer_root(squares / 3);
    const int32_t fair = CLAMP(integer_root(squares * grid.width / grid.height), least, 3 * least);
    const int32_t height = (int32_t)MIN(squares / MIN(fair, grid.width), grid.height);
    const int32_t width = (int32_t)MIN(squares / height, grid.width);
    return (Rect){(grid.width - width) / 2, (grid.height - height) / 2, width, height};
}

/* Where no route has reached a zone, a passage is driven to it from the one before. */
static bool drive_from(Walk *walk, Block *block, Compass heading, Rect zone)
{
    Route route = route_from(block, heading);
    Mouth mouth;
    if (!block || block->hidden || block_is_slanted(block) || !passage_find_mouth(walk, &route, 1, &mouth))
        return false;
    int32_t length = 1;
    for (; !rect_overlaps(mouth_squares(mouth, 0, length), zone); length++)
        if (!rect_encloses(walk->draft.bounds, mouth_squares(mouth, 0, length)))
            return false;
    if (!passage_is_clear(&walk->draft, mouth, length + LEAD_IN_SQUARES))
        return false;
    journal_event(walk, "no route reaches the zone", block);
    journal_note(walk, "a passage is driven %s", COMPASS_WORDS[heading]);
    passage_lay(walk, &route, mouth, length)->access = ACCESS_AHEAD;
    passage_lay(walk, &route, block_side(route.from, heading), 1)->kept = true;
    walk_queue(walk, route, ROUTE_CHECK);
    return true;
}

static void drive_to_zone(Walk *walk, Rect before, Rect zone)
{
    const Point from = rect_centre(before);
    const Point to = rect_centre(zone);
    const Compass heading = compass_nearest((Point){to.x - from.x, to.y - from.y});
    Block whole = {.box = before};
    const Mouth edge = block_side(&whole, heading);
    for (int32_t back = 1; back <= block_side(&whole, compass_turn(heading, 2)).width; back++) {
        for (Mouth lane = {&whole, heading, edge.lane, 1}; lane.lane < edge.lane + edge.width; lane.lane++) {
            Block *block = draft_block_at(&walk->draft, rect_corner(mouth_squares(lane, -back, 1)));
            if (drive_from(walk, block, heading, zone))
                return;
        }
    }
}

static void grow_zone(Walk *walk, const Zone *zone, const Zone *before, int32_t zones_left)
{
    const int32_t had = walk->draft.rooms;
    const int32_t rooms = had + (walk->site->recipe->rooms - had + zones_left - 1) / zones_left;
    journal_event(walk, "a new zone", NULL);
    journal_note(walk, "zone %s", zone->name);
    if (!grow_stage(walk, zone_squares(zone), rooms) && walk->draft.rooms == had && before) {
        drive_to_zone(walk, zone_squares(before), zone_squares(zone));
        grow_stage(walk, zone_squares(zone), rooms);
    }
}

/* From the zone that is entered first to the last, and then back to A. */
static void grow_zones(Walk *walk, const GArray *zones)
{
    const Zone *all = &g_array_index(zones, Zone, 0);
    const Block *root = walk->draft.blocks->pdata[0];
    const int32_t count = (int32_t)zones->len;
    int32_t first = 0;
    while (first + 1 < count && !rect_contains(zone_squares(&all[first]), rect_corner(root->box)))
        first++;
    for (int32_t done = 0; done < count && walk_wants_rooms(walk); done++) {
        const int32_t index = first + done < count ? first + done : count - 1 - done;
        const Zone *before = index == first ? NULL : &all[index > first ? index - 1 : index + 1];
        grow_zone(walk, &all[index], before, count - done);
    }
}

/* A dead end is worth drawing, but neither a long walk to one nor a mere knob. */
static void trim_blind_alley(Draft *draft, Block *end)
{
    int32_t length = 0;
    for (const Block *block = end;
         block->kind == BLOCK_PASSAGE && block->parent && g_slist_length(block->joints) <= 2;
         block = block->parent)
        length += MIN(block->box.width * block->box.height, 2);
    if (length > LONGEST_BLIND_ALLEY || length < SHORTEST_BLIND_ALLEY + is_diagonal(end->heading)) {
        end->kept = false;
        draft_prune(draft, end);
    }
}

static void close_routes(Walk *walk)
{
    EACH (Block, block, walk->draft.blocks)
        for (; block->parked; block->parked = g_slist_delete_link(block->parked, block->parked))
            take_route(walk, block->parked->data, false);
    join_pieces(walk);
    EACH (Block, block, walk->draft.blocks)
        if (block->kept && block->kind == BLOCK_PASSAGE && !block->removed && !block->stairs.width
            && block->parent && !block->joints->next)
            trim_blind_alley(&walk->draft, block);
}

/* Passages stay back from the paper's edge, unless they may leave by it or the grid leaves no choice. */
static void set_paper(Walk *walk, Rect paper)
{
    Draft *draft = &walk->draft;
    const Rect grid = ground_bounds(&draft->ground);
    const bool is_whole =
        rect_encloses(paper, grid) || MIN(paper.width, paper.height) < LEAST_MARGINED_SQUARES;
    draft->bounds = rect_within(paper, grid);
    draft->passable = rect_within(
        rect_grown(paper, is_whole || walk->site->recipe->open_edges ? 0 : -MARGIN_SQUARES), grid);
}

static void begin(Walk *walk)
{
    Draft *draft = &walk->draft;
    const GArray *zones = walk->site->level->zones;
    stairways_arrive(walk);
    Rect paper = first_paper(walk);
    EACH (const Block, foot, draft->blocks)
        paper = rect_union(paper, rect_grown(foot->box, MARGIN_SQUARES + 1));
    set_paper(walk, paper);
    if (draft->blocks->len)
        stairways_lead_on(walk);
    else if (zones->len)
        start_level(walk, zone_squares(&g_array_index(zones, Zone, 0)),
                    random_below(walk->random, 2) ? SOUTH : EAST);
    else
        start_level(walk, draft->bounds, (Compass)(2 * random_below(walk->random, 4)));
}

void grow_level(Walk *walk)
{
    Draft *draft = &walk->draft;
    const Rect grid = ground_bounds(&draft->ground);
    const int32_t rooms = walk->site->recipe->rooms;
    begin(walk);
    if (walk->site->level->zones->len)
        grow_zones(walk, walk->site->level->zones);
    while (!grow_stage(walk, draft->bounds, rooms) && walk->least_hole > 1) {
        const int32_t widening = 1 + MAX(draft->bounds.width, draft->bounds.height) * WIDENING_PERCENT / 100;
        walk->least_hole -= rect_encloses(draft->bounds, grid);
        set_paper(walk, rect_grown(draft->bounds, widening));
    }
    close_routes(walk);
    set_paper(walk, grid);
    stairways_ensure_descent(walk);
    join_neighbours(walk);
}
