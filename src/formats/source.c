#include "formats/source.h"

#include "base/error.h"
#include "base/files.h"
#include "base/limit.h"
#include "formats/saved.h"
#include "model/area.h"

static bool level_is_within_limits(const Level *level, const char *name, int32_t *all_rooms, GError **error)
{
    Rect bounds = {0};
    int32_t rooms = 0;
    EACH (const Area, area, level->areas) {
        bounds = rect_union(bounds, area_bounds(area));
        rooms += area->kind == AREA_ROOM;
    }
    *all_rooms += rooms;
    if (rooms > LIMIT_ROOMS_A_LEVEL)
        return fail(error, "%s: level %d is past the limit of %d rooms a level", name, level->number,
                    LIMIT_ROOMS_A_LEVEL);
    if (MAX(bounds.width, bounds.height) > LIMIT_SQUARES_A_SIDE * SQUARE)
        return fail(error, "%s: level %d is past the limit of %d squares a side", name, level->number,
                    LIMIT_SQUARES_A_SIDE);
    return true;
}

static bool is_within_limits(const Dungeon *dungeon, const char *name, GError **error)
{
    int32_t rooms = 0;
    EACH (const Level, level, dungeon->levels)
        if (!level_is_within_limits(level, name, &rooms, error))
            return false;
    if (rooms > LIMIT_ROOMS)
        return fail(error, "%s is past the limit of %d rooms in all", name, LIMIT_ROOMS);
    return dungeon->areas->len || fail(error, "%s has no floor: there is no room or passage in it", name);
}

Dungeon *source_read(GBytes *bytes, const char *name, bool *is_ours, GPtrArray *warnings, GError **error)
{
    g_autofree char *text = text_from_bytes(bytes, name, error);
    g_autoptr(json_t) root = text ? json_text_parse(text, name, error) : NULL;
    if (!root)
        return NULL;
    if (!saved_recognises(root)) {
        fail(error, "%s is not a saved dungeon", name);
        return NULL;
    }
    if (is_ours)
        *is_ours = true;
    g_autoptr(Dungeon) dungeon = saved_read(root, name, warnings, error);
    return dungeon && is_within_limits(dungeon, name, error) ? g_steal_pointer(&dungeon) : NULL;
}
