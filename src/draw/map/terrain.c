/* An edge of a pool is a shore only where dry floor lies beyond it. Where the pool runs on into another, into
 * the next area's stretch or into the rock, nothing is drawn, and so there is no seam. */
#include "draw/map/terrain.h"

#include "draw/map/art.h"
#include "model/area.h"
#include "plan/line.h"

static const double STEP_SQUARES = 0.14;
static const double JUST_BEYOND_SQUARES = 0.04;
static const double RIPPLE_GAP_SQUARES = 0.17;

enum { TERRAIN_KINDS = 2, SMOOTHING_STEPS = 2, LONGEST_SHORE_STEPS = 200, WIDEST_WITH_WAVES_SQUARES = 100 };

/* All the terrain of one kind on one floor. */
typedef struct {
    const Floor *floor;
    TerrainKind kind;
    GArray *outlines; /* Line */
    GArray *shores;   /* Line */
    GArray *marks;    /* Line: ripples, or the strokes that fall from a rim */
} Body;

struct Shores {
    const Dungeon *dungeon;
    bool unshaded;  /* water has no colour, and so needs more ripples */
    GArray *bodies; /* Body */
};

typedef enum { GROUND_ROCK, GROUND_DRY, GROUND_COVERED } Ground;

static Ground ground_in(const Area *area, TerrainKind kind, Point point)
{
    if (!area || !area_contains(area, point))
        return GROUND_ROCK;
    EACH_VALUE (const Terrain, terrain, area->terrain)
        if (terrain->kind == kind && shape_contains(&terrain->shape, point))
            return GROUND_COVERED;
    return GROUND_DRY;
}

/* Looks on this floor, and through its doorways. */
static Ground ground_at(const Shores *shores, const Body *body, Vec at)
{
    const Area *area = body->floor->area;
    const Point point = point_from_vec(at);
    Ground ground = ground_in(area, body->kind, point);
    EACH (const Portal, portal, area->portals) {
        const Rect mouth = rect_grown(rect_between(portal->ends[0], portal->ends[1]), SQUARE);
        if (ground != GROUND_COVERED
            && (portal->merged || (ground == GROUND_ROCK && rect_contains(mouth, point)))) {
            const Area *next = dungeon_area(shores->dungeon, portal_other_side(portal, area->id));
            const Ground beyond = ground_in(next, body->kind, point);
            ground = MAX(ground, beyond);
        }
    }
    return ground;
}

static void add_line(GArray *lines, const Vec *points, guint count)
{
    Line line = {.points = g_memdup2(points, count * sizeof *points), .count = count, .bounds = BOX_EMPTY};
    for (guint i = 0; i < count; i++)
        line.bounds = box_including(line.bounds, points[i]);
    g_array_append_val(lines, line);
}

/* Adds the points gathered so far as a line, unless there are too few. */
static void end_run(GArray *lines, GArray *run, guint fewest)
{
    if (run->len >= fewest)
        add_line(lines, (const Vec *)run->data, run->len);
    g_array_set_size(run, 0);
}

/* A point on an outline, and the way into the water from it. */
typedef struct {
    Vec at, inward;
    bool on_shore;
} Step;

static GArray *steps_round(const Shores *shores, const Body *body, const Line *outline)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));
    const Box near_floor = box_grown(body->floor->bounds, 1);
    for (uint32_t i = 0; i < outline->count; i++) {
        const Vec from = outline->points[i];
        const Vec along = vec_subtract(line_point(outline, i + 1), from);
        const int32_t count = (int32_t)ceil(vec_length(along) / STEP_SQUARES);
        for (int32_t j = 0; j < count; j++) {
            Step step = {vec_add(from, vec_scale(along, (double)j / count)), vec_right(vec_unit(along)),
                         false};
            const Vec middle = vec_add(step.at, vec_scale(along, 0.5 / count));
            const Vec beyond = vec_add(middle, vec_scale(step.inward, -JUST_BEYOND_SQUARES));
            const Vec within = vec_add(middle, vec_scale(step.inward, JUST_BEYOND_SQUARES));
            step.on_shore = box_contains(near_floor, middle) && ground_at(shores, body, beyond) == GROUND_DRY
                            && ground_at(shores, body, within) == GROUND_COVERED;
            g_array_append_val(steps, step);
        }
    }
    return steps;
}

