#include "page/battle/survey.h"

#include "page/battle/silhouette.h"

enum { MOST_PIXELS_A_SIDE = 1200, HATCHING_WEIGHT = 4 };

/* A grid is easier to put together, so staggered sheets have to save more than this. */
enum { STAGGER_PENALTY_PERCENT = 10 };

static const double WALL_RIM_SQUARES = 0.1;

static int32_t *count_ink(const Survey *survey, const MapSpec *map, double rim_squares)
{
    const Size size = survey->size;
    const Projection projection = {
        map->scale / survey->pixel,
        vec_scale((Vec){survey->bounds.left, survey->bounds.top}, -1 / survey->pixel)};
    cairo_t *picture = silhouette_context(size);
    silhouette_paint(picture, map->plan, projection, rim_squares * projection.scale);
    int32_t *sums = g_new0(int32_t, (gsize)(size.width + 1) * (gsize)(size.height + 1));
    int32_t *above = sums;
    for (int32_t y = 0; y < size.height; y++, above += size.width + 1) {
        const unsigned char *row = silhouette_row(picture, y);
        for (int32_t x = 0, in_row = 0; x < size.width; x++) {
            in_row += row[x] != 0;
            above[size.width + 2 + x] = above[x + 1] + in_row;
        }
    }
    cairo_destroy(picture);
    return sums;
}

Survey survey_new(const MapSpec *map, double pixel, double overlap)
{
    const double margin = MAX(map_margin(map->style) / 2, 2 * WALL_RIM_SQUARES);
    const Box bounds = project_box((Projection){.scale = map->scale}, box_grown(map->plan->bounds, margin));
    Survey survey = {.bounds = bounds, .overlap = overlap};
    survey.pixel = MAX(pixel, MAX(box_width(bounds), box_height(bounds)) / MOST_PIXELS_A_SIDE);
    survey.size = (Size){(int32_t)ceil(box_width(bounds) / survey.pixel),
                         (int32_t)ceil(box_height(bounds) / survey.pixel)};
    survey.floors = count_ink(&survey, map, WALL_RIM_SQUARES);
    survey.hatching = count_ink(&survey, map, margin);
    return survey;
}

void survey_clear(Survey *survey)
{
    g_free(survey->floors);
    g_free(survey->hatching);
}

static int32_t ink_within(const Survey *survey, const int32_t *sums, Box box)
{
    const double left = (box.left - survey->bounds.left) / survey->pixel + 0.001;
    const double top = (box.top - survey->bounds.top) / survey->pixel + 0.001;
    const double right = (box.right - survey->bounds.left) / survey->pixel + 0.999;
    const double bottom = (box.bottom - survey->bounds.top) / survey->pixel + 0.999;
    const ptrdiff_t stride = survey->size.width + 1;
    const int32_t *upper = sums + stride * (ptrdiff_t)CLAMP(top, 0, survey->size.height);
    const int32_t *lower = sums + stride * (ptrdiff_t)CLAMP(bottom, 0, survey->size.height);
    const ptrdiff_t first = (ptrdiff_t)CLAMP(left, 0, survey->size.width);
    const ptrdiff_t last = (ptrdiff_t)CLAMP(right, 0, survey->size.width);
    return lower[last] - lower[first] - upper[last] + upper[first];
}

bool survey_finds_floor(const Survey *survey, Box box)
{
    return ink_within(survey, survey->floors, box) > 0;
}

Tiling tiling_new(bool staggered)
{
    return (Tiling){.tiles = g_array_new(FALSE, FALSE, sizeof(Tile)), .staggered = staggered};
}

/* Floor under a seam is counted twice, and hatching that is cut off is not counted at all. */
void tiling_add(Tiling *tiling, const Survey *survey, Vec corner, Vec window, Point place)
{
    const Tile tile = {{corner.x, corner.y, corner.x + window.x, corner.y + window.y}, place};
    g_array_append_val(tiling->tiles, tile);
    const int64_t hatching =
        ink_within(survey, survey->hatching, box_grown(tile.shown, -survey->overlap / 2));
    tiling->blemish += ink_within(survey, survey->floors, tile.shown) - HATCHING_WEIGHT * hatching;
}

static guint cost(const Tiling *tiling)
{
    return tiling->tiles->len * (tiling->staggered ? 100 + STAGGER_PENALTY_PERCENT : 100);
}

void tiling_keep_better(Tiling *best, Tiling trial)
{
    const bool better =
        !best->tiles
        || (cost(&trial) != cost(best) ? cost(&trial) < cost(best) : trial.blemish < best->blemish);
    GArray *worse = better ? best->tiles : trial.tiles;
    if (worse)
        g_array_unref(worse);
    if (better)
        *best = trial;
}
