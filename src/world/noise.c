/* Each octave lays a triangular lattice over every face. A lattice point has a random height and slope, which
 * fade to nothing before the far side of the triangles that meet there. */
#include "world/noise.h"

#include "base/random.h"

#include <glib.h>

enum { WHOLE_BITS = FACE_LEVEL + FOOT_BITS, UNIT_BITS = 30, STRENGTH_SHIFT = 5, SIXTEENTH_BITS = 4 };
#define UNIT ((int64_t)1 << UNIT_BITS)

/* Lattices of exactly double the density would share their points and lines, and the triangles would show. */
static const int64_t DENSITY_SIXTEENTHS[] = {17, 19, 15, 21, 18};

/* A lattice point is known by its weights times these, which is the same sum from any face. */
static const uint64_t VERTEX_KEYS[VERTICES] = {
    0xE220A8397B1DCDAF, 0x6E789E6AA1B965F5, 0x06C45D188009454F, 0xF88BB8A8724C81ED,
    0x1B39896A51A8749B, 0x53CB9F0C747EA2EB, 0x2C829ABE1F4532E1, 0xC584133AC916AB3D,
    0x3EE5789041C98AC3, 0xF3B8488C368CB0A7, 0x657EECDD3CB13D09, 0xC2D326E0055BDEF7,
};

/* Five bits of the hash for each vertex, from -31 to 31. */
static inline int64_t slope_toward(uint64_t hash, int32_t vertex)
{
    return (int64_t)(hash >> 5 * vertex & 31) * 2 - 31;
}

/* `offset` is from the lattice point, in weights of which a lattice edge is UNIT. */
static inline int64_t contribution(uint64_t hash, const int64_t *offset, const uint8_t *vertices)
{
    const int64_t squared =
        (offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2]) >> UNIT_BITS;
    const int64_t nearness = UNIT - squared * 2 / 3;
    if (nearness <= 0)
        return 0;
    int64_t rise = 0;
    for (int32_t i = 0; i < CORNERS; i++)
        rise += offset[i] * slope_toward(hash, vertices[i]);
    const int64_t level = (int64_t)(hash >> 60) * 2 - 15;
    const int64_t height = (level * UNIT + rise) * 3 >> 7;
    const int64_t fade = (nearness * nearness >> UNIT_BITS) * nearness >> UNIT_BITS;
    return height * fade >> (UNIT_BITS - 1);
}

static int64_t octave_at(uint64_t seed, const Spot *spot, int32_t octave)
{
    const int32_t doublings = MAX(octave - SIXTEENTH_BITS, 0);
    const int64_t density = DENSITY_SIXTEENTHS[(size_t)octave % G_N_ELEMENTS(DENSITY_SIXTEENTHS)]
                                << (octave - doublings)
                            >> SIXTEENTH_BITS;
    const uint8_t *vertices = FACE_VERTICES[spot->face];
    uint64_t key = 0;
    int64_t within[CORNERS];
    int64_t points_short = density << doublings;
    for (int32_t i = 0; i < CORNERS; i++) {
        const uint64_t scaled = (uint64_t)(spot->weight[i] * density);
        const uint64_t whole_steps = scaled >> (WHOLE_BITS - doublings);
        key += whole_steps * VERTEX_KEYS[vertices[i]];
        points_short -= (int64_t)whole_steps;
        within[i] = (int64_t)(scaled << doublings >> (WHOLE_BITS - UNIT_BITS) & (UNIT - 1));
    }
    if (points_short == 0)
        return contribution(hash_mix(seed, key), within, vertices);
    /* One step short is a triangle that points as the face does, and two is one turned half round. */
    const int64_t step = points_short == 1 ? 1 : -1;
    for (int32_t i = 0; i < CORNERS && step < 0; i++) {
        key += VERTEX_KEYS[vertices[i]];
        within[i] -= UNIT;
    }
    int64_t sum = 0;
    for (int32_t i = 0; i < CORNERS; i++) {
        within[i] -= step * UNIT;
        sum +=
            contribution(hash_mix(seed, key + (uint64_t)step * VERTEX_KEYS[vertices[i]]), within, vertices);
        within[i] += step * UNIT;
    }
    return sum;
}

int64_t noise_strength(const Noise *noise, int32_t octave)
{
    int64_t strength = hundredths(noise->strength);
    for (int32_t i = noise->octaves.first; i < octave; i++)
        strength = strength * noise->persistence / 100;
    return strength;
}

int64_t noise_at(const Noise *noise, uint64_t seed, Spot spot, Octaves wanted)
{
    const int32_t first = MAX(wanted.first, noise->octaves.first);
    const int32_t end = MIN(wanted.end, noise->octaves.end);
    int64_t strength = noise_strength(noise, first);
    int64_t sum = 0;
    for (int32_t octave = first; octave < end; octave++) {
        const uint64_t own_seed = seed + (uint64_t)(noise->salt * OCTAVES + octave) * VERTEX_KEYS[0];
        sum +=
            octave_at(own_seed, &spot, octave) * (strength >> STRENGTH_SHIFT) >> (UNIT_BITS - STRENGTH_SHIFT);
        strength = strength * noise->persistence / 100;
    }
    return sum;
}
