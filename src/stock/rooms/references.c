/* What ties one room to another: who comes at a noise, signs of what is next door, and threads. */
#include "stock/factions/factions.h"
#include "stock/rooms/rooms.h"
#include "stock/voice/voice.h"

enum {
    ROOMS_IN_EARSHOT = 8,
    ROOMS_FOR_A_THREAD = 11,
    ROOMS_SEARCHED_FOR_A_THREAD = 14,
    MOST_WORDS_BEFORE_A_THREAD = 27,
    MOST_WORDS_BEFORE_A_SIGN = 24,
    MOST_WORDS_BEFORE_A_CLAIM = 38,
    LEAST_PERCENT_CITING = 40,
    SLEEPER_RANKS_ABOVE = 4,
};

static bool may_change(const Site *site)
{
    return site->open || site->mended;
}

/* The creature in a room, when the bestiary knows it. */
static const Creature *resident(const Site *site, int32_t *count)
{
    const Detail *occupants = site_detail(site, DETAIL_OCCUPANTS);
    *count = occupants ? occupants->amount : 0;
    return occupants ? stocker_creature(site->stocker, occupants->creature) : NULL;
}

static bool holds_a_sleeper(const Site *site)
{
    int32_t count = 0;
    const Creature *creature = resident(site, &count);
    return site->role == ROLE_SLEEPER
           || (!site->open && creature && site->role == ROLE_NONE
               && creature->rank >= site->storey->danger + SLEEPER_RANKS_ABOVE);
}

static bool has_a_fastened_door(const Site *site)
{
    EACH (const Portal, door, site->area->portals)
        if (door->locked || door->barred || door->secret)
            return true;
    return false;
}

static bool would_come(const Site *site, const Site *from)
{
    const Id faction = site->area->entry.faction;
    if (!contents_are_alive(from->area->entry.contents) || from->role == ROLE_GOAL || holds_a_sleeper(from))
        return false;
    return faction ? from->area->entry.faction == faction && from->area->entry.contents == CONTENTS_MONSTER
                   : from->steps == 1 && from->area->entry.contents != CONTENTS_PET
                         && !has_a_fastened_door(site) && !has_a_fastened_door(from);
}

static void write_alarm(Site *site)
{
    if (!site_detail(site, DETAIL_OCCUPANTS) || site_detail(site, DETAIL_ALARM) || site->role == ROLE_GOAL
        || holds_a_sleeper(site))
        return;
    g_autoptr(GPtrArray) rooms = site_vicinity(site, ROOMS_IN_EARSHOT);
    EACH (const Site, room, rooms) {
        Cue cue = {.table = "creatures/alarms",
                   .tag = site->area->entry.faction ? "friends" : "strangers",
                   .there = room,
                   .subject = "Noise"};
        cue.creature = resident(room, &cue.count);
        if (!cue.creature || !would_come(site, room))
            continue;
        g_autofree char *delay = g_strdup_printf("%d rounds", 1 + room->steps);
        cue.words = WORDS({"delay", delay});
        tell(site, DETAIL_ALARM, cue);
        return;
    }
}

/* What about a room can be told from next door, as a tag of the table of signs. */
static const char *sign_of(const Site *room)
{
    const Entry *entry = &room->area->entry;
    if (holds_a_sleeper(room))
        return "sleeper";
    if (contents_are_alive(entry->contents))
        return entry->contents == CONTENTS_MONSTER && entry->faction ? NULL : "creature";
    if (entry->contents == CONTENTS_TRAP)
        return "trap";
    if (entry->contents == CONTENTS_TRICK)
        return "trick";
    return entry->contents == CONTENTS_EMPTY && site_detail(room, DETAIL_TREASURE) ? "hoard" : NULL;
}

static bool refers_to(const Site *site, const Site *room)
{
    EACH (const Detail, detail, site->area->entry.details)
        if (detail->about == room->area->id)
            return true;
    return false;
}

