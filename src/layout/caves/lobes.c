#include "layout/caves/lobes.h"

enum {
    LEAST_LOBE_RADIUS = 115,
    RADIUS_A_LOBE = 75,
    ON_STRIKE_PERCENT = 60,
    FISSURE_PERCENT = 45,
    /* Lobes either overlap well or stand well apart: between the two lies a sliver of rock. */
    LEAST_OVERLAP = 40,
    LEAST_PARTING = 50,
};

static bool leaves_sliver(const Lobes *lobes, const Disc *lobe)
{
    const int32_t overlap = -disc_gap(lobes->discs, lobe);
    for (uint32_t i = 2; i < lobes->count; i += 2) {
        const int32_t gap = disc_gap(&lobes->discs[i], lobe);
        if (gap > -LEAST_OVERLAP && gap < LEAST_PARTING && overlap < lobe->radius)
            return true;
    }
    return false;
}

/* Each lobe follows a disc that joins it to its parent, so the even discs are the lobes. */
static void add_lobe(Lobes *lobes, int32_t strike, Random *random)
{
    const Disc parent = lobes->discs[2 * (size_t)random_below(random, (int32_t)MIN(lobes->count / 2 + 1, 3))];
    const int32_t spread = random_percent(random, ON_STRIKE_PERCENT) ? 25 : 90;
    const int32_t end = 180 * random_below(random, 2);
    const int32_t degrees = strike + end + random_between(random, -spread, spread);
    const int32_t radius = parent.radius * random_between(random, 50, 85) / 100;
    const int32_t distance = parent.radius * random_between(random, 75, 115) / 100;
    const Disc lobe = {point_toward(parent.centre, degrees, distance),
                       .radius = MAX(radius, LEAST_LOBE_RADIUS)};
    if (leaves_sliver(lobes, &lobe))
        return;
    lobes->discs[lobes->count++] = (Disc){point_midway(parent.centre, lobe.centre), .radius = lobe.radius};
    lobes->discs[lobes->count++] = lobe;
}

/* A blind crack that curls and narrows, for as long as it draws away from the chamber. */
static void add_fissure(Lobes *lobes, Random *random)
{
    const uint32_t body = lobes->count;
    const Disc *root = &lobes->discs[body - 1];
    int32_t degrees = line_degrees(lobes->discs->centre, root->centre) + random_between(random, -50, 50);
    const int32_t curl = random_between(random, -11, 11);
    const int32_t steps = random_between(random, 5, 9);
    Disc disc = {point_toward(root->centre, degrees, root->radius / 2), .radius = SQUARE};
    int32_t before = INT32_MIN;
    for (int32_t i = 0; i < steps; i++) {
        const int32_t gap = discs_gap(lobes->discs, body, &(Disc){.centre = disc.centre});
        if (gap > 0 && gap < before + DISC_STEP / 2)
            return;
        before = gap;
        lobes->discs[lobes->count++] = disc;
        degrees += curl;
        disc = (Disc){point_toward(disc.centre, degrees, DISC_STEP),
                      .radius = SQUARE - (SQUARE - LEAST_DISC_RADIUS) * (i + 2) / (steps + 1)};
    }
}

Lobes lobes_roll(Random *random, int32_t radius, int32_t strike)
{
    Lobes lobes = {{{.radius = radius}}, 1};
    for (int32_t left = radius / RADIUS_A_LOBE + random_between(random, -1, 1); left > 0; left--)
        add_lobe(&lobes, strike, random);
    if (random_percent(random, FISSURE_PERCENT))
        add_fissure(&lobes, random);
    return lobes;
}

Lobes lobes_hewn(Random *random, int32_t degrees)
{
    const int32_t radius = random_percent(random, 50) ? 2 * SQUARE : 3 * HALF_SQUARE;
    Lobes lobes = {.count = (uint32_t)random_between(random, 3, 6)};
    for (uint32_t i = 0; i < lobes.count; i++)
        lobes.discs[i] = (Disc){point_toward((Point){0, 0}, degrees, (int32_t)i * SQUARE), radius, true};
    return lobes;
}

void lobes_move_to(Lobes *lobes, Point middle)
{
    const Point by = {middle.x - lobes->discs->centre.x, middle.y - lobes->discs->centre.y};
    for (uint32_t i = 0; i < lobes->count; i++)
        lobes->discs[i].centre = point_add(lobes->discs[i].centre, by);
}
