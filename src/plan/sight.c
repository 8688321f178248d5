#include "plan/sight.h"

bool sight_allows(const Way *way, const bool *overt)
{
    return !way_is_secret(way) || (way->to && (!overt || !overt[way->from->index] || !overt[way->to->index]));
}

static void spread(const Dungeon *dungeon, Area *start, bool past_secrets, bool *seen)
{
    if (seen[start->index])
        return;
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    seen[start->index] = true;
    g_ptr_array_add(waiting, start);
    EACH (const Area, area, waiting) {
        for (uint32_t i = 0; i < area_way_count(area); i++) {
            const Way way = area_way(dungeon, area, i);
            if (way.to && !seen[way.to->index] && (past_secrets || !way_is_secret(&way))) {
                seen[way.to->index] = true;
                g_ptr_array_add(waiting, way.to);
            }
        }
    }
}

static bool has_overt_entrance(const Area *area)
{
    EACH (const Portal, portal, area->portals)
        if (portal_is_entrance(portal) && !portal->secret)
            return true;
    return false;
}

bool *sight_overt(const Dungeon *dungeon)
{
    bool *overt = g_new0(bool, dungeon->areas->len + 1);
    bool *joined = g_new0(bool, dungeon->areas->len + 1);
    const Area *start = dungeon_start(dungeon);
    EACH (Area, area, dungeon->areas) {
        if (area == start || has_overt_entrance(area)) {
            spread(dungeon, area, false, overt);
            spread(dungeon, area, true, joined);
        }
    }
    /* A piece that nothing joins to the rest is behind no secret, and is seen from its first room. */
    g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
    EACH (Area, room, rooms) {
        if (!joined[room->index])
            spread(dungeon, room, false, overt);
        spread(dungeon, room, true, joined);
    }
    g_free(joined);
    return overt;
}

static int32_t known_neighbours(const Dungeon *dungeon, const Area *area, const bool *known,
                                const bool *overt)
{
    int32_t count = has_overt_entrance(area);
    for (uint32_t i = 0; i < area_way_count(area); i++) {
        const Way way = area_way(dungeon, area, i);
        count += way.to && known[way.to->index] && sight_allows(&way, overt);
    }
    return count;
}

/* A passage that leads to nothing known has not been walked. */
static void forget_loose_ends(const Dungeon *dungeon, GPtrArray *waiting, bool *known, const bool *overt)
{
    EACH (const Area, area, waiting) {
        if (area->kind == AREA_ROOM || !known[area->index]
            || known_neighbours(dungeon, area, known, overt) > 1)
            continue;
        known[area->index] = false;
        for (uint32_t i = 0; i < area_way_count(area); i++) {
            const Way way = area_way(dungeon, area, i);
            if (way.to)
                g_ptr_array_add(waiting, way.to);
        }
    }
}

bool *sight_revealed(const Dungeon *dungeon, const GArray *numbers, const bool *overt)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    EACH_VALUE (const int32_t, number, numbers)
        g_hash_table_add(wanted, GINT_TO_POINTER(*number));
    bool *known = g_new0(bool, dungeon->areas->len + 1);
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    EACH (Area, area, dungeon->areas) {
        known[area->index] =
            area->kind == AREA_ROOM && g_hash_table_contains(wanted, GINT_TO_POINTER(area->number));
        if (known[area->index])
            g_ptr_array_add(found, area);
    }
    EACH (const Area, area, found) {
        for (uint32_t i = 0; i < area_way_count(area); i++) {
            const Way way = area_way(dungeon, area, i);
            if (way.to && way.to->kind == AREA_PASSAGE && !known[way.to->index]
                && sight_allows(&way, overt)) {
                known[way.to->index] = true;
                g_ptr_array_add(found, way.to);
            }
        }
    }
    forget_loose_ends(dungeon, found, known, overt);
    return known;
}
