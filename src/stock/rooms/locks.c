/* Fastening doors, and finding places for keys and clues that a party comes to first. */
#include "model/graph.h"
#include "stock/rooms/rooms.h"

enum {
    ROOMS_FOR_A_LOCK = 10,
    ROOMS_FOR_A_STUCK_DOOR = 9,
    ROOMS_FOR_A_TRAPPED_DOOR = 16,
    LEAST_KEY_STEPS = 2,
    ROOMS_SEARCHED = 30,
    CLUE_AT_THE_DOOR_PERCENT = 60
};

typedef enum { WORTH_NOTHING, WORTH_A_DETOUR, WORTH_THE_GOAL, WORTH_A_ROOM } Worth;

static bool has_a_leaf(const Portal *portal)
{
    return portal->kind == PORTAL_DOOR || portal->kind == PORTAL_DOUBLE_DOOR;
}

static bool could_be_fastened(const Stocker *stocker, const Portal *portal)
{
    const Site *near = stocker_site(stocker, portal->areas[0]);
    const Site *far = stocker_site(stocker, portal->areas[1]);
    return far && near->open && far->open && has_a_leaf(portal) && !portal->secret && !portal->one_way
           && !portal->is_false && (site_is(near, TRAIT_ROOM) || site_is(far, TRAIT_ROOM));
}

/* People do not put up with a door that sticks or bites. */
static bool is_in_daily_use(const Stocker *stocker, const Portal *portal)
{
    return stocker_site(stocker, portal->areas[0])->area->entry.faction
           || stocker_site(stocker, portal->areas[1])->area->entry.faction;
}

static bool has_open_way(const Site *room)
{
    EACH (const Portal, portal, room->area->portals)
        if (!has_a_leaf(portal) && !portal->secret && portal->kind != PORTAL_PORTCULLIS)
            return true;
    return false;
}

/* A lock is best where it is the only way to something, and else where it closes the short way to the goal.
 */
static Worth worth_locking(const Stocker *stocker, const Portal *portal)
{
    Worth worth = WORTH_NOTHING;
    for (size_t i = 0; i < G_N_ELEMENTS(portal->areas); i++) {
        const Site *side = stocker_site(stocker, portal->areas[i]);
        if (side->depth < LEAST_KEY_STEPS || side->creature
            || (side->area->entry.faction && contents_are_alive(side->area->entry.contents)))
            return WORTH_NOTHING;
        if (site_is(side, TRAIT_ROOM) && site_is(side, TRAIT_DEAD_END)
            && (side->role == ROLE_GOAL || !contents_are_alive(side->area->entry.contents)))
            worth = WORTH_A_ROOM;
        else if (site_is(side, TRAIT_ROOM) && !has_open_way(side))
            worth = MAX(worth, side->role == ROLE_GOAL ? WORTH_THE_GOAL : WORTH_A_DETOUR);
    }
    return worth;
}

static void lock_doors(const Stocker *stocker, const GPtrArray *doors, guint wanted)
{
    guint locked = 0;
    for (Worth worth = WORTH_A_ROOM; worth > WORTH_NOTHING; worth--) {
        const guint most =
            worth == WORTH_A_ROOM ? wanted : MIN(wanted, worth == WORTH_THE_GOAL ? locked + 1 : 1);
        EACH (Portal, door, doors) {
            if (locked >= most || worth_locking(stocker, door) != worth)
                continue;
            door->locked = true;
            door->key_area = door->areas[0];
            locked++;
        }
    }
}

void doors_fasten(Stocker *stocker, const Storey *storey)
{
    g_autoptr(GPtrArray) doors = g_ptr_array_new();
    EACH (Portal, portal, storey->level->portals) {
        if (portal->locked || portal->stuck || portal->trapped)
            return;
        if (could_be_fastened(stocker, portal))
            g_ptr_array_add(doors, portal);
    }
    Random random = storey_random(stocker, storey, "doors");
    random_shuffle(&random, doors->pdata, doors->len, sizeof(void *));
    lock_doors(stocker, doors, (storey->rooms->len + ROOMS_FOR_A_LOCK / 3) / ROOMS_FOR_A_LOCK);
    guint stuck = storey->rooms->len / ROOMS_FOR_A_STUCK_DOOR;
    guint trapped = storey->rooms->len / ROOMS_FOR_A_TRAPPED_DOOR;
    EACH (Portal, door, doors) {
        if (door->locked || is_in_daily_use(stocker, door))
            continue;
        door->trapped = trapped > 0;
        door->stuck = !trapped && stuck > 0;
        trapped -= door->trapped;
        stuck -= door->stuck;
    }
}

/* A party's progress from the start. It opens what it can, then locks, and finds secrets last of all. */
typedef struct {
    Stocker *stocker;
    bool *reached; /* by Area.index */
    GQueue areas;
    GArray *locks, *secrets; /* Way */
} Progress;

static bool is_within_a_step(Site *room, Site *of)
{
    const GArray *neighbours = site_neighbours(of);
    EACH_VALUE (const Neighbour, neighbour, neighbours)
        if (neighbour->site == room)
            return true;
    return room == of;
}

