#include "world/drainage.h"

#include "base/each.h"
#include "base/random.h"
#include "world/terrain.h"

enum { STEPS = 1 << (FACE_LEVEL - DRAINAGE_LEVEL), ROW = STEPS + 1, NEIGHBOURS = 6 };
enum { LATTICE_DETAIL = 7, VALLEY_DETAIL = 4, GREAT_LAKE_DEPTH = 10, LEAST_SEA_POINTS = 24 };

typedef struct {
    GArray *drains;
    GArray *points; /* Spot: where each Drain stood before it was nudged */
    int32_t index[FACES + 1][ROW][ROW];
} Lattice;

static int32_t *index_of(Lattice *lattice, Spot point)
{
    const int64_t step = level_edge(DRAINAGE_LEVEL);
    return &lattice->index[point.face][point.weight[1] / step][point.weight[2] / step];
}

static Drain *drain_at(const Lattice *lattice, int32_t index)
{
    return &g_array_index(lattice->drains, Drain, index);
}

static int32_t neighbour_of(Lattice *lattice, int32_t index, int32_t which)
{
    Spot point = g_array_index(lattice->points, Spot, index);
    point.weight[which / 2] += level_edge(DRAINAGE_LEVEL);
    point.weight[(which / 2 + 1 + which % 2) % CORNERS] -= level_edge(DRAINAGE_LEVEL);
    return *index_of(lattice, spot_settled(point));
}

/* A point on an edge moves only along it, so that any two neighbours still share a face. */
static Spot nudged(Spot point, Random *random)
{
    for (int32_t i = 0; i < CORNERS; i++) {
        const int64_t nudge = level_edge(DRAINAGE_LEVEL) * random_between(random, -20, 20) / 100;
        if (point.weight[i] && point.weight[(i + 1) % CORNERS]) {
            point.weight[i] += nudge;
            point.weight[(i + 1) % CORNERS] -= nudge;
        }
    }
    return point;
}

static Drain survey_point(const World *world, Spot point, int32_t index)
{
    Random random = {hash_mix(world->landform.seed, (uint64_t)index)};
    Drain drain = {.spot = nudged(point, &random),
                   .downstream = DRAINS_NOWHERE,
                   .upstream = DRAINS_NOWHERE,
                   .river = index};
    const Ground ground = terrain_ground(world, drain.spot, LATTICE_DETAIL);
    /* A river ends only in water that is there both from afar and close up. */
    if (ground.terrain == TERRAIN_OCEAN || ground.shore < hundredths(-GREAT_LAKE_DEPTH))
        drain.water =
            ground.shore < -3 * landform_sway(LATTICE_DETAIL) || terrain_shore(world, drain.spot) <= 0;
    const int64_t height = landform_levels(&world->landform, drain.spot, (Octaves){0, VALLEY_DETAIL}).height;
    drain.elevation = height / 2 + ground.relief + hundredths(random_below(&random, 8));
    drain.rain = USUAL_RAIN * CLAMP(ground.wetness * 200 / WHOLE + 100, 12, 200) / 100;
    if (ground.terrain == TERRAIN_ICE || ground.terrain == TERRAIN_DESERT)
        drain.rain = USUAL_RAIN / 20;
    drain.flow = drain.rain;
    return drain;
}

static void add_point(Lattice *lattice, const World *world, Spot point)
{
    const int32_t first_face = spots_common_face(point, point);
    if (first_face < point.face) {
        *index_of(lattice, point) = *index_of(lattice, spot_on_face(point, first_face));
        return;
    }
    *index_of(lattice, point) = (int32_t)lattice->points->len;
    const Drain drain = survey_point(world, point, (int32_t)lattice->points->len);
    g_array_append_val(lattice->drains, drain);
    g_array_append_val(lattice->points, point);
}

