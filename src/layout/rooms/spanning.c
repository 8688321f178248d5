#include "layout/rooms/spanning.h"

#include "layout/sketch/route.h"

enum {
    LONGEST_CORRIDOR_SQUARES = 8,
    /* Giving up early only digs a route that pruning takes out again. */
    LONGEST_WAY_ROUND = 8,
};

typedef struct {
    const Sketch *sketch;
    int32_t room;
} Origin;

Spanning spanning_new(Sketch *sketch)
{
    return (Spanning){sketch, reach_new(), g_array_new(FALSE, FALSE, sizeof(int32_t)), 0};
}

void spanning_clear(Spanning *spanning)
{
    reach_clear(&spanning->reach);
    g_array_unref(spanning->near);
}

static int compare_by_distance(const void *a, const void *b, void *data)
{
    const Origin *origin = data;
    return sketch_distance_squared(origin->sketch, origin->room, *(const int32_t *)a)
           - sketch_distance_squared(origin->sketch, origin->room, *(const int32_t *)b);
}

/* An edge is needless when there is a way round by edges that are no longer. */
static bool dig_if_needed(Spanning *spanning, int32_t room, int32_t other)
{
    const ReachLimits limits = {
        LONGEST_WAY_ROUND, .most_distance_squared = sketch_distance_squared(spanning->sketch, room, other)};
    if (reach_walk(&spanning->reach, spanning->sketch, room, other, limits) >= 0)
        return true;
    Route route;
    if (!route_find(spanning->sketch, other, room, LONGEST_CORRIDOR_SQUARES, &route))
        return false;
    sketch_add_route(spanning->sketch, &route);
    return true;
}

bool spanning_add_room(Spanning *spanning, const Footprint *footprint, int32_t reach)
{
    Origin origin = {spanning->sketch, sketch_add_room(spanning->sketch, footprint)};
    const int32_t longest = MAX(spanning->longest, reach);
    sketch_rooms_near(spanning->sketch, origin.room, longest, spanning->near);
    g_array_sort_with_data(spanning->near, compare_by_distance, &origin);
    EACH_VALUE (const int32_t, other, spanning->near) {
        if (!dig_if_needed(spanning, origin.room, *other)) {
            sketch_undo_room(spanning->sketch);
            return false;
        }
    }
    spanning->longest = longest;
    return true;
}

static int32_t edge_length(const Sketch *sketch, const void *route_index)
{
    const Route *route = sketch_route(sketch, *(const int32_t *)route_index);
    return sketch_distance_squared(sketch, route->ends[0].room, route->ends[1].room);
}

static int compare_edges(const void *a, const void *b, void *sketch)
{
    return edge_length(sketch, a) - edge_length(sketch, b);
}

static int32_t root_of(int32_t *parents, int32_t room)
{
    for (; parents[room] != room; room = parents[room])
        parents[room] = parents[parents[room]];
    return room;
}

void spanning_prune(Spanning *spanning)
{
    Sketch *sketch = spanning->sketch;
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t route = 0; route < (int32_t)sketch->routes->len; route++)
        g_array_append_val(edges, route);
    g_array_sort_with_data(edges, compare_edges, sketch);

    int32_t *parents = g_new(int32_t, sketch->rooms->len);
    for (int32_t room = 0; room < (int32_t)sketch->rooms->len; room++)
        parents[room] = room;
    EACH_VALUE (const int32_t, edge, edges) {
        const int32_t one = root_of(parents, sketch_route(sketch, *edge)->ends[0].room);
        const int32_t other = root_of(parents, sketch_route(sketch, *edge)->ends[1].room);
        if (one == other)
            sketch_remove_route(sketch, *edge);
        parents[one] = other;
    }
    g_free(parents);
}
