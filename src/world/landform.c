#include "world/landform.h"

#include "base/each.h"
#include "base/random.h"

/* A persistence a little over a half gives a coast that is as crooked close up as from afar. */
static const Noise HEIGHT_NOISE = {.salt = 1, {2, OCTAVES}, .strength = 76, .persistence = 59};
static const Noise LAKE_NOISE = {.salt = 2, {3, OCTAVES}, .strength = 46, .persistence = 54};

/* Distances are in hundredths of a face's edge, and heights in hundredths of WHOLE. */
enum { FACE_RADIUS = 74, FACE_HEIGHT = 95, LAKE_BANK_HEIGHT = 44, SQUARE_BITS = 30, DISTANCE_SHIFT = 6 };

typedef struct {
    Position centre;
    int64_t radius, height;
} Swell;

static int64_t squared(int64_t distance)
{
    return (distance >> DISTANCE_SHIFT) * (distance >> DISTANCE_SHIFT);
}

static int64_t swell_at(const Swell *swell, Position at)
{
    if (position_gap(at, swell->centre) >= swell->radius)
        return 0;
    const int64_t distance_squared =
        squared(at.x - swell->centre.x) + squared(at.y - swell->centre.y) + squared(at.z - swell->centre.z);
    const int64_t nearness = (1 << SQUARE_BITS) - distance_squared / (squared(swell->radius) >> SQUARE_BITS);
    if (nearness <= 0)
        return 0;
    return (nearness * nearness >> SQUARE_BITS) * (swell->height >> 10) >> (SQUARE_BITS - 10);
}

static int64_t swells_at(const Landform *landform, SwellKind kind, Spot spot)
{
    const Position at = spot_position(spot);
    int64_t sum = 0;
    EACH_VALUE (const Swell, swell, landform->swells[kind][spot.face])
        sum += swell_at(swell, at);
    return sum;
}

Levels landform_levels(const Landform *landform, Spot spot, Octaves octaves)
{
    Levels levels = {noise_at(&HEIGHT_NOISE, landform->seed, spot, octaves),
                     noise_at(&LAKE_NOISE, landform->seed, spot, octaves)};
    if (octaves.first == 0) {
        levels.height += swells_at(landform, SWELL_HEIGHT, spot);
        levels.lake_bank += swells_at(landform, SWELL_LAKE_BANK, spot) + hundredths(LAKE_BANK_HEIGHT);
    }
    return levels;
}

int64_t landform_sway(int32_t octave)
{
    return 2 * noise_strength(&HEIGHT_NOISE, octave);
}

int64_t landform_relief(const Landform *landform, Spot spot)
{
    return swells_at(landform, SWELL_RELIEF, spot);
}

static void add_swell(Landform *landform, SwellKind kind, Spot spot, int32_t radius, int64_t height)
{
    const Swell swell = {spot_position(spot_settled(spot)), hundredths(radius), height};
    for (int32_t face = 1; face <= FACES; face++)
        if (position_gap(swell.centre, spot_position(face_centre(face))) < swell.radius + hundredths(58))
            g_array_append_val(landform->swells[kind][face], swell);
}

/* Raises a place to a positive `height`, or sinks it to a negative one, unless the noise already has. */
static void pin(Landform *landform, SwellKind kind, Spot spot, int32_t radius, int32_t height)
{
    const Levels levels = landform_levels(landform, spot_settled(spot), ALL_OCTAVES);
    const int64_t lacking = hundredths(height) - (kind == SWELL_HEIGHT ? levels.height : levels.lake_bank);
    if (height > 0 ? lacking > 0 : lacking < 0)
        add_swell(landform, kind, spot, radius, lacking);
}

/* A place up to `reach` hundredths of an edge away on each axis. */
static Spot strayed(Spot spot, int32_t reach, Random *random)
{
    for (int32_t corner = 1; corner < CORNERS; corner++) {
        const int64_t step = hundredths(random_between(random, -reach, reach));
        spot.weight[corner] += step;
        spot.weight[0] -= step;
    }
    return spot;
}

static Spot edge_middle(int32_t face, int32_t corner)
{
    return spot_between(face_tip(face, corner), face_centre(face), 3, 2);
}

/* Faces that share an edge and a kind are joined over it. */
static void pin_face(Landform *landform, const Planet *planet, int32_t face)
{
    const int32_t sign = planet->land[face] ? 1 : -1;
    pin(landform, SWELL_HEIGHT, face_centre(face), 36, sign * 45);
    for (int32_t corner = 0; corner < CORNERS; corner++)
        if (planet->land[face_across(face, corner)] == planet->land[face])
            pin(landform, SWELL_HEIGHT, edge_middle(face, corner), 32, sign * 35);
}

