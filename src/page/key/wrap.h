/* Fits text in columns round a map, following the map's outline. */
#pragma once

#include "page/key/map_figure.h"

typedef struct {
    const Flow *flow; /* the free part of its page is what there is to fill */
    Galley *text;
    const GPtrArray *plans;
    double margin; /* squares of ink beyond the floors */
} Wrap;

/* The largest map, of at least `least_scale`, that leaves room for the text. Its scale is 0 if there is none.
 */
Spread wrap_fit(const Wrap *wrap, double least_scale);

/* Places the text round a map that it fits. */
void wrap_place_text(const Wrap *wrap, const Spread *map, Flow *flow);
