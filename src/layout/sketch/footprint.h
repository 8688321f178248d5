/* The shapes of built rooms, and the places on their walls that can take a door. Sizes are in squares. */
#pragma once

#include "model/dungeon.h"

typedef enum {
    FORM_RECTANGLE,
    FORM_CIRCLE,
    FORM_OCTAGON,
    FORM_ELL,
    FORM_MIRRORED_ELL,
    FORM_TEE,
    FORM_CROSS,
    FORM_APSE,
    FORM_TWO_APSES,
    FORM_BAY,     /* the back corners are cut off */
    FORM_ALCOVE,  /* a wide recess at the back */
    FORM_NICHES,  /* a row of niches down each side */
    FORM_TREFOIL, /* apses at the back and on both sides */
    FORM_DIAMOND,
    FORM_COFFIN,
    FORM_STEPPED, /* two steps are taken out of each corner */
    FORM_QUATREFOIL,
    FORM_PIERS,    /* two rows of square piers */
    FORM_CLOISTER, /* a walk round a solid core */
    FORM_TURRETS,  /* a round bay on each corner */
    FORM_SCALLOPS, /* round niches down each side */
    FORM_FAN,      /* the whole back is a half circle */
    FORM_FLUTED,   /* the corners curve inward */
    FORMS
} Form;

enum { SIDES = 4, FOOTPRINT_MOST_SQUARES = 32 };

typedef struct {
    Form form;
    Size size;    /* across, and from front to back */
    Compass back; /* the side away from the usual way in; a diagonal slants the room */
    Rect box;     /* the squares that it takes */
    /* For each side, clockwise from north, a bit for each square from the west or north that can take a
     * door. No such square is in a corner. */
    uint32_t door_sites[SIDES];
} Footprint;

/* Whether the form looks right at this size. */
bool form_suits(Form form, Size size);

/* With its box at the origin. */
Footprint footprint_new(Form form, Size size, Compass back);

/* A quarter turn clockwise, with its box at the origin: far quicker than making it anew. It must not slant.
 */
Footprint footprint_turned(const Footprint *footprint);

/* Adds its Shapes, in the model's units. */
void footprint_shapes(const Footprint *footprint, GArray *shapes);

/* Whether that side is a curve, so that a door there needs a neck. */
bool footprint_is_curved(const Footprint *footprint, Compass side);

/* Whether that side never takes a door. */
bool footprint_is_closed(const Footprint *footprint, Compass side);

/* The place for a door that is nearest to the middle of a side; the middle itself if there is none. */
int32_t footprint_middle_door(const Footprint *footprint, Compass side);

/* Moves it `gap` squares out from a doorstep on that side of another room, so that its own middle door
 * faces the doorstep. Returns whether a door can go there. */
bool footprint_move_to_face(Footprint *footprint, Compass side, Point doorstep, int32_t gap);

/* For a slanted room: whether it comes within `margin` of a square. The margin is in the model's units. */
bool footprint_comes_near(const Footprint *footprint, Point square, int32_t margin);

/* Where the diagonal through that corner of the box meets the wall, in the model's units. */
Point footprint_corner(const Footprint *footprint, Compass corner);

static inline bool is_diagonal(Compass way)
{
    return way % 2;
}

static inline bool side_runs_east(Compass side)
{
    return side == NORTH || side == SOUTH;
}

static inline int32_t box_side_length(Rect box, Compass side)
{
    return side_runs_east(side) ? box.width : box.height;
}

/* The square just outside the box, `offset` squares along that side. */
Point box_doorstep(Rect box, Compass side, int32_t offset);

static inline int32_t box_offset_of(Rect box, Compass side, Point doorstep)
{
    return side_runs_east(side) ? doorstep.x - box.x : doorstep.y - box.y;
}

static inline bool footprint_takes_door(const Footprint *footprint, Compass side, int32_t offset)
{
    return offset >= 0 && offset < FOOTPRINT_MOST_SQUARES && (footprint->door_sites[side / 2] >> offset & 1);
}

/* How far from the middle of its side a door would be, in half squares. */
static inline int32_t box_off_axis(Rect box, Compass side, int32_t offset)
{
    return ABS(2 * offset + 1 - box_side_length(box, side));
}
