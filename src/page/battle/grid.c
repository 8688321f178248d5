/* Sheets in rows and columns. */
#include "page/battle/survey.h"

/* Offsets are tried about a pixel apart for as long as that is quick. */
enum { MOST_OFFSETS_A_SIDE = 96, MOST_SHEETS_TRIED = 40000 };

/* Along each axis of a grid, even zones are where two sheets overlap, and odd ones belong to one alone. */
typedef struct {
    const Survey *survey;
    Vec window, first;
    Size size;
    bool *used; /* row by row */
} Grid;

static double zone_start(int32_t zone, double window, double overlap)
{
    const int32_t sheet = zone / 2;
    return sheet * (window - overlap) + (zone % 2 ? overlap : 0);
}

static Vec zone_corner(const Grid *grid, int32_t x, int32_t y)
{
    const Survey *survey = grid->survey;
    return vec_add(grid->first, (Vec){zone_start(x, grid->window.x, survey->overlap),
                                      zone_start(y, grid->window.y, survey->overlap)});
}

static bool *sheet_at(const Grid *grid, int32_t x, int32_t y)
{
    return &grid->used[MIN(y / 2, grid->size.height - 1) * grid->size.width
                       + MIN(x / 2, grid->size.width - 1)];
}

static bool needs_sheet(const Grid *grid, int32_t x, int32_t y)
{
    if (*sheet_at(grid, x, y) || *sheet_at(grid, x - 1, y) || *sheet_at(grid, x, y - 1)
        || *sheet_at(grid, x - 1, y - 1))
        return false;
    const Vec corner = zone_corner(grid, x, y);
    const Vec opposite = zone_corner(grid, x + 1, y + 1);
    return survey_finds_floor(grid->survey, (Box){corner.x, corner.y, opposite.x, opposite.y});
}

/* How many pixels the map is from the middle of its sheets. */
static int64_t eccentricity(const Tiling *tiling, const Survey *survey)
{
    Box covered = survey->bounds;
    EACH_VALUE (const Tile, tile, tiling->tiles)
        covered = box_union(covered, tile->shown);
    return llround(vec_length(vec_subtract(box_centre(covered), box_centre(survey->bounds))) / survey->pixel);
}

/* Zones with no choice of sheet go first, and then those with a choice of two, and of four. */
static Tiling grid_from(const Survey *survey, Vec window, Vec first, Size size)
{
    static const Point FIRST_ZONES[] = {{1, 1}, {0, 1}, {1, 0}, {0, 0}};
    g_autofree bool *used = g_new0(bool, (gsize)size.width *(gsize)size.height);
    const Grid grid = {survey, window, first, size, used};
    for (size_t pass = 0; pass < G_N_ELEMENTS(FIRST_ZONES); pass++)
        for (int32_t y = FIRST_ZONES[pass].y; y <= 2 * size.height; y += 2)
            for (int32_t x = FIRST_ZONES[pass].x; x <= 2 * size.width; x += 2)
                if (needs_sheet(&grid, x, y))
                    *sheet_at(&grid, x, y) = true;
    Tiling tiling = tiling_new(false);
    for (int32_t y = 0; y < size.height; y++)
        for (int32_t x = 0; x < size.width; x++)
            if (used[y * size.width + x])
                tiling_add(&tiling, survey, zone_corner(&grid, 2 * x, 2 * y), window, (Point){x, y});
    tiling.blemish += eccentricity(&tiling, survey);
    return tiling;
}

void search_grids(Tiling *best, const Survey *survey, Vec window)
{
    const Box bounds = survey->bounds;
    const Vec step = {window.x - survey->overlap, window.y - survey->overlap};
    const Size size = {(int32_t)ceil(box_width(bounds) / step.x) + 1,
                       (int32_t)ceil(box_height(bounds) / step.y) + 1};
    const double affordable = sqrt(MOST_SHEETS_TRIED / ((double)size.width * size.height));
    const int32_t tries = (int32_t)CLAMP(affordable, 2, MOST_OFFSETS_A_SIDE);
    for (int32_t y = 0; y < tries; y++)
        for (int32_t x = 0; x < tries; x++) {
            const Vec first = {bounds.left - step.x * x / tries, bounds.top - step.y * y / tries};
            tiling_keep_better(best, grid_from(survey, window, first, size));
        }
}
