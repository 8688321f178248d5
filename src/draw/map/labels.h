/* Room numbers, passage marks and contents codes. */
#pragma once

#include "draw/map/brush.h"

typedef enum { CODE_EMPTY, CODE_MONSTER, CODE_MONSTER_AND_TREASURE, CODE_STAIRS, CODE_TRICK, CODE_TREASURE, CODES } Code;

typedef struct {
    const char *letters, *meaning;
} ContentsCode;

extern const ContentsCode CONTENTS_CODES[CODES];

/* CODES for an area that has none. */
Code area_code(const Area *area);

/* The space that a room's number takes, in squares. */
Box number_bounds(const MapSpec *spec, const Floor *floor);

void draw_labels(const Easel *easel, const MapSpec *spec);
