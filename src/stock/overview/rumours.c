/* Rumours and wandering encounters, which are about real rooms and real residents. */
#include "model/prose.h"
#include "stock/factions/factions.h"
#include "stock/overview/overview.h"
#include "stock/voice/voice.h"

#include <string.h>

enum { RUMOURS = 6, FALSE_RUMOURS = 2, MEETINGS = 6, FEW_MEETINGS = 4, MOST_ROOMS_CONSIDERED = 64 };

/* What there is to be said about a room, as a tag of the tables of rumours. */
static const char *topic_of(const Site *site)
{
    const Entry *entry = &site->area->entry;
    const Detail *occupants = site_detail(site, DETAIL_OCCUPANTS);
    if (site->area->id == site->stocker->dungeon->overview.goal)
        return "prize";
    if (site->faction && site->faction->seat == site->area->id)
        return "leader";
    if (entry->written || entry->pinned
        || (occupants && !stocker_creature(site->stocker, occupants->creature)))
        return NULL;
    if (occupants)
        return "creature";
    if (entry->contents == CONTENTS_TRAP || entry->contents == CONTENTS_HAZARD)
        return "danger";
    if (entry->faction && entry->contents != CONTENTS_TRICK)
        return NULL;
    if (site_detail(site, DETAIL_TREASURE))
        return "hoard";
    if (entry->contents == CONTENTS_TRICK)
        return "trick";
    return entry->contents == CONTENTS_EMPTY && !site_is(site, TRAIT_DEEP) && !site_is_shut_in(site)
                   && !site_detail(site, DETAIL_TRAP)
               ? "quiet"
               : NULL;
}

/* With no site, it is about the place's past. */
static void word_rumour(Stocker *stocker, Rumour *rumour, const Site *site)
{
    const char *topic = site ? topic_of(site) : NULL;
    Cue cue = {.table = rumour->is_true ? "rumours/true" : "rumours/false", .tag = topic ? topic : "past"};
    cue.faction = !topic && stocker->dungeon->overview.factions->len
                      ? stocker->dungeon->overview.factions->pdata[0]
                      : NULL;
    cue.rival = faction_rival(stocker->dungeon, cue.faction);
    if (topic) {
        const Detail *occupants = site_detail(site, DETAIL_OCCUPANTS);
        cue.creature = occupants ? stocker_creature(stocker, occupants->creature) : NULL;
        cue.count = occupants ? occupants->amount : 1;
        cue.there = site;
        cue.faction = site->faction;
        cue.rival = faction_rival(stocker->dungeon, site->faction);
    }
    g_free(rumour->text);
    rumour->text = words_capitalise(say(&stocker->whole, cue));
    rumour->about = topic ? site->area->id : NO_ID;
    g_free(rumour->room_name);
    rumour->room_name = topic ? prose_room_name(site->area) : NULL;
    if (!rumour->text)
        rumour->text =
            g_strdup(rumour->is_true ? "People go in who do not come out." : "There is nothing down there.");
}

/* Rooms of different topics, with the goal first. */
static GPtrArray *talked_about(Stocker *stocker)
{
    GPtrArray *chosen = g_ptr_array_new();
    g_autoptr(GPtrArray) rooms = dungeon_rooms(stocker->dungeon);
    random_shuffle(&stocker->whole.random, rooms->pdata, rooms->len, sizeof(void *));
    Area *goal = dungeon_area(stocker->dungeon, stocker->dungeon->overview.goal);
    if (goal)
        g_ptr_array_insert(rooms, 0, goal);
    g_autoptr(GHashTable) topics = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (const Area, room, rooms) {
        const char *topic = topic_of(site_of(stocker, room));
        if (chosen->len < RUMOURS - 1 && topic && g_hash_table_add(topics, (char *)topic))
            g_ptr_array_add(chosen, site_of(stocker, room));
    }
    return chosen;
}

