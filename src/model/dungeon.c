#include "model/dungeon.h"

const char *const AREA_KIND_NAMES[] = {"room", "passage", NULL};
const char *const PORTAL_KIND_NAMES[] = {"opening", "arch", "door", "double-door", "portcullis", NULL};
const char *const LINK_KIND_NAMES[] = {"stairs",  "spiral-stair", "ladder", "shaft",
                                       "chimney", "trapdoor",     NULL};

static void clear_terrain(void *terrain)
{
    shape_clear(&((Terrain *)terrain)->shape);
}

static void clear_zone(void *zone)
{
    g_free(((Zone *)zone)->name);
}

static void free_area(void *data)
{
    Area *area = data;
    g_free(area->name);
    g_free(area->mark);
    g_array_unref(area->shapes);
    g_array_unref(area->props);
    g_array_unref(area->terrain);
    entry_clear(&area->entry);
    g_ptr_array_unref(area->portals);
    g_ptr_array_unref(area->links);
    g_free(area);
}

static void free_portal(void *data)
{
    Portal *portal = data;
    g_free(portal->material);
    g_free(portal);
}

static void free_level(void *data)
{
    Level *level = data;
    g_ptr_array_unref(level->areas);
    g_ptr_array_unref(level->portals);
    g_array_unref(level->zones);
    g_free(level);
}

Dungeon *dungeon_new(void)
{
    Dungeon *dungeon = g_new0(Dungeon, 1);
    dungeon->recipe = recipe_default();
    dungeon->levels = g_ptr_array_new_with_free_func(free_level);
    dungeon->links = g_ptr_array_new_with_free_func(g_free);
    overview_init(&dungeon->overview);
    dungeon->areas = g_ptr_array_new();
    dungeon->areas_by_id = g_hash_table_new(NULL, NULL);
    dungeon->portals_by_id = g_hash_table_new(NULL, NULL);
    return dungeon;
}

void dungeon_free(Dungeon *dungeon)
{
    if (!dungeon)
        return;
    g_free(dungeon->title);
    recipe_clear(&dungeon->recipe);
    g_ptr_array_unref(dungeon->levels);
    g_ptr_array_unref(dungeon->links);
    overview_clear(&dungeon->overview);
    g_clear_pointer(&dungeon->log, g_ptr_array_unref);
    g_free(dungeon->foreign);
    g_ptr_array_unref(dungeon->areas);
    g_hash_table_unref(dungeon->areas_by_id);
    g_hash_table_unref(dungeon->portals_by_id);
    g_free(dungeon);
}

Level *dungeon_add_level(Dungeon *dungeon)
{
    Level *level = g_new0(Level, 1);
    level->number = (int32_t)dungeon->levels->len + 1;
    level->areas = g_ptr_array_new_with_free_func(free_area);
    level->portals = g_ptr_array_new_with_free_func(free_portal);
    level->zones = g_array_new(FALSE, FALSE, sizeof(Zone));
    g_array_set_clear_func(level->zones, clear_zone);
    g_ptr_array_add(dungeon->levels, level);
    return level;
}

static Id claim_id(Id *last, Id wanted)
{
    const Id id = wanted == NO_ID ? *last + 1 : wanted;
    *last = MAX(*last, id);
    return id;
}

Area *dungeon_add_area(Dungeon *dungeon, Level *level, Id id, AreaKind kind)
{
    Area *area = g_new(Area, 1);
    *area = (Area){
        .id = claim_id(&dungeon->last_area, id),
        .kind = kind,
        .shapes = shape_array_new(),
        .props = g_array_new(FALSE, FALSE, sizeof(Prop)),
        .terrain = g_array_new(FALSE, FALSE, sizeof(Terrain)),
        .index = dungeon->areas->len,
        .level = level,
        .portals = g_ptr_array_new(),
        .links = g_ptr_array_new(),
    };
    g_array_set_clear_func(area->terrain, clear_terrain);
    entry_init(&area->entry);
    g_ptr_array_add(level->areas, area);
    g_ptr_array_add(dungeon->areas, area);
    g_hash_table_insert(dungeon->areas_by_id, GINT_TO_POINTER(area->id), area);
    return area;
}

Portal *dungeon_add_portal(Dungeon *dungeon, Portal portal)
{
    portal.id = claim_id(&dungeon->last_portal, portal.id);
    Portal *added = g_memdup2(&portal, sizeof portal);
    Area *near = dungeon_area(dungeon, portal.areas[0]);
    Area *far = dungeon_area(dungeon, portal.areas[1]);
    g_ptr_array_add(near->level->portals, added);
    g_ptr_array_add(near->portals, added);
    if (far && far != near)
        g_ptr_array_add(far->portals, added);
    g_hash_table_insert(dungeon->portals_by_id, GINT_TO_POINTER(portal.id), added);
    return added;
}

Link *dungeon_add_link(Dungeon *dungeon, Link link)
{
    link.id = claim_id(&dungeon->last_link, link.id);
    Link *added = g_memdup2(&link, sizeof link);
    g_ptr_array_add(dungeon->links, added);
    for (size_t end = 0; end < G_N_ELEMENTS(link.areas); end++)
        if (link.areas[end] != NO_ID)
            g_ptr_array_add(dungeon_area(dungeon, link.areas[end])->links, added);
    return added;
}

Area *dungeon_area(const Dungeon *dungeon, Id id)
{
    return g_hash_table_lookup(dungeon->areas_by_id, GINT_TO_POINTER(id));
}

Portal *dungeon_portal(const Dungeon *dungeon, Id id)
{
    return g_hash_table_lookup(dungeon->portals_by_id, GINT_TO_POINTER(id));
}

Area *dungeon_start(const Dungeon *dungeon)
{
    const Portal *entrance = dungeon_portal(dungeon, dungeon->entrance);
    if (entrance)
        return dungeon_area(dungeon, entrance->areas[0]);
    EACH (const Link, link, dungeon->links)
        if (link->areas[0] == NO_ID && link->areas[1] != NO_ID && link->levels && !link->secret)
            return dungeon_area(dungeon, link->areas[1]);
    g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
    const GPtrArray *choices = rooms->len ? rooms : dungeon->areas;
    return choices->len ? choices->pdata[0] : NULL;
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const Area *const *)a)->number - (*(const Area *const *)b)->number;
}

GPtrArray *dungeon_rooms(const Dungeon *dungeon)
{
    GPtrArray *rooms = g_ptr_array_new();
    EACH (Area, area, dungeon->areas)
        if (area->kind == AREA_ROOM)
            g_ptr_array_add(rooms, area);
    g_ptr_array_sort(rooms, compare_numbers);
    return rooms;
}

void dungeon_log(Dungeon *dungeon, const char *format, ...)
{
    if (!dungeon->log)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(dungeon->log, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}