static bool write_sign_of(Site *site, const Site *room)
{
    Cue cue = {.table = "oddities/signs", .tag = sign_of(room), .there = room};
    cue.creature = resident(room, &cue.count);
    if (!cue.tag || refers_to(site, room)
        || (contents_are_alive(room->area->entry.contents) && !cue.creature))
        return false;
    return tell(site, DETAIL_SIGN, cue);
}

static bool write_sign(Site *site)
{
    const GArray *neighbours = site_neighbours(site);
    EACH_VALUE (const Neighbour, neighbour, neighbours) {
        Site *room = neighbour->site;
        if (neighbour->overt && !room->signposted && write_sign_of(site, room))
            return room->signposted = true;
    }
    /* On a faction's ground there is always that to tell. */
    const bool is_held = site->faction && site->area->entry.faction == site->faction->id;
    return is_held && !site->creature && site->open
           && tell(site, DETAIL_SIGN,
                   (Cue){.table = "factions/marks",
                         .rival = faction_rival(site->stocker->dungeon, site->faction)});
}

/* Something far too strong is signposted on every side. */
static void warn_of_sleepers(Site *site)
{
    const GArray *neighbours = site_neighbours(site);
    EACH_VALUE (const Neighbour, neighbour, neighbours)
        if (neighbour->overt && holds_a_sleeper(neighbour->site))
            neighbour->site->signposted |= write_sign_of(site, neighbour->site);
}

static bool could_take_a_thread(const Site *site)
{
    return site->open && !site_detail(site, DETAIL_THREAD) && !site->area->entry.written && !site->creature
           && site_count_words(site) <= MOST_WORDS_BEFORE_A_THREAD;
}

static bool write_thread(Site *site)
{
    g_autoptr(GPtrArray) rooms = site_vicinity(site, ROOMS_SEARCHED_FOR_A_THREAD);
    const Site *other = NULL;
    EACH (const Site, room, rooms)
        if (room->steps >= 2 && could_take_a_thread(room)
            && (!other || site_count_words(room) < site_count_words(other)))
            other = room;
    return other && tell(site, DETAIL_THREAD, (Cue){.table = "oddities/threads", .there = other});
}

/* An empty room on a faction's ground says whose it is. */
static void show_ownership(Site *site)
{
    if (!site->open || site->creature || !site->faction || site->area->entry.faction != site->faction->id
        || site->area->entry.contents == CONTENTS_TRAP || site_count_words(site) > MOST_WORDS_BEFORE_A_CLAIM)
        return;
    EACH (const Detail, detail, site->area->entry.details)
        if (detail->kind == DETAIL_SIGN && !detail->about)
            return;
    tell(site, DETAIL_SIGN, (Cue){.table = "factions/claims"});
}

static int compare_lengths(const void *a, const void *b)
{
    return (*(const Site *const *)a)->words - (*(const Site *const *)b)->words;
}

void references_write(Stocker *stocker, const Storey *storey)
{
    g_autoptr(GPtrArray) rooms = g_ptr_array_new();
    EACH (Site, room, storey->rooms) {
        if (!may_change(room) || site_is_told(room))
            continue;
        g_ptr_array_add(rooms, room);
        write_alarm(room);
        warn_of_sleepers(room);
    }
    Random random = storey_random(stocker, storey, "references");
    random_shuffle(&random, rooms->pdata, rooms->len, sizeof(void *));
    EACH (Site, room, rooms)
        room->words = site_count_words(room);
    g_ptr_array_sort(rooms, compare_lengths);
    guint threads = (rooms->len + ROOMS_FOR_A_THREAD / 2) / ROOMS_FOR_A_THREAD;
    EACH (Site, room, rooms)
        threads -= threads && could_take_a_thread(room) && write_thread(room);

    guint citing = 0;
    EACH (const Site, room, rooms)
        citing += site_cites_another(room);
    EACH (Site, room, rooms) {
        const bool is_wanted = citing * 100 < rooms->len * LEAST_PERCENT_CITING && storey->fresh;
        if (!site_cites_another(room) && (is_wanted || site_count_words(room) <= MOST_WORDS_BEFORE_A_SIGN))
            citing += write_sign(room);
        show_ownership(room);
    }
}
