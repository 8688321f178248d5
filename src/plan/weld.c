#include "plan/weld.h"

#include "base/each.h"

/* Beyond this many GEOS is quicker. */
enum { MOST_CORNERS = 1000 };

/* In squares: points nearer than this are one, and the floor is sought this far from an edge. */
static const double TOUCH = 1e-9;
static const double PROBE = 1e-7;
/* Junctions nearer than this might be joined the wrong way. */
static const double PINCH = 0.005;

/* Where another outline meets an edge. */
typedef struct {
    double along; /* in squares; infinite at the very end */
    Vec at;
} Cut;

typedef struct {
    const GArray *shapes; /* Shape */
    GArray *rings;        /* Line, for each shape, with the floor on its right */
    GArray *cuts;         /* Cut, of the edge in hand, in order */
    GArray *kept;         /* Edge */
    GArray *junctions;    /* Vec: where each kept piece that follows a cut starts */
} Weld;

static bool ring_contains(const Line *ring, Vec point)
{
    if (!box_contains(ring->bounds, point))
        return false;
    bool inside = false;
    Vec a = ring->points[ring->count - 1];
    for (uint32_t i = 0; i < ring->count; a = ring->points[i++]) {
        const Vec b = ring->points[i];
        if ((a.y > point.y) != (b.y > point.y))
            inside ^= (vec_cross(vec_subtract(b, a), vec_subtract(point, a)) > 0) == (b.y > a.y);
    }
    return inside;
}

static bool is_rock(const Weld *weld, guint index)
{
    return g_array_index(weld->shapes, Shape, index).role == SHAPE_ROCK;
}

/* Whether a piece of ring `own` has floor on its right alone. Of pieces that coincide, the first counts. */
static bool bounds_floor(const Weld *weld, guint own, Edge piece)
{
    const Vec middle = vec_between(piece.from, piece.to, 0.5);
    const Vec aside = vec_scale(vec_right(vec_unit(vec_subtract(piece.to, piece.from))), PROBE);
    struct {
        bool floor, rock;
    } left = {0}, right = {0};
    EACH_VALUE (const Line, ring, weld->rings) {
        const bool rock = is_rock(weld, ring_index);
        const bool on_left = ring_index == own ? rock : ring_contains(ring, vec_subtract(middle, aside));
        const bool on_right = ring_index == own ? !rock : ring_contains(ring, vec_add(middle, aside));
        if (ring_index < own && (rock ? on_left && !on_right : on_right && !on_left))
            return false;
        *(rock ? &left.rock : &left.floor) |= on_left;
        *(rock ? &right.rock : &right.floor) |= on_right;
    }
    return right.floor && !right.rock && (left.rock || !left.floor);
}

static void add_cut(GArray *cuts, Edge edge, Vec at)
{
    const Vec span = vec_subtract(edge.to, edge.from);
    const double length = vec_length(span);
    Cut cut = {vec_dot(vec_subtract(at, edge.from), span) / length, at};
    if (cut.along < -TOUCH || cut.along > length + TOUCH)
        return;
    if (cut.along > length - TOUCH)
        cut = (Cut){INFINITY, edge.to};
    guint place = cuts->len;
    while (place && g_array_index(cuts, Cut, place - 1).along > cut.along)
        place--;
    g_array_insert_val(cuts, place, cut);
}

/* A wall along the grid stays exactly on it. */
static Vec crossing_of(Edge edge, Edge other, double share)
{
    const Vec at = vec_between(other.from, other.to, share);
    return (Vec){edge.from.x == edge.to.x ? edge.from.x : at.x,
                 edge.from.y == edge.to.y ? edge.from.y : at.y};
}