static bool could_hold(const Progress *progress, const Site *room)
{
    return progress->reached[room->area->index] && room->open && room->role != ROLE_SLEEPER
           && room->role != ROLE_GOAL;
}

static Site *place_for_key(const Progress *progress, const Way *way)
{
    Site *near = site_of(progress->stocker, way->from);
    Site *far = site_of(progress->stocker, way->to);
    g_autoptr(GPtrArray) rooms = site_vicinity(near, ROOMS_SEARCHED);
    Site *best = NULL;
    int32_t best_score = INT32_MIN;
    EACH (Site, room, rooms) {
        if (could_hold(progress, room) && site_has_noted_key(room) && !room->promised)
            return room;
        if (room->steps < LEAST_KEY_STEPS || !could_hold(progress, room) || is_within_a_step(room, far))
            continue;
        const int32_t score = random_below(&near->random, 30) + 60 * (room->depth <= near->depth)
                              - 300 * room->secret + 25 * site_is(room, TRAIT_DEAD_END)
                              + (far->role == ROLE_GOAL ? 150 : 20) * (room->creature != NULL)
                              - 5 * room->steps - site_count_words(room) - 80 * room->promised
                              - 100 * room->area->entry.has_treasure;
        if (score > best_score) {
            best = room;
            best_score = score;
        }
    }
    return best;
}

/* A lock that stocking made, which for now names its own room as the key's, is taken off again if its key has
 * nowhere to go. Any other is left to be picked or forced. */
static void place_key(const Progress *progress, const Way *way)
{
    Portal *door = way->portal;
    const bool is_ours = door->key_area == door->areas[0];
    if (!site_of(progress->stocker, way->from)->storey->fresh || (door->key_area && !is_ours))
        return;
    Site *place = place_for_key(progress, way);
    door->key_area = place ? place->area->id : NO_ID;
    door->locked = place || !is_ours;
    if (place)
        place->promised++;
}

static void place_clue(Stocker *stocker, Portal *door)
{
    Site *side = stocker_site(stocker, door->areas[0]);
    Site *other = stocker_site(stocker, door->areas[1]);
    if (other && (other->secret != side->secret ? side->secret : other->depth < side->depth))
        side = other;
    Site *place = site_nearest_room(side);
    const bool stays = place->open && site_count_words(place) < 45
                       && random_percent(&place->random, CLUE_AT_THE_DOOR_PERCENT);
    const GArray *neighbours = site_neighbours(place);
    EACH_VALUE (const Neighbour, neighbour, neighbours) {
        Site *room = neighbour->site;
        const bool is_quieter =
            site_count_words(room) + 25 * room->promised < site_count_words(place) + 25 * place->promised;
        if (!stays && neighbour->overt && room->open && room->role == ROLE_NONE
            && (is_quieter || !place->open))
            place = room;
    }
    door->clue_area = place->open ? place->area->id : NO_ID;
    place->promised++;
}

static void reach(Progress *progress, Area *area)
{
    if (!progress->reached[area->index])
        g_queue_push_tail(&progress->areas, area);
    progress->reached[area->index] = true;
}

static void explore(Progress *progress)
{
    for (const Area *area; (area = g_queue_pop_head(&progress->areas));) {
        for (uint32_t i = 0; i < area_way_count(area); i++) {
            const Way way = area_way(progress->stocker->dungeon, area, i);
            if (!way.to || !way_is_passable(&way, NULL))
                continue;
            if (!way_is_overt(&way, NULL))
                g_array_append_val(progress->secrets, way);
            else if (way.portal && way.portal->locked)
                g_array_append_val(progress->locks, way);
            else
                reach(progress, way.to);
        }
    }
}

static void walk_with_keys(Stocker *stocker, Area *start)
{
    g_autofree bool *reached = g_new0(bool, stocker->dungeon->areas->len);
    g_autoptr(GArray) locks = g_array_new(FALSE, FALSE, sizeof(Way));
    g_autoptr(GArray) secrets = g_array_new(FALSE, FALSE, sizeof(Way));
    g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
    Progress progress = {stocker, reached, G_QUEUE_INIT, locks, secrets};
    reach(&progress, start);
    explore(&progress);
    for (guint lock = 0, secret = 0; lock < locks->len || secret < secrets->len;) {
        const Way way =
            lock < locks->len ? g_array_index(locks, Way, lock++) : g_array_index(secrets, Way, secret++);
        if (way.portal && way.portal->locked && g_hash_table_add(tried, way.portal))
            place_key(&progress, &way);
        reach(&progress, way.to);
        explore(&progress);
    }
}

void doors_place_keys(Stocker *stocker)
{
    Area *start = dungeon_start(stocker->dungeon);
    if (start)
        walk_with_keys(stocker, start);
    EACH (const Storey, storey, stocker->storeys) {
        EACH (Portal, door, storey->level->portals) {
            if (storey->fresh && door->key_area == door->areas[0]) {
                door->key_area = NO_ID;
                door->locked = false;
            }
            if (storey->fresh && door->secret && !door->clue_area)
                place_clue(stocker, door);
        }
    }
}
