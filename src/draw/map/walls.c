#include "draw/map/walls.h"

#include "draw/map/art.h"

/* Some of the segments of a line. */
typedef struct {
    const Line *line;
    uint32_t first, count;
    bool natural;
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
    /* A ring is opened where the pen changes, so that none of its square corners is lost. */
    uint32_t start = 0;
    while (line->closed && start < count && !is_natural(corners, line, start))
        start++;
    for (uint32_t done = 0; done < count;) {
        Stretch stretch = {line, start + done, 1, is_natural(corners, line, start + done)};
        while (done + stretch.count < count
               && is_natural(corners, line, stretch.first + stretch.count) == stretch.natural)
            stretch.count++;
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

static void trace_stretch(Brush *brush, const Easel *easel, const Stretch *stretch, Salt salt)
{
    const Line *line = stretch->line;
    const double wobble = easel->style->wobble;
    bool unbroken = true;
    bool drawing = false;
    for (uint32_t i = stretch->first; i < stretch->first + stretch->count; i++) {
        const Vec from = line_point(line, i);
        const Vec to = line_point(line, i + 1);
        /* One line can run round a whole level, most of which is on other sheets. */
        const bool in_sight = box_overlaps(box_including(box_including(BOX_EMPTY, from), to), easel->visible);
        if (in_sight && !drawing)
            brush_move(brush, wobbled(from, wobble, salt));
        if (in_sight)
            brush_wobble(brush, from, to, wobble, salt);
        drawing = in_sight;
        unbroken &= in_sight;
    }
    if (unbroken && line->closed && stretch->count == line->count)
        cairo_close_path(brush->cr);
}

static void stroke_walls(const Easel *easel, const Walls *walls, Nib nib, double width, Salt salt)
{
    Brush brush = brush_begin(easel, LAYER_WALLS, nib, easel->style->ink, width);
    EACH_VALUE (const Stretch, stretch, walls->stretches) {
        const bool round = stretch->natural || easel->style->wobble > 0;
        if (round == (nib == NIB_ROUND) && box_overlaps(stretch->line->bounds, easel->visible)) {
            trace_stretch(&brush, easel, stretch, salt);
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
