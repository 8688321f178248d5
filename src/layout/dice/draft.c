#include "layout/dice/draft.h"

/* The ground holds a block as its index + 1, and its flanks as the negative of that. */
enum { GROUND_KEPT = INT32_MIN, SQUARES_ACROSS_A_ROOM = 4 };

static void free_block(void *data)
{
    Block *block = data;
    g_slist_free(block->joints);
    g_slist_free_full(block->parked, g_free);
    g_free(block);
}

Draft draft_new(Size grid)
{
    return (Draft){
        .ground = ground_new(grid),
        .bounds = {0, 0, grid.width, grid.height},
        .passable = {0, 0, grid.width, grid.height},
        .blocks = g_ptr_array_new_with_free_func(free_block),
        .joints = g_ptr_array_new_with_free_func(g_free),
    };
}

void draft_clear(Draft *draft)
{
    ground_clear(&draft->ground);
    g_clear_pointer(&draft->blocks, g_ptr_array_unref);
    g_clear_pointer(&draft->joints, g_ptr_array_unref);
}

Mouth joint_mouth(const Joint *joint, Block *block)
{
    const Mouth mouth = joint->mouth;
    return mouth.block == block ? mouth
                                : (Mouth){block, compass_opposite(mouth.side), mouth.lane, mouth.width};
}

Mouth block_side(Block *block, Compass side)
{
    const Rect box = block->box;
    return side == NORTH || side == SOUTH ? (Mouth){block, side, box.x, box.width}
                                          : (Mouth){block, side, box.y, box.height};
}

Rect mouth_squares(Mouth mouth, int32_t skip, int32_t depth)
{
    const Rect box = mouth.block->box;
    switch (mouth.side) {
    case NORTH:
        return (Rect){mouth.lane, box.y - skip - depth, mouth.width, depth};
    case SOUTH:
        return (Rect){mouth.lane, box.y + box.height + skip, mouth.width, depth};
    case WEST:
        return (Rect){box.x - skip - depth, mouth.lane, depth, mouth.width};
    case EAST:
        return (Rect){box.x + box.width + skip, mouth.lane, depth, mouth.width};
    default:
        return rect_moved(box, compass_step(mouth.side));
    }
}

bool block_is_slanted(const Block *block)
{
    for (const GSList *each = block->joints; each; each = each->next)
        if (is_diagonal(((const Joint *)each->data)->mouth.side))
            return true;
    return false;
}

const Joint *block_joint(const Block *block, const Block *other)
{
    for (const GSList *each = block->joints; each; each = each->next)
        if (joint_other(each->data, block) == other)
            return each->data;
    return NULL;
}

Block *draft_block_at(const Draft *draft, Point square)
{
    const int32_t holder = ground_at(&draft->ground, square);
    return holder > 0 ? draft->blocks->pdata[holder - 1] : NULL;
}

Block *draft_flank_at(const Draft *draft, Point square)
{
    const int32_t holder = ground_at(&draft->ground, square);
    return holder < 0 && holder != GROUND_KEPT ? draft->blocks->pdata[-holder - 1] : NULL;
}

bool draft_is_rock(const Draft *draft, Rect squares)
{
    return rect_encloses(draft->bounds, squares) && ground_is_free(&draft->ground, squares);
}

static void replace_holder(Draft *draft, Rect squares, int32_t was, int32_t holder)
{
    for (Point at = {0, squares.y}; at.y < squares.y + squares.height; at.y++)
        for (at.x = squares.x; at.x < squares.x + squares.width; at.x++)
            if (rect_contains(ground_bounds(&draft->ground), at) && ground_at(&draft->ground, at) == was)
                ground_fill(&draft->ground, (Rect){at.x, at.y, 1, 1}, holder);
}

void draft_keep_rock(Draft *draft, Rect squares)
{
    replace_holder(draft, squares, GROUND_ROCK, GROUND_KEPT);
}

static void claim_flanks(Draft *draft, const Block *block)
{
    if (!block->narrow && !is_diagonal(block->heading))
        return;
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2) {
        const bool is_crossed =
            side == compass_turn(block->heading, 3) || side == compass_turn(block->heading, -3);
        if (is_crossed || block->narrow)
            replace_holder(draft, rect_moved(block->box, compass_step(side)), GROUND_ROCK, -block->index - 1);
    }
}