/* Pins a line from a vertex toward the centre of each face there that is land, or of each that is not. */
static void pin_spokes(Landform *landform, const Planet *planet, int32_t vertex, bool land,
                       int32_t first_step)
{
    enum { STEPS = 12 };
    for (int32_t step = STEPS - 1; step >= first_step; step--) {
        for (int32_t face = 1; face <= FACES; face++) {
            const int32_t corner = face_corner(face, vertex);
            if (corner >= 0 && planet->land[face] == land)
                pin(landform, SWELL_HEIGHT,
                    spot_between(face_tip(face, corner), face_centre(face), step, STEPS), 12 + step,
                    land ? 27 : -34);
        }
    }
}

static void raise_island_chain(Landform *landform, const Strait *strait, Random *random)
{
    for (int32_t side = 0; side < 2; side++) {
        const int32_t face = strait->faces[side];
        const Spot tip = face_tip(face, face_corner(face, strait->vertex));
        for (int32_t step = side; step < 4; step++) {
            const Spot island = strayed(spot_between(tip, face_centre(face), step, 8), 2, random);
            pin(landform, SWELL_HEIGHT, island, random_between(random, 3, 5), 14);
        }
    }
}

static void shape_strait(Landform *landform, const Planet *planet, const Strait *strait, Random *random)
{
    if (strait->kind == STRAIT_ISTHMUS) {
        pin_spokes(landform, planet, strait->vertex, false, 4);
        pin_spokes(landform, planet, strait->vertex, true, 0);
        return;
    }
    pin_spokes(landform, planet, strait->vertex, true, strait->kind == STRAIT_OPEN_WATER ? 4 : 7);
    pin_spokes(landform, planet, strait->vertex, false, 0);
    if (strait->kind == STRAIT_ISLAND_CHAIN)
        raise_island_chain(landform, strait, random);
}

/* A cape reaches into each ocean face alongside, to one side of its centre, and ends in islands. */
static void raise_capes(Landform *landform, const Planet *planet, int32_t face, Random *random)
{
    for (int32_t corner = 0; corner < CORNERS; corner++) {
        if (planet->land[face_across(face, corner)])
            continue;
        const Spot aside = face_tip(face, (corner + random_between(random, 1, 2)) % CORNERS);
        const Spot shore = spot_between(edge_middle(face, corner), aside, 1, 4);
        for (int32_t step = 6; step <= 12; step += 2)
            pin(landform, SWELL_HEIGHT, spot_between(face_centre(face), shore, step, 9), 12, 18);
        for (int32_t island = 0; island < 4; island++) {
            const Spot offshore = strayed(spot_between(face_centre(face), shore, 7, 4), 9, random);
            pin(landform, SWELL_HEIGHT, offshore, random_between(random, 4, 7), 14);
        }
    }
}

static void grant_boon(Landform *landform, const Planet *planet, const Repeat *repeat, Random *random)
{
    const Spot centre = face_centre(repeat->face);
    if (repeat->boon == BOON_MOUNTAINS) {
        add_swell(landform, SWELL_RELIEF, centre, 46, hundredths(42));
    } else if (repeat->boon == BOON_CAPES) {
        raise_capes(landform, planet, repeat->face, random);
    } else {
        const Spot sea = spot_between(centre, face_tip(repeat->face, random_below(random, CORNERS)), 3, 10);
        pin(landform, SWELL_HEIGHT, sea, 36, 90);
        pin(landform, SWELL_LAKE_BANK, sea, 22, -70);
    }
}

void landform_init(Landform *landform, const Planet *planet, const char *seed)
{
    Random random = random_stream(seed, "landform", 0, 0);
    landform->seed = random_next(&random);
    for (int32_t kind = 0; kind < SWELL_KINDS; kind++)
        for (int32_t face = 1; face <= FACES; face++)
            landform->swells[kind][face] = g_array_new(FALSE, FALSE, sizeof(Swell));
    for (int32_t face = 1; face <= FACES; face++)
        add_swell(landform, SWELL_HEIGHT, face_centre(face), FACE_RADIUS,
                  hundredths(planet->land[face] ? FACE_HEIGHT : -FACE_HEIGHT));
    for (int32_t face = 1; face <= FACES; face++)
        pin_face(landform, planet, face);
    EACH_VALUE (const Repeat, repeat, planet->repeats)
        grant_boon(landform, planet, repeat, &random);
    bool shaped[VERTICES] = {false};
    EACH_VALUE (const Strait, strait, planet->straits) {
        if (!shaped[strait->vertex])
            shape_strait(landform, planet, strait, &random);
        shaped[strait->vertex] = true;
    }
    /* Last of all, so that nothing can change which faces are land. */
    for (int32_t face = 1; face <= FACES; face++) {
        pin(landform, SWELL_HEIGHT, face_centre(face), 16, planet->land[face] ? 15 : -15);
        pin(landform, SWELL_LAKE_BANK, face_centre(face), 9, 8);
    }
}

void landform_clear(Landform *landform)
{
    for (int32_t kind = 0; kind < SWELL_KINDS; kind++)
        for (int32_t face = 1; face <= FACES; face++)
            g_clear_pointer(&landform->swells[kind][face], g_array_unref);
}
