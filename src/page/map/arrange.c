#include "page/map/arrange.h"

static const double LARGEST_SCALE = 108;
static const double SHRINK_STEP = 0.98;

/* Before the map comes down to this share of its full size, an insert is given up. */
static const double LEAST_SHARE = 0.55;

/* As shares of the scale. */
static const double COST_OFF_CENTRE = 0.35; /* for a shift of the whole frame */
static const double COST_OFF_CORNER = 0.03;
static const double COST_TITLE_LOW = 0.12;
static const double COST_HIGH = 0.015;

enum { MOST_CELLS_A_SIDE = 120, STOPS_A_SIDE = 8, SHIFTS = 3 };

/* Where the map has ink, as running totals over a coarse grid, so that any box is tested at once. */
typedef struct {
    Box squares;
    double cell, cells_a_square;
    int32_t columns, rows;
    int32_t *totals; /* of the cells above and to the left; one more column and row than there are cells */
} Cover;

static int32_t *total_at(const Cover *cover, int32_t column, int32_t row)
{
    return &cover->totals[(size_t)row * (size_t)(cover->columns + 1) + (size_t)column];
}

static int32_t cell_along(const Cover *cover, double distance, int32_t cells)
{
    return (int32_t)CLAMP(distance * cover->cells_a_square, 0, cells);
}

static Rect cells_under(const Cover *cover, Box box)
{
    const double round_up = cover->cell * 0.999;
    const int32_t left = cell_along(cover, box.left - cover->squares.left, cover->columns);
    const int32_t top = cell_along(cover, box.top - cover->squares.top, cover->rows);
    return (Rect){left, top,
                  cell_along(cover, box.right - cover->squares.left + round_up, cover->columns) - left,
                  cell_along(cover, box.bottom - cover->squares.top + round_up, cover->rows) - top};
}

static void cover_box(Cover *cover, Box box)
{
    const Rect cells = cells_under(cover, box);
    for (int32_t row = 1; row <= cells.height; row++)
        for (int32_t column = 1; column <= cells.width; column++)
            *total_at(cover, cells.x + column, cells.y + row) = 1;
}

static void cover_floor(Cover *cover, const Floor *floor, double margin)
{
    const double caption_squares = 3;
    EACH (const Link, link, floor->area->links)
        cover_box(cover, box_grown(box_from_rect(link->place), caption_squares));
    if (floor->area->kind == AREA_ROOM) {
        cover_box(cover, box_grown(floor->bounds, margin));
        return;
    }
    /* The box round a winding passage is mostly rock. */
    EACH_VALUE (const Line, outline, floor->outlines)
        for (uint32_t i = 0; i < outline->count; i++)
            cover_box(cover, box_grown(box_including(box_including(BOX_EMPTY, outline->points[i]),
                                                     outline->points[(i + 1) % outline->count]),
                                       margin));
}

static Cover cover_new(const Arrangement *arrangement)
{
    const Box squares = arrangement->squares;
    Cover cover = {.squares = squares,
                   .cell = MAX(0.5, MAX(box_width(squares), box_height(squares)) / MOST_CELLS_A_SIDE)};
    cover.cells_a_square = 1 / cover.cell;
    cover.columns = (int32_t)ceil(box_width(squares) / cover.cell);
    cover.rows = (int32_t)ceil(box_height(squares) / cover.cell);
    cover.totals = g_new0(int32_t, (size_t)(cover.columns + 1) * (size_t)(cover.rows + 1));
    if (arrangement->plan)
        EACH_VALUE (const Floor, floor, arrangement->plan->floors)
            cover_floor(&cover, floor, arrangement->margin);
    else
        cover_box(&cover, squares);
    for (int32_t row = 1; row <= cover.rows; row++)
        for (int32_t column = 1; column <= cover.columns; column++)
            *total_at(&cover, column, row) += *total_at(&cover, column - 1, row)
                                              + *total_at(&cover, column, row - 1)
                                              - *total_at(&cover, column - 1, row - 1);
    return cover;
}

static bool has_ink(const Cover *cover, Box squares)
{
    const Rect cells = cells_under(cover, squares);
    const Point far = {cells.x + cells.width, cells.y + cells.height};
    return *total_at(cover, far.x, far.y) - *total_at(cover, cells.x, far.y)
           != *total_at(cover, far.x, cells.y) - *total_at(cover, cells.x, cells.y);
}

/* One scale and position of the map, with the inserts placed so far. */
typedef struct {
    const Arrangement *arrangement;
    const Cover *cover;
    Projection projection;
    Box boxes[MOST_INSERTS];
    size_t forms[MOST_INSERTS];
    double cost;
} Trial;

static bool is_free(const Trial *trial, size_t placed, Box box)
{
    const Arrangement *arrangement = trial->arrangement;
    for (size_t i = 0; i < placed; i++)
        if (arrangement->inserts[i].form_count
            && box_overlaps(box_grown(box, 1.6 * arrangement->gap), trial->boxes[i]))
            return false;
    return !has_ink(trial->cover, projection_squares(trial->projection,
                                                     box_grown(box, arrangement->gap + arrangement->border)));
}

