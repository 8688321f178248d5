/* Rolls the size and form of a room. */
#pragma once

#include "base/random.h"
#include "layout/sketch/footprint.h"

typedef enum { SIZE_CLOSET, SIZE_SMALL, SIZE_MIDDLING, SIZE_LARGE, SIZE_GREAT_HALL } SizeClass;

typedef struct {
    Form form;
    Size size;
} Pattern;

/* Any class but the great hall. `squares_a_room` is the ground that each room can have, with its walls. */
SizeClass size_class_roll(Random *random, int32_t squares_a_room);

/* No side is longer than `longest`. */
Pattern pattern_roll(Random *random, SizeClass size_class, int32_t longest);
