#include "draw/map/walls.h"

#include "draw/map/art.h"

/* One line can run round a whole level, most of which is on other sheets, so lines are cut up. */
enum { MOST_SEGMENTS = 96 };

/* Some of the segments of a line. */
typedef struct {
    const Line *line;
    uint32_t first, count;
    bool natural;
    bool joined; /* it runs on from another */
    Box bounds;
} Stretch;

struct Walls {
    GArray *stretches; /* Stretch */
};

static void *corner_key(Vec at)
{
    return GSIZE_TO_POINTER((gsize)random_at(at, SALT_WALL).state);
}

static GHashTable *cave_corners(const Plan *plan)
{
    GHashTable *corners = g_hash_table_new(NULL, NULL);
    EACH_VALUE (const Floor, floor, plan->floors)
        if (floor->area->natural)
            EACH_VALUE (const Line, outline, floor->outlines)
                for (uint32_t i = 0; i < outline->count; i++)
                    g_hash_table_add(corners, corner_key(outline->points[i]));
    return corners;
}

static bool is_natural(GHashTable *corners, const Line *line, uint32_t segment)
{
    return g_hash_table_size(corners)
           && (g_hash_table_contains(corners, corner_key(line_point(line, segment)))
               || g_hash_table_contains(corners, corner_key(line_point(line, segment + 1))));
}

static void add_stretches(GArray *stretches, GHashTable *corners, const Line *line)
{
    const uint32_t count = line_segment_count(line);
    for (uint32_t done = 0; done < count;) {
        Stretch stretch = {line,     done, 1, is_natural(corners, line, done), done > 0 || line->closed,
                           BOX_EMPTY};
        while (done + stretch.count < count && stretch.count < MOST_SEGMENTS
               && is_natural(corners, line, done + stretch.count) == stretch.natural)
            stretch.count++;
        for (uint32_t i = 0; i <= stretch.count; i++)
            stretch.bounds = box_including(stretch.bounds, line_point(line, done + i));
        g_array_append_val(stretches, stretch);
        done += stretch.count;
    }
}

Walls *walls_new(const Plan *plan)
{
    Walls *walls = g_new(Walls, 1);
    walls->stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
    g_autoptr(GHashTable) corners = cave_corners(plan);
    EACH_VALUE (const Line, line, plan->walls)
        add_stretches(walls->stretches, corners, line);
    return walls;
}

void walls_free(Walls *walls)
{
    g_array_unref(walls->stretches);
    g_free(walls);
}

static void trace_stretch(Brush *brush, const Stretch *stretch, double wobble, Salt salt)
{
    const Line *line = stretch->line;
    const bool is_ring = line->closed && stretch->count == line->count;
    const Vec start = line_point(line, stretch->first);
    cairo_new_sub_path(brush->cr);
    if (stretch->joined && !is_ring && wobble == 0) {
        /* A little of the segment before, to turn the corner. */
        const Vec before = line_point(line, stretch->first + line->count - 1);
        brush_line(brush, vec_between(start, before, 0.5));
    }
    const uint32_t last = stretch->first + stretch->count;
    if (wobble == 0) {
        brush_follow(brush, line, stretch->first, last, (Vec){0, 0});
    } else {
        brush_line(brush, wobbled(start, wobble, salt));
        for (uint32_t i = stretch->first; i < last; i++)
            brush_wobble(brush, line_point(line, i), line_point(line, i + 1), wobble, salt);
    }
    if (is_ring)
        cairo_close_path(brush->cr);
}

void draw_band(const Easel *easel, const Walls *walls, Colour colour)
{
    if (!colour_shows(colour))
        return;
    Brush brush = brush_begin(easel, LAYER_HATCHING, NIB_BROAD, colour,
                              2 * easel->weights.band * easel->projection.scale);
    brush_slacken(&brush, easel, 0.05 * easel->projection.scale);
    brush_divide(&brush);
    EACH_VALUE (const Stretch, stretch, walls->stretches) {
        if (box_overlaps(stretch->bounds, easel->visible)) {
            trace_stretch(&brush, stretch, 0, SALT_WALL);
            brush_lift(&brush);
        }
    }
    brush_end(&brush);
}

static bool casts_shadow(const Line *wall, uint32_t segment, Vec fall)
{
    return vec_cross(vec_subtract(line_point(wall, segment + 1), line_point(wall, segment)), fall) > 0;
}

/* Each run of wall that has its back to the light is swept across the floor. */
static void trace_shadow(Brush *brush, const Stretch *stretch, Vec fall)
{
    const Line *wall = stretch->line;
    const uint32_t end = stretch->first + stretch->count;
    for (uint32_t first = stretch->first; first < end; first++) {
        uint32_t last = first;
        while (last < end && casts_shadow(wall, last, fall))
            last++;
        if (last == first)
            continue;
        cairo_new_sub_path(brush->cr);
        brush_follow(brush, wall, first, last, (Vec){0, 0});
        brush_follow(brush, wall, last, first, fall);
        first = last;
    }
}

void draw_shadows(const Easel *easel, const Walls *walls, const Plan *plan)
{
    if (easel->weights.shadow == 0)
        return;
    const double reach = easel->weights.shadow + easel->style->wall_width / 4;
    cairo_t *clipped = clip_to_floors(easel, LAYER_FLOOR, plan);
    Brush brush = brush_begin(easel, LAYER_FLOOR, NIB_FILL, easel->style->shadow, 0);
    brush_slacken(&brush, easel, easel->weights.wall / 5);
    /* All in one fill, since Cairo writes the whole clip out again for each. */
    EACH_VALUE (const Stretch, stretch, walls->stretches)
        if (box_overlaps(stretch->bounds, easel->visible))
            trace_shadow(&brush, stretch, (Vec){reach, reach});
    brush_end(&brush);
    cairo_restore(clipped);
}

static void stroke_walls(const Easel *easel, const Walls *walls, Nib nib, double width, Salt salt)
{
    Brush brush = brush_begin(easel, LAYER_WALLS, nib, easel->style->ink, width);
    if (nib == NIB_ROUND)
        brush_slacken(&brush, easel, 0.06);
    brush_divide(&brush);
    EACH_VALUE (const Stretch, stretch, walls->stretches) {
        const bool round = stretch->natural || easel->style->wobble > 0;
        if (round == (nib == NIB_ROUND) && box_overlaps(stretch->bounds, easel->visible)) {
            trace_stretch(&brush, stretch, easel->style->wobble, salt);
            brush_lift(&brush);
        }
    }
    brush_end(&brush);
}

void draw_walls(const Easel *easel, const Walls *walls)
{
    if (easel->style->wobble == 0) {
        stroke_walls(easel, walls, NIB_SQUARE, easel->weights.wall, SALT_WALL);
        stroke_walls(easel, walls, NIB_ROUND, easel->weights.wall, SALT_WALL);
        return;
    }
    /* Two lines that stray apart and together make one that swells and thins. */
    const double width = easel->weights.wall * 0.88;
    stroke_walls(easel, walls, NIB_ROUND, width, SALT_WALL);
    stroke_walls(easel, walls, NIB_ROUND, width, SALT_SECOND_WALL);
}
