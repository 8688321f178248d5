/* Draws a plan. Every page that shows a map, and every format, comes through here. */
#pragma once

#include "draw/style.h"
#include "draw/text.h"
#include "plan/plan.h"

/* From squares to points. */
typedef struct {
    double scale;
    Vec origin; /* where the plan's (0, 0) falls */
} Projection;

static inline Vec project(Projection projection, Vec at)
{
    return vec_add(projection.origin, vec_scale(at, projection.scale));
}

static inline Box project_box(Projection projection, Box squares)
{
    const Vec corner = project(projection, (Vec){squares.left, squares.top});
    const Vec opposite = project(projection, (Vec){squares.right, squares.bottom});
    return (Box){corner.x, corner.y, opposite.x, opposite.y};
}

/* The squares that fall in a part of the page. */
static inline Box projection_squares(Projection projection, Box points)
{
    const double inverse = 1 / projection.scale;
    return project_box((Projection){inverse, vec_scale(projection.origin, -inverse)}, points);
}

/* Points a square at which every line has just its style's width: a grid line of 0.01 is the thinnest that
 * prints. For pictures that have no size on paper. */
#define MAP_NATURAL_SCALE 25.0

/* The projection that centres `squares` in `frame`, as large as it fits. */
Projection projection_fit(Box squares, Box frame);

typedef struct {
    const Plan *plan;
    const Style *style;
    Typesetter *typesetter;
    double scale;   /* points a square, which line weights and hatching adapt to */
    bool numbers;   /* room numbers, passage marks and stair captions */
    bool codes;     /* e, m, m+t ... under the numbers */
    bool thumbnail; /* floors, walls and doors only, for a locator or an overview */
    double subgrid; /* grid lines to a square; 0 means 1. Battle sheets of 10 ft squares have 2. */
    /* Optional: the share of the sheet that the walls would cover if they were a square wide. Lines are
     * lighter on a crowded sheet, which keeps it legible and within its ink. */
    double crowding;
    /* Optional: a fill for an area's floor, as on a territory map. Returns false to leave it white. */
    bool (*tint)(const Area *area, Colour *colour, void *data);
    void *tint_data;
    int32_t threads; /* that may share the hatching of a large map; 0 means 1 */
} MapSpec;

/* A map with its hatching worked out, which can be drawn many times, in whole or in part. */
typedef struct MapArt MapArt;

/* What the spec points to must outlive the art. */
MapArt *map_art_new(const MapSpec *spec);
MapArt *map_art_ref(MapArt *art); /* each reference is freed */
void map_art_free(MapArt *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapArt, map_art_free)

/* Draws with the plan's (0, 0) at `origin`, skipping what canvas_visible leaves out. */
void map_art_draw(MapArt *art, Canvas *canvas, Vec origin);

/* How far, in squares, ink may stray beyond the floors in this style. */
double map_margin(const Style *style);

/* The whole squares that hold all of a map's ink. */
Box map_crop(const Plan *plan, const Style *style);
