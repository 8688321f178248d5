#include "plan/plan.h"

#include "plan/gap.h"
#include "plan/label.h"
#include "plan/outline.h"

/* The work of walling a level, one group of merged areas at a time. Most areas are a group of one. */
typedef struct {
    Plan *plan;
    Outliner outliner;
    GHashTable *groups; /* from each merged Area met so far to the first of its group */
    GPtrArray *group;   /* Area */
    GArray *edges;      /* Edge: the group's outline */
    GArray *gaps;       /* Gap: the group's portals */
    GArray *walls;      /* Edge: what is left, of all groups */
} Walling;

static Floor floor_of(Outliner *outliner, const Area *area)
{
    Floor floor = {area, outline_area(outliner, area), BOX_EMPTY, vec_from_point(label_place(area))};
    EACH_VALUE (const Line, outline, floor.outlines)
        floor.bounds = box_union(floor.bounds, outline->bounds);
    if (!floor.outlines->len)
        floor.bounds = box_including(floor.bounds, floor.label);
    return floor;
}

static void gather_group(Walling *walling, Area *first)
{
    g_ptr_array_set_size(walling->group, 0);
    g_ptr_array_add(walling->group, first);
    EACH (const Area, area, walling->group) {
        EACH (const Portal, portal, area->portals) {
            Area *other = portal->merged
                              ? dungeon_area(walling->plan->dungeon, portal_other_side(portal, area->id))
                              : NULL;
            if (other && other != first && g_hash_table_insert(walling->groups, other, first))
                g_ptr_array_add(walling->group, other);
        }
    }
    if (walling->group->len > 1)
        g_hash_table_insert(walling->groups, first, first);
}

static void gather_gaps(Walling *walling)
{
    g_array_set_size(walling->gaps, 0);
    EACH (const Area, area, walling->group) {
        EACH (const Portal, portal, area->portals) {
            const Gap gap = {{vec_from_point(portal->ends[0]), vec_from_point(portal->ends[1])}, portal, 0};
            if (!portal->is_false && !(portal->merged && portal->areas[1] != NO_ID))
                g_array_append_val(walling->gaps, gap);
        }
    }
}

/* Between two areas of one group there may be no wall left to cut. */
static bool is_within_group(const Walling *walling, const Portal *portal)
{
    const Dungeon *dungeon = walling->plan->dungeon;
    const Area *group = g_hash_table_lookup(walling->groups, dungeon_area(dungeon, portal->areas[0]));
    return group && group == g_hash_table_lookup(walling->groups, dungeon_area(dungeon, portal->areas[1]));
}

static void wall_group(Walling *walling, const GArray *outlines)
{
    g_array_set_size(walling->edges, 0);
    EACH_VALUE (const Line, outline, outlines) {
        edges_add_ring(walling->edges, outline);
        walling->plan->floor_squares += line_enclosed(outline);
    }
    gather_gaps(walling);
    edges_cut(walling->edges, walling->gaps, walling->walls);
    EACH_VALUE (const Gap, gap, walling->gaps) {
        const bool missed = gap->removed <= vec_length(vec_subtract(gap->span.to, gap->span.from)) / 4;
        if (missed && !is_within_group(walling, gap->owner))
            g_hash_table_add(walling->plan->blocked, (Portal *)gap->owner);
    }
}

static void add_area(Walling *walling, Area *area)
{
    const Floor floor = floor_of(&walling->outliner, area);
    g_array_append_val(walling->plan->floors, floor);
    walling->plan->bounds = box_union(walling->plan->bounds, floor.bounds);
    if (g_hash_table_contains(walling->groups, area))
        return;
    gather_group(walling, area);
    g_autoptr(GArray) outlines = walling->group->len > 1 ? outline_areas(&walling->outliner, walling->group)
                                                         : g_array_ref(floor.outlines);
    wall_group(walling, outlines);
}

static void clear_floor(void *floor)
{
    g_array_unref(((Floor *)floor)->outlines);
}

Plan *plan_new(const Dungeon *dungeon, const Level *level)
{
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){
        .dungeon = dungeon,
        .level = level,
        .floors = g_array_sized_new(FALSE, FALSE, sizeof(Floor), level->areas->len),
        .walls = line_array_new(),
        .blocked = g_hash_table_new(NULL, NULL),
        .bounds = level->areas->len ? BOX_EMPTY : (Box){0, 0, 1, 1},
    };
    g_array_set_clear_func(plan->floors, clear_floor);

    g_autoptr(GHashTable) groups = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) group = g_ptr_array_new();
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(Gap));
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(Edge));
    Walling walling = {plan, {0}, groups, group, edges, gaps, walls};
    EACH (Area, area, level->areas)
        add_area(&walling, area);
    outliner_clear(&walling.outliner);
    edges_join(walls, plan->walls);
    return plan;
}

void plan_free(Plan *plan)
{
    if (!plan)
        return;
    g_array_unref(plan->floors);
    g_array_unref(plan->walls);
    g_hash_table_unref(plan->blocked);
    g_free(plan);
}

GPtrArray *plans_new(const Dungeon *dungeon)
{
    GPtrArray *plans = g_ptr_array_new_with_free_func((GDestroyNotify)plan_free);
    EACH (const Level, level, dungeon->levels)
        g_ptr_array_add(plans, plan_new(dungeon, level));
    return plans;
}
