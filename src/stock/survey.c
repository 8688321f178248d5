/* Reading the map: how deep each area lies, what it is like, and which rooms are near it. */
#include "model/area.h"
#include "model/graph.h"
#include "stock/stocker.h"

/* Floors in squares of five feet. */
enum { MOST_SMALL_SQUARES = 15, LEAST_LARGE_SQUARES = 40 };

/* A web of passages can join every room to every other, so a look round it stops short. */
enum { MOST_NEIGHBOURS = 16, MOST_PASSAGES_SEARCHED = 48 };

static Traits either(bool holds, Trait trait, Trait otherwise)
{
    return trait_bit(holds ? trait : otherwise);
}

static Traits only_if(bool holds, Trait trait)
{
    return holds ? trait_bit(trait) : 0;
}

static bool is_round(const Area *area)
{
    EACH_VALUE (const Shape, shape, area->shapes)
        if (shape->role == SHAPE_BODY)
            return shape->kind == SHAPE_ELLIPSE && !area->natural;
    return false;
}

static Traits traits_of_floor(Site *site)
{
    const Area *area = site->area;
    const Rect bounds = area_body_bounds(area);
    site->squares = area->kind == AREA_ROOM ? area_squares(area)
                                            : (bounds.width / SQUARE + 1) * (bounds.height / SQUARE + 1) / 2;
    /* Furniture is drawn by the square, so a room in squares of ten feet does not hold four times as much. */
    const int32_t floor = site->squares * (site->stocker->dungeon->square == SQUARE_10_FEET ? 3 : 1);
    return either(floor <= MOST_SMALL_SQUARES, TRAIT_SMALL, TRAIT_ROOMY)
           | either(floor >= LEAST_LARGE_SQUARES, TRAIT_LARGE, TRAIT_MODEST)
           | either(area->natural, TRAIT_CAVE, TRAIT_BUILT)
           | either(area->kind == AREA_ROOM, TRAIT_ROOM, TRAIT_PASSAGE)
           | either(graph_is_dead_end(area), TRAIT_DEAD_END, TRAIT_THROUGH)
           | only_if(is_round(area), TRAIT_ROUND) | only_if(site->open, TRAIT_UNFURNISHED)
           | only_if(MAX(bounds.width, bounds.height) * 3 >= MIN(bounds.width, bounds.height) * 5,
                     TRAIT_LONG);
}

static void mark_near_and_deep(const Storey *storey)
{
    int32_t least = INT32_MAX;
    int32_t most = 0;
    EACH (const Site, room, storey->rooms) {
        least = MIN(least, room->depth);
        most = MAX(most, room->depth);
    }
    EACH (Site, room, storey->rooms) {
        const int32_t along = room->depth - least;
        room->traits |= only_if(along * 3 <= most - least || site_is(room, TRAIT_ENTRANCE), TRAIT_NEAR)
                        | only_if(along * 2 >= most - least && !site_is(room, TRAIT_ENTRANCE), TRAIT_DEEP);
    }
}

void survey_sites(Stocker *stocker)
{
    const Dungeon *dungeon = stocker->dungeon;
    const Area *start = dungeon_start(dungeon);
    g_autofree int32_t *overt = graph_depths(dungeon, start, way_is_overt, NULL);
    g_autofree int32_t *passable = graph_depths(dungeon, start, way_is_passable, NULL);
    EACH (const Area, area, dungeon->areas) {
        Site *site = site_of(stocker, area);
        site->secret = overt[area->index] == UNREACHED;
        site->depth = MAX(0, passable[area->index]);
        site->traits |= traits_of_floor(site);
        EACH (const Portal, portal, area->portals)
            if (portal_is_entrance(portal))
                site_nearest_room(site)->traits |= trait_bit(TRAIT_ENTRANCE);
    }
    EACH (const Storey, storey, stocker->storeys)
        mark_near_and_deep(storey);
}

/* Adds the rooms not yet seen that lie beyond `from`, and queues the passages. */
static void look_from(Site *site, const Site *from, bool overt, GPtrArray *passages)
{
    EACH (const Portal, portal, from->area->portals) {
        Site *beyond = portal->is_false || (overt && portal->secret)
                           ? NULL
                           : stocker_site(site->stocker, portal_other_side(portal, from->area->id));
        if (!beyond || beyond->looked == site->looked)
            continue;
        if (from != site && site->neighbours->len >= MOST_NEIGHBOURS)
            return;
        beyond->looked = site->looked;
        if (beyond->area->kind == AREA_PASSAGE)
            g_ptr_array_add(passages, beyond);
        else
            g_array_append_val(site->neighbours, ((Neighbour){beyond, overt}));
    }
}

const GArray *site_neighbours(Site *site)
{
    if (site->neighbours)
        return site->neighbours;
    site->neighbours = g_array_new(FALSE, FALSE, sizeof(Neighbour));
    site->looked = ++site->stocker->walks;
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    g_ptr_array_add(places, site);
    for (guint i = 0; i < MIN(places->len, MOST_PASSAGES_SEARCHED); i++)
        look_from(site, places->pdata[i], true, places);
    for (guint i = 0; i < MIN(places->len, MOST_PASSAGES_SEARCHED); i++)
        look_from(site, places->pdata[i], false, places);
    return site->neighbours;
}

GPtrArray *site_vicinity(Site *site, guint most)
{
    GPtrArray *rooms = g_ptr_array_new();
    site->walked = ++site->stocker->walks;
    site->steps = 0;
    for (guint next = 0; rooms->len < most && next <= rooms->len; next++) {
        Site *from = next ? rooms->pdata[next - 1] : site;
        const GArray *neighbours = site_neighbours(from);
        EACH_VALUE (const Neighbour, neighbour, neighbours) {
            if (neighbour->site->walked == site->walked)
                continue;
            neighbour->site->walked = site->walked;
            neighbour->site->steps = from->steps + 1;
            g_ptr_array_add(rooms, neighbour->site);
        }
    }
    return rooms;
}

Site *site_nearest_room(Site *site)
{
    if (site->area->kind == AREA_ROOM || !site_neighbours(site)->len)
        return site;
    return g_array_index(site->neighbours, Neighbour, 0).site;
}
