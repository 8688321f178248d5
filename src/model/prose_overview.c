/* The first page of the key. */
#include "model/prose.h"

enum { MOST_ROOMS_NAMED = 12 };

static void open_section(GString *page, const char *heading)
{
    g_string_append_printf(page, "%s### %s\n", page->len ? "\n\n" : "", heading);
}

static void append_text(GString *page, const char *before, const Dungeon *dungeon, const char *text)
{
    g_autofree char *resolved = prose_resolve(dungeon, text);
    g_string_append(g_string_append(page, before), resolved);
}

static void append_bold_item(GString *page, const char *plain)
{
    g_autofree char *name = prose_escape(plain);
    name[0] = g_ascii_toupper(name[0]);
    g_string_append_printf(page, "\n- **%s:**", name);
}

static void append_hooks(GString *page, const Dungeon *dungeon)
{
    if (dungeon->overview.hooks->len)
        open_section(page, "Hooks");
    EACH (const char, hook, dungeon->overview.hooks)
        append_text(page, "\n- ", dungeon, hook);
}

static void append_rumours(GString *page, const Dungeon *dungeon)
{
    if (dungeon->overview.rumours->len)
        open_section(page, "Rumours");
    EACH (const Rumour, rumour, dungeon->overview.rumours) {
        g_string_append_printf(page, "\n%u.", rumour_index + 1);
        append_text(page, " ", dungeon, rumour->text);
        g_string_append(page, rumour->is_true ? " (True" : " (False");
        if (dungeon_area(dungeon, rumour->about)) {
            g_autofree char *citation = g_strdup_printf("{#%d}", rumour->about);
            append_text(page, ": see ", dungeon, citation);
        }
        g_string_append(page, ".)");
    }
}

static void append_faction(GString *page, const Dungeon *dungeon, const Faction *faction,
                           const GPtrArray *rooms)
{
    append_bold_item(page, faction->name);
    g_autofree char *creature = prose_escape(faction->creature ? faction->creature : "those");
    g_string_append_printf(page, " %s", creature);
    g_autoptr(GPtrArray) ground = g_ptr_array_new();
    EACH (Area, room, rooms)
        if (room->entry.faction == faction->id)
            g_ptr_array_add(ground, room);
    if (ground->len)
        prose_append_areas(g_string_append(page, ", holding "), ground, MOST_ROOMS_NAMED);
    g_string_append_c(page, '.');
    if (faction->leader) {
        g_autofree char *seat = g_strdup_printf("{#%d}", faction->seat);
        g_string_append(page, " Led");
        if (dungeon_area(dungeon, faction->seat))
            append_text(page, " from ", dungeon, seat);
        append_text(page, " by ", dungeon, faction->leader);
        g_string_append_c(page, '.');
    }
    if (faction->want) {
        append_text(page, " They want ", dungeon, faction->want);
        g_string_append_c(page, '.');
    }
}

static void append_factions(GString *page, const Dungeon *dungeon)
{
    const Overview *overview = &dungeon->overview;
    if (!overview->factions->len)
        return;
    open_section(page, "Factions");
    g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
    EACH (const Faction, faction, overview->factions)
        append_faction(page, dungeon, faction, rooms);
    EACH (const Relation, relation, overview->relations)
        if (relation->text)
            append_text(page, "\n\n", dungeon, relation->text);
}

/* 0 for one that names no home. */
static int32_t level_of_meeting(const Dungeon *dungeon, guint index)
{
    const Area *home = prose_first_cited(dungeon, dungeon->overview.wandering->pdata[index]);
    return home && dungeon->levels->len > 1 ? home->level->number : 0;
}

/* Each level has a table of its own. */
static void append_wandering(GString *page, const Dungeon *dungeon)
{
    const GPtrArray *wandering = dungeon->overview.wandering;
    for (guint first = 0, end = 0; first < wandering->len; first = end) {
        const int32_t level = level_of_meeting(dungeon, first);
        while (end < wandering->len && level_of_meeting(dungeon, end) == level)
            end++;
        g_autoptr(GString) heading = g_string_new("Wandering");
        if (level)
            g_string_append_printf(heading, " on level %d", level);
        if (end - first > 1)
            g_string_append_printf(heading, " (d%u)", end - first);
        open_section(page, heading->str);
        for (guint i = first; i < end; i++) {
            g_string_append_printf(page, "\n%u.", i - first + 1);
            append_text(page, " ", dungeon, wandering->pdata[i]);
        }
    }
}

static void append_stat_lines(GString *page, const Dungeon *dungeon)
{
    if (dungeon->overview.stat_lines->len)
        open_section(page, "Creatures");
    EACH (const StatLine, line, dungeon->overview.stat_lines) {
        append_bold_item(page, line->creature);
        append_text(page, " ", dungeon, line->text);
    }
}

char *prose_overview(const Dungeon *dungeon)
{
    const Overview *overview = &dungeon->overview;
    if (overview->written && overview->history)
        return g_strchomp(g_strdup(overview->written));
    g_autofree char *note = g_strchomp(g_strdup(overview->written ? overview->written : ""));
    GString *page = g_string_new(note);
    if (overview->history) {
        open_section(page, "History");
        append_text(page, "\n", dungeon, overview->history);
    }
    append_hooks(page, dungeon);
    append_rumours(page, dungeon);
    append_factions(page, dungeon);
    append_wandering(page, dungeon);
    append_stat_lines(page, dungeon);
    return g_string_free(page, FALSE);
}
