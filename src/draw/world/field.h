/* A number at every point of a part of the page, and the lines where it crosses a level. */
#pragma once

#include "plan/line.h"

/* Values are one point apart. */
typedef struct {
    Vec origin;
    int32_t columns, rows;
    float *values;
} Field;

Field field_new(Box box, float value);
void field_clear(Field *field);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Field, field_clear)

static inline float *field_cell(const Field *field, int32_t column, int32_t row)
{
    return &field->values[(size_t)row * (size_t)field->columns + (size_t)column];
}

static inline Vec field_point(const Field *field, int32_t column, int32_t row)
{
    return (Vec){field->origin.x + column, field->origin.y + row};
}

/* A block of cells; the ends are left out. */
typedef struct {
    int32_t left, top, right, bottom;
} Cells;

Cells field_cells(const Field *field, Box box);

/* The nearest value. */
float field_at(const Field *field, Vec point);

/* A value below every level: nothing is known there. */
#define FIELD_UNKNOWN (-1e30F)

/* The distance in points to where the field crosses 0, with the field's sign. The edge of the unknown is no
 * crossing. */
Field field_distances(const Field *field);

/* Closed Lines round all that is above the level, less those shorter than `least_length`. The field's
 * outermost values count as below it. */
GArray *field_contours(const Field *field, float level, double least_length);

/* Drops the points of a run that a pen would not miss, and returns how many are left. */
uint32_t points_thin(Vec *points, uint32_t count);
