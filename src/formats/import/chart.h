/* A map as other tools hold it, in whole cells. An importer fills one in, and chart_trace turns it into
 * areas and portals. Places are cells in the importer's own coordinates, and any outside the chart are rock.
 */
#pragma once

#include "formats/import/importer.h"

enum { CHART_MOST_DOORWAYS = 100000 };

/* A cell holds one of these, or the id of its area. */
enum {
    CELL_ROCK = 0,
    CELL_FLOOR = -1, /* of no area yet */
    CELL_DOORWAY = -2,
    CELL_OUTSIDE = -3, /* floor that meets this is an entrance */
};

/* A door that fills a cell. With floor on one side only, it leads outside. */
typedef struct {
    Point cell;
    Portal portal;  /* its kind and state; the material is copied */
    Point facing;   /* optional: a step from the side that a secret is hidden from, toward a door's bar */
    bool has_steps; /* so that the door stands at one end of the cell */
    bool is_recess; /* no door at all, but a niche for stairs */
    bool is_main;   /* the main entrance */
} Doorway;

typedef struct {
    Point cell;   /* the far end, where they leave the level */
    Compass away; /* the way that one faces when leaving by them */
    int32_t length;
    bool up;
} Stairs;

typedef struct {
    Point cell;
    char *mark;
    char *name;
    char *text; /* Markdown, or NULL when it only repeats a mark */
} Note;

typedef struct {
    const Source *source;
    Dungeon *dungeon;
    Level *level;
    Rect extent;
    Id *cells;
    bool natural;
    GArray *doorways;    /* Doorway */
    GArray *stairs;      /* Stairs */
    GArray *props;       /* Prop, in hundredths of a cell */
    GArray *water;       /* Point */
    GArray *notes;       /* Note */
    GHashTable *texts;   /* GString, by where it is to go */
    GHashTable *corners; /* from a room to how many its figure has, or 0 for a circle; it fills a rectangle */
} Chart;

/* All rock, with a margin. Fails past the limit on a side. */
Chart *chart_new(const Source *source, Rect extent, SquareScale square, GError **error);
void chart_free(Chart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chart, chart_free)

static inline size_t chart_index(const Chart *chart, Point cell)
{
    return (size_t)(cell.y - chart->extent.y) * (size_t)chart->extent.width
           + (size_t)(cell.x - chart->extent.x);
}

static inline Id chart_cell(const Chart *chart, Point cell)
{
    return rect_contains(chart->extent, cell) ? chart->cells[chart_index(chart, cell)] : CELL_ROCK;
}

static inline bool chart_is_floor(const Chart *chart, Point cell)
{
    return chart_cell(chart, cell) > 0 || chart_cell(chart, cell) == CELL_FLOOR;
}

void chart_set(Chart *chart, Point cell, Id holds);

/* Row by row. */
#define EACH_CELL(cell, box)                                                                                 \
    for (Point cell = {(box).x, (box).y}; (box).width > 0 && (cell).y < (box).y + (box).height;              \
         ++(cell).x < (box).x + (box).width ? 0 : ((cell).x = (box).x, (cell).y++))

#define EACH_SIDE(side) for (Compass side = NORTH; (side) < COMPASS_POINTS; (side) += 2)

/* The row or column on one side of some cells. */
Rect cells_along(Rect cells, Compass side);

/* Of the floor and the doorways; nothing when there are none. */
Rect chart_floor_bounds(const Chart *chart);

/* A room with no number is given one after the highest. NULL past the limit on rooms. */
Area *chart_add_room(Chart *chart, int32_t number, GError **error);

/* A cell takes one doorway: the last. */
void chart_add_doorway(Chart *chart, Doorway doorway);

/* In a room the text joins its entry, in a passage it marks the spot, and anywhere else it joins the
 * overview. The arguments are copied. */
void chart_add_note(Chart *chart, Point cell, const char *mark, const char *name, const char *text);

/* Adds a paragraph of Markdown, or NULL, to an Entry.written or Overview.written of the chart's dungeon. It
 * arrives there in chart_release. */
void chart_write(const Chart *chart, char **written, const char *paragraph);

/* A room number as it is typed on a map. */
typedef struct {
    Point cell;
    int32_t number;
    int32_t line;
} Label;

/* For a map that does not say what is a room: floor at least two cells wide is, and so is any that holds one
 * of the `labels`. A room with several is shared out among them. */
bool chart_find_rooms(Chart *chart, const GArray *labels, GError **error);

bool chart_trace(Chart *chart, GError **error);

/* Gives up the dungeon, once it is traced. */
Dungeon *chart_release(Chart *chart);
