/* The occupancy grid that layouts ask whether a thing fits. It measures in whole squares. */
#pragma once

#include "base/geometry.h"
#include "base/options.h"

/* Any other value is the layout's own name for what holds a square. */
enum { GROUND_ROCK = 0 };

typedef struct {
    Size size;
    int32_t *squares;
} Ground;

Ground ground_new(Size size);
void ground_clear(Ground *ground);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ground, ground_clear)

static inline Rect ground_bounds(const Ground *ground)
{
    return (Rect){0, 0, ground->size.width, ground->size.height};
}

/* Beyond the edge all is rock. */
static inline int32_t ground_at(const Ground *ground, Point square)
{
    return rect_contains(ground_bounds(ground), square)
               ? ground->squares[square.y * ground->size.width + square.x]
               : GROUND_ROCK;
}

/* Whether the rectangle lies on the ground and is all rock. */
bool ground_is_free(const Ground *ground, Rect squares);

/* Gives to `holder` those squares of the rectangle that lie on the ground and are held by `former`. */
void ground_replace(Ground *ground, Rect squares, int32_t former, int32_t holder);

/* The rectangle must lie on the ground. */
void ground_fill(Ground *ground, Rect squares, int32_t holder);
