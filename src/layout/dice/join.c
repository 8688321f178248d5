#include "layout/dice/join.h"

#include "layout/dice/journal.h"
#include "layout/dice/mouth.h"

enum {
    /* In squares: the least that a way found by the dice must save. */
    LEAST_DETOUR = 12,
    ONLY_BETWEEN_PIECES = -1,
    GAP_DEMERIT = 12,
    FAR_CORNER_DEMERIT = 10,
    DOUBLING_SQUARES = 2,
    ROOMS_A_CLOSING_DOOR = 20,
};

typedef struct {
    int32_t most_gap; /* squares of rock to dig through */
    int32_t least_detour;
} Reach;

/* The mouth that faces this one across a gap of rock, where a passage could be dug between them. */
static bool look_across(const Draft *draft, Mouth mouth, int32_t most_gap, Mouth *far, int32_t *gap)
{
    const Mouth around = {mouth.block, mouth.side, mouth.lane - 1, 3};
    for (*gap = 0; *gap <= most_gap; ++*gap) {
        const Rect square = mouth_squares(mouth, *gap, 1);
        Block *block = draft_block_at(draft, rect_corner(square));
        if (block) {
            *far = (Mouth){block, compass_opposite(mouth.side), mouth.lane, 1};
            return block->kind != BLOCK_ALCOVE && !is_diagonal(block->heading) && mouth_is_spare(*far);
        }
        if (!(*gap ? draft_is_rock(draft, square) : mouth_faces_rock(draft, mouth))
            || touches_passage(draft, mouth_squares(around, *gap, 1), mouth.block))
            return false;
    }
    return false;
}

static int32_t merit_of_joining(Walk *walk, Mouth mouth, void *data)
{
    const Reach *reach = data;
    Mouth far;
    int32_t gap;
    if (!look_across(&walk->draft, mouth, reach->most_gap, &far, &gap) || mouth_crowds_a_way(walk, mouth)
        || mouth_crowds_a_way(walk, far))
        return MOUTH_UNFIT;
    if (draft_is_one_piece(mouth.block, far.block)
        && (reach->least_detour == ONLY_BETWEEN_PIECES
            || draft_is_near(&walk->draft, mouth.block, far.block, reach->least_detour)))
        return MOUTH_UNFIT;
    const Mouth side = block_side(far.block, far.side);
    const bool in_corner =
        side.width > 2 && (far.lane == side.lane || far.lane == side.lane + side.width - 1);
    return -GAP_DEMERIT * gap - FAR_CORNER_DEMERIT * in_corner;
}

static bool find_join(Walk *walk, Block *from, Compass side, Reach reach, Mouth *mouth)
{
    return !is_diagonal(side) && mouth_find(walk, block_side(from, side), 1, merit_of_joining, &reach, mouth);
}

static void make_join(Walk *walk, Mouth mouth, int32_t most_gap, Door door)
{
    Mouth far = {0};
    int32_t gap;
    look_across(&walk->draft, mouth, most_gap, &far, &gap);
    for (int32_t i = 0; i < gap; i++) {
        const Block step = {BLOCK_PASSAGE, .box = mouth_squares(mouth, 0, 1)};
        mouth = block_side(draft_add(&walk->draft, step, mouth, door), mouth.side);
        door = (Door){0};
    }
    draft_join(&walk->draft, mouth, far.block, door);
}

/* The dice may spend the loops only as fast as the rooms come, so that they are spread over the level. */
static Reach reach_of_dice(const Walk *walk)
{
    const int64_t rooms = walk->site->recipe->rooms;
    const int64_t allowed = (int64_t)site_loops(walk->site, (int32_t)rooms) * walk->draft.rooms;
    return (Reach){1, walk->draft.loops * rooms < allowed ? LEAST_DETOUR : ONLY_BETWEEN_PIECES};
}

bool join_is_ahead(Walk *walk, const Route *route)
{
    Mouth mouth;
    return find_join(walk, route->from, route->heading, reach_of_dice(walk), &mouth);
}