static Block *add_block(Draft *draft, const Block *block)
{
    Block *added = g_memdup2(block, sizeof *block);
    added->index = (int32_t)draft->blocks->len;
    g_ptr_array_add(draft->blocks, added);
    ground_fill(&draft->ground, added->box, added->index + 1);
    claim_flanks(draft, added);
    draft->rooms += added->kind == BLOCK_ROOM;
    draft->hidden_rooms += added->kind == BLOCK_ROOM && added->hidden;
    return added;
}

Block *draft_add_root(Draft *draft, Block block)
{
    block.kept = true;
    draft->pieces++;
    return add_block(draft, &block);
}

static void add_joint(Draft *draft, Mouth mouth, Block *far, Door door)
{
    Joint *joint = g_new(Joint, 1);
    *joint = (Joint){mouth, far, door};
    g_ptr_array_add(draft->joints, joint);
    mouth.block->joints = g_slist_append(mouth.block->joints, joint);
    if (far)
        far->joints = g_slist_append(far->joints, joint);
}

static Block *piece_of(Block *block)
{
    Block *piece = block;
    while (piece->piece)
        piece = piece->piece;
    if (piece != block)
        block->piece = piece;
    return piece;
}

Block *draft_add(Draft *draft, Block block, Mouth mouth, Door door)
{
    block.parent = mouth.block;
    block.piece = piece_of(mouth.block);
    block.heading = mouth.side;
    block.hidden = mouth.block->hidden || door.portal.secret;
    Block *added = add_block(draft, &block);
    add_joint(draft, mouth, added, door);
    return added;
}

void draft_extend(Draft *draft, Block *block, Rect squares)
{
    block->box = rect_union(block->box, squares);
    ground_fill(&draft->ground, squares, block->index + 1);
}

bool draft_is_one_piece(Block *one, Block *other)
{
    return piece_of(one) == piece_of(other);
}

void draft_join(Draft *draft, Mouth mouth, Block *far, Door door)
{
    add_joint(draft, mouth, far, door);
    if (!far) {
        draft_keep_rock(draft, mouth_squares(mouth, 0, 1));
    } else if (draft_is_one_piece(mouth.block, far)) {
        draft->loops++;
    } else if (!door.portal.one_way) {
        piece_of(far)->piece = piece_of(mouth.block);
        draft->pieces--;
    }
}

void draft_add_entrance(Draft *draft, Mouth mouth)
{
    const Mouth approach = {mouth.block, mouth.side, mouth.lane - 1, mouth.width + 2};
    const Size grid = draft->ground.size;
    add_joint(draft, mouth, NULL, (Door){0});
    draft_keep_rock(draft, mouth_squares(approach, 0, MAX(grid.width, grid.height)));
}

static bool search(const Draft *draft, Block *from, const Block *to, int32_t reserve)
{
    if (from == to)
        return true;
    reserve -= from->kind == BLOCK_ROOM ? SQUARES_ACROSS_A_ROOM : 1;
    if (reserve < 0 || (from->visit == draft->searches && from->reserve >= reserve))
        return false;
    from->visit = draft->searches;
    from->reserve = reserve;
    for (const GSList *each = from->joints; each; each = each->next) {
        Block *next = joint_other(each->data, from);
        if (next && search(draft, next, to, reserve))
            return true;
    }
    return false;
}

bool draft_is_near(Draft *draft, Block *from, const Block *to, int32_t squares)
{
    draft->searches++;
    return search(draft, from, to, squares);
}

static void remove_leaf(Draft *draft, Block *leaf)
{
    leaf->removed = true;
    leaf->parent->joints = g_slist_remove(leaf->parent->joints, leaf->joints->data);
    ground_fill(&draft->ground, leaf->box, GROUND_ROCK);
    replace_holder(draft, rect_grown(leaf->box, 1), -leaf->index - 1, GROUND_ROCK);
    /* The arms of one junction share their flanks. */
    claim_flanks(draft, leaf->parent);
    for (const GSList *each = leaf->parent->joints; each; each = each->next) {
        const Block *arm = joint_other(each->data, leaf->parent);
        if (arm)
            claim_flanks(draft, arm);
    }
}

void draft_prune(Draft *draft, Block *block)
{
    for (; block->kind == BLOCK_PASSAGE && !block->removed && !block->kept && !block->routes
           && !block->joints->next;
         block = block->parent)
        remove_leaf(draft, block);
}
