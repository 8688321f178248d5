/* Finds room on a chart for a name, so that it touches no other. */
#pragma once

#include "draw/world/chart.h"

typedef struct {
    Chart *chart;
    WorldLore *lore;
    Space *space;
} Scribe;

typedef enum { OVER_ANYTHING, OVER_LAND, OVER_WATER, OVER_TERRAIN } Footing;

/* Where a name would like to be. */
typedef struct {
    Vec at;
    double reach; /* how far from there it may go */
    Footing footing;
    WorldTerrain terrain; /* for OVER_TERRAIN */
    int32_t body;         /* the continent or ocean that it must be on; or 0 */
} Wish;

/* A named triangle with a shorter edge than this is a spot on the map, and no area. */
enum { LEAST_AREA_POINTS = 24 };

/* A size of type that suits a regional map, made to suit this one. */
double chart_type_size(const Chart *chart, double on_region);

/* Finds the spot on the page. Returns false if the chart does not show it. */
bool chart_shows(const Chart *chart, Spot spot, Vec *point);

/* A centred label in the chart's text font, with a halo. */
Label scribe_label(const Scribe *scribe, const char *text, double size);

/* Sets the label exactly where it is. */
void scribe_set(const Scribe *scribe, const Label *label, double angle);

/* These return false when there is no room. The first may break the text into two lines. */
bool scribe_near(const Scribe *scribe, Label label, Wish wish);
bool scribe_beside(const Scribe *scribe, Label label, Box mark);
bool scribe_along(const Scribe *scribe, Label label, Vec from, Vec to);

/* In geography.c. */
void name_geography(const Scribe *scribe);
