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

/* For each floor, the squares that its number or mark takes; empty where it has none. The caller frees them. */
Box *labels_new(const MapSpec *spec);

void draw_labels(const Easel *easel, const MapSpec *spec, const Box *labels);
