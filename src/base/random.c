#include "base/random.h"

uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = hash_mix(hash, (unsigned char)*text);
    return hash_mix(hash, 0);
}

Random random_stream(const char *seed, const char *stage, int32_t level, int32_t item)
{
    const uint64_t named = hash_text(hash_text(0, seed), stage);
    return (Random){hash_mix(hash_mix(named, (uint32_t)level), (uint32_t)item)};
}

size_t random_weighted(Random *random, const int32_t *weights, size_t count)
{
    int32_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += weights[i];
    int32_t roll = random_below(random, total);
    size_t chosen = 0;
    while (chosen + 1 < count && roll >= weights[chosen])
        roll -= weights[chosen++];
    return chosen;
}

void random_shuffle(Random *random, void *items, size_t count, size_t item_size)
{
    unsigned char *bytes = items;
    for (size_t left = count; left > 1; left--) {
        unsigned char *last = bytes + (left - 1) * item_size;
        unsigned char *chosen = bytes + (size_t)random_below(random, (int32_t)left) * item_size;
        for (size_t i = 0; i < item_size; i++) {
            const unsigned char kept = last[i];
            last[i] = chosen[i];
            chosen[i] = kept;
        }
    }
}
