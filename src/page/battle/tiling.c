#include "page/battle/tiling.h"

#include "page/battle/survey.h"

enum { PIXELS_ACROSS_A_SHEET = 96, MOST_PIXELS_ALONG_A_SHEET = 300 };

/* So that names start from A and 1. */
static void renumber(GArray *tiles)
{
    Point least = {G_MAXINT32, G_MAXINT32};
    EACH_VALUE (const Tile, tile, tiles)
        least = (Point){MIN(least.x, tile->place.x), MIN(least.y, tile->place.y)};
    EACH_VALUE (Tile, tile, tiles)
        tile->place = (Point){tile->place.x - least.x, tile->place.y - least.y};
}

GArray *tiling_find(const MapSpec *map, Vec window, bool may_turn, double overlap)
{
    const Vec windows[] = {window, {window.y, window.x}};
    const int32_t window_count = may_turn ? 2 : 1;
    const double pixel = MAX(MIN(window.x, window.y) / PIXELS_ACROSS_A_SHEET,
                             MAX(window.x, window.y) / MOST_PIXELS_ALONG_A_SHEET);
    Survey survey = survey_new(map, pixel, overlap);
    Tiling best = {0};
    for (int32_t i = 0; i < window_count; i++)
        search_grids(&best, &survey, windows[i]);
    search_staggered(&best, &survey, windows, window_count, false);
    search_staggered(&best, &survey, windows, window_count, true);
    survey_clear(&survey);
    renumber(best.tiles);
    return best.tiles;
}
