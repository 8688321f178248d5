/* Measuring a chasm, which may have been laid by any layout or drawn by hand. */
#include "stock/furnish.h"

#include "model/area.h"

enum { MOST_SOUNDINGS = 24, LONGEST_STRIDE = 40, SHORTEST_STRIDE = 5, WIDEST = 20 * SQUARE };

/* How far the chasm runs from the middle of an edge, square to it and on its right. */
static int32_t reach_from_edge(const Shape *chasm, Point from, Point to)
{
    const Point middle = point_midway(from, to);
    const int64_t length = MAX(1, point_distance(from, to));
    int32_t reach = 0;
    for (int32_t stride = LONGEST_STRIDE; stride >= SHORTEST_STRIDE && reach < WIDEST;) {
        const Point out = {(int32_t)((int64_t)(from.y - to.y) * (reach + stride) / length),
                           (int32_t)((int64_t)(to.x - from.x) * (reach + stride) / length)};
        if (shape_contains(chasm, point_add(middle, out)))
            reach += stride;
        else
            stride /= 2;
    }
    return reach;
}

static int compare_widths(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* The median of some jumps from its lips, which are the edges that lie on the floor. */
static int32_t width_of(const Area *area, const Shape *chasm)
{
    g_autoptr(GArray) widths = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (uint32_t i = 0; i < chasm->point_count; i += 1 + chasm->point_count / MOST_SOUNDINGS) {
        const Point one = chasm->points[i];
        const Point next = chasm->points[(i + 1) % chasm->point_count];
        if (!area_contains(area, point_midway(one, next)))
            continue;
        /* The corners may run either way round, and the chasm is on only one side. */
        int32_t width = reach_from_edge(chasm, one, next);
        width = width ? width : reach_from_edge(chasm, next, one);
        g_array_append_val(widths, width);
    }
    if (!widths->len)
        return MIN(chasm->bounds.width, chasm->bounds.height);
    g_array_sort(widths, compare_widths);
    return g_array_index(widths, int32_t, widths->len / 2);
}

int32_t furnish_chasm_width(const Area *area)
{
    int32_t widest = 0;
    EACH_VALUE (const Terrain, terrain, area->terrain) {
        const int32_t width = terrain->kind == TERRAIN_CHASM ? width_of(area, &terrain->shape) : 0;
        widest = MAX(widest, width);
    }
    return widest;
}
