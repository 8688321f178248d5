#include "draw/world/scatter.h"

#include "base/each.h"
#include "base/random.h"

/* Closer than this, a mountain would fill the page, so the map shows its rocks. */
static const double CLOSE_FEET_A_POINT = 3;

/* How a terrain is covered. Lengths are points on a regional map. */
typedef struct {
    WorldTerrain terrain;
    GlyphKind kind;
    double least_width, most_width;
    Vec elbow_room; /* half the box about its foot that no other may stand in, in widths */
    double density; /* the share of places tried */
    double clumping; /* how far the density follows the grain of the ground, from 0 to 1 */
} Planting;

/* In order of precedence. */
static const Planting FROM_AFAR[] = {
    {TERRAIN_MOUNTAINS, GLYPH_MOUNTAIN, 11, 27, {0.27, 0.15}, 1, 0},
    {TERRAIN_HILLS, GLYPH_HILL, 9.5, 15, {0.4, 0.2}, 0.5, 0.8},
    {TERRAIN_FOREST, GLYPH_BROADLEAF, 5.4, 6.6, {0.3, 0.2}, 1, 0.55},
    {TERRAIN_SWAMP, GLYPH_TUFT, 7, 9, {0.6, 0.38}, 0.5, 0.6},
    {TERRAIN_DESERT, GLYPH_DUNE, 11, 18, {0.5, 0.22}, 0.1, 1},
    {TERRAIN_ICE, GLYPH_ICE, 9, 15, {0.6, 0.3}, 0.06, 1},
    {TERRAIN_PLAIN, GLYPH_BROADLEAF, 4.8, 5.8, {0.35, 0.25}, 0.006, 1},
    {TERRAIN_PLAIN, GLYPH_GRASS, 3.4, 4.4, {1, 0.8}, 0.035, 1},
    {TERRAIN_OCEAN, GLYPH_WAVE, 10, 13, {1.2, 0.6}, 0.005, 1},
};

static const Planting FROM_CLOSE[] = {
    {TERRAIN_MOUNTAINS, GLYPH_BOULDER, 8, 30, {0.36, 0.2}, 0.3, 1},
    {TERRAIN_HILLS, GLYPH_BOULDER, 6, 17, {0.45, 0.28}, 0.035, 1},
    {TERRAIN_FOREST, GLYPH_BROADLEAF, 13, 20, {0.3, 0.2}, 0.4, 0.9},
    {TERRAIN_FOREST, GLYPH_BUSH, 6, 9, {0.6, 0.4}, 0.02, 0},
    {TERRAIN_SWAMP, GLYPH_TUFT, 10, 15, {0.55, 0.35}, 0.15, 1},
    {TERRAIN_DESERT, GLYPH_DUNE, 16, 30, {0.5, 0.2}, 0.05, 1},
    {TERRAIN_DESERT, GLYPH_BOULDER, 4, 9, {0.6, 0.4}, 0.003, 0},
    {TERRAIN_ICE, GLYPH_ICE, 13, 26, {0.55, 0.25}, 0.04, 1},
    {TERRAIN_PLAIN, GLYPH_BUSH, 7, 13, {0.45, 0.28}, 0.012, 1},
    {TERRAIN_PLAIN, GLYPH_BOULDER, 4, 9, {0.6, 0.4}, 0.002, 0},
    {TERRAIN_PLAIN, GLYPH_GRASS, 4.5, 7.5, {0.8, 0.6}, 0.06, 1},
    {TERRAIN_HILLS, GLYPH_GRASS, 4.5, 7.5, {0.8, 0.6}, 0.03, 0.5},
    {TERRAIN_OCEAN, GLYPH_WAVE, 12, 16, {1.2, 0.6}, 0.005, 1},
};

typedef struct {
    Vec at;
    double rank; /* the highest are placed first, and largest */
    uint64_t quirk;
} Seedling;

typedef struct {
    const Survey *survey;
    Space *space;
    GArray *glyphs;
    double size; /* what the plantings' lengths are multiplied by */
    Noise grain; /* at the scale of this map */
} Sower;

static bool is_close(const Mapping *mapping)
{
    return mapping_points(mapping, level_edge(0)) * CLOSE_FEET_A_POINT > 1;
}

