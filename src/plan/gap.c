#include "plan/gap.h"

#include "base/each.h"

/* In squares. Enough for a door set straight into a small round room. */
static const double REACH = 0.1;
static const double SHORTEST_EDGE = 0.012;
/* The cosine of the widest angle at which an edge still runs along a gap. */
static const double ALONG = 0.9;

/* The stretch of an edge that a gap takes, as distances along the edge. */
typedef struct {
    double start, end;
    Vec from, to;
} Bite;

static double gap_left(const Gap *gap)
{
    return MIN(gap->span.from.x, gap->span.to.x);
}

static int compare_gaps(const void *a, const void *b)
{
    return (gap_left(a) > gap_left(b)) - (gap_left(a) < gap_left(b));
}

static int compare_bites(const void *a, const void *b)
{
    const double difference = ((const Bite *)a)->start - ((const Bite *)b)->start;
    return (difference > 0) - (difference < 0);
}

static bool find_bite(Edge edge, Edge span, Bite *bite)
{
    if (MAX(span.from.y, span.to.y) + REACH < MIN(edge.from.y, edge.to.y)
        || MIN(span.from.y, span.to.y) - REACH > MAX(edge.from.y, edge.to.y))
        return false;
    const Vec heading = vec_unit(vec_subtract(edge.to, edge.from));
    const double agreement = vec_dot(heading, vec_unit(vec_subtract(span.to, span.from)));
    if (fabs(agreement) < ALONG)
        return false;

    const double length = vec_length(vec_subtract(edge.to, edge.from));
    *bite =
        agreement > 0 ? (Bite){.from = span.from, .to = span.to} : (Bite){.from = span.to, .to = span.from};
    bite->start = MAX(0, vec_dot(vec_subtract(bite->from, edge.from), heading));
    bite->end = MIN(length, vec_dot(vec_subtract(bite->to, edge.from), heading));
    const Vec middle = vec_add(edge.from, vec_scale(heading, (bite->start + bite->end) / 2));
    return bite->end - bite->start > MIN(SHORTEST_EDGE, length / 2)
           && vec_distance_to_segment(middle, span.from, span.to) < REACH;
}

/* What is left ends on the gap's own ends, so that the walls on its two sides meet exactly. */
static void keep_between_bites(Edge edge, GArray *bites, GArray *kept)
{
    if (bites->len > 1)
        g_array_sort(bites, compare_bites);
    double reached = 0;
    Vec from = edge.from;
    EACH_VALUE (const Bite, bite, bites) {
        const Edge before = {from, bite->from};
        if (bite->start - reached > SHORTEST_EDGE)
            g_array_append_val(kept, before);
        if (bite->end > reached) {
            reached = bite->end;
            from = bite->to;
        }
    }
    const Edge rest = {from, edge.to};
    if (!bites->len || vec_length(vec_subtract(edge.to, edge.from)) - reached > SHORTEST_EDGE)
        g_array_append_val(kept, rest);
}

static guint first_gap_from(const GArray *gaps, double left)
{
    guint low = 0;
    for (guint high = gaps->len; low < high;) {
        const guint middle = (low + high) / 2;
        if (gap_left(&g_array_index(gaps, Gap, middle)) < left)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void edges_cut(const GArray *edges, GArray *gaps, GArray *kept)
{
    /* Sorted west to east, so that an edge of a vast cave looks only at the gaps near it. */
    g_array_sort(gaps, compare_gaps);
    double widest = 0;
    EACH_VALUE (const Gap, gap, gaps)
        widest = MAX(widest, fabs(gap->span.to.x - gap->span.from.x));

    g_autoptr(GArray) bites = g_array_new(FALSE, FALSE, sizeof(Bite));
    EACH_VALUE (const Edge, edge, edges) {
        const double right = MAX(edge->from.x, edge->to.x) + REACH;
        for (guint i = first_gap_from(gaps, MIN(edge->from.x, edge->to.x) - widest - REACH); i < gaps->len;
             i++) {
            Gap *gap = &g_array_index(gaps, Gap, i);
            if (gap_left(gap) > right)
                break;
            Bite bite;
            if (find_bite(*edge, gap->span, &bite)) {
                gap->removed += bite.end - bite.start;
                g_array_append_val(bites, bite);
            }
        }
        keep_between_bites(*edge, bites, kept);
        if (bites->len)
            g_array_set_size(bites, 0);
    }
}
