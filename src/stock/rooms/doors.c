/* What the key says about doors: keys, clues, traps and the ways in. */
#include "model/area.h"
#include "stock/rooms/rooms.h"
#include "stock/voice/voice.h"

Site *door_host(const Stocker *stocker, const Portal *door)
{
    Site *near = stocker_site(stocker, door->areas[0]);
    Site *far = stocker_site(stocker, door->areas[1]);
    if (!far || site_is(far, TRAIT_PASSAGE))
        return near;
    if (site_is(near, TRAIT_PASSAGE) || (door->secret && near->secret && !far->secret))
        return far;
    /* A lock belongs to the room that it guards, and a secret or a trap to the room that it is met from. */
    const bool far_is_deeper = far->depth > near->depth;
    return far_is_deeper == (door->locked && !door->secret) ? far : near;
}

const char *door_side(const Site *site, const Portal *door)
{
    return COMPASS_WORDS[area_portal_side(site->area, door)];
}

static const char *door_noun(const Portal *door)
{
    static const char *const NOUNS[] = {"doorway", "arch", "door", "doors", "portcullis"};
    return door->secret ? "secret door" : NOUNS[door->kind];
}

/* "the north door of {#7}" */
static char *name_door(Stocker *stocker, const Portal *door)
{
    Site *host = door_host(stocker, door);
    const Site *other = stocker_site(stocker, portal_other_side(door, host->area->id));
    if (other && site_is(other, TRAIT_ROOM) && !door->secret)
        return g_strdup_printf("the %s from {#%d} to {#%d}", door_noun(door), other->area->id,
                               host->area->id);
    if (site_is(host, TRAIT_ROOM))
        return g_strdup_printf("the %s %s of {#%d}", door_side(host, door), door_noun(door), host->area->id);
    return g_strdup_printf("the %s in the passage %s {#%d}", door_noun(door),
                           host->area->mark ? "at" : "near",
                           (host->area->mark ? host : site_nearest_room(host))->area->id);
}

static void write_key(Stocker *stocker, Site *site, const Portal *door)
{
    g_autofree char *named = name_door(stocker, door);
    Detail *detail = NULL;
    if (site_has_noted_key(site) && !site_detail(site, DETAIL_KEY)) {
        g_autofree char *text = g_strdup_printf(">> opens %s.", named);
        detail = site_add_detail(site, DETAIL_KEY, text, "Key");
    } else {
        g_autofree char *key = say(site, (Cue){.table = "doors/keys"});
        g_autofree char *loot = g_strdup_printf("%s (opens %s)", key ? key : "a key", named);
        /* An adventure must not hang on one well-hidden key. */
        if (door_host(stocker, door)->role == ROLE_GOAL && !site->creature)
            detail =
                tell(site, DETAIL_KEY, (Cue){.table = "doors/keys-in-sight", .words = WORDS({"loot", loot})});
        if (!detail)
            detail = treasure_stash(site, DETAIL_KEY, loot, "Key");
    }
    detail->portal = door->id;
    detail->about = door_host(stocker, door)->area->id;
}

static void write_clue(Stocker *stocker, Site *site, const Portal *door)
{
    /* A full note may say how its own doors open, so there the clue only says where. */
    const bool is_here =
        (door->areas[0] == site->area->id || door->areas[1] == site->area->id) && !site_is_told(site);
    g_autofree char *named = is_here ? NULL : name_door(stocker, door);
    Detail *detail =
        tell(site, DETAIL_CLUE,
             (Cue){.table = is_here ? "doors/tells" : "doors/clues",
                   .words = WORDS({"door", named}, {"side", is_here ? door_side(site, door) : NULL})});
    if (!detail)
        return;
    detail->portal = door->id;
    detail->about = is_here ? NO_ID : door_host(stocker, door)->area->id;
}

static void write_door_trap(Site *site, const Portal *door)
{
    const bool has_a_latch = (door->kind == PORTAL_DOOR || door->kind == PORTAL_DOUBLE_DOOR) && !door->secret;
    const char *table = door->is_false ? "dangers/false-doors"
                        : has_a_latch  ? "dangers/doors"
                                       : "dangers/thresholds";
    g_autofree char *subject = g_strdup_printf("%s %s", door_side(site, door), door_noun(door));
    Detail *detail = tell(site, DETAIL_TRAP, (Cue){.table = table, .subject = subject});
    detail_label(detail, "trap");
    if (detail)
        detail->portal = door->id;
}

/* The entrance itself if it is in the room, or the room's way into the passage that has it. */
static const Portal *way_towards(const Area *room, const Portal *entrance)
{
    if (entrance->areas[0] == room->id)
        return entrance;
    EACH (const Portal, portal, room->portals)
        if (portal_other_side(portal, room->id) == entrance->areas[0])
            return portal;
    return NULL;
}

/* It goes in the first room, unless passages wander before they come to one. */
static void write_entrance(Site *host, const Portal *door)
{
    Site *site = site_nearest_room(host);
    const Portal *inner = way_towards(site->area, door);
    if (!inner) {
        site = host;
        inner = door;
    }
    if (!site->open)
        return;
    const bool is_main = door->id == site->stocker->dungeon->entrance;
    const char *kind = is_main ? "Main entrance" : door->secret ? "Secret entrance" : "Back way in";
    Detail *detail =
        tell(site, DETAIL_ENTRANCE,
             (Cue){.table = is_main ? "doors/main-entrances" : "doors/back-entrances", .subject = kind});
    detail_label(detail, COMPASS_LETTERS[area_portal_side(site->area, inner)]);
    if (detail)
        detail->portal = door->id;
}

static bool is_open(const Site *site)
{
    return site && site->open;
}

void doors_write(Stocker *stocker)
{
    EACH (const Level, level, stocker->dungeon->levels) {
        EACH (const Portal, door, level->portals) {
            Site *key = door->locked ? stocker_site(stocker, door->key_area) : NULL;
            Site *clue = door->secret ? stocker_site(stocker, door->clue_area) : NULL;
            Site *host = door_host(stocker, door);
            if (is_open(key))
                write_key(stocker, key, door);
            if (is_open(clue))
                write_clue(stocker, clue, door);
            if (door->trapped && is_open(host) && !site_is_told(host))
                write_door_trap(host, door);
            if (portal_is_entrance(door))
                write_entrance(host, door);
        }
    }
}
