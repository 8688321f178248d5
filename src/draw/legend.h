/* The symbols that a map uses, each beside its name. Lengths are in points. */
#pragma once

#include "draw/cartouche.h"
#include "draw/map.h"

/* What a part of a plan shows. */
typedef struct {
    uint32_t signs; /* of portals */
    uint32_t codes; /* a bit for each */
    bool terrain[2];
    bool props[PROP_KINDS];
    bool overt_props[PROP_KINDS]; /* those of which at least one is not hidden */
} Symbols;

Symbols symbols_in(const MapSpec *map, Box squares);

typedef struct Legend Legend;

/* Without `furniture`, the only props listed are the ways up and down and the traps. */
Legend *legend_new(const Lettering *lettering, const Symbols *symbols, bool furniture);
void legend_free(Legend *legend);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Legend, legend_free)

uint32_t legend_length(const Legend *legend);

/* Entries run down columns of `rows`. An empty legend has no size. */
Vec legend_size(const Legend *legend, uint32_t rows);
void legend_draw(const Legend *legend, uint32_t rows, Canvas *canvas, Vec top_left);
