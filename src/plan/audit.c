#include "plan/audit.h"

#include "model/area.h"
#include "model/graph.h"
#include "plan/flood.h"

/* The flood says which ways are open on the page; the graph adds direction, locks and the other levels. */
typedef struct {
    const GPtrArray *plans;
    int32_t *pools;
} Drawing;

static bool link_lands_in(const Link *link, const Area *area)
{
    return rect_overlaps(link->place, area_bounds(area));
}

static bool is_drawn_open(const Way *way, void *data)
{
    const Drawing *drawing = data;
    if (way->link)
        return link_lands_in(way->link, way->from) && link_lands_in(way->link, way->to);
    const Plan *plan = drawing->plans->pdata[way->from->level->number - 1];
    const int32_t pool = drawing->pools[way->from->index];
    return pool && pool == drawing->pools[way->to->index]
           && !g_hash_table_contains(plan->blocked, way->portal);
}

static bool leads_on(const Way *way, void *drawing)
{
    return way_is_passable(way, NULL) && is_drawn_open(way, drawing);
}

static bool leads_on_overtly(const Way *way, void *drawing)
{
    return way_is_overt(way, NULL) && is_drawn_open(way, drawing);
}

static bool leads_back(const Way *way, void *drawing)
{
    const Way back = {way->portal, way->link, way->to, way->from};
    return leads_on(&back, drawing);
}

static void count_rooms(const Dungeon *dungeon, Drawing *drawing, Audit *audit)
{
    const Area *start = dungeon_start(dungeon);
    g_autofree int32_t *onward = graph_depths(dungeon, start, leads_on, drawing);
    g_autofree int32_t *back = graph_depths(dungeon, start, leads_back, drawing);
    g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
    EACH (const Area, room, rooms) {
        const bool reached = onward[room->index] != UNREACHED;
        audit->reachable_rooms += reached;
        audit->one_way_traps += reached && back[room->index] == UNREACHED;
        audit->dead_end_rooms += graph_is_dead_end(room);
        if (!reached)
            g_array_append_val(audit->cut_off, room->number);
    }
    audit->rooms = (int32_t)rooms->len;
    audit->connected = audit->reachable_rooms == audit->rooms;

    const Area *goal = dungeon_area(dungeon, dungeon->overview.goal);
    g_autofree int32_t *overt = graph_depths(dungeon, goal ? start : NULL, leads_on_overtly, drawing);
    audit->goal_needs_secret = goal && overt[goal->index] == UNREACHED;
}

static void count_portals(const Plan *plan, Audit *audit)
{
    EACH (const Portal, portal, plan->level->portals) {
        audit->entrances += portal_is_entrance(portal);
        audit->doors += portal->kind >= PORTAL_DOOR || portal->secret;
        audit->secret_doors += portal->secret;
        audit->secret_doors_without_clue += portal->secret && !dungeon_area(plan->dungeon, portal->clue_area);
        audit->locked_doors += portal->locked;
        if (g_hash_table_contains(plan->blocked, portal))
            g_array_append_val(audit->blocked_doors, portal->id);
    }
}

/* Nobody asked for the rooms of an imported map, so it has just as many as it should. */
static int32_t rooms_requested(const Level *level)
{
    int32_t rooms = 0;
    EACH (const Area, area, level->areas)
        rooms += area->kind == AREA_ROOM;
    return level->rooms_requested ? level->rooms_requested : rooms;
}

static double squares_available(const Plan *plan)
{
    const Size grid = plan->level->grid;
    return grid.width ? (double)grid.width * grid.height : box_width(plan->bounds) * box_height(plan->bounds);
}

Audit audit_dungeon(const Dungeon *dungeon, const GPtrArray *plans)
{
    Audit audit = {
        .cut_off = g_array_new(FALSE, FALSE, sizeof(int32_t)),
        .blocked_doors = g_array_new(FALSE, FALSE, sizeof(Id)),
        .loops = graph_loops(dungeon),
    };
    g_autofree int32_t *pools = g_new0(int32_t, dungeon->areas->len + 1);
    Drawing drawing = {plans, pools};
    double floor = 0;
    double available = 0;
    EACH (const Plan, plan, plans) {
        flood_plan(plan, pools);
        count_portals(plan, &audit);
        audit.rooms_requested += rooms_requested(plan->level);
        floor += plan->floor_squares;
        available += squares_available(plan);
    }
    audit.floor_percent = available > 0 ? 100 * floor / available : 0;
    count_rooms(dungeon, &drawing, &audit);
    audit.locks_solvable = graph_locks_solvable(dungeon, is_drawn_open, &drawing);
    return audit;
}

void audit_clear(Audit *audit)
{
    g_clear_pointer(&audit->cut_off, g_array_unref);
    g_clear_pointer(&audit->blocked_doors, g_array_unref);
}
