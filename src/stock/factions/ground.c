/* Seats, contiguous ground, the buffers between, and guard posts. */
#include "stock/factions/factions.h"

enum { FAR_STEPS = 1000000, AMPLE_STEPS = 4, PERCENT_HELD = 48, AMPLE_SEAT_SQUARES = 40 };

static void forget_steps(const Storey *storey)
{
    EACH (Site, room, storey->rooms)
        room->steps = FAR_STEPS;
}

/* Lowers each room's steps to its distance from `source`, where that is less, and gives it the faction. */
static void spread_from(Site *source, int32_t steps, const Faction *faction)
{
    g_autoptr(GPtrArray) reached = g_ptr_array_new();
    source->steps = MIN(source->steps, steps);
    g_ptr_array_add(reached, source);
    EACH (Site, room, reached) {
        room->faction = faction;
        const GArray *neighbours = site_neighbours(room);
        EACH_VALUE (const Neighbour, neighbour, neighbours) {
            if (neighbour->site->steps <= room->steps + 1)
                continue;
            neighbour->site->steps = room->steps + 1;
            g_ptr_array_add(reached, neighbour->site);
        }
    }
}

static bool could_be_held(const Site *room)
{
    return room->role == ROLE_NONE && !room->area->entry.faction
           && room->area->entry.contents != CONTENTS_HAZARD;
}

static bool could_be_manned(const Site *room)
{
    const Contents contents = room->area->entry.contents;
    return room->open && (contents == CONTENTS_UNDECIDED || contents == CONTENTS_MONSTER);
}

static bool has_room_to_grow(Site *seat)
{
    const GArray *neighbours = site_neighbours(seat);
    EACH_VALUE (const Neighbour, neighbour, neighbours)
        if (neighbour->overt && could_be_held(neighbour->site) && neighbour->site->steps >= 2)
            return true;
    return false;
}

static Site *best_seat(const Storey *storey, Random *random)
{
    Site *best = NULL;
    int32_t best_score = INT32_MIN;
    EACH (Site, room, storey->rooms) {
        if (!could_be_held(room) || !could_be_manned(room) || room->steps == 0)
            continue;
        const int32_t score = 60 * MIN(room->steps, AMPLE_STEPS) + MIN(room->squares, AMPLE_SEAT_SQUARES)
                              + random_below(random, 20) - 500 * (room->steps < 2)
                              + 90 * room->area->entry.has_treasure - 200 * site_is_shut_in(room)
                              - 150 * !has_room_to_grow(room) - 100 * site_is(room, TRAIT_ENTRANCE)
                              - 70 * site_is(room, TRAIT_SMALL);
        if (score > best_score) {
            best = room;
            best_score = score;
        }
    }
    return best;
}

GPtrArray *ground_choose_seats(Stocker *stocker, const Storey *storey, guint wanted)
{
    GPtrArray *seats = g_ptr_array_new();
    Random random = storey_random(stocker, storey, "seats");
    forget_steps(storey);
    EACH (Site, room, storey->rooms)
        if (room->role == ROLE_GOAL || room_index == 0)
            spread_from(room, 1, NULL);
    const bool insisted = stocker->dungeon->recipe.factions != RECIPE_AUTOMATIC;
    for (Site *seat; seats->len < wanted && (seat = best_seat(storey, &random));) {
        if (seats->len && seat->steps < 2 && !insisted)
            break;
        g_ptr_array_add(seats, seat);
        spread_from(seat, 0, NULL);
    }
    return seats;
}

static bool borders_another(Site *room, Id faction)
{
    const GArray *neighbours = site_neighbours(room);
    EACH_VALUE (const Neighbour, neighbour, neighbours) {
        const Id holder = neighbour->site->area->entry.faction;
        if (holder != NO_ID && holder != faction)
            return true;
    }
    return false;
}

/* A faction's rooms in the order claimed, and the first of them that may still have a free neighbour. */
typedef struct {
    Id faction;
    GPtrArray *rooms;
    guint frontier;
} Ground;

static void claim_one_more(Ground *ground)
{
    for (; ground->frontier < ground->rooms->len; ground->frontier++) {
        const GArray *neighbours = site_neighbours(ground->rooms->pdata[ground->frontier]);
        EACH_VALUE (const Neighbour, neighbour, neighbours) {
            Site *room = neighbour->site;
            if (!neighbour->overt || !could_be_held(room) || borders_another(room, ground->faction))
                continue;
            room->area->entry.faction = ground->faction;
            g_ptr_array_add(ground->rooms, room);
            return;
        }
    }
}

static int compare_openings(const void *a, const void *b)
{
    return (int)site_neighbours(((const Ground *)a)->rooms->pdata[0])->len
           - (int)site_neighbours(((const Ground *)b)->rooms->pdata[0])->len;
}

void ground_claim(Stocker *stocker, const Storey *storey)
{
    g_autoptr(GArray) grounds = g_array_new(FALSE, FALSE, sizeof(Ground));
    EACH (const Faction, faction, storey->factions) {
        Site *seat = stocker_site(stocker, faction->seat);
        const Ground ground = {.faction = faction->id, .rooms = g_ptr_array_new()};
        seat->area->entry.faction = faction->id;
        g_ptr_array_add(ground.rooms, seat);
        g_array_append_val(grounds, ground);
    }
    /* The seat with fewest ways out chooses first, or it would be walled in. */
    g_array_sort(grounds, compare_openings);
    const guint sharers = MAX(2, grounds->len);
    for (guint each = 1; each * sharers * 100 < storey->rooms->len * PERCENT_HELD; each++)
        EACH_VALUE (Ground, ground, grounds)
            claim_one_more(ground);
    EACH_VALUE (Ground, ground, grounds)
        g_ptr_array_unref(ground->rooms);
}

/* The guard stands where visitors come first. */
static void post_guard(const Storey *storey, const Faction *faction)
{
    Site *post = NULL;
    EACH (Site, room, storey->rooms) {
        if (room->area->entry.faction == faction->id && room->role == ROLE_NONE
            && site_is(room, TRAIT_THROUGH) && (could_be_manned(room) || !room->open)
            && (!post || room->depth < post->depth))
            post = room;
    }
    if (post)
        post->role = ROLE_POST;
}

void ground_survey(Stocker *stocker, const Storey *storey)
{
    forget_steps(storey);
    EACH (const Faction, faction, storey->factions) {
        Site *seat = stocker_site(stocker, faction->seat);
        if (seat->role == ROLE_NONE)
            seat->role = ROLE_SEAT;
        spread_from(seat, 0, faction);
    }
    EACH (const Faction, faction, storey->factions)
        EACH (Site, room, storey->rooms)
            room->faction = room->area->entry.faction == faction->id ? faction : room->faction;
    /* A small level has too few creatures for every faction to post a guard. */
    guint manned = 1 + storey->factions->len + storey_least_strays(storey);
    EACH (const Faction, faction, storey->factions)
        if (manned++ <= (storey->rooms->len + 2) / 3)
            post_guard(storey, faction);
}
