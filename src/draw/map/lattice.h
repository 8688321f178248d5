/* Scattered sites in the rock beside the walls. They lie on a shaken triangular lattice that is fixed to the
 * map's coordinates, and only the tiles of it that a wall comes near are ever made. */
#pragma once

#include "draw/map/doors.h"

enum { TILE_SIDE = 4, TILE_SITES = TILE_SIDE * TILE_SIDE };

typedef struct {
    Vec at;
    double distance; /* to the nearest wall; infinite where none is in reach */
    Vec deeper;      /* the unit step from that wall into the rock */
    bool on_floor;
} Site;

typedef struct {
    Point corner;               /* the column and row of its first site */
    uint32_t items[TILE_SITES]; /* for the caller; 0 at first */
    Site sites[TILE_SITES];
} Tile;

typedef struct {
    Vec column_step, row_step;
    double pitch, shake;
    Rect extent;        /* in tiles */
    uint32_t *by_place; /* each tile's place in the store, plus one; 0 where none was needed */
    GArray *store;      /* Tile: one block, which goes back to the system when it is freed */
    GPtrArray *tiles;   /* Tile, row by row */
} Lattice;

/* Sites are `pitch` apart, each moved by up to `shake` on each axis. Ways outside are kept clear. */
Lattice *lattice_new(const Plan *plan, const GArray *doorways, double pitch, double shake, double reach);
void lattice_free(Lattice *lattice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lattice, lattice_free)

/* NULL where no wall comes near. */
Tile *lattice_tile(const Lattice *lattice, Point cell);
Site *lattice_site(const Lattice *lattice, Point cell);

/* Where in its tile a cell is. */
static inline uint32_t tile_place(Point cell)
{
    return (uint32_t)cell.y % TILE_SIDE * TILE_SIDE + (uint32_t)cell.x % TILE_SIDE;
}

static inline Point tile_cell(const Tile *tile, int32_t site)
{
    return (Point){tile->corner.x + site % TILE_SIDE, tile->corner.y + site / TILE_SIDE};
}

/* How far into the rock; negative on a floor. */
static inline double site_depth(const Site *site)
{
    return site->on_floor ? -site->distance : site->distance;
}