static double size_on(const Mapping *mapping)
{
    return mapping->home ? 1 : CLAMP(mapping->edge / 230, 0.62, 1);
}

static double grain_at(const Sower *sower, Vec point)
{
    const Spot spot = mapping_spot(&sower->survey->mapping, point);
    return (double)noise_at(&sower->grain, sower->survey->world->landform.seed, spot, ALL_OCTAVES) / (double)WHOLE;
}

/* From afar, peaks are highest along the true crest; within a range, along the crests of the grain. */
static double prominence(const Ground *ground, double grain, double luck)
{
    const double height = (double)(ground->relief - hundredths(MOUNTAIN_RELIEF)) / (double)hundredths(20);
    const double crest = MAX(1 - fabs(grain) * 3.2, 0);
    return (0.5 + 0.5 * CLAMP(height, 0, 1)) * (0.15 + 0.85 * crest) * (0.65 + 0.35 * luck);
}

static void try_place(const Sower *sower, const Planting *planting, Vec at, Random random, GArray *seedlings)
{
    const Ground *ground = survey_ground(sower->survey, at);
    const double chance = random_unit(&random);
    if (ground->terrain != planting->terrain || chance > planting->density * (1 + 2 * planting->clumping))
        return;
    const double grain = grain_at(sower, at);
    const double thickness = CLAMP(1 + grain * 5, -1, 3);
    if (chance > planting->density * (1 + planting->clumping * (thickness - 1)))
        return;
    const double luck = random_unit(&random);
    const Seedling seedling = {at, planting->kind == GLYPH_MOUNTAIN ? prominence(ground, grain, luck) : luck * luck,
                               random_next(&random)};
    g_array_append_val(seedlings, seedling);
}

static int compare_ranks(const void *first, const void *second)
{
    const Seedling *a = first, *b = second;
    return (a->rank < b->rank) - (a->rank > b->rank);
}

static GArray *seedlings_of(const Sower *sower, const Planting *planting, uint64_t salt)
{
    const double step = 2.5 * sower->size;
    const Box frame = sower->survey->mapping.frame;
    GArray *seedlings = g_array_new(FALSE, FALSE, sizeof(Seedling));
    for (int32_t row = 0; row * step < box_height(frame); row++) {
        for (int32_t column = 0; column * step < box_width(frame); column++) {
            Random random = {hash_mix(salt << 32 | (uint64_t)row, (uint64_t)column)};
            Vec at = {frame.left + (column + random_unit(&random)) * step, frame.top + row * step};
            at.y += random_unit(&random) * step;
            try_place(sower, planting, at, random, seedlings);
        }
    }
    g_array_sort(seedlings, compare_ranks);
    return seedlings;
}

/* The climate chooses among a kind's relations, with a mixed belt between. */
static Glyph glyph_for(const Sower *sower, const Planting *planting, const Seedling *seedling)
{
    const double width = planting->least_width + (planting->most_width - planting->least_width) * seedling->rank;
    Glyph glyph = {planting->kind, seedling->at, width * sower->size, seedling->quirk};
    const Ground *ground = survey_ground(sower->survey, seedling->at);
    const int64_t warmth = ground->warmth + hundredths((int64_t)(seedling->quirk % 17) - 8);
    if (glyph.kind == GLYPH_MOUNTAIN && warmth < 0) {
        glyph.kind = GLYPH_SNOW_PEAK;
    } else if (glyph.kind == GLYPH_BROADLEAF && warmth < hundredths(42)) {
        glyph.kind = GLYPH_CONIFER;
        glyph.width *= 0.82;
    } else if (glyph.kind == GLYPH_BROADLEAF && warmth > hundredths(86) && seedling->quirk % 5 == 0
               && planting->terrain == TERRAIN_PLAIN) {
        glyph.kind = GLYPH_PALM;
    }
    return glyph;
}

static bool has_bulk(GlyphKind kind)
{
    return kind == GLYPH_MOUNTAIN || kind == GLYPH_SNOW_PEAK || kind == GLYPH_HILL;
}

