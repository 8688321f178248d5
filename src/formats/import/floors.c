/* The shapes of a chart's areas: rectangles, figures inscribed in them, or the smooth outlines of caves. */
#include "formats/import/tracing.h"

#include "base/error.h"
#include "model/area.h"

enum { MOST_PIECES_AN_AREA = 5000, MOST_CORNERS = 24, FULL_TURN_DEGREES = 360, CAVE_ROUGHNESS = 24 };

typedef struct {
    const Chart *chart;
    Id id;
} Owner;

static bool is_owned(const void *data, Point cell)
{
    const Owner *owner = data;
    return chart_cell(owner->chart, cell) == owner->id;
}

static bool is_open(const void *chart, Point cell)
{
    return chart_cell(chart, cell) != CELL_ROCK;
}

CellSet trace_open_cells(const Tracing *tracing)
{
    return (CellSet){is_open, tracing->chart, CAVE_ROUGHNESS};
}

GPtrArray *trace_rings(const Tracing *tracing, const Area *area)
{
    const Owner owner = {tracing->chart, area->id};
    return contour_rings((CellSet){.holds = is_owned, .data = &owner},
                         tracing->area_cells->pdata[area->index]);
}

/* Neighbouring caves share their corners exactly, so that they merge without a seam. */
static void add_cave(const Tracing *tracing, Area *area)
{
    const CellSet open = trace_open_cells(tracing);
    g_autoptr(GPtrArray) rings = trace_rings(tracing, area);
    EACH (const GArray, ring, rings) {
        g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
        EACH_VALUE (const CellEdge, edge, ring) {
            if (is_open(tracing->chart, edge_beyond(*edge)))
                g_array_append_vals(points, (Point[]){contour_smooth_start(open, *edge)}, 1);
            else
                contour_add_curve(open, *edge, points);
        }
        area_add_shape(area, shape_polygon(&g_array_index(points, Point, 0), points->len),
                       contour_is_hole(ring) ? SHAPE_ROCK : SHAPE_BODY);
    }
}

static bool is_all_free(const Chart *chart, const bool *covered, Rect cells, Id id)
{
    EACH_CELL (cell, cells)
        if (chart_cell(chart, cell) != id || covered[chart_index(chart, cell)])
            return false;
    return true;
}

static void add_rects(const Tracing *tracing, Area *area, bool *covered)
{
    const Chart *chart = tracing->chart;
    EACH_VALUE (const Point, corner, (const GArray *)tracing->area_cells->pdata[area->index]) {
        if (covered[chart_index(chart, *corner)])
            continue;
        Rect rect = {corner->x, corner->y, 1, 1};
        while (is_all_free(chart, covered, (Rect){rect.x + rect.width, rect.y, 1, 1}, area->id))
            rect.width++;
        while (is_all_free(chart, covered, (Rect){rect.x, rect.y + rect.height, rect.width, 1}, area->id))
            rect.height++;
        EACH_CELL (cell, rect)
            covered[chart_index(chart, cell)] = true;
        area_add_shape(area, shape_rect(rect_scaled(rect, SQUARE)), SHAPE_BODY);
    }
}

/* A corner points north, except that an octagon lies square to the grid. */
static Shape figure_in(Rect box, int32_t corners)
{
    enum { UNIT = 1000, OCTAGON_SIDE = 414 };
    if (corners < 4 || corners > MOST_CORNERS)
        return shape_ellipse(box);
    Point points[MOST_CORNERS];
    const Point centre = rect_centre(box);
    for (int32_t i = 0; i < corners; i++) {
        const Point unit =
            corners == 8 ? point_rotated((Point){i % 2 ? OCTAGON_SIDE : -OCTAGON_SIDE, -UNIT}, i / 2 * 90)
                         : point_rotated((Point){0, -UNIT}, (i * FULL_TURN_DEGREES + corners / 2) / corners);
        points[i] =
            (Point){centre.x + unit.x * box.width / (2 * UNIT), centre.y + unit.y * box.height / (2 * UNIT)};
    }
    return shape_polygon(points, (uint32_t)corners);
}

static void inscribe_figure(const Chart *chart, Area *area)
{
    void *corners = NULL;
    if (area->shapes->len != 1 || !g_hash_table_lookup_extended(chart->corners, area, NULL, &corners))
        return;
    Shape *body = &g_array_index(area->shapes, Shape, 0);
    *body = figure_in(body->bounds, GPOINTER_TO_INT(corners));
}

bool trace_floors(const Tracing *tracing, GError **error)
{
    const Chart *chart = tracing->chart;
    bool *covered = g_new0(bool, (size_t)chart->extent.width *(size_t)chart->extent.height);
    guint most_pieces = 0;
    EACH (Area, area, chart->level->areas) {
        area->natural = chart->natural;
        if (tracing->smooth) {
            add_cave(tracing, area);
        } else {
            add_rects(tracing, area, covered);
            inscribe_figure(chart, area);
        }
        most_pieces = MAX(most_pieces, area->shapes->len);
    }
    g_free(covered);
    return most_pieces <= MOST_PIECES_AN_AREA
           || fail(error, "%s is past the limit of %d pillars and corners in one room", chart->source->name,
                   MOST_PIECES_AN_AREA);
}

/* How far in from the stretch the figure first covers as much of its width as it ever does. */
static int32_t depth_to_figure(const Shape *figure, Rect stretch, Compass inward)
{
    enum { SAMPLES = 20, STEPS = 200, LEAST_STEP = 2, OVERLAP = 3 };
    const Point centre = rect_centre(figure->bounds);
    const int32_t reach = stretch.width ? figure->bounds.height / 2 + ABS(centre.y - stretch.y)
                                        : figure->bounds.width / 2 + ABS(centre.x - stretch.x);
    int32_t best = 0;
    int32_t most_inside = 0;
    for (int32_t depth = 0; depth < reach && most_inside <= SAMPLES;
         depth += MAX(LEAST_STEP, reach / STEPS)) {
        int32_t inside = 0;
        for (int32_t i = 0; i <= SAMPLES; i++) {
            const Point sample = {stretch.x + stretch.width * i / SAMPLES,
                                  stretch.y + stretch.height * i / SAMPLES};
            inside += shape_contains(figure, point_moved(sample, inward, depth));
        }
        if (inside > most_inside) {
            most_inside = inside;
            best = depth;
        }
    }
    return best + OVERLAP;
}

static Rect moved(Rect rect, Compass toward, int32_t by)
{
    const Point corner = point_moved((Point){rect.x, rect.y}, toward, by);
    return (Rect){corner.x, corner.y, rect.width, rect.height};
}

void trace_neck(const Tracing *tracing, Area *area, Rect stretch, Compass outward, int32_t length)
{
    const Shape *body = &g_array_index(area->shapes, Shape, 0);
    const int32_t depth = body->kind == SHAPE_RECT || tracing->smooth
                              ? 0
                              : depth_to_figure(body, stretch, compass_opposite(outward));
    if (depth + length > 0)
        area_add_shape(
            area, shape_rect(rect_union(moved(stretch, outward, -depth), moved(stretch, outward, length))),
            SHAPE_NECK);
}
