#include "world/terrain.h"

#include "base/geometry.h"

enum { CLIMATE_OCTAVES = 18 };

static const Noise RANGE_NOISE = {.salt = 4, {1, CLIMATE_OCTAVES}, .strength = 100, .persistence = 42};
static const Noise SPUR_NOISE = {.salt = 5, {4, CLIMATE_OCTAVES}, .strength = 100, .persistence = 55};
static const Noise UPLIFT_NOISE = {.salt = 6, {2, 4}, .strength = 28, .persistence = 60};
static const Noise WETNESS_NOISE = {.salt = 7, {2, CLIMATE_OCTAVES}, .strength = 75, .persistence = 68};
static const Noise WARMTH_NOISE = {.salt = 8, {2, CLIMATE_OCTAVES}, .strength = 14, .persistence = 60};

/* Wetness by the sine of the latitude, in tenths: wet tropics, a belt of deserts, then the rainy west winds.
 */
static const int32_t WETNESS_BELTS[] = {30, 22, 4, -14, -22, -8, 10, 20, 16, 0, -10, -10};

/* Any stretch of land has patches of two other kinds, such as glades in a forest, at each of these scales.
 * That keeps a map varied all the way down, while most of a forest is still forest. */
static const int32_t PATCH_OCTAVES[] = {7, 9, 11, 13, 15, 17};
static const WorldTerrain PATCHES[][2] = {
    [TERRAIN_PLAIN] = {TERRAIN_FOREST, TERRAIN_HILLS},
    [TERRAIN_FOREST] = {TERRAIN_PLAIN, TERRAIN_HILLS},
    [TERRAIN_HILLS] = {TERRAIN_PLAIN, TERRAIN_MOUNTAINS},
    [TERRAIN_MOUNTAINS] = {TERRAIN_HILLS, TERRAIN_FOREST},
    [TERRAIN_DESERT] = {TERRAIN_PLAIN, TERRAIN_MOUNTAINS},
    [TERRAIN_SWAMP] = {TERRAIN_FOREST, TERRAIN_PLAIN},
    [TERRAIN_ICE] = {TERRAIN_ICE, TERRAIN_MOUNTAINS},
};

static Cover natural_cover(Levels levels)
{
    /* Lakes keep back from the sea. */
    const int64_t bank = levels.lake_bank + MAX(hundredths(35) - levels.height, 0) * 2;
    const WorldTerrain terrain = levels.height <= 0 ? TERRAIN_OCEAN : bank <= 0 ? TERRAIN_LAKE : TERRAIN_LAND;
    return (Cover){MIN(levels.height, bank), terrain};
}

Cover terrain_cover(const World *world, Spot spot, Levels levels, int32_t detail)
{
    return edits_apply(&world->edits, spot, natural_cover(levels), detail);
}

int64_t terrain_shore(const World *world, Spot spot)
{
    return terrain_cover(world, spot, landform_levels(&world->landform, spot, ALL_OCTAVES), OCTAVES).shore;
}

/* From 0 at the equator to WHOLE at a pole. */
static int64_t latitude_sine(Spot spot)
{
    const Position at = spot_position(spot);
    const int64_t x = at.x >> 8, y = at.y >> 8, z = at.z >> 8;
    return (ABS(z) << 28) / integer_root(x * x + y * y + z * z) << 8;
}

static int64_t belt_wetness(int64_t sine)
{
    const int64_t belt = sine * 10 / WHOLE;
    const int64_t past = sine * 10 % WHOLE;
    return (WETNESS_BELTS[belt] * (WHOLE - past) + WETNESS_BELTS[belt + 1] * past) / 100;
}

/* A noise crosses 0 along long winding lines, which become the crests. */
static int64_t crest(int64_t noise, int32_t steepness)
{
    return MAX(WHOLE - ABS(noise) * steepness, 0);
}

