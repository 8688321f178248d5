/* A map of a world, as a fantasy atlas in ink. It is worked out once, and may be drawn many times. */
#pragma once

#include "draw/cartouche.h"
#include "draw/world/glyphs.h"
#include "draw/world/space.h"
#include "world/lore.h"

typedef struct {
    Lettering lettering;
    Mapping mapping;
    Address focus; /* the triangle that a region is about, which is outlined; or none */
    int32_t level; /* of a triangle that would about fill it */
    bool grid;
    bool for_players;
    const GArray *numbered; /* the WorldSites of the gazetteer; or NULL */
} ChartSpec;

/* Owns its label's text. */
typedef struct {
    Label label;
    double angle;
    bool ringed; /* as a face's number is, to tell it from a site's */
} Caption;

typedef struct {
    ChartSpec spec;
    Survey survey;
    GArray *sites;                /* WorldSite, one for each of the site_glyphs */
    GArray *glyphs, *site_glyphs; /* Glyph */
    GArray *captions;
    GArray *route;             /* Edge */
    GArray *cells;             /* PageTriangle: the address grid */
    Vec rose;                  /* where a region's compass is */
    GPtrArray *ripples;        /* an array of Line for each, outermost last */
    GArray *coasts, *explored; /* Line; the second only for players */
} Chart;

Chart *world_chart_new(WorldLore *lore, const ChartSpec *spec);
void world_chart_free(Chart *chart);
void chart_draw(const Chart *chart, Canvas *canvas);

/* The triangle, with its surroundings, as large as fits the frame. */
Mapping chart_mapping_of(Address focus, Box frame);

/* The WorldSites that any map of the triangle, or of the net for no address, has room to number, in order. */
GArray *chart_numbered_sites(const World *world, Address focus);

/* The proportions of what every map of a triangle shows, in its edges. */
#define REGION_WIDTH 1.8
#define REGION_HEIGHT 1.1

/* In captions.c. Each takes the space that it uses. */
void chart_add_sites(Chart *chart, WorldLore *lore, Space *space);
void chart_add_captions(Chart *chart, WorldLore *lore, Space *space);

/* In waters.c: the coasts, their ripples, the rivers and the edge of what is known. */
void chart_trace_waters(Chart *chart);
void chart_draw_waters(const Chart *chart, Canvas *canvas);
