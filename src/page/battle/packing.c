#include "page/battle/packing.h"

#include "base/random.h"
#include "page/battle/silhouette.h"

/* A sheet is a picture one word wide, so that a piece is tested against it a row at a time. */
enum { COLUMNS = 64, TURNS = 4 };

/* Packing a batch takes time in the square of its pieces. EFFORT bounds the sum of that over all the tries.
 */
enum { MOST_PIECES_A_BATCH = 120, EFFORT = 400000 };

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

/* Each bit says whether any of the `length` bits from it upward is set. */
static uint64_t smear(uint64_t bits, int length)
{
    for (int done = 1; done < length; done *= 2)
        bits |= bits >> MIN(done, length - done);
    return bits;
}

/* Every shift at which the stencil's row would meet the sheet's, found a run of its cells at a time. */
static uint64_t clashes(uint64_t taken, uint64_t row)
{
    uint64_t shifts = 0;
    while (taken && row) {
        const int start = __builtin_ctzll(row);
        const uint64_t rest = row & (row + ((uint64_t)1 << start));
        shifts |= smear(taken >> start, COLUMNS - __builtin_clzll(row ^ rest) - start);
        row = rest;
    }
    return shifts;
}

static bool find_room(const Stencil *sheet, const Stencil *stencil, Point *at)
{
    if (!stencil->rows || sheet->filled + stencil->filled > sheet->size.width * sheet->size.height)
        return false;
    const int32_t height = stencil->size.height;
    for (at->y = 0; at->y + height <= sheet->size.height; at->y++) {
        uint64_t open = UINT64_MAX >> (stencil->size.width - 1);
        /* From the middle, which is the likeliest part to be in the way. */
        for (int32_t i = 0, y = height / 2; open && i < height; i++, y = y + 1 < height ? y + 1 : 0)
            open &= ~clashes(sheet->rows[at->y + y], stencil->rows[y]);
        if (open) {
            at->x = __builtin_ctzll(open);
            return true;
        }
    }
    return false;
}

/* Takes the turn that reaches least far down the sheet. */
static bool place_on(const Packer *packer, Stencil *sheet, const Parcel *parcel)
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

static GArray *sheets_new(void)
{
    GArray *sheets = g_array_new(FALSE, FALSE, sizeof(Stencil));
    g_array_set_clear_func(sheets, stencil_clear);
    return sheets;
}

/* Returns the sheet. Every piece fits an empty one. */
static int32_t place(const Packer *packer, GArray *sheets, const Parcel *parcel)
{
    EACH_VALUE (Stencil, sheet, sheets)
        if (place_on(packer, sheet, parcel))
            return (int32_t)sheet_index;
    Stencil fresh = stencil_new(packer->size);
    place_on(packer, &fresh, parcel);
    g_array_append_val(sheets, fresh);
    return (int32_t)sheets->len - 1;
}

typedef struct {
    int32_t sheets;
    int64_t unevenness; /* the more there is, the nearer some sheet is to being empty */
} Outcome;

static Outcome pack_in_order(const Packer *packer, const GPtrArray *order, int32_t first_sheet)
{
    g_autoptr(GArray) sheets = sheets_new();
    EACH (const Parcel, parcel, order)
        parcel->piece->sheet = first_sheet + place(packer, sheets, parcel);
    Outcome outcome = {.sheets = (int32_t)sheets->len};
    EACH_VALUE (const Stencil, sheet, sheets)
        outcome.unevenness += (int64_t)sheet->filled * sheet->filled;
    return outcome;
}

static int larger_first(const void *a, const void *b)
{
    return (*(const Parcel *const *)b)->filled - (*(const Parcel *const *)a)->filled;
}

static void swap(GPtrArray *order, int32_t a, int32_t b)
{
    void *held = order->pdata[a];
    order->pdata[a] = order->pdata[b];
    order->pdata[b] = held;
}

/* Starts with the largest first, and keeps each exchange of two pieces that does no harm. */
static void improve_order(const Packer *packer, GPtrArray *order, int32_t tries)
{
    g_ptr_array_sort(order, larger_first);
    Random random = {0};
    Outcome best = pack_in_order(packer, order, 0);
    for (int32_t i = 0; i < tries && best.sheets > 1; i++) {
        const int32_t a = random_below(&random, (int32_t)order->len);
        const int32_t b = random_below(&random, (int32_t)order->len);
        swap(order, a, b);
        const Outcome outcome = pack_in_order(packer, order, 0);
        if (outcome.sheets != best.sheets ? outcome.sheets < best.sheets
                                          : outcome.unevenness >= best.unevenness)
            best = outcome;
        else
            swap(order, a, b);
    }
}

static void parcel_free(void *data)
{
    Parcel *parcel = data;
    for (int turn = 0; turn < TURNS; turn++)
        stencil_clear(&parcel->turns[turn]);
    g_free(parcel);
}

static Parcel *parcel_new(const Packer *packer, Piece *piece)
{
    Parcel *parcel = g_new0(Parcel, 1);
    parcel->piece = piece;
    for (int turn = 0; turn < TURNS; turn++)
        turn_parcel(packer, parcel, turn);
    return parcel;
}

int32_t pack_pieces(GArray *pieces, Vec window, int32_t first_sheet)
{
    const Size size = {COLUMNS, (int32_t)ceil(COLUMNS * window.y / window.x)};
    const Packer packer = {window, {window.x / size.width, window.y / size.height}, size};
    const guint batches = (pieces->len + MOST_PIECES_A_BATCH - 1) / MOST_PIECES_A_BATCH;
    int32_t sheets = 0;
    for (guint batch = 0; batch < batches; batch++) {
        g_autoptr(GPtrArray) order = g_ptr_array_new_with_free_func(parcel_free);
        for (guint i = pieces->len * batch / batches; i < pieces->len * (batch + 1) / batches; i++)
            g_ptr_array_add(order, parcel_new(&packer, &g_array_index(pieces, Piece, i)));
        improve_order(&packer, order,
                      (int32_t)MIN(order->len * order->len, EFFORT / pieces->len / order->len));
        sheets += pack_in_order(&packer, order, first_sheet + sheets).sheets;
    }
    return sheets;
}
