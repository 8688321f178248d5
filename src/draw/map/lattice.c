#include "draw/map/lattice.h"

#include "draw/map/art.h"

/* Askew, so that no row of sites runs along a straight or a diagonal wall. */
static const double SKEW_RADIANS = 0.39;

/* Long walls are taken in pieces, since the box round a diagonal is mostly empty. */
static const double PIECE_SQUARES = 1.5;

static const double SAME_DISTANCE = 1e-7;

static Vec to_lattice(const Lattice *lattice, Vec at)
{
    const double area = vec_cross(lattice->column_step, lattice->row_step);
    return (Vec){vec_cross(at, lattice->row_step) / area, vec_cross(lattice->column_step, at) / area};
}

/* The cells whose sites may lie within `reach` of any of the points or between them. */
static Rect cells_near(const Lattice *lattice, const Vec *points, size_t count, double reach)
{
    Box box = BOX_EMPTY;
    for (size_t i = 0; i < count; i++)
        box = box_including(box, to_lattice(lattice, points[i]));
    box = box_grown(box, (reach + G_SQRT2 * lattice->shake) / (lattice->pitch * sqrt(0.75)));
    const Point first = {(int32_t)ceil(box.left), (int32_t)ceil(box.top)};
    return (Rect){first.x, first.y, (int32_t)floor(box.right) + 1 - first.x,
                  (int32_t)floor(box.bottom) + 1 - first.y};
}

/* Counted from the corner of the extent, so that a cell before it wraps round to far beyond. */
static uint32_t *tile_slot(const Lattice *lattice, Point cell)
{
    const Rect extent = lattice->extent;
    const uint32_t column = (uint32_t)(cell.x - extent.x * TILE_SIDE) / TILE_SIDE;
    const uint32_t row = (uint32_t)(cell.y - extent.y * TILE_SIDE) / TILE_SIDE;
    if (column >= (uint32_t)extent.width || row >= (uint32_t)extent.height)
        return NULL;
    return &lattice->by_place[(size_t)row * (size_t)extent.width + column];
}

static Tile *tile_in(const Lattice *lattice, uint32_t slot)
{
    return slot ? &g_array_index(lattice->store, Tile, slot - 1) : NULL;
}

Tile *lattice_tile(const Lattice *lattice, Point cell)
{
    const uint32_t *slot = tile_slot(lattice, cell);
    return slot ? tile_in(lattice, *slot) : NULL;
}

Site *lattice_site(const Lattice *lattice, Point cell)
{
    Tile *tile = lattice_tile(lattice, cell);
    return tile ? &tile->sites[tile_place(cell)] : NULL;
}

static uint32_t add_tile(Lattice *lattice, Point inside)
{
    const uint32_t slot = lattice->store->len + 1;
    g_array_set_size(lattice->store, slot);
    Tile *tile = tile_in(lattice, slot);
    tile->corner =
        (Point){floor_divide(inside.x, TILE_SIDE) * TILE_SIDE, floor_divide(inside.y, TILE_SIDE) * TILE_SIDE};
    for (int32_t i = 0; i < TILE_SITES; i++) {
        const Point cell = tile_cell(tile, i);
        Random random = random_in_cell(cell.x, cell.y, SALT_SITE);
        const Vec place =
            vec_add(vec_scale(lattice->column_step, cell.x), vec_scale(lattice->row_step, cell.y));
        tile->sites[i] =
            (Site){.at = vec_add(place, random_offset(&random, lattice->shake)), .distance = INFINITY};
    }
    return slot;
}

static Site *make_site(Lattice *lattice, Point cell)
{
    uint32_t *slot = tile_slot(lattice, cell);
    if (slot && !*slot)
        *slot = add_tile(lattice, cell);
    return lattice_site(lattice, cell);
}

