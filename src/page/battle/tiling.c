#include "page/battle/tiling.h"

#include "page/battle/ink.h"

/* Offsets are tried a pixel apart for as long as that is quick. */
enum { PIXELS_A_STEP = 96, MOST_PIXELS_A_SIDE = 1500, MOST_SHEETS_TRIED = 40000, HATCHING_WEIGHT = 4 };

/* A grid is easier to put together, so staggered sheets have to save more than this. */
enum { STAGGER_PENALTY_PERCENT = 10 };

static const double WALL_RIM_SQUARES = 0.1;

typedef struct {
    Ink floors, hatching;
    Box bounds;
    Vec window, step;
    double overlap;
} Survey;

static Tiling tiling_new(bool staggered)
{
    return (Tiling){.tiles = g_array_new(FALSE, FALSE, sizeof(Tile)), .staggered = staggered};
}

static guint cost(const Tiling *tiling)
{
    return tiling->tiles->len * (tiling->staggered ? 100 + STAGGER_PENALTY_PERCENT : 100);
}

bool tiling_keep_better(Tiling *best, Tiling trial)
{
    const bool better =
        !best->tiles
        || (cost(&trial) != cost(best) ? cost(&trial) < cost(best) : trial.blemish < best->blemish);
    GArray *worse = better ? best->tiles : trial.tiles;
    if (worse)
        g_array_unref(worse);
    if (better)
        *best = trial;
    return better;
}

static void add_tile(Tiling *tiling, const Survey *survey, Vec corner, Point place)
{
    const Tile tile = {{corner.x, corner.y, corner.x + survey->window.x, corner.y + survey->window.y}, place};
    g_array_append_val(tiling->tiles, tile);
    tiling->blemish += ink_within(&survey->floors, tile.shown)
                       - (int64_t)HATCHING_WEIGHT
                             * ink_within(&survey->hatching, box_grown(tile.shown, -survey->overlap / 2));
}

/* Along each axis of a grid, even zones are where two sheets overlap, and odd ones belong to one alone. */
typedef struct {
    const Survey *survey;
    Vec first;
    Size size;
    bool *used; /* row by row */
} Grid;

static double zone_start(int32_t zone, double step, double overlap)
{
    const int32_t sheet = zone / 2;
    return sheet * step + (zone % 2 ? overlap : 0);
}

static Vec zone_corner(const Grid *grid, int32_t x, int32_t y)
{
    const Survey *survey = grid->survey;
    return vec_add(grid->first, (Vec){zone_start(x, survey->step.x, survey->overlap),
                                      zone_start(y, survey->step.y, survey->overlap)});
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
    return ink_within(&grid->survey->floors, (Box){corner.x, corner.y, opposite.x, opposite.y}) > 0;
}

/* Zones with no choice of sheet go first, and then those with a choice of two, and of four. */
static Tiling grid_from(const Survey *survey, Vec first, Size size)
{
    static const Point FIRST_ZONES[] = {{1, 1}, {0, 1}, {1, 0}, {0, 0}};
    g_autofree bool *used = g_new0(bool, (gsize)size.width *(gsize)size.height);
    const Grid grid = {survey, first, size, used};
    for (size_t pass = 0; pass < G_N_ELEMENTS(FIRST_ZONES); pass++)
        for (int32_t y = FIRST_ZONES[pass].y; y <= 2 * size.height; y += 2)
            for (int32_t x = FIRST_ZONES[pass].x; x <= 2 * size.width; x += 2)
                if (needs_sheet(&grid, x, y))
                    *sheet_at(&grid, x, y) = true;
    Tiling tiling = tiling_new(false);
    for (int32_t y = 0; y < size.height; y++)
        for (int32_t x = 0; x < size.width; x++)
            if (used[y * size.width + x])
                add_tile(&tiling, survey, zone_corner(&grid, 2 * x, 2 * y), (Point){x, y});
    return tiling;
}

/* One row of staggered sheets, or one column, for which x and y change places. */
typedef struct {
    const Survey *survey;
    bool upright;
    int32_t number;
    double top;
    int32_t count; /* of its sheets so far */
} Course;

static Vec turned(const Course *course, Vec at)
{
    return course->upright ? (Vec){at.y, at.x} : at;
}

/* A course answers for the nearer half of each overlap. */
static bool has_ink(const Course *course, double from, double to)
{
    const Survey *survey = course->survey;
    const double top = course->top + survey->overlap / 2;
    const Vec corner = turned(course, (Vec){from, top});
    const Vec opposite = turned(course, (Vec){to, top + turned(course, survey->step).y});
    return ink_within(&survey->floors, (Box){corner.x, corner.y, opposite.x, opposite.y}) > 0;
}

