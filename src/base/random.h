/* Random streams. Each decision takes a stream of its own, so that changing one moves no other.
 * C leaves the order of evaluation open, so no expression may draw twice. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* The stream for one `stage` ("layout", "stock") of a seed, at a level and a room or other item. */
Random random_stream(const char *seed, const char *stage, int32_t level, int32_t item);

/* Folds `value` into `hash`. For decisions that rest on a position alone. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    uint64_t mixed = hash + (value + 1) * 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
}

uint64_t hash_text(uint64_t hash, const char *text);

static inline uint64_t random_next(Random *random)
{
    return hash_mix(0, random->state++);
}

/* 0 to bound - 1. */
static inline int32_t random_below(Random *random, int32_t bound)
{
    return (int32_t)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

/* Both ends included. */
static inline int32_t random_between(Random *random, int32_t least, int32_t most)
{
    return least + random_below(random, most - least + 1);
}

static inline bool random_percent(Random *random, int32_t percent)
{
    return random_below(random, 100) < percent;
}

/* In [0, 1). For drawing only: no layout or stocking decision rests on floating point. */
static inline double random_unit(Random *random)
{
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

/* An index, with odds in proportion to the weights, of which at least one is above zero. */
size_t random_weighted(Random *random, const int32_t *weights, size_t count);

void random_shuffle(Random *random, void *items, size_t count, size_t item_size);
