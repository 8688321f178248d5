/* The outline of a room, and the box of squares that it takes. */
#pragma once

#include "base/options.h"
#include "base/random.h"
#include "model/shape.h"

typedef enum {
    FORM_RECTANGLE,
    FORM_CIRCLE,
    FORM_OVAL,
    FORM_HEXAGON,
    FORM_OCTAGON,
    FORM_TRAPEZOID,
    FORM_TRIANGLE,
    FORM_CAVE,
    FORM_CAVE_PAIR,
} FormKind;

enum { FEET_A_SQUARE = 10, LEAST_ODD_FORM_SQUARES = 3, MOST_FORM_SQUARES = 24 };

typedef struct {
    FormKind kind;
    Size size;    /* in squares, as seen on entering: across, then ahead */
    bool is_snug; /* it goes without the margin that it would like */
} Form;

static inline int32_t squares_in(int32_t feet)
{
    return MAX(1, (feet + FEET_A_SQUARE / 2) / FEET_A_SQUARE);
}

static inline bool form_is_cave(Form form)
{
    return form.kind == FORM_CAVE || form.kind == FORM_CAVE_PAIR;
}

/* A depth of 0 is the same as the width. */
Form form_measuring(FormKind kind, int32_t width_feet, int32_t depth_feet);
Form form_covering(FormKind kind, int32_t square_feet);

/* Whether an odd shape is large enough to be seen for what it is. */
bool form_is_legible(Form form);

/* The floor, in squares. */
int32_t form_squares(Form form);

/* Curves and points keep a margin of rock, and are centred on a square so that their ways lie on an axis. */
Size form_box(Form form);

/* The outline within a box of squares that was entered toward `heading`. */
Shape form_shape(Form form, Rect box, Compass heading, Random *random);
