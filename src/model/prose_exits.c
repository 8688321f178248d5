/* The line of exits, read from the map each time so that it follows any edit. */
#include "model/area.h"
#include "model/graph.h"
#include "model/prose.h"

enum { MOST_ROOMS_NAMED = 3, MOST_PASSAGES_SEARCHED = 32 };

static const char *const PORTAL_WORDS[] = {"opening", "arch", "door", "double door", "portcullis"};
static const char *const LINK_WORDS[] = {"stairs", "spiral stair", "ladder", "shaft", "chimney", "trapdoor"};

static void append_area(GString *into, const char *before, Area *area)
{
    g_autoptr(GPtrArray) one = g_ptr_array_new();
    g_ptr_array_add(one, area);
    prose_append_areas(g_string_append(into, before), one, 1);
}

/* What is drawn in a passage that has no entry of its own. */
static const char *passage_quality(const Area *passage)
{
    EACH_VALUE (const Terrain, terrain, passage->terrain)
        if (terrain->kind == TERRAIN_WATER)
            return "wet ";
    EACH_VALUE (const Prop, prop, passage->props)
        if (prop->kind == PROP_COLUMN || prop->kind == PROP_TIMBERS || prop->kind == PROP_STAIRS)
            return prop->kind == PROP_COLUMN    ? "pillared "
                   : prop->kind == PROP_TIMBERS ? "timbered "
                                                : "stepped ";
    return "";
}

static void append_portal_kind(GString *into, const Way *way)
{
    const Portal *portal = way->portal;
    const bool has_leaf = portal->kind != PORTAL_OPENING && portal->kind != PORTAL_ARCH;
    const struct {
        bool applies;
        const char *word;
    } states[] = {{portal->is_false, "false "}, {portal->trapped, "trapped "}, {portal->locked, "locked "},
                  {portal->stuck, "stuck "},    {portal->one_way, "one-way "}, {portal->secret, "secret "}};
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++)
        if (states[i].applies)
            g_string_append(into, states[i].word);
    if (portal->material) {
        g_autofree char *material = prose_escape(portal->material);
        g_string_append_printf(into, "%s ", material);
    }
    if (portal->secret && !has_leaf)
        g_string_append(into, "door");
    else if (portal->kind == PORTAL_OPENING && way->to && way->to->kind == AREA_PASSAGE)
        g_string_append(g_string_append(into, passage_quality(way->to)),
                        way->to->natural ? "tunnel" : "passage");
    else
        g_string_append(into, PORTAL_WORDS[portal->kind]);
}

static const char *link_direction(const Link *link, const Area *area)
{
    return link->areas[0] == area->id ? "down" : "up";
}

/* For passages that come to no room: they end at a stair, or at nothing. */
static void append_end_of_passage(GString *into, const Dungeon *dungeon, const Way *first)
{
    g_autoptr(GPtrArray) passages = g_ptr_array_new();
    g_ptr_array_add(passages, first->to);
    EACH (const Area, passage, passages) {
        if (passage->links->len) {
            const Link *link = passage->links->pdata[0];
            g_string_append_printf(into, " to %s %s", LINK_WORDS[link->kind], link_direction(link, passage));
            return;
        }
        for (uint32_t i = 0; i < passage->portals->len && passages->len < MOST_PASSAGES_SEARCHED; i++) {
            Area *next = area_way(dungeon, passage, i).to;
            if (next && next->kind == AREA_PASSAGE && !g_ptr_array_find(passages, next, NULL))
                g_ptr_array_add(passages, next);
        }
    }
    g_string_append(into, first->link || passages->len > 1 || first->to->portals->len > 1 ? " to passages"
                                                                                          : " to a dead end");
}

static void append_destination(GString *into, const Dungeon *dungeon, const Way *way)
{
    bool outside = false;
    g_autoptr(GPtrArray) rooms = graph_rooms_beyond(dungeon, way, &outside);
    const Area *nearest = rooms->len ? rooms->pdata[0] : NULL;
    const bool branches = rooms->len > 1 && way->portal && way->portal->kind != PORTAL_OPENING;
    /* The walk stopped early, so how many more there are is not known. */
    const bool has_uncounted = rooms->len >= MOST_ROOMS_BEYOND;
    if (has_uncounted)
        g_ptr_array_set_size(rooms, MOST_ROOMS_NAMED);
    if (nearest)
        prose_append_areas(g_string_append(into, branches ? " and passages to " : " to "), rooms,
                           MOST_ROOMS_NAMED);
    if (has_uncounted)
        g_string_append(into, ", among others");
    if (nearest && way->portal && rooms->len == 1 && nearest->level != way->from->level)
        g_string_append_printf(into, " on level %d", nearest->level->number);
    if (outside)
        g_string_append(into, rooms->len ? ", and outside" : " to the outside");
    if (!way->to || way->to->kind == AREA_ROOM)
        return;
    const bool leads_on = rooms->len || outside;
    if (way->to->mark)
        append_area(into, leads_on ? " by " : " to ", way->to);
    else if (!leads_on)
        append_end_of_passage(into, dungeon, way);
}