void rumours_write(Stocker *stocker)
{
    GPtrArray *rumours = stocker->dungeon->overview.rumours;
    Random *random = &stocker->whole.random;
    *random = random_stream(stocker->seed, "rumours", 0, 0);
    EACH (Rumour, rumour, rumours) {
        const Site *site = stocker_site(stocker, rumour->about);
        if (site && site->open)
            word_rumour(stocker, rumour, site);
    }
    if (rumours->len)
        return;
    g_autoptr(GPtrArray) sites = talked_about(stocker);
    g_ptr_array_set_size(sites, RUMOURS);
    random_shuffle(random, sites->pdata, sites->len, sizeof(void *));
    EACH (const Site, site, sites) {
        Rumour *rumour = g_new0(Rumour, 1);
        rumour->is_true = site_index >= FALSE_RUMOURS;
        word_rumour(stocker, rumour, site);
        g_ptr_array_add(rumours, rumour);
    }
    random_shuffle(random, rumours->pdata, rumours->len, sizeof(void *));
}

static const Creature *wanderer_of(const Site *site)
{
    const Detail *occupants = site_detail(site, DETAIL_OCCUPANTS);
    const Creature *creature = occupants ? stocker_creature(site->stocker, occupants->creature) : NULL;
    const bool stays_put = site->area->id == site->stocker->dungeon->overview.goal
                           || site->role == ROLE_SLEEPER || site->area->entry.contents == CONTENTS_PET
                           || site_is_shut_in(site);
    return creature && !stays_put && creature->rank <= site->storey->danger + 3 ? creature : NULL;
}

/* The rooms that wanderers come from: one of each kind first, and then the rest. */
static GPtrArray *homes_on(const Storey *storey, Random *random)
{
    g_autoptr(GPtrArray) rooms = g_ptr_array_new();
    EACH (Site, room, storey->rooms)
        if (wanderer_of(room))
            g_ptr_array_add(rooms, room);
    random_shuffle(random, rooms->pdata, rooms->len, sizeof(void *));
    GPtrArray *homes = g_ptr_array_new();
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < MIN(rooms->len, MOST_ROOMS_CONSIDERED); i++) {
        const bool is_new = g_hash_table_add(kinds, (void *)wanderer_of(rooms->pdata[i]));
        g_ptr_array_insert(homes, is_new ? 0 : -1, rooms->pdata[i]);
    }
    return homes;
}

static char *word_meeting(Stocker *stocker, const Site *home)
{
    const Creature *creature = wanderer_of(home);
    const int32_t amount = site_detail(home, DETAIL_OCCUPANTS)->amount;
    const bool belongs = home->faction && g_strcmp0(home->faction->species, creature->name) == 0;
    /* The leader stays at home. */
    const int32_t most = CLAMP(amount - (home->role == ROLE_SEAT), 1, 4);
    const int32_t count = random_between(&stocker->whole.random, (most + 1) / 2, most);
    return words_capitalise(
        words_unbold(say(&stocker->whole, (Cue){.table = "creatures/wandering",
                                                .tag = belongs ? "member" : "stray",
                                                .creature = creature,
                                                .count = count,
                                                .there = home,
                                                .faction = home->faction,
                                                .rival = faction_rival(stocker->dungeon, home->faction)})));
}

static void add_meetings(Stocker *stocker, const Storey *storey)
{
    g_autoptr(GPtrArray) homes = homes_on(storey, &stocker->whole.random);
    for (guint i = 0; homes->len && i < (homes->len > 2 ? MEETINGS : FEW_MEETINGS); i++) {
        char *meeting = word_meeting(stocker, homes->pdata[i % homes->len]);
        if (meeting)
            g_ptr_array_add(stocker->dungeon->overview.wandering, meeting);
    }
}

void wandering_write(Stocker *stocker)
{
    GPtrArray *wandering = stocker->dungeon->overview.wandering;
    stocker->whole.random = random_stream(stocker->seed, "wandering", 0, 0);
    for (guint i = wandering->len; i-- > 0;) {
        const Area *cited = prose_first_cited(stocker->dungeon, wandering->pdata[i]);
        const Site *home = cited ? site_of(stocker, cited) : NULL;
        if (!home || !home->open)
            continue;
        g_autoptr(GPtrArray) homes = homes_on(home->storey, &stocker->whole.random);
        char *meeting = homes->len ? word_meeting(stocker, wanderer_of(home) ? home : homes->pdata[0]) : NULL;
        g_ptr_array_remove_index(wandering, i);
        if (meeting)
            g_ptr_array_insert(wandering, (gint)i, meeting);
    }
    EACH (const Storey, storey, stocker->storeys)
        if (storey->fresh)
            add_meetings(stocker, storey);
}
