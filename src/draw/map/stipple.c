/* Dots that crowd against the walls and thin away into the rock. */
#include "draw/map/lattice.h"
#include "draw/map/rock.h"

static void stipple_site(Rock *rock, const Site *site, double spacing, double band)
{
    if (site->on_floor || site->distance > band)
        return;
    Random random = random_at(site->at, SALT_STIPPLE);
    /* The drift is deeper in some places than in others. */
    const double depth = site->distance / (band * (0.85 + 0.15 * smooth_noise(site->at, SALT_STIPPLE).x));
    const double density = depth < 1 ? 1.5 * (1 - depth) * (1 - depth) + 0.03 : 0;
    const double roll = random_unit(&random);
    if (roll >= density)
        return;
    if (depth > 0.25 && random_below(&random, 70) == 0)
        rock_add(rock, MARK_STONE, site->at, vec_add(site->at, (Vec){spacing * random_range(&random, 1.2, 2.2), 0}));
    else
        rock_add(rock, roll < density - 0.62 ? MARK_DOT : MARK_SMALL_DOT, site->at, site->at);
}

void stipple_rock(Rock *rock, const Plan *plan, const GArray *doorways, double spacing, double band)
{
    g_autoptr(Lattice) lattice = lattice_new(plan, doorways, spacing, spacing * 0.3, band);
    EACH (const Tile, tile, lattice->tiles)
        for (int32_t i = 0; i < TILE_SITES; i++)
            stipple_site(rock, &tile->sites[i], spacing, band);
}
