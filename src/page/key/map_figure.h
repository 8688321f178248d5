/* Maps as figures on typeset pages. */
#pragma once

#include "page/packet.h"
#include "page/typeset/flow.h"

/* Levels side by side at one scale, in the grid that makes them largest. */
typedef struct {
    const GPtrArray *plans;
    double scale;    /* points a square */
    Box bounds;      /* of them all, on the page */
    uint32_t across; /* levels to a row */
    Vec cell;        /* the room that each has, in points */
    double caption;  /* how much of its height goes to saying which level it is */
} Spread;

/* `margin` is the squares left round each level's floors. The spread starts at the box's top left. */
Spread spread_fit(const GPtrArray *plans, Box box, double margin, double largest_scale);
Spread spread_of_thumbnails(const GPtrArray *plans, Box box);
void spread_move(Spread *spread, Vec by);
Projection spread_projection(const Spread *spread, uint32_t level);

/* The style with nothing but black lines left of it. It borrows the strings. */
Style outline_style(const Style *style);

typedef struct {
    Spread spread;
    MapSpec spec; /* needs no plan, scale or style */
    Style style;  /* shares its strings with the original */
} MapFigure;

/* A small map in the middle of the box, numbered if the numbers have room. */
#define LEAST_NUMBERED_SCALE 3.3
#define LARGEST_THUMBNAIL_SCALE 12.0
MapFigure thumbnail_figure(const GPtrArray *plans, Box box, MapSpec spec, const Style *style);

void map_figure_draw(const MapFigure *figure, Canvas *canvas);
void flow_place_map(Flow *flow, MapFigure figure);
