#include "stock/reopen.h"

#include "model/prose.h"
#include "stock/furnish.h"
#include "stock/rooms/rooms.h"
#include "stock/voice/voice.h"

static bool is_imported_note(const Entry *entry)
{
    return entry->written && !entry->purpose && !entry->pinned;
}

static bool is_users_text(const Entry *entry)
{
    return entry->written && !is_imported_note(entry);
}

bool entry_is_kept(const Entry *entry)
{
    return entry->written ? !is_imported_note(entry) : entry->pinned && entry->details->len;
}

/* A key or a clue is about a door, which stocking does not move. These are about what is in a room. */
static bool rests_on_contents(const Detail *detail)
{
    return detail->kind == DETAIL_SIGN || detail->kind == DETAIL_ALARM || detail->kind == DETAIL_THREAD;
}

static void spare(const Stocker *stocker, const Area *area)
{
    if (area)
        site_of(stocker, area)->open = false;
}

void reopen_spare_cited(Stocker *stocker)
{
    const Dungeon *dungeon = stocker->dungeon;
    EACH (const Area, area, dungeon->areas)
        EACH (const Detail, detail, area->entry.details)
            if (rests_on_contents(detail) && entry_is_kept(&area->entry))
                spare(stocker, dungeon_area(dungeon, detail->about));
    if (!dungeon->overview.pinned)
        return;
    EACH (const Rumour, rumour, dungeon->overview.rumours)
        spare(stocker, dungeon_area(dungeon, rumour->about));
    EACH (const char, meeting, dungeon->overview.wandering)
        spare(stocker, prose_first_cited(dungeon, meeting));
}

void reopen_dungeon(Stocker *stocker)
{
    Overview *overview = &stocker->dungeon->overview;
    GPtrArray *const lists[] = {overview->rumours, overview->factions, overview->relations,
                                overview->wandering, overview->handouts};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_set_size(lists[i], 0);
    EACH (Area, area, stocker->dungeon->areas) {
        area->entry.faction = NO_ID;
        EACH (Portal, portal, area->portals)
            portal->key_area = portal->clue_area = NO_ID;
    }
}

static bool is_written_about(const Stocker *stocker, const Site *site, const Detail *thread)
{
    const Site *other = stocker_site(stocker, thread->about);
    return thread->kind == DETAIL_THREAD && other && other != site && !other->open
           && other->area->entry.written;
}

/* What the user has written cannot be mended, so a room that it speaks of keeps its kind of contents. */
static void mend(Stocker *stocker, Site *site)
{
    Entry *entry = &site->area->entry;
    for (guint i = entry->details->len; i-- > 0;) {
        const Detail *detail = entry->details->pdata[i];
        Site *cited = rests_on_contents(detail) ? stocker_site(stocker, detail->about) : NULL;
        if (!cited || !cited->open)
            continue;
        if (is_users_text(entry)) {
            cited->anchored = true;
        } else if (detail->kind != DETAIL_ALARM) {
            g_ptr_array_remove_index(entry->details, i);
            site->mended = true;
        }
    }
}

static bool has_dice_of_its_own(const Dungeon *dungeon)
{
    return g_strcmp0(dungeon->recipe.layout, "classic") == 0
           || g_strcmp0(dungeon->recipe.layout, "modern") == 0;
}

static void empty(Site *site, bool keeps_contents)
{
    Area *area = site->area;
    Entry *entry = &area->entry;
    const bool was_stocked = entry->details->len;
    /* Stocking gives a purpose with each name, so a name without one is the user's. */
    site->named = area->kind == AREA_ROOM ? area->name && (!was_stocked || !entry->purpose)
                                          : (area->mark && !was_stocked) || entry->written;
    if (!site->named && was_stocked)
        g_clear_pointer(&area->name, g_free);
    if (is_users_text(entry))
        g_clear_pointer(&entry->written, g_free);
    if (was_stocked && !purpose_is_hint(entry->purpose))
        g_clear_pointer(&entry->purpose, g_free);
    if (was_stocked && !keeps_contents) {
        entry->contents = CONTENTS_UNDECIDED;
        entry->has_treasure = false;
    }
    if (site_is_told(site))
        entry->contents = CONTENTS_EMPTY;
    for (guint i = entry->details->len; i-- > 0;)
        if (!is_written_about(site->stocker, site, entry->details->pdata[i]))
            g_ptr_array_remove_index(entry->details, i);
    furnish_strip(area);
}

static void remember(Voice *voice, const Entry *entry)
{
    EACH (const Detail, detail, entry->details) {
        voice_remember(voice, detail->glance);
        voice_remember(voice, detail->closer);
    }
}

static void remember_overview(Voice *voice, const Overview *overview)
{
    EACH (const Faction, faction, overview->factions) {
        voice_remember(voice, faction->name);
        voice_remember(voice, faction->leader);
        voice_remember(voice, faction->want);
    }
    EACH (const Relation, relation, overview->relations)
        voice_remember(voice, relation->text);
    EACH (const Rumour, rumour, overview->rumours)
        voice_remember(voice, rumour->text);
    EACH (const char, meeting, overview->wandering)
        voice_remember(voice, meeting);
}

/* All that an alarm says of a room: what is in it, and whether one or more. */
static uint64_t sign_of_occupants(const Site *site)
{
    const Detail *occupants = site_detail(site, DETAIL_OCCUPANTS);
    return occupants && occupants->creature ? hash_text(occupants->amount > 1, occupants->creature) : 0;
}

void reopen_drop_false_alarms(Stocker *stocker)
{
    EACH (const Area, area, stocker->dungeon->areas) {
        Site *site = site_of(stocker, area);
        Detail *alarm = site->open || is_users_text(&area->entry) ? NULL : site_detail(site, DETAIL_ALARM);
        const Site *called = alarm ? stocker_site(stocker, alarm->about) : NULL;
        if (called && called->open && called->former != sign_of_occupants(called))
            site->mended |= g_ptr_array_remove(area->entry.details, alarm);
    }
}

void reopen_sites(Stocker *stocker, bool redeal)
{
    const Dungeon *dungeon = stocker->dungeon;
    remember_overview(stocker->voice, &dungeon->overview);

    EACH (const Area, area, dungeon->areas) {
        Site *site = site_of(stocker, area);
        if (!site->open || redeal) {
            remember(stocker->voice, &area->entry);
            voice_remember_label(stocker->voice, area->entry.purpose);
        }
        if (!site->open)
            mend(stocker, site);
    }
    EACH (const Area, area, dungeon->areas) {
        Site *site = site_of(stocker, area);
        if (!site->open)
            continue;
        site->former = sign_of_occupants(site);
        const Detail *occupants = site->anchored ? site_detail(site, DETAIL_OCCUPANTS) : NULL;
        site->creature = occupants ? stocker_creature(stocker, occupants->creature) : NULL;
        const bool keeps_passage = redeal && area->kind == AREA_PASSAGE;
        if (area->kind == AREA_PASSAGE && area->entry.details->len && !area->entry.written
            && site->storey->fresh)
            g_clear_pointer(&site->area->mark, g_free);
        empty(site, site->anchored || keeps_passage || (has_dice_of_its_own(dungeon) && !redeal)
                        || (area->kind == AREA_PASSAGE && !site->storey->fresh));
        site->storey->open = true;
    }
    EACH (const Handout, handout, dungeon->overview.handouts) {
        const Site *hoard = stocker_site(stocker, handout->about);
        if (hoard && hoard->open && handout->kind == HANDOUT_SKETCH)
            hoard->area->entry.has_treasure = true;
    }
}
