#include "page/battle/packing.h"

#include "page/battle/silhouette.h"

/* A sheet is a picture one word wide, so that a piece is tested against it a row at a time. Only the latest
 * sheets are searched for room, which keeps the time in proportion to the pieces. */
enum { COLUMNS = 64, TURNS = 4, MOST_SHEETS_OPEN = 24 };

typedef struct {
    uint64_t *rows;
    Size size;
    int32_t filled;
} Stencil;

typedef struct {
    Piece *piece;
    Stencil turns[TURNS]; /* by quarter turns clockwise; with no rows where it cannot fit that way */
    cairo_matrix_t placements[TURNS];
    int32_t filled;
} Parcel;

typedef struct {
    Vec window;
    Vec cell; /* in points */
    Size size;
    GArray *sheets; /* Stencil */
} Packer;

Box piece_outline(const Piece *piece)
{
    const MapSpec *spec = &piece->fragment->spec;
    return box_grown(project_box((Projection){.scale = spec->scale}, piece->squares), piece_rim(spec));
}

static Stencil stencil_new(Size size)
{
    return (Stencil){.rows = g_new0(uint64_t, (gsize)size.height), .size = size};
}

static void stencil_clear(void *stencil)
{
    g_free(((Stencil *)stencil)->rows);
}

static Stencil stencil_of(const Packer *packer, const Piece *piece, const cairo_matrix_t *placement,
                          Size size)
{
    const MapSpec *spec = &piece->fragment->spec;
    cairo_t *cr = silhouette_context(size);
    cairo_scale(cr, 1 / packer->cell.x, 1 / packer->cell.y);
    cairo_transform(cr, placement);
    path_add_box(cr, piece_outline(piece));
    cairo_clip(cr);
    silhouette_paint(cr, spec->plan, (Projection){.scale = spec->scale}, piece_rim(spec));
    Stencil stencil = stencil_new(size);
    for (int32_t y = 0; y < size.height; y++) {
        const unsigned char *row = silhouette_row(cr, y);
        for (int32_t x = 0; x < size.width; x++) {
            stencil.rows[y] |= (uint64_t)(row[x] != 0) << x;
            stencil.filled += row[x] != 0;
        }
    }
    cairo_destroy(cr);
    return stencil;
}

/* Turned, with its top left corner at the origin. One whose rim is too wide for the window is centred. */
static void turn_parcel(const Packer *packer, Parcel *parcel, int turn)
{
    static const cairo_matrix_t ROTATIONS[TURNS] = {
        {1, 0, 0, 1, 0, 0}, {0, 1, -1, 0, 0, 0}, {-1, 0, 0, -1, 0, 0}, {0, -1, 1, 0, 0, 0}};
    const Box box = box_transformed(piece_outline(parcel->piece), &ROTATIONS[turn]);
    const Vec excess = {MAX(0, box_width(box) - packer->window.x),
                        MAX(0, box_height(box) - packer->window.y)};
    if (MAX(excess.x, excess.y) > 2 * piece_rim(&parcel->piece->fragment->spec))
        return;
    cairo_matrix_t *placement = &parcel->placements[turn];
    *placement = ROTATIONS[turn];
    placement->x0 = -box.left - excess.x / 2;
    placement->y0 = -box.top - excess.y / 2;
    const Size size = {MIN(packer->size.width, (int32_t)ceil(box_width(box) / packer->cell.x)),
                       MIN(packer->size.height, (int32_t)ceil(box_height(box) / packer->cell.y))};
    parcel->turns[turn] = stencil_of(packer, parcel->piece, placement, size);
    parcel->filled = parcel->turns[turn].filled;
}

static bool is_free(const Stencil *sheet, const Stencil *stencil, Point at)
{
    for (int32_t y = 0; y < stencil->size.height; y++)
        if (sheet->rows[at.y + y] & stencil->rows[y] << at.x)
            return false;
    return true;
}

