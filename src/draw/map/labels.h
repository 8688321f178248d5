/* Room numbers, passage marks and contents codes. */
#pragma once

#include "draw/map/brush.h"

typedef enum {
    CODE_EMPTY,
    CODE_MONSTER,
    CODE_MONSTER_AND_TREASURE,
    CODE_STAIRS,
    CODE_TRICK,
    CODE_TREASURE,
    CODES
} Code;

typedef struct {
    const char *letters, *meaning;
} ContentsCode;

extern const ContentsCode CONTENTS_CODES[CODES];

/* CODES for an area that has none. */
Code area_code(const Area *area);

/* In points. */
double smallest_number_width(const Area *room);

typedef struct {
    Box squares;       /* empty for a floor that has no number or mark */
    double size, halo; /* in points */
} FloorLabel;

/* One for each floor. The caller frees them. */
FloorLabel *labels_new(const MapSpec *spec);

void draw_labels(const Easel *easel, const MapSpec *spec, const FloorLabel *labels);
