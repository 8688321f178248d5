/* What the searches for a tiling share. Lengths are in points from the plan's (0, 0). */
#pragma once

#include "page/battle/tiling.h"

/* A coarse picture of a map. For each pixel it holds the count of inked ones above and to its left, so that
 * any box is counted at once. */
typedef struct {
    Size size;
    Box bounds;
    double pixel;
    int32_t *floors;   /* with their walls */
    int32_t *hatching; /* and what lies round them */
    double overlap;
} Survey;

Survey survey_new(const MapSpec *map, double pixel, double overlap);
void survey_clear(Survey *survey);

/* Whether the box touches a pixel with floor or wall in it. */
bool survey_finds_floor(const Survey *survey, Box box);

typedef struct {
    GArray *tiles;   /* Tile */
    bool staggered;  /* like bricks, and not in a grid */
    int64_t blemish; /* settles ties */
} Tiling;

Tiling tiling_new(bool staggered);
void tiling_add(Tiling *tiling, const Survey *survey, Vec corner, Vec window, Point place);

/* Frees the worse of the two. `best` may have no tiles yet. */
void tiling_keep_better(Tiling *best, Tiling trial);

/* Each offers `best` what it finds. Staggered sheets are laid in courses, which are columns if `upright`, and
 * in each of which they show any one of the `windows`. */
void search_grids(Tiling *best, const Survey *survey, Vec window);
void search_staggered(Tiling *best, const Survey *survey, const Vec *windows, int32_t window_count,
                      bool upright);