static const Step *step_at(const GArray *steps, guint index)
{
    return &g_array_index(steps, Step, index % MAX(1, steps->len));
}

static Vec smooth_inward(const GArray *steps, guint index)
{
    Vec sum = {0, 0};
    for (guint i = 0; i < 2 * SMOOTHING_STEPS; i++)
        sum = vec_add(sum, step_at(steps, index + i + SMOOTHING_STEPS * (steps->len - 1))->inward);
    return vec_unit(sum);
}

static void add_shores(Body *body, const GArray *steps, guint fewest_points)
{
    g_autoptr(GArray) run = g_array_new(FALSE, FALSE, sizeof(Vec));
    for (guint i = 0; i <= steps->len; i++) {
        const bool on_shore = i < steps->len && step_at(steps, i)->on_shore;
        if (on_shore || run->len)
            g_array_append_vals(run, &step_at(steps, i)->at, 1);
        if (!on_shore)
            end_run(body->shores, run, fewest_points);
        /* Short lines are skipped on the sheets that do not show them. */
        if (run->len > LONGEST_SHORE_STEPS) {
            end_run(body->shores, run, 2);
            g_array_append_vals(run, &step_at(steps, i)->at, 1);
        }
    }
}

/* Whether there is open water to every side, so that ripples from facing shores never cross. */
static bool is_open_water(const Shores *shores, const Body *body, Vec at, Vec inward, double distance)
{
    const Vec ways[] = {inward, vec_right(inward), vec_scale(vec_right(inward), -1)};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
        if (ground_at(shores, body, vec_add(at, vec_scale(ways[i], distance * (i ? 0.8 : 1.1))))
            == GROUND_DRY)
            return false;
    return ground_at(shores, body, at) == GROUND_COVERED;
}

static void add_ripples(const Shores *shores, Body *body, const GArray *steps, int32_t ring)
{
    g_autoptr(GArray) run = g_array_new(FALSE, FALSE, sizeof(Vec));
    const double distance = RIPPLE_GAP_SQUARES * ring * (1 + 0.08 * ring);
    const double breaks = -0.62 + 0.32 * ring - (shores->unshaded ? 0.25 : 0);
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = step_at(steps, i);
        const Vec inward = smooth_inward(steps, i);
        const Vec at = vec_add(step->at, vec_scale(inward, distance));
        if (step->on_shore
            && smooth_noise(vec_add(vec_scale(at, 2.4), (Vec){7.0 * ring, 0}), SALT_RIPPLE).x > breaks
            && is_open_water(shores, body, at, inward, distance))
            g_array_append_val(run, at);
        else
            end_run(body->marks, run, 3);
    }
    end_run(body->marks, run, 3);
}

/* Small waves on open water, in staggered rows. */
static void add_waves(const Shores *shores, Body *body)
{
    const Box box = body->floor->bounds;
    const double clearance = shores->unshaded ? 0.6 : 0.8;
    for (int32_t row = (int32_t)floor(box.top); row < box.bottom; row++) {
        for (int32_t column = (int32_t)floor(box.left); column < box.right; column++) {
            Random random = random_in_cell(column, row, SALT_RIPPLE);
            const Vec at = vec_add((Vec){column + 0.5, row + 0.5}, random_offset(&random, 0.16));
            if (((row + column) & 1 && !shores->unshaded)
                || !random_percent(&random, shores->unshaded ? 85 : 60)
                || ground_in(body->floor->area, body->kind, point_from_vec(at)) != GROUND_COVERED
                || !is_open_water(shores, body, at, (Vec){0, 1}, clearance)
                || !is_open_water(shores, body, at, (Vec){0, -1}, clearance)
                || vec_length(vec_subtract(at, body->floor->label)) < 0.8)
                continue;
            Vec wave[9];
            for (int i = 0; i < (int)G_N_ELEMENTS(wave); i++)
                wave[i] = vec_add(at, (Vec){(i - 4) * 0.062, 0.035 * sin(i * G_PI * 3 / 8)});
            add_line(body->marks, wave, G_N_ELEMENTS(wave));
        }
    }
}