/* Lays overlapping sheets until the ink that begins at `start` ends, and centres them on it, unless that
 * comes so near to `clear`, where the last run ended, that the two had better join. Returns where they end.
 */
static double lay_run(Tiling *tiling, Course *course, double start, double clear)
{
    const Survey *survey = course->survey;
    const double pixel = survey->floors.pixel;
    const double step = turned(course, survey->step).x;
    int32_t count = 1;
    while (has_ink(course, start + count * step + survey->overlap,
                   start + count * step + survey->overlap + pixel))
        count++;
    const double end = start + count * step + survey->overlap;
    double slack = 0;
    while (!has_ink(course, end - slack - pixel, end))
        slack += pixel;
    const double joined = start - clear + survey->overlap;
    const double shift =
        joined <= slack && joined <= slack / 2 + 2 * survey->overlap ? joined : MIN(slack / 2, start - clear);
    for (int32_t i = 0; i < count; i++, course->count++)
        add_tile(tiling, survey, turned(course, (Vec){start - shift + i * step, course->top}),
                 course->upright ? (Point){course->number, course->count}
                                 : (Point){course->count, course->number});
    return end - shift;
}

static Tiling stagger_from(const Survey *survey, Vec first, Size size, bool upright)
{
    Tiling tiling = tiling_new(true);
    const double pixel = survey->floors.pixel;
    for (int32_t number = 0; number < (upright ? size.width : size.height); number++) {
        Course course = {survey, upright, number, 0, 0};
        course.top = turned(&course, first).y + number * turned(&course, survey->step).y;
        const double left = turned(&course, survey->floors.corner).x;
        double clear = -INFINITY;
        for (int32_t i = 0; i < (upright ? survey->floors.size.height : survey->floors.size.width); i++) {
            const double at = left + i * pixel;
            if (at + pixel > clear && has_ink(&course, at + pixel / 4, at + pixel / 2))
                clear = lay_run(&tiling, &course, at, clear);
        }
    }
    return tiling;
}

/* So that names start from A and 1. */
static void renumber(GArray *tiles)
{
    Point least = {G_MAXINT32, G_MAXINT32};
    EACH_VALUE (const Tile, tile, tiles)
        least = (Point){MIN(least.x, tile->place.x), MIN(least.y, tile->place.y)};
    EACH_VALUE (Tile, tile, tiles)
        tile->place = (Point){tile->place.x - least.x, tile->place.y - least.y};
}

static Tiling search(const Survey *survey)
{
    const Box bounds = survey->bounds;
    const Size size = {(int32_t)ceil(box_width(bounds) / survey->step.x) + 1,
                       (int32_t)ceil(box_height(bounds) / survey->step.y) + 1};
    const int32_t tries =
        (int32_t)CLAMP(sqrt(MOST_SHEETS_TRIED / ((double)size.width * size.height)), 2, PIXELS_A_STEP);
    Tiling best = {0};
    for (int32_t y = 0; y < tries; y++)
        for (int32_t x = 0; x < tries; x++) {
            const Vec first = {bounds.left - survey->step.x * x / tries,
                               bounds.top - survey->step.y * y / tries};
            tiling_keep_better(&best, grid_from(survey, first, size));
            if (x == y) {
                tiling_keep_better(&best, stagger_from(survey, first, size, false));
                tiling_keep_better(&best, stagger_from(survey, first, size, true));
            }
        }
    return best;
}

Tiling tiling_find(const MapSpec *map, Vec window, double overlap)
{
    const double margin = MAX(map_margin(map->style) / 2, 2 * WALL_RIM_SQUARES);
    const Box bounds = project_box((Projection){.scale = map->scale}, box_grown(map->plan->bounds, margin));
    const Vec step = {window.x - overlap, window.y - overlap};
    const double pixel = MAX(MIN(step.x, step.y) / PIXELS_A_STEP,
                             MAX(box_width(bounds), box_height(bounds)) / MOST_PIXELS_A_SIDE);
    const Survey survey = {ink_new(map, bounds, pixel, WALL_RIM_SQUARES),
                           ink_new(map, bounds, pixel, margin),
                           bounds,
                           window,
                           step,
                           overlap};
    const Tiling best = search(&survey);
    g_free(survey.floors.sums);
    g_free(survey.hatching.sums);
    renumber(best.tiles);
    return best;
}
