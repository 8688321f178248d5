#include "page/battle/tiling.h"

#include "page/battle/silhouette.h"

/* The map is judged as a coarse picture, with offsets tried a pixel apart for as long as that is quick. */
enum { PIXELS_A_STEP = 96, MOST_PIXELS_A_SIDE = 1500, MOST_SHEETS_TRIED = 60000, HATCHING_WEIGHT = 4 };

static const double WALL_RIM_SQUARES = 0.12;

/* For each pixel, the count of inked ones above and to its left, so that any box is counted at once. */
typedef struct {
    int32_t *sums;
    Size size;
    Vec corner;
    double pixel;
} Ink;

static Ink ink_new(const MapSpec *map, Box bounds, double pixel, double rim_squares)
{
    const Size size = {(int32_t)ceil(box_width(bounds) / pixel), (int32_t)ceil(box_height(bounds) / pixel)};
    const Ink ink = {g_new0(int32_t, (gsize)(size.width + 1) * (gsize)(size.height + 1)),
                     size,
                     {bounds.left, bounds.top},
                     pixel};
    const Projection projection = {map->scale / pixel, vec_scale(ink.corner, -1 / pixel)};
    cairo_t *picture = silhouette_context(size);
    silhouette_paint(picture, map->plan, projection, rim_squares * projection.scale);
    int32_t *above = ink.sums;
    for (int32_t y = 0; y < size.height; y++, above += size.width + 1) {
        const unsigned char *row = silhouette_row(picture, y);
        for (int32_t x = 0, in_row = 0; x < size.width; x++) {
            in_row += row[x] != 0;
            above[size.width + 2 + x] = above[x + 1] + in_row;
        }
    }
    cairo_destroy(picture);
    return ink;
}

/* Counts every pixel that the box touches. */
static int32_t ink_within(const Ink *ink, Box box)
{
    const double left = (box.left - ink->corner.x) / ink->pixel;
    const double top = (box.top - ink->corner.y) / ink->pixel;
    const double right = (box.right - ink->corner.x) / ink->pixel + 0.999;
    const double bottom = (box.bottom - ink->corner.y) / ink->pixel + 0.999;
    const ptrdiff_t stride = ink->size.width + 1;
    const int32_t *upper = ink->sums + stride * (ptrdiff_t)CLAMP(top, 0, ink->size.height);
    const int32_t *lower = ink->sums + stride * (ptrdiff_t)CLAMP(bottom, 0, ink->size.height);
    const ptrdiff_t first = (ptrdiff_t)CLAMP(left, 0, ink->size.width);
    const ptrdiff_t last = (ptrdiff_t)CLAMP(right, 0, ink->size.width);
    return lower[last] - lower[first] - upper[last] + upper[first];
}

bool tiling_uses(const Tiling *tiling, int32_t column, int32_t row)
{
    return column >= 0 && column < tiling->columns && row >= 0 && row < tiling->rows
           && tiling->used[row * tiling->columns + column];
}

bool tiling_is_better(const Tiling *a, const Tiling *b)
{
    return a->count != b->count ? a->count < b->count : a->blemish < b->blemish;
}

typedef struct {
    Ink floors, hatching;
    double overlap;
} Survey;

/* Along each axis, even zones are where two sheets overlap, and odd ones belong to one sheet alone. */
static double zone_start(int32_t zone, double first, double step, double overlap)
{
    const int32_t sheet = zone / 2;
    return first + sheet * step + (zone % 2 ? overlap : 0);
}

static Box zone_box(const Tiling *tiling, double overlap, int32_t x, int32_t y)
{
    return (Box){zone_start(x, tiling->first.x, tiling->step.x, overlap),
                 zone_start(y, tiling->first.y, tiling->step.y, overlap),
                 zone_start(x + 1, tiling->first.x, tiling->step.x, overlap),
                 zone_start(y + 1, tiling->first.y, tiling->step.y, overlap)};
}

static bool is_zone_shown(const Tiling *tiling, int32_t x, int32_t y)
{
    return tiling_uses(tiling, x / 2, y / 2) || tiling_uses(tiling, (x - 1) / 2, y / 2)
           || tiling_uses(tiling, x / 2, (y - 1) / 2) || tiling_uses(tiling, (x - 1) / 2, (y - 1) / 2);
}

