/* A level in pencil: boxes of squares and the joints between them, which may still be rubbed out. */
#pragma once

#include "layout/dice/form.h"
#include "layout/ground.h"
#include "model/dungeon.h"

typedef enum { BLOCK_ROOM, BLOCK_ALCOVE, BLOCK_PASSAGE } BlockKind;

/* The sides that may still be joined. Stairs and river crossings are entered only from their ends. */
typedef enum { ACCESS_ANY, ACCESS_AHEAD, ACCESS_NONE } Access;

typedef enum {
    FIXTURE_NONE,
    FIXTURE_ENTRANCE_STAIRS,
    FIXTURE_WELL,
    FIXTURE_PIT,
    FIXTURE_POOL,
    FIXTURE_MAGIC_POOL,
    FIXTURE_LAKE,
    FIXTURE_STREAM,
    FIXTURE_RIVER,
    FIXTURE_CHASM,
} Fixture;

typedef enum { FORD_NONE, FORD_BRIDGE, FORD_NEAR_BOAT, FORD_FAR_BOAT, FORD_JUMP } Ford;

/* What stands in a block. */
typedef struct {
    Fixture fixture;
    Ford ford;
    int32_t column_rows;
    bool gallery;
} Fittings;

typedef struct Block Block;

/* A room, or one step of a passage. */
struct Block {
    BlockKind kind;
    Rect box; /* in squares */
    Compass heading;
    Form form;
    Access access;
    Fittings fittings;
    Contents contents;
    bool has_treasure;
    bool has_doors; /* a room, as against a chamber */
    bool narrow;    /* half a square wide */
    bool hidden;    /* it was reached through a secret door */
    bool kept;      /* it stays though it leads nowhere */
    bool removed;
    Rect stairs; /* the squares of a way to another level, or nothing */

    int32_t index;
    Block *parent;
    GSList *joints;  /* Joint */
    GSList *parked;  /* routes that wait for their zone; owned */
    int32_t routes;  /* how many start here and are not yet rolled */
    Block *piece;    /* leads to the one block that stands for all those joined to it */
    int32_t visit;   /* the last search to come here */
    int32_t reserve; /* how much further that search could go */
    Area *area;      /* once it is built */
};

/* A stretch of one side of a block. A lane is a column for the north and south sides, else a row. */
typedef struct {
    Block *block;
    Compass side;
    int32_t lane, width;
} Mouth;

typedef struct {
    Portal portal; /* its kind and state only */
    const char *material;
    bool is_barred_beyond;
} Door;

typedef struct {
    Mouth mouth; /* only its block and side count for a diagonal */
    Block *far;  /* NULL for an entrance or a false door */
    Door door;
} Joint;

typedef struct {
    Ground ground;
    Rect bounds;   /* the squares that may be used */
    Rect passable; /* those of them that passages may use, so that rooms and not corridors line the edge */
    GPtrArray *blocks; /* Block, each after its parent */
    GPtrArray *joints; /* Joint; those to a removed block are void */
    int32_t rooms, hidden_rooms, loops, pieces;
    int32_t searches;
} Draft;

Draft draft_new(Size grid);
void draft_clear(Draft *draft);

static inline bool is_diagonal(Compass heading)
{
    return heading % 2 != 0;
}

static inline bool door_is_open(const Door *door)
{
    return door->portal.kind == PORTAL_OPENING;
}

static inline Block *joint_other(const Joint *joint, const Block *block)
{
    return joint->mouth.block == block ? joint->far : joint->mouth.block;
}

/* The joint as a mouth of one of its blocks. */
Mouth joint_mouth(const Joint *joint, Block *block);

/* All of one side. */
Mouth block_side(Block *block, Compass side);

/* The squares outside a mouth, from `skip` squares out and `depth` deep. A skip of -1 starts inside. */
Rect mouth_squares(Mouth mouth, int32_t skip, int32_t depth);

static inline Point rect_corner(Rect rect)
{
    return (Point){rect.x, rect.y};
}

/* Whether a diagonal starts or ends here. */
bool block_is_slanted(const Block *block);

/* The joint between two blocks, or NULL. */
const Joint *block_joint(const Block *block, const Block *other);

Block *draft_block_at(const Draft *draft, Point square);

/* Diagonals and narrow passages hold the squares beside them as flanks. */
Block *draft_flank_at(const Draft *draft, Point square);

/* Whether the squares are in bounds and unclaimed. */
bool draft_is_rock(const Draft *draft, Rect squares);

/* Keeps whichever of the squares are unclaimed as rock for good. */
void draft_keep_rock(Draft *draft, Rect squares);

/* Adds a block that is joined to nothing yet. */
Block *draft_add_root(Draft *draft, Block block);

/* Adds a block beyond a mouth. */
Block *draft_add(Draft *draft, Block block, Mouth mouth, Door door);

/* The squares and the block's box make a rectangle. */
void draft_extend(Draft *draft, Block *block, Rect squares);

/* Joins a mouth to a block that is already there, or to nothing. */
void draft_join(Draft *draft, Mouth mouth, Block *far, Door door);

/* Opens a mouth to the outside, and keeps the rock beyond it so that the way in is never built over. */
void draft_add_entrance(Draft *draft, Mouth mouth);

bool draft_is_one_piece(Block *one, Block *other);

/* Whether there is a way of at most about this many squares between two blocks. */
bool draft_is_near(Draft *draft, Block *from, const Block *to, int32_t squares);

/* Rubs out a passage that leads nowhere, back to where it is of use. */
void draft_prune(Draft *draft, Block *block);
