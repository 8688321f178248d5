#include "layout/dice/build.h"

#include "layout/dice/fittings.h"
#include "model/area.h"

enum { NECK_STEP = 5, NECK_OVERLAP = 10 };

static bool joins_passages(const Joint *joint)
{
    return joint->far && door_is_open(&joint->door) && joint->mouth.block->kind == BLOCK_PASSAGE
           && joint->far->kind == BLOCK_PASSAGE;
}

static bool is_junction(const Block *block)
{
    int32_t ways = 0;
    for (const GSList *each = block->joints; each; each = each->next)
        ways += door_is_open(&((const Joint *)each->data)->door);
    return ways > 2;
}

/* A passage is one area from a junction or a door to the next. */
static bool continues_parent(const Block *block)
{
    return block->kind == BLOCK_ALCOVE
           || (block->parent && joins_passages(block->joints->data) && !is_junction(block->parent));
}

static bool has_wider_branch(const Block *block)
{
    for (const GSList *each = block->joints; each; each = each->next) {
        const Joint *joint = each->data;
        if (joins_passages(joint) && (joint->mouth.side + block->heading) % 4
            && !joint_other(joint, block)->narrow)
            return true;
    }
    return false;
}

/* From the middle line to the wall. A narrow passage opens out for a diagonal or a wider branch. */
static int32_t half_width(const Block *block)
{
    return block->narrow && !block_is_slanted(block) && !has_wider_branch(block) ? HALF_SQUARE / 2
                                                                                 : HALF_SQUARE;
}

static int32_t half_span(const Joint *joint)
{
    const int32_t half =
        MIN(half_width(joint->mouth.block), joint->far ? half_width(joint->far) : HALF_SQUARE);
    return half * joint->mouth.width;
}

static Point middle_of(const Block *block)
{
    return rect_centre(rect_scaled(block->box, SQUARE));
}

static Point threshold_of(Mouth mouth)
{
    return point_moved(rect_centre(rect_scaled(mouth_squares(mouth, 0, 1), SQUARE)), mouth.side,
                       -HALF_SQUARE);
}

static Rect strip(Point from, Compass heading, int32_t length, int32_t half)
{
    return rect_between(point_moved(from, compass_turn(heading, 2), half),
                        point_moved(point_moved(from, heading, length), compass_turn(heading, -2), half));
}

/* A straight run stays one rectangle. */
static void add_rect(Area *area, Rect rect)
{
    EACH_VALUE (Shape, shape, area->shapes) {
        const Rect both = rect_union(shape->bounds, rect);
        if (shape->kind == SHAPE_RECT && !rect_overlaps(shape->bounds, rect)
            && (int64_t)both.width * both.height
                   == (int64_t)shape->bounds.width * shape->bounds.height
                          + (int64_t)rect.width * rect.height) {
            shape->bounds = both;
            return;
        }
    }
    area_add_shape(area, shape_rect(rect), SHAPE_BODY);
}

/* An octagon drawn out from one centre to the other, which mitres with a passage at any angle. Its corners
 * lie on quarter squares, which floating point holds exactly, so that walls in line stay in line. */
static void add_slant(Area *area, Point from, Point to, Compass heading)
{
    static const Point around[COMPASS_POINTS] = {{25, -50}, {50, -25}, {50, 25},   {25, 50},
                                                 {-25, 50}, {-50, 25}, {-50, -25}, {-25, -50}};
    Point corners[COMPASS_POINTS];
    for (int32_t i = 0; i < COMPASS_POINTS; i++)
        corners[i] = point_add(i < 4 ? to : from, around[compass_turn(heading, i - 2)]);
    area_add_shape(area, shape_polygon(corners, COMPASS_POINTS), SHAPE_BODY);
}

static bool runs_on_diagonally(const Block *block)
{
    const GSList *onward = block->joints->next;
    return is_diagonal(block->heading) && onward && !onward->next
           && ((const Joint *)onward->data)->mouth.side == block->heading;
}

/* A diagonal run is one shape, made at its last step. */
static void shape_slant(Block *block)
{
    const Block *start = is_diagonal(block->heading) ? block->parent : block;
    if (runs_on_diagonally(block))
        return;
    while (runs_on_diagonally(start))
        start = start->parent;
    add_slant(block->area, middle_of(start), middle_of(block), block->heading);
}