/* The lower half of a glyph, and the narrower upper half. */
static void halves_of(const Glyph *glyph, Box halves[2])
{
    const Box bounds = glyph_bounds(glyph);
    const double inset = glyph->width * (has_bulk(glyph->kind) ? 0.3 : 0.15);
    const double waist = box_centre(bounds).y;
    halves[0] = (Box){bounds.left + inset / 3, waist, bounds.right - inset / 3, bounds.bottom};
    halves[1] = (Box){bounds.left + inset, bounds.top, bounds.right - inset, waist};
}

static bool has_footing(const Sower *sower, const Glyph *glyph)
{
    const float inland = field_at(&sower->survey->inland, glyph->foot);
    return (glyph->kind == GLYPH_WAVE ? inland < -22 * sower->size : inland > 0)
           && survey_shows_box(sower->survey, box_grown(glyph_bounds(glyph), 0.5));
}

static void plant(const Sower *sower, const Planting *planting, const Glyph *glyph)
{
    const Box room = box_about(glyph->foot, planting->elbow_room.x * glyph->width, planting->elbow_room.y * glyph->width);
    const uint32_t obstacles = TAKEN_BY_NAME | TAKEN_BY_RIVER | TAKEN_BY_COAST | TAKEN_BY_ROUTE;
    Box halves[2];
    halves_of(glyph, halves);
    const bool is_peak = planting->kind == GLYPH_MOUNTAIN;
    if (!space_is_free(sower->space, box_grown(room, -0.5), TAKEN_BY_FOOT)
        || !space_is_free(sower->space, halves[0], obstacles | (is_peak ? 0 : TAKEN_BY_BULK))
        || !space_is_free(sower->space, halves[1], obstacles) || !has_footing(sower, glyph))
        return;
    space_take(sower->space, box_grown(room, -0.5), TAKEN_BY_FOOT);
    g_array_append_vals(sower->glyphs, glyph, 1);
}

static void sow(const Sower *sower, const Planting *planting, uint64_t salt)
{
    const guint first = sower->glyphs->len;
    g_autoptr(GArray) seedlings = seedlings_of(sower, planting, salt);
    EACH_VALUE (const Seedling, seedling, seedlings) {
        const Glyph glyph = glyph_for(sower, planting, seedling);
        plant(sower, planting, &glyph);
    }
    for (guint i = first; i < sower->glyphs->len && has_bulk(planting->kind); i++) {
        Box halves[2];
        halves_of(&g_array_index(sower->glyphs, Glyph, i), halves);
        space_take(sower->space, box_grown(halves[0], -0.5), TAKEN_BY_BULK);
        space_take(sower->space, box_grown(halves[1], -0.5), TAKEN_BY_BULK);
    }
}

static int compare_depths(const void *first, const void *second)
{
    const Glyph *a = first, *b = second;
    return (a->foot.y > b->foot.y) - (a->foot.y < b->foot.y);
}

static const Planting *plantings_on(const Mapping *mapping, size_t *count)
{
    *count = is_close(mapping) ? G_N_ELEMENTS(FROM_CLOSE) : G_N_ELEMENTS(FROM_AFAR);
    return is_close(mapping) ? FROM_CLOSE : FROM_AFAR;
}

GArray *scatter_glyphs(const Survey *survey, Space *space)
{
    const double size = size_on(&survey->mapping);
    const int32_t octave = mapping_detail(&survey->mapping, 110 * size);
    const Sower sower = {survey, space, g_array_new(FALSE, FALSE, sizeof(Glyph)), size,
                         {.salt = 21, {octave, MIN(octave + 3, OCTAVES)}, .strength = 100, .persistence = 45}};
    size_t count = 0;
    const Planting *plantings = plantings_on(&survey->mapping, &count);
    for (size_t i = 0; i < count; i++)
        sow(&sower, &plantings[i], i);
    g_array_sort(sower.glyphs, compare_depths);
    return sower.glyphs;
}

Glyph scatter_sample(const Mapping *mapping, WorldTerrain terrain)
{
    size_t count = 0;
    const Planting *plantings = plantings_on(mapping, &count);
    Glyph sample = {0};
    double densest = 0;
    for (const Planting *planting = plantings; planting < plantings + count; planting++) {
        if (planting->terrain == terrain && planting->density > densest) {
            densest = planting->density;
            sample = (Glyph){.kind = planting->kind, .width = MIN(planting->least_width * 1.2, 13), .quirk = 3};
        }
    }
    return sample;
}
