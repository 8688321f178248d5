/* A draft is cheap, so one that falls short of the recipe or the play measures is drawn again. */
#pragma once

#include "layout/sketch/sketch.h"

/* All that decides a draft. */
typedef struct {
    Random random;
    int32_t space_percent; /* rooms are to be sized as if the grid were only this much as large */
} Draft;

typedef struct {
    Draft next, best;
    int32_t least_shortfall;
    int32_t drawn, most;
} Drafts;

Drafts drafts_begin(const Site *site);

/* Whether to throw the sketch away and draw another. When none has been good enough, the site's random stream
 * is wound back so that the best comes again. */
bool drafts_reject(Drafts *drafts, const Sketch *sketch);