static void add_arm(Block *block, const Joint *joint, int32_t start)
{
    const Mouth mouth = joint_mouth(joint, block);
    if (!is_diagonal(mouth.side))
        add_rect(block->area, strip(point_moved(middle_of(block), mouth.side, start), mouth.side,
                                    HALF_SQUARE - start, half_width(block)));
}

static void shape_passage(Block *block)
{
    const int32_t half = half_width(block);
    const Point middle = middle_of(block);
    const bool is_slanted = block_is_slanted(block);
    if (is_slanted) {
        shape_slant(block);
    } else if (half == HALF_SQUARE) {
        add_rect(block->area, rect_scaled(block->box, SQUARE));
        return;
    }
    for (const GSList *each = block->joints; each; each = each->next) {
        add_arm(block, each->data, is_slanted ? 0 : half);
        if (each == block->joints && !is_slanted)
            add_rect(block->area, rect_grown((Rect){middle.x, middle.y, 0, 0}, half));
    }
}

static bool holds_span(const Shape *shape, Point middle, Compass along, int32_t half)
{
    static const int32_t quarters[] = {-4, 4, 0, -2, 2, -3, 3, -1, 1};
    for (size_t i = 0; i < G_N_ELEMENTS(quarters); i++)
        if (!shape_contains(shape, point_moved(middle, along, half * quarters[i] / 4)))
            return false;
    return true;
}

/* Carries a way from the edge of a room's box in to its outline. */
static void add_neck(Block *room, const Joint *joint)
{
    const Shape *body = &g_array_index(room->area->shapes, Shape, 0);
    const Mouth mouth = joint_mouth(joint, room);
    const Compass inward = compass_opposite(mouth.side);
    const Point threshold = threshold_of(mouth);
    const int32_t half = half_span(joint);
    const int32_t most = block_side(room, compass_turn(inward, 2)).width * HALF_SQUARE + HALF_SQUARE;
    int32_t depth = 1;
    while (depth < most
           && !holds_span(body, point_moved(threshold, inward, depth), compass_turn(inward, 2), half - 1))
        depth += NECK_STEP;
    if (depth > 1)
        area_add_shape(room->area, shape_rect(strip(threshold, inward, depth + NECK_OVERLAP, half)),
                       SHAPE_NECK);
}

static void shape_room(Walk *walk, Block *room)
{
    area_add_shape(room->area, form_shape(room->form, room->box, room->heading, walk->random), SHAPE_BODY);
    room->area->natural = form_is_cave(room->form);
    for (const GSList *each = room->joints; each && room->form.kind != FORM_RECTANGLE; each = each->next)
        add_neck(room, each->data);
}

static void build_block(Walk *walk, Block *block)
{
    block->area = continues_parent(block)
                      ? block->parent->area
                      : dungeon_add_area(walk->site->dungeon, walk->site->level, NO_ID,
                                         block->kind == BLOCK_ROOM ? AREA_ROOM : AREA_PASSAGE);
    if (block->kind == BLOCK_ROOM)
        shape_room(walk, block);
    else
        shape_passage(block);
    fittings_build(block);
    if (block->contents != CONTENTS_UNDECIDED)
        block->area->entry.contents = block->contents;
    block->area->entry.has_treasure |= block->has_treasure;
}

/* Whether the square is more of the same plain wall as the block's, with no other way near. */
static bool is_more_wall(const Draft *draft, const Joint *joint, Block *block, int32_t lane)
{
    const Mouth own = joint_mouth(joint, block);
    const Rect square = mouth_squares((Mouth){block, own.side, lane, 1}, -1, 1);
    Block *there = draft_block_at(draft, rect_corner(square));
    if (!there || there->area != block->area || there->form.kind != FORM_RECTANGLE || there->narrow
        || block->narrow || there->access != ACCESS_ANY || block_is_slanted(there) || block_is_slanted(block)
        || rect_overlaps(there->stairs, square))
        return false;
    for (const GSList *each = there->joints; each; each = each->next) {
        const Mouth other = joint_mouth(each->data, there);
        if (each->data != joint && other.side == own.side && other.lane <= lane + 1
            && lane <= other.lane + other.width)
            return false;
    }
    return true;
}

