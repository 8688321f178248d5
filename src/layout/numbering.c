#include "layout/numbering.h"

#include "model/graph.h"

/* The tree of first visits. */
typedef struct Visit {
    Area *area; /* NULL until it is reached */
    struct Visit *parent;
    int32_t rooms; /* here and beyond */
    GSList *branches;
} Visit;

/* Where one comes down from above, or else where the party starts. */
static Area *arrival_on(const Dungeon *dungeon, const Level *level)
{
    Area *start = dungeon_start(dungeon);
    if (start->level == level)
        return start;
    EACH (const Link, link, dungeon->links) {
        Area *lower = dungeon_area(dungeon, link->areas[1]);
        if (lower && lower->level == level && link->areas[0] != NO_ID)
            return lower;
    }
    return level->areas->pdata[0];
}

static void explore(const Dungeon *dungeon, Visit *visits, GPtrArray *order, WayTest *test)
{
    EACH (Visit, visit, order) {
        for (uint32_t i = 0; i < visit->area->portals->len; i++) {
            const Way way = area_way(dungeon, visit->area, i);
            if (way.to && !visits[way.to->index].area && (!test || test(&way, NULL))) {
                visits[way.to->index] = (Visit){.area = way.to, .parent = visit};
                g_ptr_array_add(order, &visits[way.to->index]);
            }
        }
    }
}

static int compare_longest_first(const void *a, const void *b)
{
    return ((const Visit *)b)->rooms - ((const Visit *)a)->rooms;
}

static void number_from(const Dungeon *dungeon, Area *start, Visit *visits, int32_t *last)
{
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    visits[start->index].area = start;
    g_ptr_array_add(order, &visits[start->index]);
    explore(dungeon, visits, order, way_is_overt);
    explore(dungeon, visits, order, NULL);
    for (guint i = order->len - 1; i > 0; i--) {
        Visit *visit = order->pdata[i];
        visit->rooms += visit->area->kind == AREA_ROOM;
        visit->parent->rooms += visit->rooms;
        visit->parent->branches =
            g_slist_insert_sorted(visit->parent->branches, visit, compare_longest_first);
    }

    g_ptr_array_set_size(order, 1);
    while (order->len) {
        const Visit *visit = g_ptr_array_steal_index(order, order->len - 1);
        if (visit->area->kind == AREA_ROOM)
            visit->area->number = ++*last;
        for (const GSList *branch = visit->branches; branch; branch = branch->next)
            g_ptr_array_add(order, branch->data);
        g_slist_free(visit->branches);
    }
}

void number_level(const Dungeon *dungeon, const Level *level)
{
    int32_t last = 0;
    EACH (const Area, area, dungeon->areas)
        last = MAX(last, area->number);
    g_autofree Visit *visits = g_new0(Visit, dungeon->areas->len);
    number_from(dungeon, arrival_on(dungeon, level), visits, &last);
    /* A part that is reached only from another level. */
    EACH (Area, area, level->areas)
        if (!visits[area->index].area)
            number_from(dungeon, area, visits, &last);
}
