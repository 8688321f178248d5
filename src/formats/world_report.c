#include "base/each.h"
#include "formats/json/text.h"
#include "formats/world.h"
#include "world/terrain.h"

/* Takes the text. */
static json_t *string_of(char *text)
{
    g_autofree char *owned = text;
    return json_string(owned);
}

static json_t *numbers_of(const GArray *numbers)
{
    json_t *list = json_array();
    EACH_VALUE (const int32_t, number, numbers)
        json_array_append_new(list, json_integer(*number));
    return list;
}

static json_t *bodies_of(const Planet *planet, bool land)
{
    json_t *bodies = json_array();
    for (int32_t face = 1; face <= FACES; face++) {
        g_autoptr(GArray) faces = planet_faces_of(planet, face);
        if (faces->len && planet->land[face] == land)
            json_array_append_new(bodies, numbers_of(faces));
    }
    return bodies;
}

static json_t *planet_report(WorldLore *lore)
{
    const Planet *planet = &lore->world->planet;
    json_t *straits = json_array(), *kinds = json_array(), *repeats = json_array();
    EACH_VALUE (const Strait, strait, planet->straits) {
        json_array_append_new(straits, json_pack("[ii]", strait->faces[0], strait->faces[1]));
        json_array_append_new(kinds, json_string(STRAIT_KIND_NAMES[strait->kind]));
    }
    EACH_VALUE (const Repeat, repeat, planet->repeats)
        json_array_append_new(repeats,
                              json_pack("{siss}", "face", repeat->face, "adds", BOON_NAMES[repeat->boon]));
    return json_pack("{so ss so so so so so so}", "title", string_of(lore_world_name(lore)), "seed",
                     lore->world->recipe.seed, "rolls", numbers_of(lore->world->recipe.rolls), "continents",
                     bodies_of(planet, true), "oceans", bodies_of(planet, false), "straits", straits,
                     "strait_kinds", kinds, "repeats", repeats);
}

static json_t *triangle_report(const World *world, Address at)
{
    json_t *neighbours = json_array();
    for (int32_t corner = 0; corner < CORNERS; corner++)
        json_array_append_new(neighbours, string_of(address_to_text(address_neighbour(at, corner))));
    return json_pack("{so ss* si si ss so}", "address", string_of(address_to_text(at)), "name",
                     world_recipe_name(&world->recipe, at), "level", at.level, "edge_feet", 1 << at.level,
                     "terrain", WORLD_TERRAIN_NAMES[terrain_of(world, at)], "neighbours", neighbours);
}

static json_t *sites_report(WorldLore *lore, Address at)
{
    g_autoptr(GArray) sites = at.face ? sites_within(lore->world, at, sites_rank_shown(at.level))
                                      : sites_near(lore->world, (Vicinity){.radius = WHOLE}, GREATEST_RANK);
    json_t *list = json_array();
    EACH_VALUE (const WorldSite, site, sites)
        json_array_append_new(
            list, json_pack("{so ss so ss}", "address", string_of(address_to_text(site->address)), "kind",
                            SITE_KIND_NAMES[site->kind], "name", string_of(lore_site_name(lore, site)),
                            "terrain", WORLD_TERRAIN_NAMES[site->terrain]));
    return list;
}

GBytes *world_report(WorldLore *lore, Address at)
{
    g_autoptr(json_t) report = planet_report(lore);
    if (at.face)
        json_object_update_new(report, triangle_report(lore->world, at));
    json_object_set_new(report, "sites", sites_report(lore, at));
    return json_text_print(report);
}