static void measure_climate(Ground *ground, const World *world, Spot spot, int64_t height, int32_t detail)
{
    const uint64_t seed = world->landform.seed;
    const Octaves seen = {0, detail};
    const int64_t sine = latitude_sine(spot);
    const int64_t inland = CLAMP(ground->shore, 0, hundredths(40));
    const int64_t relief = crest(noise_at(&RANGE_NOISE, seed, spot, seen), 4) * 58 / 100
                           + crest(noise_at(&SPUR_NOISE, seed, spot, seen), 2) * 22 / 100
                           + noise_at(&UPLIFT_NOISE, seed, spot, seen) + inland * 2 / 5
                           + landform_relief(&world->landform, spot) - hundredths(6);
    ground->relief = MAX(relief, 0);
    ground->wetness = noise_at(&WETNESS_NOISE, seed, spot, seen) + belt_wetness(sine) + hundredths(8)
                      - CLAMP(height, 0, WHOLE) / 6;
    ground->warmth = hundredths(90) - (sine >> 18) * (sine >> 18) - ground->relief / 12
                     + noise_at(&WARMTH_NOISE, seed, spot, seen);
}

static WorldTerrain terrain_of_climate(const Ground *ground)
{
    if (ground->relief > hundredths(MOUNTAIN_RELIEF))
        return TERRAIN_MOUNTAINS;
    if (ground->warmth < 0)
        return TERRAIN_ICE;
    if (ground->relief > hundredths(HILL_RELIEF))
        return TERRAIN_HILLS;
    if (ground->wetness < hundredths(-32) && ground->warmth > hundredths(45))
        return TERRAIN_DESERT;
    if (ground->wetness > hundredths(42) + ground->relief + ground->shore / 2)
        return TERRAIN_SWAMP;
    return ground->wetness > hundredths(8) && ground->warmth > hundredths(8) ? TERRAIN_FOREST : TERRAIN_PLAIN;
}

static WorldTerrain patched(WorldTerrain broad, uint64_t seed, Spot spot, int32_t detail)
{
    WorldTerrain terrain = broad;
    for (size_t i = 0; i < G_N_ELEMENTS(PATCH_OCTAVES) && PATCH_OCTAVES[i] + 3 < detail; i++) {
        const Noise noise = {.salt = 9 + (int32_t)i, {PATCH_OCTAVES[i], PATCH_OCTAVES[i] + 3}, 100, 50};
        const int64_t value = noise_at(&noise, seed, spot, ALL_OCTAVES);
        if (value > hundredths(52) || value < hundredths(-68))
            terrain = terrain == broad ? PATCHES[broad][value < 0] : value > 0 ? broad : terrain;
    }
    return terrain;
}

static Ground ground_under(const World *world, Spot spot, Cover cover, int64_t height, int32_t detail)
{
    Ground ground = {.terrain = cover.terrain, .shore = cover.shore};
    if (terrain_is_water(cover.terrain))
        return ground;
    measure_climate(&ground, world, spot, height, detail);
    if (cover.terrain == TERRAIN_LAND)
        ground.terrain = patched(terrain_of_climate(&ground), world->landform.seed, spot, detail);
    return ground;
}

Ground terrain_ground_from(const World *world, Spot spot, Levels levels, int32_t detail)
{
    return ground_under(world, spot, terrain_cover(world, spot, levels, detail), levels.height, detail);
}

Ground terrain_ground(const World *world, Spot spot, int32_t detail)
{
    return terrain_ground_from(world, spot, landform_levels(&world->landform, spot, (Octaves){0, detail}),
                               detail);
}

Ground terrain_ground_unedited(const World *world, Spot spot)
{
    const Levels levels = landform_levels(&world->landform, spot, ALL_OCTAVES);
    return ground_under(world, spot, natural_cover(levels), levels.height, OCTAVES);
}

WorldTerrain terrain_of(const World *world, Address address)
{
    return terrain_ground(world, address_centre(address), OCTAVES).terrain;
}
