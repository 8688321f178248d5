/* The order of work. Later steps refer to what earlier ones decided. */
#include "stock/stock.h"

#include "model/prose.h"
#include "stock/factions/factions.h"
#include "stock/overview/overview.h"
#include "stock/reopen.h"
#include "stock/rooms/rooms.h"
#include "stock/voice/voice.h"

/* Letters that a map might use for something else, or that look like digits, are left out. */
static const char MARK_LETTERS[] = "ABCDEFGHJKLMNPQRUVWXYZ";

static bool needs_an_entry(const Site *site)
{
    const Area *area = site->area;
    const Contents contents = area->entry.contents;
    if (area->kind == AREA_ROOM || area->mark || area->links->len || area->entry.has_treasure
        || site_has_terrain(site, TERRAIN_CHASM)
        || (contents != CONTENTS_UNDECIDED && contents != CONTENTS_EMPTY && contents != CONTENTS_STAIRS))
        return true;
    EACH (const Portal, door, area->portals)
        if ((door->locked || door->trapped || door->barred || door->secret)
            && door_host(site->stocker, door) == site)
            return true;
    return site_count_props(site, PROP_BRIDGE) || site_count_props(site, PROP_BOAT);
}

static char *mark_numbered(guint number)
{
    const guint letters = sizeof MARK_LETTERS - 1;
    GString *mark = g_string_new(NULL);
    for (guint rest = number + 1; rest; rest = (rest - 1) / letters)
        g_string_prepend_c(mark, MARK_LETTERS[(rest - 1) % letters]);
    return g_string_free(mark, FALSE);
}

/* Gives a letter to each open passage that has something to say and no letter yet. */
static void mark_passages(Stocker *stocker)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (const Area, area, stocker->dungeon->areas)
        if (area->mark)
            g_hash_table_add(taken, area->mark);
    guint next = 0;
    EACH (Area, area, stocker->dungeon->areas) {
        const Site *site = site_of(stocker, area);
        if (area->kind == AREA_ROOM || area->mark || !site->open
            || !(area->entry.details->len || needs_an_entry(site)))
            continue;
        do {
            g_free(area->mark);
            area->mark = mark_numbered(next++);
        } while (g_hash_table_contains(taken, area->mark));
    }
}

static bool is_to_be_written(const Site *site)
{
    const Area *area = site->area;
    return site->open && (area->kind == AREA_ROOM || (area->mark && !site->named) || area->entry.written);
}

static void plan_levels(Stocker *stocker)
{
    Site *goal = stocker_site(stocker, stocker->dungeon->overview.goal);
    if (goal)
        goal->role = ROLE_GOAL;
    factions_recall(stocker);
    EACH (Storey, storey, stocker->storeys) {
        if (!storey->open)
            continue;
        factions_settle(stocker, storey);
        contents_deal(stocker, storey);
        if (storey->fresh)
            doors_fasten(stocker, storey);
    }
}

static void write_entries(Stocker *stocker, bool afresh)
{
    const GPtrArray *areas = stocker->dungeon->areas;
    mark_passages(stocker);
    g_autoptr(GPtrArray) keyed = prose_keyed_areas(stocker->dungeon);
    EACH (const Area, area, keyed)
        if (is_to_be_written(site_of(stocker, area)))
            site_fill(site_of(stocker, area));
    reopen_drop_false_alarms(stocker);
    doors_place_keys(stocker);
    doors_write(stocker);
    mark_passages(stocker);
    handouts_write(stocker, afresh);
    EACH (const Storey, storey, stocker->storeys)
        references_write(stocker, storey);
    EACH (const Area, area, areas) {
        Site *site = site_of(stocker, area);
        if (is_to_be_written(site))
            site_finish(site);
        else if (site->mended)
            site_mend(site);
    }
}

/* Stocks the open areas. With `afresh` there is no earlier key to agree with. */
static bool stock_open_sites(Stocker *stocker, bool afresh, GError **error)
{
    const bool has_new_past = lore_decide(stocker);
    survey_sites(stocker);
    if (afresh)
        goal_choose(stocker);
    plan_levels(stocker);
    write_entries(stocker, afresh);
    if (afresh || (has_new_past && !stocker->dungeon->overview.pinned))
        overview_write_history(stocker);
    rumours_write(stocker);
    wandering_write(stocker);
    if (stocker->error) {
        g_propagate_error(error, g_steal_pointer(&stocker->error));
        return false;
    }
    return true;
}

/* Whether something that must be kept was written with the present factions, keys and goal in mind. */
static bool must_agree_with_the_old_key(const Dungeon *dungeon)
{
    if (!dungeon->overview.lore->len)
        return false;
    EACH (const Area, area, dungeon->areas)
        if (entry_is_kept(&area->entry))
            return true;
    return dungeon->overview.pinned || (dungeon->overview.written && dungeon->overview.history);
}

bool stock_dungeon(Dungeon *dungeon, const Sources *sources, GError **error)
{
    if (!stock_choose_theme(dungeon, sources->tables, error))
        return false;
    g_autoptr(Stocker) stocker = stocker_new(dungeon, sources, dungeon->recipe.seed);
    g_autofree char *page = overview_compose(dungeon);
    const bool afresh = !must_agree_with_the_old_key(dungeon);
    EACH (const Area, area, dungeon->areas)
        site_of(stocker, area)->open = !entry_is_kept(&area->entry);
    EACH (Storey, storey, stocker->storeys)
        storey->fresh = afresh;
    if (afresh)
        reopen_dungeon(stocker);
    else
        reopen_spare_cited(stocker);
    reopen_sites(stocker, false);
    const bool stocked = stock_open_sites(stocker, afresh, error);
    stat_lines_write(stocker, !dungeon->overview.pinned);
    overview_merge(dungeon, page);
    return stocked;
}

/* Adds to a key, or changes part of one, under the theme that it has. */
static bool stock_part(Stocker *stocker, bool redeal, GError **error)
{
    Dungeon *dungeon = stocker->dungeon;
    if (!dungeon->overview.theme && !stock_choose_theme(dungeon, stocker->sources->tables, error))
        return false;
    g_autofree char *page = overview_compose(dungeon);
    reopen_sites(stocker, redeal);
    const bool stocked = stock_open_sites(stocker, false, error);
    stat_lines_write(stocker, false);
    overview_merge(dungeon, page);
    return stocked;
}

bool stock_level(Dungeon *dungeon, Level *level, const Sources *sources, GError **error)
{
    g_autoptr(Stocker) stocker = stocker_new(dungeon, sources, dungeon->recipe.seed);
    EACH (const Area, area, level->areas) {
        site_of(stocker, area)->open = !entry_is_kept(&area->entry);
        site_of(stocker, area)->storey->fresh = true;
    }
    return stock_part(stocker, false, error);
}

bool stock_rooms(Dungeon *dungeon, const GPtrArray *rooms, const char *seed, const Sources *sources,
                 GError **error)
{
    g_autoptr(Stocker) stocker = stocker_new(dungeon, sources, seed);
    EACH (const Area, room, rooms)
        site_of(stocker, room)->open = true;
    return stock_part(stocker, true, error);
}
