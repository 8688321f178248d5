#include "layout/dice/mouth.h"

enum {
    LUCK = 6,
    CORNER_DEMERIT = 10,
    OFF_AXIS_DEMERIT = 2, /* for each half square */
    /* An odd shape of this size has room for a way on either side of its axis. */
    BROAD_FORM_SQUARES = 7,
    /* Below this width, a way through a sloping side would leave a splinter of rock. */
    BROAD_SLOPE_SQUARES = 6,
};

/* In half squares. */
static int32_t off_axis(int32_t side_squares, int32_t offset, int32_t width)
{
    return ABS(2 * offset + width - side_squares);
}

bool mouth_suits_form(FormKind kind, int32_t side_squares, int32_t offset, int32_t width)
{
    const int32_t off = off_axis(side_squares, offset, width);
    if (kind == FORM_RECTANGLE)
        return true;
    if (width > 1)
        return off == 0 && 2 * width < side_squares && kind != FORM_TRIANGLE && kind < FORM_CAVE;
    return off
           <= (side_squares >= BROAD_FORM_SQUARES && kind != FORM_TRIANGLE && kind != FORM_TRAPEZOID ? 2 : 1);
}

static bool is_crowded(Mouth mouth)
{
    for (const GSList *each = mouth.block->joints; each; each = each->next) {
        const Mouth other = joint_mouth(each->data, mouth.block);
        if (other.side == mouth.side && other.lane <= mouth.lane + mouth.width
            && mouth.lane <= other.lane + other.width)
            return true;
    }
    return false;
}

bool mouth_is_spare(Mouth mouth)
{
    Block *block = mouth.block;
    if (block->access == ACCESS_NONE || (block->access == ACCESS_AHEAD && mouth.side != block->heading))
        return false;
    const Mouth side = block_side(block, mouth.side);
    const bool is_pointed = block->form.kind == FORM_TRAPEZOID || block->form.kind == FORM_TRIANGLE;
    if (is_pointed && block->form.size.width < BROAD_SLOPE_SQUARES && (mouth.side + block->heading) % 4)
        return false;
    if (block->kind == BLOCK_ROOM
        && (rect_overlaps(block->stairs, mouth_squares(mouth, -1, 1))
            || !mouth_suits_form(block->form.kind, side.width, mouth.lane - side.lane, mouth.width)))
        return false;
    return !is_crowded(mouth);
}

bool mouth_crowds_a_way(const Walk *walk, Mouth mouth)
{
    Block *block = mouth.block;
    for (const GSList *each = block->joints; each && walk->least_hole > 1; each = each->next) {
        const Joint *joint = each->data;
        const Mouth other = joint_mouth(joint, block);
        const bool faces_across = other.side == compass_opposite(mouth.side) && other.side != block->heading
                                  && mouth.side != block->heading;
        if ((block->kind == BLOCK_ROOM || (!door_is_open(&joint->door) && !faces_across))
            && rect_overlaps(mouth_squares(other, -1, 1), mouth_squares(mouth, -1, 1)))
            return true;
    }
    return false;
}

static int32_t demerit_of(Mouth mouth, Mouth side)
{
    const int32_t offset = mouth.lane - side.lane;
    const bool in_corner = offset == 0 || offset + mouth.width == side.width;
    const bool is_hall = mouth.block->kind == BLOCK_ROOM && mouth.block->form.kind == FORM_RECTANGLE;
    return CORNER_DEMERIT * in_corner
           + (is_hall ? 1 : LUCK) * OFF_AXIS_DEMERIT * off_axis(side.width, offset, mouth.width) / 2;
}

bool mouth_find(Walk *walk, Mouth side, int32_t width, MouthMerit *merit, void *data, Mouth *found)
{
    const int32_t spare = side.width - width;
    if (side.block->kind != BLOCK_PASSAGE && width > 1 && spare < 1)
        return false;
    int32_t best = MOUTH_UNFIT;
    for (int32_t offset = MIN(spare, 0); offset <= MAX(spare, 0); offset++) {
        const Mouth mouth = {side.block, side.side, side.lane + offset, width};
        const bool is_spare =
            mouth_is_spare(mouth) && !(side.block->kind == BLOCK_ROOM && mouth_crowds_a_way(walk, mouth));
        const int32_t own = is_spare ? merit(walk, mouth, data) : MOUTH_UNFIT;
        if (own == MOUTH_UNFIT)
            continue;
        const int32_t score = own - demerit_of(mouth, side) + random_below(walk->random, LUCK);
        if (score > best) {
            best = score;
            *found = mouth;
        }
    }
    return best != MOUTH_UNFIT;
}

Mouth mouth_clipped(Mouth mouth)
{
    const Mouth side = block_side(mouth.block, mouth.side);
    return mouth.width > side.width ? side : mouth;
}

bool mouth_faces_rock(const Draft *draft, Mouth mouth)
{
    const Rect outside = mouth_squares(mouth, 0, 1);
    if (mouth.block->narrow && draft_flank_at(draft, rect_corner(outside)) == mouth.block)
        return !block_is_slanted(mouth.block) && rect_encloses(draft->bounds, outside);
    return draft_is_rock(draft, outside);
}

bool side_faces_rock(const Walk *walk, Block *block, Compass side)
{
    const Mouth all = block_side(block, side);
    for (Mouth mouth = {block, side, all.lane, 1}; mouth.lane < all.lane + all.width; mouth.lane++)
        if (mouth_faces_rock(&walk->draft, mouth) && mouth_is_spare(mouth)
            && !mouth_crowds_a_way(walk, mouth))
            return true;
    return false;
}

bool touches_passage(const Draft *draft, Rect squares, const Block *from)
{
    for (Point at = {0, squares.y}; at.y < squares.y + squares.height; at.y++) {
        for (at.x = squares.x; at.x < squares.x + squares.width; at.x++) {
            const Block *block = draft_block_at(draft, at);
            if (!block || block->kind != BLOCK_PASSAGE || block == from)
                continue;
            const Joint *joint = block_joint(from, block);
            if (!joint || !is_diagonal(joint->mouth.side))
                return true;
        }
    }
    return false;
}
