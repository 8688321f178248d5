#include "model/graph.h"

Way area_way(const Dungeon *dungeon, const Area *area, uint32_t index)
{
    Way way = {.from = dungeon->areas->pdata[area->index]};
    if (index < area->portals->len) {
        way.portal = area->portals->pdata[index];
        way.to = way.portal->is_false ? NULL : dungeon_area(dungeon, portal_other_side(way.portal, area->id));
    } else {
        way.link = area->links->pdata[index - area->portals->len];
        way.to = dungeon_area(dungeon, link_other_end(way.link, area->id));
    }
    return way;
}

bool way_is_secret(const Way *way)
{
    return way->portal ? way->portal->secret : way->link->secret;
}

bool way_is_passable(const Way *way, G_GNUC_UNUSED void *data)
{
    return !way->portal || !way->portal->one_way || way->portal->areas[0] == way->from->id;
}

bool way_is_overt(const Way *way, void *data)
{
    return way_is_passable(way, data) && !way_is_secret(way);
}

static int32_t *unreached_areas(const Dungeon *dungeon)
{
    int32_t *depths = g_new(int32_t, dungeon->areas->len + 1);
    for (guint i = 0; i < dungeon->areas->len; i++)
        depths[i] = UNREACHED;
    return depths;
}

static void spread_depths(const Dungeon *dungeon, const Area *start, WayTest *test, void *data,
                          int32_t *depths)
{
    GQueue waiting = G_QUEUE_INIT;
    depths[start->index] = 0;
    for (const Area *area = start; area; area = g_queue_pop_head(&waiting)) {
        for (uint32_t i = 0; i < area_way_count(area); i++) {
            const Way way = area_way(dungeon, area, i);
            if (!way.to || depths[way.to->index] != UNREACHED || (test && !test(&way, data)))
                continue;
            /* A passage costs nothing, so it goes to the front. */
            const bool is_room = way.to->kind == AREA_ROOM;
            depths[way.to->index] = depths[area->index] + is_room;
            (is_room ? g_queue_push_tail : g_queue_push_head)(&waiting, way.to);
        }
    }
}

int32_t *graph_depths(const Dungeon *dungeon, const Area *start, WayTest *test, void *data)
{
    int32_t *depths = unreached_areas(dungeon);
    if (start)
        spread_depths(dungeon, start, test, data, depths);
    return depths;
}

static void collect_rooms(const Dungeon *dungeon, const Way *first, bool past_secrets, GPtrArray *rooms,
                          bool *outside)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) passages = g_ptr_array_new();
    g_hash_table_add(seen, first->from);
    g_hash_table_add(seen, first->to);
    g_ptr_array_add(passages, first->to);
    EACH (const Area, passage, passages) {
        for (uint32_t i = 0; i < area_way_count(passage) && rooms->len < MOST_ROOMS_BEYOND; i++) {
            const Way way = area_way(dungeon, passage, i);
            if (way_is_secret(&way) && !past_secrets)
                continue;
            *outside |= way.portal && portal_is_entrance(way.portal);
            if (way.to && g_hash_table_add(seen, way.to))
                g_ptr_array_add(way.to->kind == AREA_ROOM ? rooms : passages, way.to);
        }
    }
}

GPtrArray *graph_rooms_beyond(const Dungeon *dungeon, const Way *way, bool *outside)
{
    GPtrArray *rooms = g_ptr_array_new();
    bool leads_out = way->portal && portal_is_entrance(way->portal);
    if (way->to && way->to->kind == AREA_ROOM) {
        g_ptr_array_add(rooms, way->to);
    } else if (way->to) {
        collect_rooms(dungeon, way, false, rooms, &leads_out);
        if (!rooms->len && !leads_out)
            collect_rooms(dungeon, way, true, rooms, &leads_out);
    }
    if (outside)
        *outside = leads_out;
    return rooms;
}

int32_t graph_loops(const Dungeon *dungeon)
{
    g_autofree int32_t *depths = unreached_areas(dungeon);
    int32_t pieces = 0;
    int32_t way_ends = 0;
    EACH (const Area, area, dungeon->areas) {
        if (depths[area->index] == UNREACHED) {
            pieces++;
            spread_depths(dungeon, area, NULL, NULL, depths);
        }
        for (uint32_t i = 0; i < area_way_count(area); i++) {
            const Area *beyond = area_way(dungeon, area, i).to;
            way_ends += beyond == area ? 2 : beyond != NULL;
        }
    }
    return way_ends / 2 - (int32_t)dungeon->areas->len + pieces;
}

bool graph_is_dead_end(const Area *room)
{
    uint32_t ways = room->links->len;
    EACH (const Portal, portal, room->portals)
        ways += !portal->is_false;
    return ways == 1;
}

typedef struct {
    bool reached;
    GSList *unlocks; /* areas behind the doors that have been met and whose key lies here */
} Visit;

static void visit_area(Visit *visits, GPtrArray *waiting, Area *area)
{
    if (!visits[area->index].reached)
        g_ptr_array_add(waiting, area);
    visits[area->index].reached = true;
}

static void visit_with_keys(const Dungeon *dungeon, Area *start, WayTest *test, void *data, Visit *visits)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    visit_area(visits, waiting, start);
    EACH (const Area, area, waiting) {
        for (const GSList *behind = visits[area->index].unlocks; behind; behind = behind->next)
            visit_area(visits, waiting, behind->data);
        for (uint32_t i = 0; i < area_way_count(area); i++) {
            const Way way = area_way(dungeon, area, i);
            if (!way.to || !way_is_passable(&way, NULL) || (test && !test(&way, data)))
                continue;
            const Area *key =
                way.portal && way.portal->locked ? dungeon_area(dungeon, way.portal->key_area) : NULL;
            if (key && !visits[key->index].reached)
                visits[key->index].unlocks = g_slist_prepend(visits[key->index].unlocks, way.to);
            else
                visit_area(visits, waiting, way.to);
        }
    }
}

bool graph_locks_solvable(const Dungeon *dungeon, WayTest *test, void *data)
{
    Area *start = dungeon_start(dungeon);
    if (!start)
        return true;
    g_autofree Visit *visits = g_new0(Visit, dungeon->areas->len);
    visit_with_keys(dungeon, start, test, data, visits);
    bool solvable = true;
    EACH (const Area, area, dungeon->areas) {
        g_slist_free(visits[area->index].unlocks);
        EACH (const Portal, portal, area->portals) {
            const Area *key = dungeon_area(dungeon, portal->key_area);
            if (portal->locked && portal->key_area != NO_ID)
                solvable &= key && visits[key->index].reached;
        }
    }
    return solvable;
}
