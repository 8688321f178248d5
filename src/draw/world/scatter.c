#include "draw/world/scatter.h"

#include "base/each.h"
#include "base/random.h"

/* How a terrain is covered. Lengths are points on a regional map. */
typedef struct {
    WorldTerrain terrain;
    GlyphKind kind;
    double least_width, most_width;
    Vec elbow_room;  /* half the box about its foot that no other may stand in, in widths */
    double density;  /* the share of places tried */
    double clumping; /* how far the density follows the grain of the ground, from 0 to 1 */
} Planting;

/* In order of precedence. Each list ends in one of no width. */
static const Planting FROM_AFAR[] = {
    {TERRAIN_MOUNTAINS, GLYPH_MOUNTAIN, 13, 36, {0.31, 0.17}, 1, 0},
    {TERRAIN_MOUNTAINS, GLYPH_HILL, 8, 13, {0.55, 0.32}, 0.08, 0},
    {TERRAIN_HILLS, GLYPH_HILL, 10, 16, {0.44, 0.22}, 0.4, 0.6},
    {TERRAIN_FOREST, GLYPH_BROADLEAF, 6.4, 7.8, {0.33, 0.24}, 1, 0.32},
    {TERRAIN_SWAMP, GLYPH_TUFT, 7.5, 10, {0.6, 0.38}, 0.4, 0.4},
    {TERRAIN_DESERT, GLYPH_DUNE, 17, 28, {0.42, 0.15}, 0.06, 1},
    {TERRAIN_DESERT, GLYPH_SAND, 7, 10, {0.5, 0.35}, 0.06, 0.15},
    {TERRAIN_ICE, GLYPH_ICE, 8, 20, {0.6, 0.3}, 0.04, 0.8},
    {TERRAIN_PLAIN, GLYPH_BROADLEAF, 5.2, 6.4, {0.35, 0.25}, 0.003, 0.9},
    {TERRAIN_PLAIN, GLYPH_GRASS, 3.6, 4.8, {1.2, 0.9}, 0.04, 0.45},
    {TERRAIN_OCEAN, GLYPH_WAVE, 10, 13, {1.2, 0.6}, 0.004, 0.8},
    {0},
};

/* A mountain would fill the page, so the map shows its rocks. */
static const Planting FROM_CLOSE[] = {
    {TERRAIN_MOUNTAINS, GLYPH_BOULDER, 7, 32, {0.42, 0.25}, 0.07, 0.8},
    {TERRAIN_MOUNTAINS, GLYPH_SAND, 8, 12, {0.45, 0.3}, 0.02, 0},
    {TERRAIN_HILLS, GLYPH_BOULDER, 6, 17, {0.45, 0.28}, 0.025, 0.9},
    {TERRAIN_FOREST, GLYPH_BROADLEAF, 14, 22, {0.33, 0.23}, 0.2, 0.6},
    {TERRAIN_FOREST, GLYPH_FERN, 7, 10, {0.6, 0.5}, 0.02, 0},
    {TERRAIN_SWAMP, GLYPH_TUFT, 10, 15, {0.55, 0.35}, 0.12, 0.7},
    {TERRAIN_DESERT, GLYPH_DUNE, 24, 44, {0.42, 0.14}, 0.025, 1},
    {TERRAIN_DESERT, GLYPH_BOULDER, 4, 9, {0.6, 0.4}, 0.002, 0},
    {TERRAIN_DESERT, GLYPH_SAND, 9, 13, {0.45, 0.3}, 0.035, 0.4},
    {TERRAIN_ICE, GLYPH_ICE, 13, 26, {0.55, 0.25}, 0.04, 0.8},
    {TERRAIN_PLAIN, GLYPH_BUSH, 7, 13, {0.45, 0.28}, 0.007, 1},
    {TERRAIN_PLAIN, GLYPH_BOULDER, 4, 9, {0.6, 0.4}, 0.001, 0},
    {TERRAIN_PLAIN, GLYPH_GRASS, 4.5, 7.5, {0.8, 0.6}, 0.05, 0.6},
    {TERRAIN_HILLS, GLYPH_GRASS, 4.5, 7.5, {0.8, 0.6}, 0.02, 0.5},
    {TERRAIN_OCEAN, GLYPH_WAVE, 12, 16, {1.2, 0.6}, 0.004, 0.8},
    {0},
};