/* Where two walls are as near, as at a corner or on a wall that two rooms share, the floor wins. */
static void measure_piece(Lattice *lattice, Vec from, Vec to, double reach)
{
    const Rect cells = cells_near(lattice, (Vec[]){from, to}, 2, reach);
    const Vec heading = vec_unit(vec_subtract(to, from));
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
            Site *site = make_site(lattice, (Point){column, row});
            if (!site)
                continue;
            const double distance = vec_distance_to_segment(site->at, from, to);
            if (distance > reach || distance > site->distance + SAME_DISTANCE)
                continue;
            /* Off the end of a piece, a site only just to its floor side may be in the rock of a sharp
             * corner. */
            const bool on_floor = vec_cross(heading, vec_subtract(site->at, from)) > 0.6 * distance;
            site->on_floor = on_floor || (site->on_floor && distance > site->distance - SAME_DISTANCE);
            site->distance = distance;
            site->deeper = vec_scale(vec_right(heading), -1);
        }
    }
}

static void measure_wall(Lattice *lattice, const Line *wall, double reach)
{
    for (uint32_t i = 0; i < line_segment_count(wall); i++) {
        const Vec from = wall->points[i];
        const Vec to = line_point(wall, i + 1);
        const int32_t pieces = (int32_t)ceil(vec_length(vec_subtract(to, from)) / PIECE_SQUARES);
        for (int32_t piece = 0; piece < pieces; piece++)
            measure_piece(lattice, vec_between(from, to, (double)piece / pieces),
                          vec_between(from, to, (double)(piece + 1) / pieces), reach);
    }
}

static void clear_way_out(Lattice *lattice, const Doorway *doorway, double reach)
{
    const Rect cells = cells_near(lattice, &doorway->centre, 1, doorway->half_width + 2 * reach);
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
            Site *site = lattice_site(lattice, (Point){column, row});
            if (!site)
                continue;
            const Vec offset = vec_subtract(site->at, doorway->centre);
            const double out = -vec_dot(offset, doorway->inward);
            const double aside = fabs(vec_cross(offset, doorway->inward)) - doorway->half_width;
            const bool beyond_passage =
                out > 0 && fabs(vec_cross(site->deeper, doorway->inward)) > 0.7 && aside < reach;
            if (out > -lattice->pitch / 2 && out < reach && (aside < 0 || beyond_passage))
                site->distance = INFINITY;
        }
    }
}

static Rect tiles_over(const Lattice *lattice, Box box, double reach)
{
    const Vec corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.left, box.bottom}, {box.right, box.bottom}};
    const Rect cells = cells_near(lattice, corners, G_N_ELEMENTS(corners), reach);
    return (Rect){floor_divide(cells.x, TILE_SIDE), floor_divide(cells.y, TILE_SIDE),
                  cells.width / TILE_SIDE + 2, cells.height / TILE_SIDE + 2};
}

Lattice *lattice_new(const Plan *plan, const GArray *doorways, double pitch, double shake, double reach)
{
    Lattice *lattice = g_new(Lattice, 1);
    *lattice = (Lattice){.column_step = vec_scale(vec_at_angle(SKEW_RADIANS), pitch),
                         .row_step = vec_scale(vec_at_angle(SKEW_RADIANS + G_PI / 3), pitch),
                         .pitch = pitch,
                         .shake = shake,
                         .store = g_array_new(FALSE, TRUE, sizeof(Tile)),
                         .tiles = g_ptr_array_new()};
    lattice->extent = tiles_over(lattice, plan->bounds, reach);
    const size_t places = (size_t)lattice->extent.width * (size_t)lattice->extent.height;
    lattice->by_place = g_new0(uint32_t, places);
    EACH_VALUE (const Line, wall, plan->walls)
        measure_wall(lattice, wall, reach);
    EACH_VALUE (const Doorway, doorway, doorways)
        if (doorway->outside && !(doorway->signs & SIGN_SECRET))
            clear_way_out(lattice, doorway, reach);
    for (size_t i = 0; i < places; i++)
        if (lattice->by_place[i])
            g_ptr_array_add(lattice->tiles, tile_in(lattice, lattice->by_place[i]));
    return lattice;
}

void lattice_free(Lattice *lattice)
{
    g_ptr_array_unref(lattice->tiles);
    g_array_unref(lattice->store);
    g_free(lattice->by_place);
    g_free(lattice);
}
