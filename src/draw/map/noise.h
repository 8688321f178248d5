/* Chance that rests on position alone, so that a place looks the same on every map that shows it. */
#pragma once

#include "base/random.h"
#include "base/vector.h"

/* Each use of chance has its own, so that they do not fall in step. */
typedef enum {
    SALT_SITE,
    SALT_CLUSTER,
    SALT_STIPPLE,
    SALT_PEBBLE,
    SALT_CRACK,
    SALT_RIPPLE,
    SALT_RIM,
    SALT_GRID,
    SALT_WALL,
    SALT_SECOND_WALL,
    SALT_FRAY
} Salt;

static inline Random random_in_cell(int32_t column, int32_t row, Salt salt)
{
    return (Random){hash_mix((uint64_t)(uint32_t)column << 32 | (uint32_t)row, salt)};
}

static inline Random random_at(Vec at, Salt salt)
{
    return random_in_cell((int32_t)lrint(at.x * 64), (int32_t)lrint(at.y * 64), salt);
}

static inline double random_range(Random *random, double least, double most)
{
    return least + (most - least) * random_unit(random);
}

/* Up to `reach` on each axis. */
static inline Vec random_offset(Random *random, double reach)
{
    const double x = random_range(random, -reach, reach);
    return (Vec){x, random_range(random, -reach, reach)};
}

static inline Vec vec_at_angle(double radians)
{
    return (Vec){cos(radians), sin(radians)};
}

/* From -1 to 1 on each axis, changing smoothly over about one unit. */
Vec smooth_noise(Vec at, Salt salt);