bool join_ahead(Walk *walk, const Route *route)
{
    const Reach reach = reach_of_dice(walk);
    Mouth mouth;
    if (!find_join(walk, route->from, route->heading, reach, &mouth))
        return false;
    const Block *met = draft_block_at(&walk->draft, rect_corner(mouth_squares(mouth, 0, 1)));
    const bool needs_door = met && met->has_doors && door_is_open(&route->door);
    make_join(walk, mouth, reach.most_gap, needs_door ? PLAIN_DOOR : route->door);
    journal_note(walk, "it opens into mapped space");
    return true;
}

static bool can_double(Walk *walk, const Joint *joint, Block *room, Mouth mouth)
{
    const Mouth other = joint_mouth(joint, room);
    const Portal *portal = &joint->door.portal;
    return portal->kind == PORTAL_DOOR && !portal->secret && !portal->one_way && joint->far
           && other.side == compass_opposite(mouth.side) && ABS(other.lane - mouth.lane) <= DOUBLING_SQUARES
           && draft_is_near(&walk->draft, mouth.block, joint_other(joint, room), DOUBLING_SQUARES);
}

bool join_doors(Walk *walk, const Route *route)
{
    const Mouth side = block_side(route->from, route->heading);
    for (Mouth mouth = {side.block, side.side, side.lane, 1}; mouth.lane < side.lane + side.width;
         mouth.lane++) {
        Block *room = draft_block_at(&walk->draft, rect_corner(mouth_squares(mouth, 0, 1)));
        for (GSList *each = room && room != route->from->parent ? room->joints : NULL; each;
             each = each->next) {
            Joint *joint = each->data;
            if (can_double(walk, joint, room, mouth)) {
                joint->door.portal.kind = PORTAL_DOUBLE_DOOR;
                journal_event(walk, "two doors into one space", route->from);
                journal_note(walk, "made one double door");
                return true;
            }
        }
    }
    return false;
}

static void close_from(Walk *walk, Block *block, Reach reach)
{
    const Compass first = (Compass)(2 * random_below(walk->random, 4));
    for (int32_t turn = 0; turn < COMPASS_POINTS; turn += 2) {
        Mouth mouth;
        if (find_join(walk, block, compass_turn(first, turn), reach, &mouth)) {
            journal_event(walk, "neighbours not yet joined", block);
            journal_note(walk, "a door is added to the %s", COMPASS_WORDS[mouth.side]);
            make_join(walk, mouth, reach.most_gap, walk->rules->roll_door(walk, block));
            return;
        }
    }
}

/* A last pass lets doors crowd, which is better than stairs that lead nowhere. */
void join_pieces(Walk *walk)
{
    static const int32_t gaps[] = {0, 3, 12, 60, 60};
    const int32_t least_hole = walk->least_hole;
    for (size_t i = 0; i < G_N_ELEMENTS(gaps); i++) {
        walk->least_hole = i + 1 < G_N_ELEMENTS(gaps) ? least_hole : 1;
        EACH (Block, block, walk->draft.blocks)
            if (walk->draft.pieces > 1 && !block->removed && !is_diagonal(block->heading))
                close_from(walk, block, (Reach){gaps[i], ONLY_BETWEEN_PIECES});
    }
    walk->least_hole = least_hole;
}

void join_neighbours(Walk *walk)
{
    /* Those that save most come first. The last are for a user who asks for many. */
    static const Reach reaches[] = {{0, 30}, {2, 30}, {0, 18}, {2, 18}, {3, 12},
                                    {0, 8},  {4, 8},  {4, 4},  {4, 4}};
    static const size_t worthwhile = 5;
    Draft *draft = &walk->draft;
    const bool is_automatic = walk->site->recipe->loops == RECIPE_AUTOMATIC;
    const int32_t asked = site_loops(walk->site, draft->rooms);
    const int32_t loops =
        is_automatic ? MAX(asked, draft->loops + draft->rooms / ROOMS_A_CLOSING_DOOR) : asked;
    g_autoptr(GPtrArray) rooms = g_ptr_array_new();
    EACH (Block, block, draft->blocks)
        if (block->kind == BLOCK_ROOM)
            g_ptr_array_add(rooms, block);
    random_shuffle(walk->random, rooms->pdata, rooms->len, sizeof(void *));
    for (size_t i = 0; i < (is_automatic ? worthwhile : G_N_ELEMENTS(reaches)); i++)
        EACH (Block, room, rooms)
            if (draft->loops < loops)
                close_from(walk, room, reaches[i]);
}