/* `place` runs from 0 to 1 across the frame and down it. */
static double cost_of_place(const Insert *insert, Vec place, bool wide)
{
    const bool in_corner = (place.x == 0 || place.x == 1) && (place.y == 0 || place.y == 1);
    if (!insert->heads_page)
        return (in_corner ? 0 : COST_OFF_CORNER) + COST_HIGH * (1 - place.y);
    if (place.y > 0)
        return COST_TITLE_LOW + (in_corner ? 0 : COST_TITLE_LOW);
    /* A title that spans most of the page looks lopsided anywhere but in the middle. */
    return place.x == (wide ? 0.5 : 0) ? 0 : in_corner || place.x == 0.5 ? COST_HIGH : 2 * COST_OFF_CORNER;
}

/* The stops round the edge of the frame, clockwise from the top left. */
static Vec stop_on_edge(int32_t stop)
{
    const double along = (double)(stop % STOPS_A_SIDE) / STOPS_A_SIDE;
    const Vec sides[] = {{along, 0}, {1, along}, {1 - along, 1}, {0, 1 - along}};
    return sides[stop / STOPS_A_SIDE];
}

static bool place_insert(Trial *trial, size_t index, double affordable)
{
    const Insert *insert = &trial->arrangement->inserts[index];
    const Box frame = trial->arrangement->frame;
    const double limit = affordable - trial->cost;
    double least = limit;
    for (size_t form = 0; form < insert->form_count; form++) {
        const Vec size = insert->forms[form].size;
        const Vec slack = {box_width(frame) - size.x, box_height(frame) - size.y};
        for (int32_t stop = 0;
             stop < 4 * STOPS_A_SIDE && slack.x >= 0 && slack.y >= 0 && insert->forms[form].cost < least;
             stop++) {
            const Vec place = stop_on_edge(stop);
            const Vec corner = {frame.left + slack.x * place.x, frame.top + slack.y * place.y};
            const Box box = {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
            const double cost = insert->forms[form].cost + cost_of_place(insert, place, size.x > slack.x);
            if (cost < least && is_free(trial, index, box)) {
                least = cost;
                trial->boxes[index] = box;
                trial->forms[index] = form;
            }
        }
    }
    trial->cost += least;
    return least < limit;
}

static bool place_inserts(Trial *trial, double affordable)
{
    for (size_t i = 0; i < MOST_INSERTS; i++)
        if (trial->arrangement->inserts[i].form_count && !place_insert(trial, i, affordable))
            return false;
    return trial->cost < affordable;
}

/* On a grid of quarter points, which keeps the numbers in a vector file short. */
static double tidied(double points)
{
    return points < 4 ? points : floor(points * 4) / 4;
}

static void try_scale(Trial *best, double scale, double cost)
{
    static const double shifts[] = {0, 0.5, -0.5, 0.25, -0.25};
    const Arrangement *arrangement = best->arrangement;
    const Box frame = box_grown(arrangement->frame, -arrangement->border);
    const Vec slack = {box_width(frame) - box_width(arrangement->squares) * scale,
                       box_height(frame) - box_height(arrangement->squares) * scale};
    const Vec centred = vec_subtract(box_centre(frame), vec_scale(box_centre(arrangement->squares), scale));
    for (size_t i = 0; i < SHIFTS * G_N_ELEMENTS(shifts); i++) {
        const Vec shift = {slack.x * shifts[i % SHIFTS], slack.y * shifts[i / SHIFTS]};
        Trial trial = *best;
        trial.projection =
            (Projection){scale, {round((centred.x + shift.x) * 4) / 4, round((centred.y + shift.y) * 4) / 4}};
        trial.cost =
            cost + COST_OFF_CENTRE * (fabs(shift.x) / box_width(frame) + fabs(shift.y) / box_height(frame));
        /* With no slack to speak of, a shift changes nothing. */
        const bool repeats = (i % SHIFTS && slack.x < scale) || (i >= SHIFTS && slack.y < scale);
        if (!repeats && place_inserts(&trial, best->cost))
            *best = trial;
    }
}

static bool try_scales(Arrangement *arrangement, const Cover *cover)
{
    const Projection full =
        projection_fit(arrangement->squares, box_grown(arrangement->frame, -arrangement->border));
    const double largest = MIN(full.scale, LARGEST_SCALE);
    Trial best = {.arrangement = arrangement, .cover = cover, .cost = INFINITY};
    double share = 1;
    while (share > LEAST_SHARE && 1 - share < best.cost) {
        try_scale(&best, tidied(largest * share), 1 - share);
        share *= SHRINK_STEP;
    }
    arrangement->projection = isfinite(best.cost) ? best.projection : full;
    for (size_t i = 0; i < MOST_INSERTS; i++) {
        arrangement->inserts[i].box = best.boxes[i];
        arrangement->inserts[i].chosen = best.forms[i];
    }
    return isfinite(best.cost);
}

void arrange(Arrangement *arrangement)
{
    const Cover cover = cover_new(arrangement);
    for (size_t kept = MOST_INSERTS; !try_scales(arrangement, &cover) && kept > 0; kept--)
        arrangement->inserts[kept - 1].form_count = 0;
    g_free(cover.totals);
}

void insert_add_form(Insert *insert, Vec size, double cost)
{
    if (insert->form_count < MOST_FORMS)
        insert->forms[insert->form_count++] = (Form){size, cost};
}
