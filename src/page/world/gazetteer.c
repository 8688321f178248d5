/* The key to a world's map: what the dice gave, and the numbered sites. */
#include "base/each.h"
#include "model/prose.h"
#include "page/typeset/flow.h"
#include "page/world/atlas.h"

/* Takes the text. */
static void append_plain(GString *into, char *text)
{
    g_autofree char *plain = text;
    g_autofree char *escaped = prose_escape(plain);
    g_string_append(into, escaped);
}

static void append_body(GString *into, WorldLore *lore, int32_t body)
{
    const Planet *planet = &lore->world->planet;
    g_autoptr(GArray) faces = planet_faces_of(planet, body);
    g_string_append(into, "- **");
    append_plain(into, lore_body_name(lore, body));
    g_string_append_printf(into, "**: face%s ", faces->len == 1 ? "" : "s");
    EACH_VALUE (const int32_t, face, faces)
        g_string_append_printf(into, "%s%d", prose_joint(face_index, faces->len), *face);
    g_string_append_c(into, '.');
    EACH_VALUE (const Repeat, repeat, planet->repeats)
        if (planet->body[repeat->face] == body)
            g_string_append_printf(into, " Face %d was rolled again: %s.", repeat->face,
                                   BOON_NAMES[repeat->boon]);
    g_string_append_c(into, '\n');
}

static void append_straits(GString *into, WorldLore *lore)
{
    const GArray *straits = lore->world->planet.straits;
    if (straits->len)
        g_string_append(into, "\n### Straits\n\n");
    for (int32_t vertex = 0; vertex < VERTICES; vertex++) {
        bool begun = false;
        EACH_VALUE (const Strait, strait, straits) {
            if (strait->vertex != vertex)
                continue;
            if (!begun) {
                g_string_append(into, "- **");
                append_plain(into, lore_strait_name(lore, strait));
                g_string_append_printf(into, "**: %s, where", STRAIT_KIND_NAMES[strait->kind]);
            }
            g_string_append_printf(into, "%s %d meets %d", begun ? " and" : "", strait->faces[0],
                                   strait->faces[1]);
            begun = true;
        }
        g_string_append(into, begun ? ".\n" : "");
    }
}

static void append_planet(GString *into, WorldLore *lore)
{
    const Planet *planet = &lore->world->planet;
    for (int32_t land = 1; land >= 0; land--) {
        if (planet_count_bodies(planet, land))
            g_string_append(into, land ? "### Continents\n\n" : "\n### Oceans\n\n");
        for (int32_t face = 1; face <= FACES; face++)
            if (planet->body[face] == face && planet->land[face] == land)
                append_body(into, lore, face);
    }
    append_straits(into, lore);
}

static void append_site(GString *into, WorldLore *lore, const WorldSite *site, guint number)
{
    static const char *const SETTINGS[TERRAIN_LAND] = {
        [TERRAIN_PLAIN] = "on the plain",   [TERRAIN_FOREST] = "in the forest",
        [TERRAIN_HILLS] = "in the hills",   [TERRAIN_MOUNTAINS] = "in the mountains",
        [TERRAIN_DESERT] = "in the desert", [TERRAIN_SWAMP] = "in the swamp",
        [TERRAIN_ICE] = "on the ice",
    };
    g_autofree char *address = address_to_text(site->address);
    g_string_append_printf(into, "\n## %u. ", number);
    append_plain(into, lore_site_name(lore, site));
    g_string_append(into, "\n\n*");
    append_plain(into, lore_site_sort(lore, site));
    g_string_append_printf(into, " %s*, at %s. ", SETTINGS[site->terrain], address);
    append_plain(into, lore_site_story(lore, site));
    g_auto(Recipe) recipe = recipe_default();
    lore_site_recipe(lore, site, &recipe);
    if (site->kind != SITE_TOWN)
        g_string_append_printf(into, " About %d rooms.", recipe.rooms * recipe.levels);
    g_string_append_c(into, '\n');
}

static void append_given_names(GString *into, const World *world, Address at)
{
    bool begun = false;
    EACH_VALUE (const GivenName, name, world->recipe.names) {
        if (at.face && !address_encloses(at, name->address) && !address_encloses(name->address, at))
            continue;
        g_autofree char *address = address_to_text(name->address);
        g_string_append(into, begun ? "- **" : "\n### Named places\n\n- **");
        append_plain(into, g_strdup(name->text));
        g_string_append_printf(into, "**: %s\n", address);
        begun = true;
    }
}

static char *gazetteer_text(WorldLore *lore, Address at)
{
    const World *world = lore->world;
    GString *text = g_string_new(NULL);
    if (at.face)
        g_string_append_printf(text, "The terrain at its centre is %s. ",
                               WORLD_TERRAIN_NAMES[terrain_of(world, at)]);
    else
        append_planet(text, lore);
    g_autoptr(GArray) sites = chart_numbered_sites(world, at);
    g_string_append(text, at.face ? "" : "\n### Sites\n\n");
    g_string_append(text, sites->len ? "Numbers are those on the map." : "No site is on this map.");
    if (sites_rank_shown(at.face ? at.level : FACE_LEVEL) > LEAST_RANK)
        g_string_append(text, " A closer map shows lesser sites.");
    g_string_append_c(text, '\n');
    EACH_VALUE (const WorldSite, site, sites)
        append_site(text, lore, site, site_index + 1);
    append_given_names(text, world, at);
    return g_string_free(text, FALSE);
}

GBytes *atlas_markdown(WorldLore *lore, Address at)
{
    GString *text = g_string_new("# ");
    append_plain(text, atlas_title(lore, at));
    g_autofree char *subtitle = atlas_subtitle(lore->world, at);
    g_autofree char *body = gazetteer_text(lore, at);
    g_string_append_printf(text, "\n\n*%s*\n\n%s", subtitle, body);
    return g_string_free_to_bytes(text);
}

void atlas_add_gazetteer(const Atlas *atlas)
{
    const Address at = atlas->view.at;
    g_autofree char *name = atlas_title(atlas->lore, at);
    g_autofree char *title = g_strconcat("Gazetteer of ", name, NULL);
    g_autofree char *subtitle = atlas_subtitle(atlas->lore->world, at);
    g_autofree char *command = atlas_command(atlas->lore->world, at);
    g_autofree char *text = gazetteer_text(atlas->lore, at);
    Flow *flow = flow_new(atlas->document, atlas->typesetter, sheet_for(atlas->settings, false), command);
    flow_add_title(flow, title, subtitle, "Gazetteer");
    flow_add_markdown(flow, text);
    flow_finish(flow);
}
