#include "plan/view.h"

#include "model/area.h"
#include "plan/sight.h"

/* The allow-list. */
typedef struct {
    const Dungeon *source;
    GPtrArray *shown;   /* the source's Areas */
    const bool *found;  /* optional, by Area.index: a secret way between two of these has been found ... */
    const bool *overt;  /* optional: ... provided that it guards an area that is not one of these */
    GHashTable *copies; /* from each Area shown to its copy */
    Dungeon *view;
} Viewing;

static bool is_way_shown(const Viewing *viewing, const Way *way)
{
    if (!way_is_secret(way))
        return true;
    return viewing->found && sight_allows(way, viewing->overt) && viewing->found[way->from->index]
           && viewing->found[way->to->index];
}

static int compare_points(Point a, Point b)
{
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static int compare_areas(const void *a, const void *b)
{
    const Area *first = *(const Area *const *)a;
    const Area *second = *(const Area *const *)b;
    if (first->level != second->level)
        return first->level->number - second->level->number;
    return compare_points(rect_centre(area_body_bounds(first)), rect_centre(area_body_bounds(second)));
}

static int compare_portals(const void *a, const void *b)
{
    return compare_points(portal_centre(a), portal_centre(b));
}

static int compare_links(const void *a, const void *b)
{
    return compare_points(rect_centre(((const Link *)a)->place), rect_centre(((const Link *)b)->place));
}

static bool holds_portal(const Shape *neck, const Portal *portal)
{
    return rect_contains(rect_grown(neck->bounds, 2), portal_centre(portal));
}

static bool carries_shown_way(const Viewing *viewing, const Area *area, const Shape *neck)
{
    for (uint32_t i = 0; i < area->portals->len; i++) {
        const Way way = area_way(viewing->source, area, i);
        if (is_way_shown(viewing, &way) && holds_portal(neck, way.portal))
            return true;
    }
    EACH (const Link, link, area->links)
        if (!link->secret && rect_overlaps(neck->bounds, link->place))
            return true;
    return false;
}

/* A neck that leads to no door on show would give away the secret one that it does lead to. */
static bool is_shape_shown(const Viewing *viewing, const Area *area, const Shape *shape)
{
    if (shape->role != SHAPE_NECK || carries_shown_way(viewing, area, shape))
        return true;
    EACH (const Portal, portal, area->portals)
        if (holds_portal(shape, portal))
            return false;
    EACH_VALUE (const Shape, neck, area->shapes)
        if (neck->role == SHAPE_NECK && rect_overlaps(rect_grown(neck->bounds, 1), shape->bounds)
            && carries_shown_way(viewing, area, neck))
            return true;
    return false;
}

static void copy_area(const Viewing *viewing, const Area *area, Level *level)
{
    Area *copy = dungeon_add_area(viewing->view, level, NO_ID, area->kind);
    g_hash_table_insert(viewing->copies, (Area *)area, copy);
    copy->natural = area->natural;
    copy->broken = area->broken;
    EACH_VALUE (const Shape, shape, area->shapes)
        if (is_shape_shown(viewing, area, shape))
            area_add_shape(copy, shape_copy(shape), shape->role);
    EACH_VALUE (const Prop, prop, area->props) {
        const Prop seen = {
            .kind = prop->kind, .centre = prop->centre, .size = prop->size, .degrees = prop->degrees};
        if (!prop->hidden && prop->kind != PROP_TRAP)
            g_array_append_val(copy->props, seen);
    }
    EACH_VALUE (const Terrain, terrain, area->terrain) {
        const Terrain seen = {.kind = terrain->kind, .shape = shape_copy(&terrain->shape)};
        g_array_append_val(copy->terrain, seen);
    }
}

/* It keeps the source's id only until it is added. */
static Portal portal_as_seen(const Portal *portal, const Area *near, const Area *far)
{
    const bool reversed = compare_points(portal->ends[0], portal->ends[1]) > 0;
    return (Portal){
        .id = portal->id,
        .areas = {near->id, far ? far->id : NO_ID},
        .ends = {portal->ends[reversed], portal->ends[!reversed]},
        .kind = portal->secret ? PORTAL_DOOR : portal->kind,
        .merged = portal->merged,
    };
}

static Link link_as_seen(const Link *link, const Area *source, const Area *copy)
{
    Link seen = {.kind = link->kind, .place = link->place, .down = link->down, .levels = 1};
    seen.areas[link->areas[0] != source->id] = copy->id;
    return seen;
}

static void copy_ways(const Viewing *viewing, const Area *area)
{
    const Area *near = g_hash_table_lookup(viewing->copies, area);
    g_autoptr(GArray) portals = g_array_new(FALSE, FALSE, sizeof(Portal));
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
    for (uint32_t i = 0; i < area_way_count(area); i++) {
        const Way way = area_way(viewing->source, area, i);
        const Area *far = g_hash_table_lookup(viewing->copies, way.to);
        if (!is_way_shown(viewing, &way))
            continue;
        if (way.link)
            g_array_append_vals(links, (Link[]){link_as_seen(way.link, area, near)}, 1);
        else if (!far || far->id >= near->id)
            g_array_append_vals(portals, (Portal[]){portal_as_seen(way.portal, near, far)}, 1);
    }
    g_array_sort(portals, compare_portals);
    g_array_sort(links, compare_links);
    EACH_VALUE (Portal, portal, portals) {
        const bool is_main = portal->id == viewing->source->entrance;
        portal->id = NO_ID;
        const Id id = dungeon_add_portal(viewing->view, *portal)->id;
        if (is_main)
            viewing->view->entrance = id;
    }
    EACH_VALUE (const Link, link, links)
        dungeon_add_link(viewing->view, *link);
}

static Dungeon *build_view(Viewing viewing)
{
    g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
    viewing.copies = copies;
    viewing.view = dungeon_new();
    viewing.view->title = g_strdup(viewing.source->title);
    viewing.view->square = viewing.source->square;

    g_ptr_array_sort(viewing.shown, compare_areas);
    Level *level = dungeon_add_level(viewing.view);
    EACH (const Area, area, viewing.shown) {
        if (area_index > 0 && area->level != ((const Area *)viewing.shown->pdata[area_index - 1])->level)
            level = dungeon_add_level(viewing.view);
        copy_area(&viewing, area, level);
    }
    EACH (const Area, area, viewing.shown)
        copy_ways(&viewing, area);
    return viewing.view;
}

Dungeon *view_for_players(const Dungeon *dungeon, const GArray *revealed)
{
    g_autofree bool *overt = sight_overt(dungeon);
    g_autofree bool *found = revealed ? sight_revealed(dungeon, revealed, overt) : NULL;
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    EACH (Area, area, dungeon->areas)
        if ((found ? found : overt)[area->index])
            g_ptr_array_add(shown, area);
    return build_view((Viewing){.source = dungeon, .shown = shown, .found = found, .overt = overt});
}

Dungeon *view_with_hidden_rooms(const Dungeon *dungeon, const GArray *revealed)
{
    g_autofree bool *found = revealed ? sight_revealed(dungeon, revealed, NULL) : NULL;
    g_autoptr(GPtrArray) shown = g_ptr_array_copy(dungeon->areas, NULL, NULL);
    return build_view((Viewing){.source = dungeon, .shown = shown, .found = found});
}

Dungeon *view_of_areas(const Dungeon *dungeon, const GPtrArray *areas)
{
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    g_ptr_array_extend(shown, (GPtrArray *)areas, NULL, NULL);
    return build_view((Viewing){.source = dungeon, .shown = shown});
}