static void use_sheet_for_zone(Tiling *tiling, int32_t x, int32_t y)
{
    tiling->used[MIN(y / 2, tiling->rows - 1) * tiling->columns + MIN(x / 2, tiling->columns - 1)] = true;
    tiling->count++;
}

/* Zones with no choice of sheet go first, and then those with a choice of two, and of four. */
static void choose_sheets(Tiling *tiling, const Survey *survey)
{
    static const Point FIRST_ZONES[] = {{1, 1}, {0, 1}, {1, 0}, {0, 0}};
    for (size_t pass = 0; pass < G_N_ELEMENTS(FIRST_ZONES); pass++)
        for (int32_t y = FIRST_ZONES[pass].y; y <= 2 * tiling->rows; y += 2)
            for (int32_t x = FIRST_ZONES[pass].x; x <= 2 * tiling->columns; x += 2)
                if (!is_zone_shown(tiling, x, y)
                    && ink_within(&survey->floors, zone_box(tiling, survey->overlap, x, y)))
                    use_sheet_for_zone(tiling, x, y);
}

static int64_t blemish_of(const Tiling *tiling, const Survey *survey)
{
    int64_t blemish = 0;
    for (int32_t y = 0; y <= 2 * tiling->rows; y++)
        for (int32_t x = 0; x <= 2 * tiling->columns; x++) {
            const Box zone = zone_box(tiling, survey->overlap, x, y);
            if (!is_zone_shown(tiling, x, y))
                blemish += (int64_t)HATCHING_WEIGHT * ink_within(&survey->hatching, zone);
            else if (x % 2 == 0 || y % 2 == 0)
                blemish += ink_within(&survey->floors, zone);
        }
    return blemish;
}

/* Drops the empty columns on the left and rows at the top, so that names start from A and 1. */
static void trim(Tiling *tiling)
{
    Point least = {tiling->columns, tiling->rows};
    for (int32_t i = 0; i < tiling->columns * tiling->rows; i++)
        if (tiling->used[i])
            least = (Point){MIN(least.x, i % tiling->columns), MIN(least.y, i / tiling->columns)};
    const Tiling whole = *tiling;
    tiling->columns -= least.x;
    tiling->rows -= least.y;
    tiling->first = vec_add(whole.first, (Vec){least.x * whole.step.x, least.y * whole.step.y});
    for (int32_t i = 0; i < tiling->columns * tiling->rows; i++)
        tiling->used[i] = tiling_uses(&whole, least.x + i % tiling->columns, least.y + i / tiling->columns);
}

static void try_offset(Tiling *best, Tiling trial, const Survey *survey)
{
    trial.used = g_new0(bool, (gsize)trial.columns *(gsize)trial.rows);
    choose_sheets(&trial, survey);
    if (trial.count <= best->count)
        trial.blemish = blemish_of(&trial, survey);
    const bool better = tiling_is_better(&trial, best);
    g_free(better ? best->used : trial.used);
    if (better)
        *best = trial;
}

Tiling tiling_find(const MapSpec *map, Vec window, double overlap)
{
    const double margin = MAX(map_margin(map->style) / 2, 2 * WALL_RIM_SQUARES);
    const Box bounds = project_box((Projection){.scale = map->scale}, box_grown(map->plan->bounds, margin));
    const Vec step = {window.x - overlap, window.y - overlap};
    const double pixel = MAX(MIN(step.x, step.y) / PIXELS_A_STEP,
                             MAX(box_width(bounds), box_height(bounds)) / MOST_PIXELS_A_SIDE);
    const Survey survey = {ink_new(map, bounds, pixel, WALL_RIM_SQUARES), ink_new(map, bounds, pixel, margin),
                           overlap};

    Tiling trial = {.step = step,
                    .columns = (int32_t)ceil(box_width(bounds) / step.x) + 1,
                    .rows = (int32_t)ceil(box_height(bounds) / step.y) + 1};
    const int32_t tries =
        (int32_t)CLAMP(sqrt(MOST_SHEETS_TRIED / ((double)trial.columns * trial.rows)), 2, PIXELS_A_STEP);
    Tiling best = {.count = G_MAXINT32};
    for (int32_t y = 0; y < tries; y++)
        for (int32_t x = 0; x < tries; x++) {
            trial.first = (Vec){bounds.left - step.x * x / tries, bounds.top - step.y * y / tries};
            try_offset(&best, trial, &survey);
        }
    g_free(survey.floors.sums);
    g_free(survey.hatching.sums);
    trim(&best);
    return best;
}