/* What stops a party at the other end of a plain passage, or NULL. */
static const char *far_end_note(const Way *way)
{
    const GPtrArray *ends = way->to && way->to->kind == AREA_PASSAGE ? way->to->portals : NULL;
    if (!ends || ends->len != 2 || way->to->links->len)
        return NULL;
    const Portal *far = ends->pdata[ends->pdata[0] == way->portal];
    if (far->secret && !way->portal->secret)
        return ", secret door at the far end";
    if (far->locked)
        return ", locked at the far end";
    return far->trapped ? ", trapped at the far end" : NULL;
}

static void append_portal_notes(GString *into, const Dungeon *dungeon, const Way *way)
{
    const Portal *portal = way->portal;
    const bool near_side = portal->areas[0] == way->from->id;
    Area *key = portal->locked ? dungeon_area(dungeon, portal->key_area) : NULL;
    Area *clue = portal->secret ? dungeon_area(dungeon, portal->clue_area) : NULL;
    g_autoptr(GString) notes = g_string_new(NULL);
    if (portal->barred)
        g_string_append(notes, near_side ? ", barred on this side" : ", barred on the far side");
    if (portal->one_way)
        g_string_append(notes, near_side ? ", no way back" : ", opens only from the far side");
    if (key)
        append_area(notes, portal->kind == PORTAL_PORTCULLIS ? ", winch key in " : ", key in ", key);
    if (clue && clue != way->from)
        append_area(notes, ", clue in ", clue);
    if (far_end_note(way))
        g_string_append(notes, far_end_note(way));
    if (notes->len)
        g_string_append_printf(into, " (%s)", notes->str + 2);
}

static void append_portal(GString *into, const Dungeon *dungeon, const Way *way, Compass side)
{
    g_string_append(g_string_append(into, COMPASS_LETTERS[side]), " ");
    append_portal_kind(into, way);
    if (!way->portal->is_false)
        append_destination(into, dungeon, way);
    append_portal_notes(into, dungeon, way);
}

static void append_link(GString *into, const Dungeon *dungeon, const Way *way)
{
    g_string_append_printf(into, "%s%s %s", way->link->secret ? "secret " : "", LINK_WORDS[way->link->kind],
                           link_direction(way->link, way->from));
    if (!way->to) {
        g_string_append(into, way->link->levels ? " to a level not mapped" : " to a dead end");
        return;
    }
    if (way->to->mark)
        append_area(into, " to ", way->to);
    else
        append_destination(into, dungeon, way);
    g_string_append_printf(into, " on level %d", way->to->level->number);
}

char *prose_exits(const Dungeon *dungeon, const Area *area)
{
    const uint32_t portals = area->portals->len;
    g_autofree Compass *sides = g_new(Compass, portals + 1);
    const Point heart = area_heart(area);
    for (uint32_t i = 0; i < portals; i++)
        sides[i] = area_portal_side_from(area, area->portals->pdata[i], &heart);

    GString *exits = g_string_new("Exits:");
    const char *gap = " ";
    for (Compass side = NORTH; side <= COMPASS_POINTS; side++) {
        for (uint32_t i = 0; i < area_way_count(area); i++) {
            if (side != (i < portals ? sides[i] : COMPASS_POINTS))
                continue;
            const Way way = area_way(dungeon, area, i);
            g_string_append(exits, gap);
            gap = "; ";
            if (way.portal)
                append_portal(exits, dungeon, &way, side);
            else
                append_link(exits, dungeon, &way);
        }
    }
    g_string_append(exits, area_way_count(area) ? "." : " none.");
    return g_string_free(exits, FALSE);
}

char *prose_link_caption(const Dungeon *dungeon, const Link *link, const Area *area)
{
    const char *direction = link_direction(link, area);
    const Area *end = dungeon_area(dungeon, link_other_end(link, area->id));
    if (!end)
        return g_strdup_printf("%s, %s", direction, link->levels ? "not mapped" : "dead end");
    if (end->kind == AREA_ROOM)
        return g_strdup_printf("%s to %d, room %d", direction, end->level->number, end->number);
    return g_strdup_printf("%s to %d", direction, end->level->number);
}