/* Broken faces of rock that fall from the rim into the dark. */
static void add_cliffs(const Shores *shores, Body *body, const GArray *steps)
{
    for (guint first = 0, last = 1; first < steps->len; first = last++) {
        const Step *step = step_at(steps, first);
        Random random = random_at(step->at, SALT_RIM);
        if (!step->on_shore)
            continue;
        while (last < steps->len && last < first + 3 && step_at(steps, last)->on_shore
               && random_percent(&random, 45))
            last++;
        const Vec inward = smooth_inward(steps, (first + last) / 2);
        double fall = random_range(&random, 0.2, 0.55);
        while (fall > 0.1
               && ground_at(shores, body, vec_add(step->at, vec_scale(inward, 2.8 * fall))) == GROUND_DRY)
            fall *= 0.75;
        const Vec end = step_at(steps, last)->at;
        const double short_side = random_range(&random, 0.6, 1);
        const Vec face[] = {
            step->at,
            step_at(steps, (first + last) / 2)->at,
            end,
            vec_add(vec_between(end, step->at, 0.1), vec_scale(inward, fall * short_side)),
            vec_add(vec_between(step->at, end, 0.1), vec_scale(inward, fall * (1.6 - short_side))),
            step->at};
        add_line(body->marks, face, G_N_ELEMENTS(face));
    }
}

static void follow_edge(const Shores *shores, Body *body, const Line *edge)
{
    g_autoptr(GArray) steps = steps_round(shores, body, edge);
    /* A stream that only crosses a threshold aslant leaves no shore along it. */
    add_shores(body, steps, edge->closed ? 2 : 4);
    if (body->kind == TERRAIN_CHASM)
        add_cliffs(shores, body, steps);
    for (int32_t ring = 1; body->kind == TERRAIN_WATER && ring <= 2; ring++)
        add_ripples(shores, body, steps, ring);
}

static void add_body(Shores *shores, const Floor *floor, TerrainKind kind)
{
    Body body = {floor, kind, line_array_new(), line_array_new(), line_array_new()};
    EACH_VALUE (const Terrain, terrain, floor->area->terrain) {
        if (terrain->kind == kind) {
            const Line outline = line_from_shape(&terrain->shape);
            g_array_append_val(body.outlines, outline);
            follow_edge(shores, &body, &outline);
        }
    }
    /* Water that stops at an open doorway has its shore there. */
    EACH (const Portal, portal, floor->area->portals)
        if (body.outlines->len && portal->kind <= PORTAL_ARCH && !portal->merged && !portal->secret)
            follow_edge(
                shores, &body,
                &(Line){.points = (Vec[]){vec_from_point(portal->ends[0]), vec_from_point(portal->ends[1])},
                        .count = 2});
    const double area = box_width(floor->bounds) * box_height(floor->bounds);
    if (kind == TERRAIN_WATER && body.outlines->len && sqrt(area) <= WIDEST_WITH_WAVES_SQUARES)
        add_waves(shores, &body);
    g_array_append_val(shores->bodies, body);
}

static void clear_body(void *data)
{
    Body *body = data;
    g_array_unref(body->outlines);
    g_array_unref(body->shores);
    g_array_unref(body->marks);
}