/* A door in a room's corner slides half a square along the wall, where both sides allow it. */
static int32_t slide_of(const Draft *draft, const Joint *joint)
{
    const Mouth mouth = joint->mouth;
    Block *blocks[] = {mouth.block, joint->far};
    for (size_t i = 0; i < G_N_ELEMENTS(blocks) && joint->far && mouth.width == 1; i++) {
        const Mouth side = block_side(blocks[i], mouth.side);
        const int32_t inward = (mouth.lane == side.lane) - (mouth.lane == side.lane + side.width - 1);
        if (blocks[i]->kind == BLOCK_ROOM && inward
            && is_more_wall(draft, joint, blocks[0], mouth.lane + inward)
            && is_more_wall(draft, joint, blocks[1], mouth.lane + inward))
            return inward * HALF_SQUARE;
    }
    return 0;
}

/* An opening needs a frame where it is in a thin wall, or where a room's side runs on into the passage. */
static bool needs_arch(const Draft *draft, const Joint *joint)
{
    if (!joint->far || !door_is_open(&joint->door) || joins_passages(joint))
        return false;
    Block *room = joint->far->kind == BLOCK_ROOM ? joint->far : joint->mouth.block;
    Block *other = joint_other(joint, room);
    if (other->kind == BLOCK_ROOM || other->narrow)
        return !other->narrow;
    const Mouth mouth = joint_mouth(joint, room);
    const Mouth side = block_side(room, mouth.side);
    bool needs = mouth.lane == side.lane || mouth.lane + mouth.width == side.lane + side.width;
    for (int32_t lane = mouth.lane - 1; lane <= mouth.lane + mouth.width; lane += mouth.width + 1)
        needs |= draft_block_at(draft, rect_corner(mouth_squares((Mouth){room, mouth.side, lane, 1}, 0, 1)))
                 != NULL;
    return needs && form_box(room->form).width == room->form.size.width;
}

static void build_joint(Walk *walk, const Joint *joint)
{
    const Mouth mouth = joint->mouth;
    Portal portal = joint->door.portal;
    const bool is_turned = joint->door.is_barred_beyond && joint->far && !portal.one_way;
    portal.areas[is_turned] = mouth.block->area->id;
    portal.areas[!is_turned] = joint->far ? joint->far->area->id : NO_ID;
    portal.material = g_strdup(joint->door.material);
    portal.merged = joins_passages(joint) && (block_is_slanted(mouth.block) || block_is_slanted(joint->far));
    if (needs_arch(&walk->draft, joint))
        portal.kind = PORTAL_ARCH;

    Point centre = threshold_of(mouth);
    int32_t half = half_span(joint);
    if (is_diagonal(mouth.side))
        half = half * 7 / 10;
    else
        centre = point_moved(centre, mouth.side == NORTH || mouth.side == SOUTH ? EAST : SOUTH,
                             slide_of(&walk->draft, joint));
    portal.ends[0] = point_moved(centre, compass_turn(mouth.side, -2), half);
    portal.ends[1] = point_moved(centre, compass_turn(mouth.side, 2), half);
    const Portal *added = dungeon_add_portal(walk->site->dungeon, portal);
    if (!joint->far && mouth.block->fittings.fixture == FIXTURE_ENTRANCE_STAIRS)
        walk->site->dungeon->entrance = added->id;
}

/* Stairs that open straight into a room are part of it, so that both their ends can name it. */
static Block *room_of_stairs(const Block *block)
{
    const Joint *joint =
        block->stairs.width && block->joints && !block->joints->next ? block->joints->data : NULL;
    Block *room = joint && door_is_open(&joint->door) ? joint_other(joint, block) : NULL;
    return room && room->kind == BLOCK_ROOM && block->kind == BLOCK_PASSAGE ? room : NULL;
}

void build_level(Walk *walk)
{
    EACH (Block, block, walk->draft.blocks)
        if (!block->removed && !room_of_stairs(block))
            build_block(walk, block);
    EACH (Block, block, walk->draft.blocks) {
        if (!block->removed && !block->area) {
            block->area = room_of_stairs(block)->area;
            area_add_shape(block->area, shape_rect(rect_scaled(block->box, SQUARE)), SHAPE_NECK);
        }
    }
    EACH (const Joint, joint, walk->draft.joints)
        if (!joint->far || (!joint->far->removed && joint->far->area != joint->mouth.block->area))
            build_joint(walk, joint);
}
