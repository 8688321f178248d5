#include "world/sites.h"

#include "base/each.h"
#include "base/error.h"
#include "base/random.h"
#include "world/terrain.h"

const char *const SITE_KIND_NAMES[] = {"town", "castle", "dungeon", NULL};

enum { SITE_PERCENT = 22, POOR_GROUND_PERCENT = 35, PLACES_TRIED = 6 };

static const int32_t KIND_ODDS[SITE_KINDS] = {[SITE_TOWN] = 4, [SITE_CASTLE] = 2, [SITE_DUNGEON] = 3};

/* How well each terrain suits each kind; 0 is not at all. */
static const int32_t SUITABILITY[SITE_KINDS][TERRAIN_LAND] = {
    [SITE_TOWN] = {[TERRAIN_PLAIN] = 4,
                   [TERRAIN_FOREST] = 3,
                   [TERRAIN_HILLS] = 3,
                   [TERRAIN_DESERT] = 1,
                   [TERRAIN_SWAMP] = 1},
    [SITE_CASTLE] = {[TERRAIN_PLAIN] = 2,
                     [TERRAIN_FOREST] = 2,
                     [TERRAIN_HILLS] = 4,
                     [TERRAIN_MOUNTAINS] = 3,
                     [TERRAIN_DESERT] = 1},
    [SITE_DUNGEON] = {[TERRAIN_PLAIN] = 1,
                      [TERRAIN_FOREST] = 2,
                      [TERRAIN_HILLS] = 2,
                      [TERRAIN_MOUNTAINS] = 2,
                      [TERRAIN_DESERT] = 2,
                      [TERRAIN_SWAMP] = 2,
                      [TERRAIN_ICE] = 2},
};

/* Towns are drawn to the water, but nothing stands so near it that a map of its rank would show it afloat. */
static int32_t appeal_of(const World *world, const WorldSite *site, Address place)
{
    const Ground ground = terrain_ground_unedited(world, address_centre(place));
    const int64_t nearby = landform_sway(FACE_LEVEL - site->rank + 2);
    if (ground.shore < nearby / 8)
        return 0;
    const int32_t suitability = SUITABILITY[site->kind][ground.terrain];
    return site->kind == SITE_TOWN && ground.shore < nearby ? suitability * 3 : suitability;
}

static bool roll_site(const World *world, Address home, WorldSite *site)
{
    Random random = {hash_mix(hash_text(world->landform.seed, "sites"), address_key(home))};
    if (!random_percent(&random, SITE_PERCENT))
        return false;
    *site =
        (WorldSite){.kind = (SiteKind)random_weighted(&random, KIND_ODDS, SITE_KINDS), .rank = home.level};
    int32_t best = -1;
    for (int32_t tried = 0; tried < PLACES_TRIED; tried++) {
        /* The centre of a child keeps it back from the sites of the triangles alongside. */
        Address place =
            address_child(address_child(home, random_between(&random, 1, CHILDREN)), CENTRE_CHILD);
        while (place.level > SITE_LEVEL)
            place = address_child(place, random_between(&random, 1, CHILDREN));
        const int32_t appeal = appeal_of(world, site, place);
        if (appeal > best) {
            best = appeal;
            site->address = place;
        }
    }
    if (best == 1 && site->kind != SITE_DUNGEON && !random_percent(&random, POOR_GROUND_PERCENT))
        return false;
    site->terrain = terrain_of(world, site->address);
    return site->kind == SITE_DUNGEON || best <= 0 ? SUITABILITY[site->kind][site->terrain] > 0
                                                   : !terrain_is_water(site->terrain);
}

static bool is_taken_by_greater(const World *world, const WorldSite *site)
{
    for (int32_t rank = site->rank + 1; rank <= GREATEST_RANK; rank++) {
        WorldSite greater;
        if (roll_site(world, address_ancestor(site->address, rank), &greater)
            && address_encloses(address_ancestor(site->address, site->rank), greater.address))
            return true;
    }
    return false;
}

GArray *sites_near(const World *world, Vicinity vicinity, int32_t least_rank)
{
    GArray *sites = g_array_new(FALSE, FALSE, sizeof(WorldSite));
    for (int32_t rank = GREATEST_RANK; rank >= least_rank; rank--) {
        g_autoptr(GArray) homes = addresses_near(vicinity, rank);
        EACH_VALUE (const Address, home, homes) {
            WorldSite site;
            if (roll_site(world, *home, &site) && !is_taken_by_greater(world, &site))
                g_array_append_val(sites, site);
        }
    }
    return sites;
}

static Vicinity vicinity_of(Address address)
{
    return (Vicinity){spot_position(address_centre(address)), level_edge(address.level) * 3 / 5};
}

GArray *sites_within(const World *world, Address address, int32_t least_rank)
{
    address = address_ancestor(address, MAX(address.level, SITE_LEVEL));
    GArray *sites = sites_near(world, vicinity_of(address), least_rank);
    for (guint i = sites->len; i-- > 0;)
        if (!address_encloses(address, g_array_index(sites, WorldSite, i).address))
            g_array_remove_index(sites, i);
    return sites;
}

int32_t sites_rank_shown(int32_t level)
{
    return CLAMP(level - 2, LEAST_RANK, GREATEST_RANK);
}

static bool find_delve(const World *world, Address address, WorldSite *found)
{
    g_autoptr(GArray) sites = sites_within(world, address, sites_rank_shown(address.level - 1));
    EACH_VALUE (const WorldSite, site, sites) {
        if (site->kind != SITE_TOWN) {
            *found = *site;
            return true;
        }
    }
    return false;
}

bool site_to_delve(const World *world, Address address, WorldSite *site, GError **error)
{
    if (find_delve(world, address, site))
        return true;
    g_autofree char *asked = address_to_text(address);
    for (int32_t level = MAX(address.level, SITE_LEVEL) + 1; level <= FACE_LEVEL; level++) {
        if (find_delve(world, address_ancestor(address, level), site)) {
            g_autofree char *other = address_to_text(site->address);
            return fail(error, "there is no dungeon or castle at %s; there is one at %s", asked, other);
        }
    }
    return fail(error, "there is no dungeon or castle at %s; the world's gazetteer gives their addresses",
                asked);
}
