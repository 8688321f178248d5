/* The texture of the rock beside the walls: worked out once, and drawn many times. */
#pragma once

#include "draw/map/doors.h"

typedef enum { MARK_STROKE, MARK_SMALL_DOT, MARK_DOT, MARK_STONE, MARK_KINDS } MarkKind;

/* Single precision, since a large map has millions. A dot is at `from`, and a stone lies between the two. */
typedef struct {
    float from_x, from_y, to_x, to_y;
} Mark;

/* Marks that lie together, so that those out of sight are skipped together. */
typedef struct {
    Box bounds;
    guint first, end;
} Patch;

typedef struct {
    GArray *marks[MARK_KINDS];   /* Mark */
    GArray *patches[MARK_KINDS]; /* Patch */
} Rock;

Rock *rock_new(const MapSpec *spec, const GArray *doorways);
void rock_free(Rock *rock);
void draw_rock(const Easel *easel, const Rock *rock);

/* For the textures. */
void rock_add(Rock *rock, MarkKind kind, Vec from, Vec to);
void hatch_rock(Rock *rock, const Plan *plan, const GArray *doorways, double spacing, double band,
                int32_t threads);
void stipple_rock(Rock *rock, const Plan *plan, const GArray *doorways, double spacing, double band);
