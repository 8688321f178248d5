#include "page/world/atlas.h"

#include "base/each.h"
#include "base/error.h"
#include "base/names.h"
#include "world/measure.h"

#include <string.h>

static const char *const KIND_NAMES[] = {"map", "key", "player", "globe", "all", NULL};

static bool read_address(G_GNUC_UNUSED const Option *option, void *field, const char *text, GError **error)
{
    return address_parse(text, field, error);
}

const Option WORLD_VIEW_OPTIONS[] = {
    {"at", "ADDRESS", "Look at one triangle, such as 19:2:1 (default: the whole planet)", read_address,
     .offset = offsetof(WorldView, at)},
    {"grid", NULL, "Draw the smaller triangles, with their addresses", option_read_flag,
     .offset = offsetof(WorldView, grid)},
    {0},
};

bool atlas_pages_have(const AtlasPages *pages, AtlasPageKind kind)
{
    for (int32_t i = 0; i < pages->count; i++)
        if (pages->kinds[i] == kind)
            return true;
    return false;
}

bool atlas_pages_parse(const char *text, const World *world, AtlasPages *pages, GError **error)
{
    *pages = (AtlasPages){0};
    g_auto(GStrv) names = g_strsplit(*text ? text : " ", ",", -1);
    for (char **name = names; *name; name++) {
        const int32_t named = name_index(g_strstrip(*name), KIND_NAMES);
        if (named < 0)
            return fail(
                error,
                "--pages: a world has no '%s' page; did you mean '%s'? It has map, key, player and globe",
                *name, name_nearest(*name, KIND_NAMES));
        for (int32_t kind = 0; kind < ATLAS_PAGE_KINDS; kind++) {
            const bool in_all =
                named == ATLAS_PAGE_KINDS && (kind != ATLAS_PLAYER || world->recipe.route->len);
            if ((kind == named || in_all) && !atlas_pages_have(pages, (AtlasPageKind)kind))
                pages->kinds[pages->count++] = (AtlasPageKind)kind;
        }
    }
    return true;
}

static bool check_settings(const Atlas *atlas, const AtlasPages *pages, GError **error)
{
    const PrintSettings *settings = atlas->settings;
    const char *misplaced = settings->reveal             ? "--reveal"
                            : settings->px_per_square    ? "--px-per-square"
                            : settings->cutouts          ? "--cutouts"
                            : settings->battle_scale > 0 ? "--battle-scale"
                            : settings->codes            ? "--codes"
                                                         : NULL;
    if (misplaced)
        return fail(error, "%s is for dungeons; a world has --explore with --pages player, and --dpi",
                    misplaced);
    if (atlas_pages_have(pages, ATLAS_PLAYER) && atlas->lore->world->recipe.route->len == 0)
        document_warn(atlas->document,
                      "the players' map is blank; record a route, such as --explore 19:2:1,19:2:3");
    return true;
}

bool atlas_add_pages(const Atlas *atlas, const AtlasPages *pages, GError **error)
{
    static void (*const MAKERS[ATLAS_PAGE_KINDS])(const Atlas *) = {atlas_add_map, atlas_add_gazetteer,
                                                                    atlas_add_player_map, atlas_add_globe};
    if (!check_settings(atlas, pages, error))
        return false;
    for (int32_t i = 0; i < pages->count; i++)
        MAKERS[pages->kinds[i]](atlas);
    return true;
}

char *atlas_title(WorldLore *lore, Address at)
{
    const char *given = world_recipe_name(&lore->world->recipe, at);
    return given ? g_strdup(given) : lore_world_name(lore);
}

char *atlas_subtitle(const World *world, Address at)
{
    if (!at.face)
        return planet_summary(&world->planet);
    g_autofree char *address = address_to_short_text(at, 6);
    g_autofree char *edge = measure_edge(at.level);
    return g_strdup_printf("%s%s · level %d · %s to an edge", at.level == FACE_LEVEL ? "face " : "", address,
                           at.level, edge);
}

char *atlas_command(const World *world, Address at)
{
    const WorldRecipe *recipe = &world->recipe;
    const bool plain = !recipe->seed[strspn(recipe->seed, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_./")];
    g_autofree char *seed = plain ? g_strdup(recipe->seed) : g_shell_quote(recipe->seed);
    GString *command = g_string_new(NULL);
    g_string_printf(command, "undercroft world --seed %s --rolls ", seed);
    EACH_VALUE (const int32_t, roll, recipe->rolls)
        g_string_append_printf(command, "%s%d", roll_index ? "," : "", *roll);
    g_autofree char *address = at.face ? address_to_text(at) : NULL;
    if (address)
        g_string_append_printf(command, " --at %s", address);
    if (recipe->edits->len)
        g_string_append_printf(command, " (and %u edit%s)", recipe->edits->len,
                               recipe->edits->len == 1 ? "" : "s");
    return g_string_free(command, FALSE);
}
