#include "page/key/excerpt.h"

#include "model/area.h"

/* How far a network of passages is followed from the page's rooms. */
enum { PASSAGES_DEEP = 3 };

static void copy_area(Dungeon *excerpt, const Area *area)
{
    Area *copy = dungeon_add_area(excerpt, excerpt->levels->pdata[0], area->id, area->kind);
    copy->number = area->number;
    copy->mark = g_strdup(area->mark);
    copy->natural = area->natural;
    copy->broken = area->broken;
    EACH_VALUE (const Shape, shape, area->shapes)
        area_add_shape(copy, shape_copy(shape), shape->role);
}

static void copy_passages_beside(Dungeon *excerpt, const Dungeon *dungeon, Id id)
{
    EACH (const Portal, portal, dungeon_area(dungeon, id)->portals) {
        const Area *beyond = dungeon_area(dungeon, portal_other_side(portal, id));
        if (beyond && beyond->kind == AREA_PASSAGE && !dungeon_area(excerpt, beyond->id))
            copy_area(excerpt, beyond);
    }
}

/* What lies beyond the page goes on a second level, which is not drawn: the doors to it then stand open
 * without being taken for entrances. */
static void copy_portals(Dungeon *excerpt, const Dungeon *dungeon, const Area *area)
{
    EACH (const Portal, portal, area->portals) {
        if (dungeon_portal(excerpt, portal->id))
            continue;
        const Area *beyond = dungeon_area(dungeon, portal_other_side(portal, area->id));
        if (beyond && !dungeon_area(excerpt, beyond->id))
            dungeon_add_area(excerpt, excerpt->levels->pdata[1], beyond->id, beyond->kind)->number =
                beyond->number;
        Portal copy = *portal;
        copy.material = NULL;
        if (beyond && dungeon_area(excerpt, beyond->id)->level->number > 1) {
            copy.areas[0] = area->id;
            copy.areas[1] = beyond->id;
            copy.merged = false;
            copy.barred &= portal->areas[0] == area->id;
            copy.one_way &= portal->areas[0] == area->id;
        }
        dungeon_add_portal(excerpt, copy);
    }
}

Dungeon *excerpt_of(const Dungeon *dungeon, const GPtrArray *areas)
{
    Dungeon *excerpt = dungeon_new();
    const Level *shown = dungeon_add_level(excerpt);
    dungeon_add_level(excerpt);
    excerpt->entrance = dungeon->entrance;
    EACH (const Area, area, areas)
        copy_area(excerpt, area);
    for (uint32_t depth = 0, next = 0; depth < PASSAGES_DEEP; depth++)
        for (const uint32_t end = shown->areas->len; next < end; next++)
            copy_passages_beside(excerpt, dungeon, ((const Area *)shown->areas->pdata[next])->id);
    EACH (const Area, copy, shown->areas)
        copy_portals(excerpt, dungeon, dungeon_area(dungeon, copy->id));
    return excerpt;
}
