#include "plan/line.h"

#include "base/each.h"

#include <stdlib.h>

/* How far a chord may stray from its curve, in squares: a fifth of a point at an inch to the square. */
static const double CURVE_TOLERANCE = 0.003;
/* Ends meet when they agree to this many parts of a square. */
static const double JOIN_PARTS = 400;
static const double STRAIGHT_RADIANS = 1e-9;

enum { NO_EDGE = -1 };

double line_enclosed(const Line *ring)
{
    double twice = 0;
    for (uint32_t i = 2; i < ring->count; i++)
        twice += vec_cross(vec_subtract(ring->points[i - 1], ring->points[0]),
                           vec_subtract(ring->points[i], ring->points[0]));
    return twice / 2;
}

static Line line_of(Vec *points, uint32_t count, bool closed)
{
    Line line = {.points = points, .count = count, .closed = closed, .bounds = BOX_EMPTY};
    for (uint32_t i = 0; i < count; i++)
        line.bounds = box_including(line.bounds, points[i]);
    return line;
}

Line line_ring(Vec *points, uint32_t count, bool is_hole)
{
    const Line ring = line_of(points, count, true);
    if ((line_enclosed(&ring) < 0) != is_hole) {
        for (uint32_t i = 0; i < count / 2; i++) {
            const Vec kept = points[i];
            points[i] = points[count - 1 - i];
            points[count - 1 - i] = kept;
        }
    }
    return ring;
}

static Line ellipse_line(Box box)
{
    const Vec centre = box_centre(box);
    const Vec radius = {box_width(box) / 2, box_height(box) / 2};
    const double steps = G_PI * sqrt(fmax(radius.x, radius.y) / (2 * CURVE_TOLERANCE));
    const uint32_t count = 4 * (uint32_t)fmax(3, ceil(steps / 4));
    Vec *points = g_new(Vec, count);
    for (uint32_t i = 0; i < count; i++) {
        const double angle = 2 * G_PI * i / count;
        points[i] = (Vec){centre.x + radius.x * cos(angle), centre.y + radius.y * sin(angle)};
    }
    return line_of(points, count, true);
}

Line line_from_shape(const Shape *shape)
{
    const Box box = box_from_rect(shape->bounds);
    if (shape->kind == SHAPE_ELLIPSE)
        return ellipse_line(box);
    if (shape->kind == SHAPE_RECT) {
        const Vec corners[] = {
            {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
        return line_of(g_memdup2(corners, sizeof corners), G_N_ELEMENTS(corners), true);
    }
    Vec *points = g_new(Vec, shape->point_count);
    for (uint32_t i = 0; i < shape->point_count; i++)
        points[i] = vec_from_point(shape->points[i]);
    return line_ring(points, shape->point_count, false);
}

static void clear_line(void *line)
{
    g_free(((Line *)line)->points);
}

GArray *line_array_new(void)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(lines, clear_line);
    return lines;
}

void edges_add_ring(GArray *edges, const Line *ring)
{
    const guint first = edges->len;
    g_array_set_size(edges, first + ring->count);
    for (uint32_t i = 0; i < ring->count; i++)
        g_array_index(edges, Edge, first + i) =
            (Edge){ring->points[i], ring->points[i + 1 < ring->count ? i + 1 : 0]};
}

static int64_t place_of(Vec point)
{
    return llrint(point.x * JOIN_PARTS) * ((int64_t)1 << 32) + llrint(point.y * JOIN_PARTS);
}

typedef struct {
    int64_t place;
    int32_t edge;
} Start;

typedef struct {
    int32_t next;
    bool follows, used;
} Chain;

static int compare_starts(const void *a, const void *b)
{
    const Start *first = a;
    const Start *second = b;
    return first->place == second->place ? first->edge - second->edge : first->place < second->place ? -1 : 1;
}

static int32_t claim_start(const GArray *starts, int64_t place, Chain *chains)
{
    const Start *all = &g_array_index(starts, Start, 0);
    guint low = 0;
    for (guint high = starts->len; low < high;) {
        const guint middle = (low + high) / 2;
        if (all[middle].place < place)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < starts->len && all[low].place == place; low++) {
        if (!chains[all[low].edge].follows) {
            chains[all[low].edge].follows = true;
            return all[low].edge;
        }
    }
    return NO_EDGE;
}

/* Most edges already follow the one before, so only the others are looked up. */
static Chain *chain_edges(const Edge *edges, int32_t count)
{
    Chain *chains = g_new0(Chain, (size_t)count);
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(Start));
    for (int32_t i = 0; i < count; i++) {
        const Start start = {place_of(edges[i].from), i};
        chains[i].next = NO_EDGE;
        chains[i].follows = i > 0 && place_of(edges[i - 1].to) == start.place;
        if (chains[i].follows)
            chains[i - 1].next = i;
        else
            g_array_append_val(starts, start);
    }
    g_array_sort(starts, compare_starts);
    for (int32_t i = 0; i < count; i++)
        if (chains[i].next == NO_EDGE)
            chains[i].next = claim_start(starts, place_of(edges[i].to), chains);
    return chains;
}

static bool runs_straight_on(Edge before, Edge after)
{
    const Vec one = vec_subtract(before.to, before.from);
    const Vec other = vec_subtract(after.to, after.from);
    return fabs(vec_cross(one, other)) < STRAIGHT_RADIANS * vec_dot(one, other);
}

static Line follow_chain(const Edge *edges, Chain *chains, int32_t first)
{
    uint32_t most = 1;
    int32_t last = first;
    for (int32_t i = first; i != NO_EDGE && !chains[i].used; i = chains[i].next) {
        chains[i].used = true;
        last = i;
        most++;
    }
    const bool closed = chains[last].next == first;
    Vec *points = g_new(Vec, most);
    uint32_t count = 0;
    if (!closed || !runs_straight_on(edges[last], edges[first]))
        points[count++] = edges[first].from;
    for (int32_t i = first; i != last; i = chains[i].next)
        if (!runs_straight_on(edges[i], edges[chains[i].next]))
            points[count++] = edges[i].to;
    if (!closed)
        points[count++] = edges[last].to;
    return line_of(points, count, closed);
}

void edges_join(const GArray *edges, GArray *lines)
{
    const int32_t count = (int32_t)edges->len;
    if (count == 0)
        return;
    const Edge *all = &g_array_index(edges, Edge, 0);
    g_autofree Chain *chains = chain_edges(all, count);
    /* Open lines first, from their true starts; what is left is rings. */
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < count; i++) {
            if (chains[i].used || (pass == 0 && chains[i].follows))
                continue;
            const Line line = follow_chain(all, chains, i);
            if (line.count >= 2)
                g_array_append_val(lines, line);
            else
                g_free(line.points);
        }
    }
}