static bool find_room(const Stencil *sheet, const Stencil *stencil, Point *at)
{
    if (!stencil->rows || sheet->filled + stencil->filled > sheet->size.width * sheet->size.height)
        return false;
    for (at->y = 0; at->y + stencil->size.height <= sheet->size.height; at->y++)
        for (at->x = 0; at->x + stencil->size.width <= sheet->size.width; at->x++)
            if (is_free(sheet, stencil, *at))
                return true;
    return false;
}

/* Takes the turn that reaches least far down the sheet. */
static bool place_on(const Packer *packer, Stencil *sheet, Parcel *parcel)
{
    int best = -1;
    Point place = {0};
    for (int turn = 0; turn < TURNS; turn++) {
        Point at = {0};
        if (find_room(sheet, &parcel->turns[turn], &at)
            && (best < 0
                || at.y + parcel->turns[turn].size.height < place.y + parcel->turns[best].size.height)) {
            best = turn;
            place = at;
        }
    }
    if (best < 0)
        return false;
    const Stencil *stencil = &parcel->turns[best];
    for (int32_t y = 0; y < stencil->size.height; y++)
        sheet->rows[place.y + y] |= stencil->rows[y] << place.x;
    sheet->filled += stencil->filled;
    parcel->piece->placement = parcel->placements[best];
    parcel->piece->placement.x0 += place.x * packer->cell.x;
    parcel->piece->placement.y0 += place.y * packer->cell.y;
    return true;
}

/* Returns the sheet. Every piece fits an empty one. */
static int32_t place(const Packer *packer, Parcel *parcel)
{
    GArray *sheets = packer->sheets;
    for (guint i = sheets->len - MIN(sheets->len, MOST_SHEETS_OPEN); i < sheets->len; i++)
        if (place_on(packer, &g_array_index(sheets, Stencil, i), parcel))
            return (int32_t)i;
    Stencil fresh = stencil_new(packer->size);
    place_on(packer, &fresh, parcel);
    g_array_append_val(sheets, fresh);
    return (int32_t)sheets->len - 1;
}

static int larger_first(const void *a, const void *b)
{
    return ((const Parcel *)b)->filled - ((const Parcel *)a)->filled;
}

/* Pieces are sorted a batch at a time, so that neighbours in a large dungeon are on sheets near each other.
 */
static void pack_batch(const Packer *packer, Piece *pieces, guint count, int32_t first_sheet)
{
    g_autoptr(GArray) parcels = g_array_new(FALSE, TRUE, sizeof(Parcel));
    g_array_set_size(parcels, count);
    EACH_VALUE (Parcel, parcel, parcels) {
        parcel->piece = &pieces[parcel_index];
        for (int turn = 0; turn < TURNS; turn++)
            turn_parcel(packer, parcel, turn);
    }
    g_array_sort(parcels, larger_first);
    EACH_VALUE (Parcel, parcel, parcels) {
        parcel->piece->sheet = first_sheet + place(packer, parcel);
        for (int turn = 0; turn < TURNS; turn++)
            stencil_clear(&parcel->turns[turn]);
    }
}

int32_t pack_pieces(GArray *pieces, Vec window, int32_t first_sheet)
{
    const guint batch = 4 * MOST_SHEETS_OPEN;
    const Size size = {COLUMNS, (int32_t)ceil(COLUMNS * window.y / window.x)};
    g_autoptr(GArray) sheets = g_array_new(FALSE, FALSE, sizeof(Stencil));
    g_array_set_clear_func(sheets, stencil_clear);
    const Packer packer = {window, {window.x / size.width, window.y / size.height}, size, sheets};
    for (guint first = 0; first < pieces->len; first += batch)
        pack_batch(&packer, &g_array_index(pieces, Piece, first), MIN(batch, pieces->len - first),
                   first_sheet);
    return (int32_t)sheets->len;
}