Shores *shores_new(const Plan *plan, const Style *style)
{
    Shores *shores = g_new(Shores, 1);
    *shores = (Shores){plan->dungeon, !colour_shows(style->shade), g_array_new(FALSE, FALSE, sizeof(Body))};
    g_array_set_clear_func(shores->bodies, clear_body);
    EACH_VALUE (const Floor, floor, plan->floors)
        for (int kind = 0; floor->area->terrain->len && kind < TERRAIN_KINDS; kind++)
            add_body(shores, floor, (TerrainKind)kind);
    return shores;
}

void shores_free(Shores *shores)
{
    g_array_unref(shores->bodies);
    g_free(shores);
}

static Layer layer_of(const Body *body)
{
    return body->kind == TERRAIN_WATER ? LAYER_FLOOR : LAYER_PROPS;
}

static void draw_lines(const Easel *easel, Brush brush, const GArray *lines)
{
    brush_slacken(&brush, easel, 0.05);
    EACH_VALUE (const Line, line, lines) {
        if (!box_overlaps(line->bounds, easel->visible))
            continue;
        brush_trace(&brush, line);
        brush_lift(&brush);
    }
    brush_end(&brush);
}

/* The floor, and a sliver through each doorway: clips that only touch leave a pale hairline between them. */
static cairo_t *clip_to_body(const Easel *easel, const Body *body)
{
    Brush brush = brush_begin(easel, layer_of(body), NIB_FILL, COLOUR_WHITE, 0);
    brush_slacken(&brush, easel, easel->weights.wall / 4);
    trace_floor(&brush, body->floor);
    EACH (const Portal, portal, body->floor->area->portals) {
        const Vec from = vec_from_point(portal->ends[0]);
        const Vec to = vec_from_point(portal->ends[1]);
        const Vec side = vec_scale(vec_right(vec_unit(vec_subtract(to, from))), 0.05);
        if (!portal->merged && !portal->is_false)
            brush_polygon(&brush,
                          (Vec[]){vec_subtract(from, side), vec_subtract(to, side), vec_add(to, side),
                                  vec_add(from, side)},
                          4);
    }
    brush_clip(&brush);
    return brush.cr;
}

static void draw_colour(const Easel *easel, const Body *body)
{
    const Colour colour = body->kind == TERRAIN_WATER ? easel->style->shade : easel->style->chasm;
    draw_lines(easel, brush_begin(easel, layer_of(body), NIB_FILL, colour, 0), body->outlines);
    /* Closes the hairline between shapes that only touch. */
    draw_lines(easel, brush_begin(easel, layer_of(body), NIB_ROUND, colour, easel->weights.prop),
               body->outlines);
}

static void draw_edges(const Easel *easel, const Body *body)
{
    const Colour ink = easel->style->ink;
    const double width = easel->weights.prop;
    if (body->kind == TERRAIN_WATER) {
        draw_lines(easel, brush_begin(easel, LAYER_FLOOR, NIB_ROUND, ink, width * 0.6), body->marks);
        draw_lines(easel, brush_begin(easel, LAYER_FLOOR, NIB_ROUND, ink, width), body->shores);
        return;
    }
    draw_lines(easel, brush_begin(easel, LAYER_PROPS, NIB_OUTLINE, ink, width * 0.55), body->marks);
    draw_lines(easel, brush_begin(easel, LAYER_PROPS, NIB_ROUND, ink, width * 1.5), body->shores);
}

static void draw_bodies(const Easel *easel, const Shores *shores, TerrainKind kind,
                        void (*draw)(const Easel *easel, const Body *body))
{
    EACH_VALUE (const Body, body, shores->bodies) {
        if (body->kind == kind && body->outlines->len && box_overlaps(body->floor->bounds, easel->visible)) {
            cairo_t *clipped = clip_to_body(easel, body);
            draw(easel, body);
            cairo_restore(clipped);
        }
    }
}

void draw_terrain(const Easel *easel, const Shores *shores, TerrainKind kind)
{
    draw_bodies(easel, shores, kind, draw_colour);
}

void draw_shores(const Easel *easel, const Shores *shores, TerrainKind kind)
{
    draw_bodies(easel, shores, kind, draw_edges);
}
