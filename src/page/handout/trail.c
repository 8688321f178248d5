#include "page/handout/trail.h"

#include "model/area.h"
#include "model/graph.h"
#include "plan/line.h"

enum { MOST_ROOMS = 7, MOST_STEPS_A_SIDE = 160, WALL_CLEARANCE = SQUARE / 5, SMOOTHINGS = 3 };

/* For each area, by its index, the way that first comes to it from `start`. The caller frees the array. */
static Way *arrivals_from(const Dungeon *dungeon, const Area *start, WayTest *test)
{
    Way *arrivals = g_new0(Way, dungeon->areas->len);
    g_autoptr(GPtrArray) reached = g_ptr_array_new();
    g_ptr_array_add(reached, (Area *)start);
    EACH (const Area, area, reached) {
        for (uint32_t i = 0; i < area_way_count(area); i++) {
            const Way way = area_way(dungeon, area, i);
            if (way.to && way.to != start && !arrivals[way.to->index].to && test(&way, NULL)) {
                arrivals[way.to->index] = way;
                g_ptr_array_add(reached, way.to);
            }
        }
    }
    return arrivals;
}

/* Points laid over an area, half a square apart unless it is vast. */
typedef struct {
    const Area *area;
    Point corner;
    int32_t step, across, count;
} Lattice;

static Lattice lattice_over(const Area *area)
{
    const Rect bounds = area_bounds(area);
    const int32_t step =
        HALF_SQUARE * (1 + MAX(bounds.width, bounds.height) / (HALF_SQUARE * MOST_STEPS_A_SIDE));
    const int32_t across = bounds.width / step + 3;
    const Point corner = {floor_divide(bounds.x, step) * step, floor_divide(bounds.y, step) * step};
    return (Lattice){area, corner, step, across, across * (bounds.height / step + 3)};
}

static Point lattice_point(const Lattice *lattice, int32_t index)
{
    return (Point){lattice->corner.x + index % lattice->across * lattice->step,
                   lattice->corner.y + index / lattice->across * lattice->step};
}

static bool is_clear_of_walls(const Area *area, Point point)
{
    for (Compass toward = NORTH_EAST; toward < COMPASS_POINTS; toward += 2)
        if (!area_contains(area, point_moved(point, toward, WALL_CLEARANCE)))
            return false;
    return true;
}

static int32_t nearest_open(const Lattice *lattice, const bool *open, Point to)
{
    int32_t nearest = -1;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < lattice->count; i++) {
        const int64_t distance = point_distance_squared(lattice_point(lattice, i), to);
        if (open[i] && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

/* For each point, the next one on the way to `goal`, plus one; or 0. It closes the points that it reaches. */
static int32_t *steps_toward(const Lattice *lattice, bool *open, int32_t goal)
{
    static const Compass ORDER[] = {NORTH, EAST, SOUTH, WEST, NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST};
    int32_t *next = g_new0(int32_t, (size_t)lattice->count);
    g_autofree int32_t *queue = g_new(int32_t, (size_t)lattice->count);
    int32_t queued = 0;
    queue[queued++] = goal;
    open[goal] = false;
    for (int32_t done = 0; done < queued; done++) {
        for (size_t i = 0; i < G_N_ELEMENTS(ORDER); i++) {
            const Point step = compass_step(ORDER[i]);
            const int32_t beside = queue[done] + step.x + step.y * lattice->across;
            if (beside >= 0 && beside < lattice->count && open[beside]) {
                open[beside] = false;
                next[beside] = queue[done] + 1;
                queue[queued++] = beside;
            }
        }
    }
    return next;
}

static void add_point(GArray *points, Point point)
{
    const Vec at = vec_from_point(point);
    g_array_append_val(points, at);
}

/* Adds the points from `from` up to `to`, round any corners. */
static void walk_across(GArray *points, const Area *area, Point from, Point to)
{
    const Lattice lattice = lattice_over(area);
    g_autoptr(GArray) flags = g_array_set_size(g_array_new(false, false, sizeof(bool)), (guint)lattice.count);
    bool *open = (bool *)flags->data;
    for (int32_t i = 0; i < lattice.count; i++)
        open[i] = is_clear_of_walls(area, lattice_point(&lattice, i));
    const int32_t first = nearest_open(&lattice, open, from);
    add_point(points, from);
    if (first < 0)
        return;
    g_autofree int32_t *next = steps_toward(&lattice, open, nearest_open(&lattice, open, to));
    for (int32_t i = first; i >= 0; i = next[i] - 1)
        add_point(points, lattice_point(&lattice, i));
}

static void smooth(GArray *points)
{
    Vec *at = (Vec *)points->data;
    Vec before = at[0];
    for (uint32_t i = 1; i + 1 < points->len; i++) {
        const Vec here = at[i];
        at[i] = vec_between(here, vec_between(before, at[i + 1], 0.5), 0.5);
        before = here;
    }
}

/* The treasure's own place where one is drawn. */
static Point hoard_place(const Area *room)
{
    EACH_VALUE (const Prop, prop, room->props)
        if (prop->kind == PROP_CHEST || prop->kind == PROP_COINS)
            return prop->centre;
    return area_heart(room);
}

Trail trail_find(const Dungeon *dungeon, const Area *start, const Area *hoard)
{
    g_autofree Way *arrivals = arrivals_from(dungeon, start ? start : hoard, way_is_overt);
    if (start && !arrivals[hoard->index].to) {
        g_free(arrivals);
        arrivals = arrivals_from(dungeon, start, way_is_passable);
    }
    Trail trail = {g_ptr_array_new(), g_array_new(false, false, sizeof(Vec))};
    Point at = hoard_place(hoard);
    uint32_t rooms = 0;
    for (const Area *area = hoard; area;) {
        const Way *arrival = &arrivals[area->index];
        rooms += area->kind == AREA_ROOM;
        const Point entry = arrival->portal ? portal_centre(arrival->portal)
                            : arrival->link ? rect_centre(arrival->link->place)
                                            : area_heart(area);
        g_ptr_array_add(trail.areas, (Area *)area);
        walk_across(trail.points, area, at, entry);
        at = entry;
        area = arrival->portal && rooms < MOST_ROOMS ? arrival->from : NULL;
    }
    add_point(trail.points, at);
    for (int i = 0; i < SMOOTHINGS; i++)
        smooth(trail.points);
    return trail;
}

void trail_clear(Trail *trail)
{
    g_ptr_array_unref(trail->areas);
    g_array_unref(trail->points);
}