/* Rivers run on through any body of water with fewer points than a sea has. */
static void forget_pools(Lattice *lattice)
{
    bool *seen = g_new0(bool, lattice->drains->len);
    int32_t *body = g_new(int32_t, lattice->drains->len);
    for (int32_t first = 0; first < (int32_t)lattice->drains->len; first++) {
        if (seen[first] || !drain_at(lattice, first)->water)
            continue;
        int32_t count = 0;
        body[count++] = first;
        seen[first] = true;
        for (int32_t i = 0; i < count * NEIGHBOURS; i++) {
            const int32_t next = neighbour_of(lattice, body[i / NEIGHBOURS], i % NEIGHBOURS);
            if (!seen[next] && drain_at(lattice, next)->water)
                body[count++] = next;
            seen[next] = true;
        }
        for (int32_t i = 0; i < count && count < LEAST_SEA_POINTS; i++)
            drain_at(lattice, body[i])->water = false;
    }
    g_free(seen);
    g_free(body);
}

static int compare_elevations(const void *first, const void *second, G_GNUC_UNUSED void *data)
{
    const Drain *a = first, *b = second;
    if (a->elevation != b->elevation)
        return a->elevation < b->elevation ? -1 : 1;
    return (a > b) - (a < b);
}

static void claim_neighbours(Lattice *lattice, int32_t index, GSequence *frontier, GPtrArray *order)
{
    for (int32_t which = 0; which < NEIGHBOURS; which++) {
        Drain *next = drain_at(lattice, neighbour_of(lattice, index, which));
        if (next->water || next->downstream != DRAINS_NOWHERE)
            continue;
        next->downstream = index;
        g_sequence_insert_sorted(frontier, next, compare_elevations, NULL);
        g_ptr_array_add(order, next);
    }
}

/* Climbs from the water, always from the lowest point reached. Returns the land, downstream points first. */
static GPtrArray *climb_valleys(Lattice *lattice)
{
    GPtrArray *order = g_ptr_array_new();
    g_autoptr(GSequence) frontier = g_sequence_new(NULL);
    EACH_VALUE (const Drain, drain, lattice->drains)
        if (drain->water)
            claim_neighbours(lattice, (int32_t)drain_index, frontier, order);
    while (!g_sequence_is_empty(frontier)) {
        GSequenceIter *first = g_sequence_get_begin_iter(frontier);
        const Drain *lowest = g_sequence_get(first);
        g_sequence_remove(first);
        claim_neighbours(lattice, (int32_t)(lowest - drain_at(lattice, 0)), frontier, order);
    }
    return order;
}

static void gather_flows(const Lattice *lattice, const GPtrArray *order)
{
    for (guint i = order->len; i-- > 0;) {
        const Drain *drain = order->pdata[i];
        Drain *below = drain_at(lattice, drain->downstream);
        below->flow += drain->flow;
        if (below->upstream == DRAINS_NOWHERE || drain->flow > drain_at(lattice, below->upstream)->flow)
            below->upstream = (int32_t)(drain - drain_at(lattice, 0));
    }
    EACH (Drain, drain, order) {
        const Drain *below = drain_at(lattice, drain->downstream);
        if (!below->water && drain_at(lattice, below->upstream) == drain)
            drain->river = below->river;
    }
}

GArray *drainage_new(const World *world)
{
    g_autofree Lattice *lattice = g_new(Lattice, 1);
    g_autoptr(GArray) points = lattice->points = g_array_new(FALSE, FALSE, sizeof(Spot));
    lattice->drains = g_array_new(FALSE, FALSE, sizeof(Drain));
    const int64_t step = level_edge(DRAINAGE_LEVEL);
    for (int32_t face = 1; face <= FACES; face++)
        for (int64_t i = 0; i <= STEPS; i++)
            for (int64_t j = 0; i + j <= STEPS; j++)
                add_point(lattice, world, (Spot){face, {WHOLE - (i + j) * step, i * step, j * step}});
    forget_pools(lattice);
    g_autoptr(GPtrArray) order = climb_valleys(lattice);
    gather_flows(lattice, order);
    return lattice->drains;
}
