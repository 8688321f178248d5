/* Dots that crowd against the walls and thin away into the rock. Each site of a coarse lattice stands for a
 * block of dots, whose depths follow from its own. */
#include "draw/map/lattice.h"
#include "draw/map/rock.h"

enum { DOTS_A_SIDE = 3, DOTS_TO_A_STONE = 90 };

static void stipple_point(Rock *rock, Vec at, double depth, double spacing, Random *random)
{
    const double density = depth > 0 && depth < 1 ? 1.5 * (1 - depth) * (1 - depth) + 0.03 : 0;
    const double roll = random_unit(random);
    if (roll >= density)
        return;
    if (depth > 0.25 && random_below(random, DOTS_TO_A_STONE) == 0)
        rock_add(rock, MARK_STONE, at, vec_add(at, (Vec){spacing * random_range(random, 1.4, 2.4), 0}));
    else
        rock_add(rock, roll < density - 0.62 ? MARK_DOT : MARK_SMALL_DOT, at, at);
}

static void stipple_block(Rock *rock, const Lattice *lattice, const Site *site, double band)
{
    const double spacing = lattice->pitch / DOTS_A_SIDE;
    Random random = random_at(site->at, SALT_STIPPLE);
    /* The drift is deeper in some places than in others. */
    const double drift = band * (0.85 + 0.15 * smooth_noise(site->at, SALT_STIPPLE).x);
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            const Vec place =
                vec_add(vec_scale(lattice->column_step, column), vec_scale(lattice->row_step, row));
            const Vec offset =
                vec_add(vec_scale(place, 1.0 / DOTS_A_SIDE), random_offset(&random, spacing * 0.3));
            const double depth = site_depth(site) + vec_dot(offset, site->deeper);
            stipple_point(rock, vec_add(site->at, offset), depth / drift, spacing, &random);
        }
    }
}

void stipple_rock(Rock *rock, const Plan *plan, const GArray *doorways, double spacing, double band)
{
    g_autoptr(Lattice) lattice = lattice_new(plan, doorways, spacing * DOTS_A_SIDE, 0, band);
    EACH (const Tile, tile, lattice->tiles)
        for (const Site *site = tile->sites; site < tile->sites + TILE_SITES; site++)
            if (isfinite(site->distance) && site_depth(site) > -lattice->pitch)
                stipple_block(rock, lattice, site, band);
}