/* And here a tree would. */
static const Planting UNDERFOOT[] = {
    {TERRAIN_MOUNTAINS, GLYPH_BOULDER, 6, 50, {0.42, 0.24}, 0.028, 1},
    {TERRAIN_MOUNTAINS, GLYPH_GRASS, 7, 14, {0.6, 0.4}, 0.005, 0},
    {TERRAIN_MOUNTAINS, GLYPH_SAND, 10, 16, {0.45, 0.3}, 0.01, 0},
    {TERRAIN_HILLS, GLYPH_BOULDER, 7, 30, {0.42, 0.25}, 0.012, 1},
    {TERRAIN_FOREST, GLYPH_FERN, 16, 32, {0.42, 0.3}, 0.02, 1},
    {TERRAIN_FOREST, GLYPH_TOADSTOOL, 7, 14, {0.45, 0.3}, 0.004, 0.6},
    {TERRAIN_FOREST, GLYPH_BOULDER, 5, 16, {0.5, 0.3}, 0.003, 0},
    {TERRAIN_FOREST, GLYPH_GRASS, 6, 10, {0.8, 0.6}, 0.008, 0},
    {TERRAIN_SWAMP, GLYPH_TUFT, 15, 28, {0.48, 0.28}, 0.04, 0.9},
    {TERRAIN_SWAMP, GLYPH_TOADSTOOL, 6, 11, {0.45, 0.3}, 0.001, 0},
    {TERRAIN_DESERT, GLYPH_BOULDER, 5, 20, {0.5, 0.3}, 0.004, 1},
    {TERRAIN_DESERT, GLYPH_DUNE, 30, 54, {0.42, 0.12}, 0.012, 0.8},
    {TERRAIN_DESERT, GLYPH_SAND, 10, 16, {0.45, 0.3}, 0.018, 0.4},
    {TERRAIN_ICE, GLYPH_ICE, 18, 40, {0.55, 0.22}, 0.02, 0.8},
    {TERRAIN_PLAIN, GLYPH_BOULDER, 5, 18, {0.5, 0.3}, 0.003, 0.5},
    {TERRAIN_PLAIN, GLYPH_FERN, 12, 20, {0.42, 0.3}, 0.002, 1},
    {TERRAIN_PLAIN, GLYPH_GRASS, 8, 18, {0.5, 0.35}, 0.04, 0.9},
    {TERRAIN_HILLS, GLYPH_GRASS, 7, 14, {0.6, 0.4}, 0.011, 0.5},
    {TERRAIN_OCEAN, GLYPH_WAVE, 14, 20, {1.2, 0.6}, 0.003, 0.8},
    {0},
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

/* Closer maps than these have no ship, and no serpent. */
enum { SHIP_FEET_A_POINT = 15, SERPENT_FEET_A_POINT = 900 };

static double feet_a_point(const Mapping *mapping)
{
    return 1 / mapping_points(mapping, level_edge(0));
}

static const Planting *plantings_on(const Mapping *mapping)
{
    return feet_a_point(mapping) > 3 ? FROM_AFAR : feet_a_point(mapping) > 0.2 ? FROM_CLOSE : UNDERFOOT;
}

static double size_on(const Mapping *mapping)
{
    if (!mapping->home)
        return CLAMP(mapping->edge / 300, 0.52, 1);
    /* They grow through the last zooms before a closer planting takes over. */
    return plantings_on(mapping) == FROM_AFAR ? CLAMP(1.85 - 0.12 * log2(feet_a_point(mapping)), 1, 1.6) : 1;
}

static double grain_at(const Sower *sower, Vec point)
{
    const Spot spot = mapping_spot(&sower->survey->mapping, point);
    return (double)noise_at(&sower->grain, sower->survey->world->landform.seed, spot, ALL_OCTAVES)
           / (double)WHOLE;
}

/* Peaks are highest along the true crest; and within a range, along the crests of the grain. */
static double prominence(const Ground *ground, double grain, double luck)
{
    const double height = (double)(ground->relief - hundredths(MOUNTAIN_RELIEF)) / (double)hundredths(16);
    const double crest = MAX(1 - fabs(grain) * 4.2, 0);
    return (0.6 + 0.4 * CLAMP(height, 0, 1)) * crest * (0.7 + 0.3 * luck);
}

/* The glens between the crests of a broad range are left open, or it would be one grey mass. A true range
 * keeps its outline, while an outcrop among other terrain may fray. */
static bool is_glen(const Sower *sower, Vec at)
{
    int32_t sides = 0;
    for (int32_t i = 0; i < 4; i++) {
        const Vec beside = {at.x + (i % 2 ? 14 : -14) * sower->size, at.y + (i / 2 ? 14 : -14) * sower->size};
        sides += survey_ground(sower->survey, beside)->terrain == TERRAIN_MOUNTAINS;
    }
    return sides >= (survey_ground(sower->survey, at)->relief > hundredths(MOUNTAIN_RELIEF) ? 4 : 2);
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
    const Seedling seedling = {
        at, planting->kind == GLYPH_MOUNTAIN ? prominence(ground, grain, luck) : luck * luck * luck * luck,
        random_next(&random)};
    if (planting->kind != GLYPH_MOUNTAIN || seedling.rank > 0 || !is_glen(sower, at))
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
    const double width =
        planting->least_width + (planting->most_width - planting->least_width) * seedling->rank;
    Glyph glyph = {planting->kind, seedling->at, width * sower->size, seedling->quirk};
    const Ground *ground = survey_ground(sower->survey, seedling->at);
    const int64_t warmth = ground->warmth + hundredths((int64_t)(seedling->quirk % 17) - 8);
    if (glyph.kind == GLYPH_MOUNTAIN && warmth < 0) {
        glyph.kind = GLYPH_SNOW_PEAK;
    } else if (glyph.kind == GLYPH_BROADLEAF && warmth < hundredths(42)) {
        glyph.kind = GLYPH_CONIFER;
        glyph.width *= 0.85;
    } else if (glyph.kind == GLYPH_BROADLEAF && warmth > hundredths(80)
               && planting->terrain == TERRAIN_PLAIN) {
        glyph.kind = GLYPH_PALM;
        glyph.width *= 1.25;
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
    return (terrain_is_water(survey_ground(sower->survey, glyph->foot)->terrain) ? inland < -22 * sower->size
                                                                                 : inland > 0)
           && survey_shows_box(sower->survey, box_grown(glyph_bounds(glyph), 0.5));
}

static void plant(const Sower *sower, const Planting *planting, const Glyph *glyph)
{
    const double slender = glyph->kind == GLYPH_CONIFER ? 1.3 : 1;
    const Box room = box_about(glyph->foot, planting->elbow_room.x * glyph->width * slender,
                               planting->elbow_room.y * glyph->width * slender * slender);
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

/* A ship, and then a serpent, each in the most open water that is left. */
static void launch(const Sower *sower, GlyphKind kind, double width)
{
    const Box frame = sower->survey->mapping.frame;
    const Planting planting = {TERRAIN_OCEAN, kind, .elbow_room = {0.7, 0.9}};
    const int32_t step = 9;
    Glyph best = {0};
    double most_open = width * 1.2;
    for (int32_t row = 0; row * step < box_height(frame); row++) {
        for (int32_t column = 0; column * step < box_width(frame); column++) {
            const Glyph glyph = {kind, {frame.left + column * step, frame.top + row * step}, width, 0};
            const double open = MIN(-field_at(&sower->survey->inland, glyph.foot),
                                    1.3 * mapping_depth(&sower->survey->mapping, glyph.foot));
            if (open > most_open && survey_ground(sower->survey, glyph.foot)->terrain == TERRAIN_OCEAN
                && space_is_free(sower->space, box_grown(glyph_bounds(&glyph), width / 3),
                                 TAKEN_BY_NAME | (sower->survey->mapping.home ? TAKEN_BY_OUTLINE : 0))
                && space_is_free(sower->space, box_grown(glyph_bounds(&glyph), width * 3), TAKEN_BY_FOOT)) {
                most_open = open;
                best = glyph;
            }
        }
    }
    if (best.width > 0)
        plant(sower, &planting, &best);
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

GArray *scatter_glyphs(const Survey *survey, Space *space)
{
    const double size = size_on(&survey->mapping);
    const int32_t octave = mapping_detail(&survey->mapping, 110 * size);
    const Sower sower = {
        survey,
        space,
        g_array_new(FALSE, FALSE, sizeof(Glyph)),
        size,
        {.salt = 21, {octave, MIN(octave + 3, OCTAVES)}, .strength = 100, .persistence = 45}};
    const Planting *plantings = plantings_on(&survey->mapping);
    if (feet_a_point(&survey->mapping) > SHIP_FEET_A_POINT && !survey->explored.values)
        launch(&sower, GLYPH_SHIP, 26 * CLAMP(size, 0.7, 1.2));
    if (feet_a_point(&survey->mapping) > SERPENT_FEET_A_POINT && !survey->explored.values)
        launch(&sower, GLYPH_SERPENT, 44 * CLAMP(size, 0.7, 1.2));
    for (size_t i = 0; plantings[i].most_width > 0; i++)
        sow(&sower, &plantings[i], i);
    g_array_sort(sower.glyphs, compare_depths);
    return sower.glyphs;
}

Glyph scatter_sample(const Mapping *mapping, WorldTerrain terrain)
{
    const Planting *planting = plantings_on(mapping);
    const Planting *chosen = planting;
    double most_cover = 0;
    for (; planting->most_width > 0; planting++) {
        const double cover = planting->density * planting->most_width * planting->most_width;
        if (planting->terrain == terrain && cover > most_cover) {
            most_cover = cover;
            chosen = planting;
        }
    }
    return (Glyph){.kind = chosen->kind, .width = MIN(chosen->least_width * 1.3, 13), .quirk = 3};
}