/* Cuts the edge where the ring crosses it, or has a corner on it. */
static void cut_by_ring(GArray *cuts, Edge edge, const Line *ring)
{
    const Vec heading = vec_unit(vec_subtract(edge.to, edge.from));
    Vec from = ring->points[ring->count - 1];
    double before = vec_cross(heading, vec_subtract(from, edge.from));
    for (uint32_t i = 0; i < ring->count; from = ring->points[i++]) {
        const double aside = vec_cross(heading, vec_subtract(ring->points[i], edge.from));
        if (fabs(aside) <= TOUCH)
            add_cut(cuts, edge, ring->points[i]);
        else if (before * aside < 0 && fabs(before) > TOUCH)
            add_cut(cuts, edge, crossing_of(edge, (Edge){from, ring->points[i]}, before / (before - aside)));
        before = aside;
    }
}

static void find_cuts(const Weld *weld, guint own, Edge edge)
{
    if (weld->cuts->len)
        g_array_set_size(weld->cuts, 0);
    const Box reach = box_grown(box_including(box_including(BOX_EMPTY, edge.from), edge.to), PROBE);
    EACH_VALUE (const Line, ring, weld->rings)
        if (ring_index != own && box_overlaps(reach, ring->bounds))
            cut_by_ring(weld->cuts, edge, ring);
}

/* A ring can only join or leave the outline where it is cut, so only there is the floor looked at. */
static void keep_pieces(const Weld *weld, guint own)
{
    const Line *ring = &g_array_index(weld->rings, Line, own);
    bool is_judged = false;
    bool is_kept = false;
    for (uint32_t i = 0; i < ring->count; i++) {
        const Edge edge = {ring->points[i], ring->points[i + 1 < ring->count ? i + 1 : 0]};
        if (edge.from.x == edge.to.x && edge.from.y == edge.to.y)
            continue;
        find_cuts(weld, own, edge);
        Cut reached = {0, edge.from};
        for (guint next = 0; next <= weld->cuts->len; next++) {
            const bool is_cut = next < weld->cuts->len;
            const Cut end = is_cut ? g_array_index(weld->cuts, Cut, next) : (Cut){INFINITY, edge.to};
            if (end.along > reached.along + TOUCH) {
                const Edge piece = {reached.at, end.at};
                is_kept = is_judged ? is_kept : bounds_floor(weld, own, piece);
                if (is_kept)
                    g_array_append_val(weld->kept, piece);
                if (is_kept && !is_judged)
                    g_array_append_val(weld->junctions, piece.from);
                reached = end;
                is_judged = true;
            }
            is_judged &= !is_cut;
        }
    }
}

static bool is_pinched(const GArray *junctions)
{
    EACH_VALUE (const Vec, junction, junctions) {
        const Box near = box_grown(box_including(BOX_EMPTY, *junction), PINCH);
        for (guint i = 0; i < junction_index; i++)
            if (box_contains(near, g_array_index(junctions, Vec, i)))
                return true;
    }
    return false;
}

GArray *weld_shapes(const GArray *shapes)
{
    g_autoptr(GArray) rings = line_array_new();
    uint32_t corners = 0;
    EACH_VALUE (const Shape, shape, shapes) {
        const Line clockwise = line_from_shape(shape);
        const Line ring = line_ring(clockwise.points, clockwise.count, shape->role == SHAPE_ROCK);
        g_array_append_val(rings, ring);
        corners += ring.count;
        if (corners > MOST_CORNERS)
            return NULL;
    }
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(Cut));
    g_autoptr(GArray) kept = g_array_sized_new(FALSE, FALSE, sizeof(Edge), corners);
    g_autoptr(GArray) junctions = g_array_new(FALSE, FALSE, sizeof(Vec));
    for (guint i = 0; i < rings->len; i++)
        keep_pieces(&(Weld){shapes, rings, cuts, kept, junctions}, i);
    if (junctions->len > MOST_CORNERS || is_pinched(junctions))
        return NULL;

    g_autoptr(GArray) lines = line_array_new();
    edges_join(kept, lines);
    EACH_VALUE (const Line, line, lines)
        if (!line->closed)
            return NULL;
    return g_steal_pointer(&lines);
}
