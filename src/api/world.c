#include "undercroft/world.h"

#include "api/shared.h"
#include "base/error.h"
#include "base/files.h"
#include "base/names.h"
#include "formats/world.h"
#include "output/output.h"
#include "output/review.h"
#include "page/world/atlas.h"

struct UcWorld {
    WorldRecipe recipe;
    WorldView view;
    char *foreign;
    bool was_opened, is_saved_file;
    World *rolled; /* on first use; dropped by any change */
    WorldLore lore;
};

UcWorld *uc_world_new(void)
{
    UcWorld *world = g_new0(UcWorld, 1);
    world->recipe = world_recipe_default();
    return world;
}

UcWorld *uc_world_open(const char *path, GError **error)
{
    g_autoptr(GBytes) file = file_read(path, error);
    if (!file)
        return NULL;
    const bool is_pdf = g_str_has_prefix(g_bytes_get_size(file) ? g_bytes_get_data(file, NULL) : "", "%PDF");
    g_autoptr(GBytes) saved = is_pdf ? pdf_read_attachment(file, path, NULL) : g_bytes_ref(file);
    if (!saved)
        fail(error, "no saved world can be read from %s; only an Undercroft PDF with the gazetteer has one",
             path);
    g_autoptr(UcWorld) world = uc_world_new();
    if (!saved || !world_saved_read(saved, path, &world->recipe, &world->foreign, error))
        return NULL;
    world->was_opened = true;
    world->is_saved_file = !is_pdf;
    return g_steal_pointer(&world);
}

void uc_world_free(UcWorld *world)
{
    if (!world)
        return;
    world_recipe_clear(&world->recipe);
    world_free(world->rolled);
    g_clear_pointer(&world->lore.tables, tables_free);
    g_clear_error(&world->lore.error);
    g_free(world->foreign);
    g_free(world);
}

bool uc_world_option(size_t index, UcOption *option)
{
    return api_describe_option(WORLD_OPTIONS, index, option);
}

bool uc_world_view_option(size_t index, UcOption *option)
{
    return api_describe_option(WORLD_VIEW_OPTIONS, index, option);
}

bool uc_world_set(UcWorld *world, const char *name, const char *value, GError **error)
{
    static const char *const fixed[] = {"seed", "dice", "rolls", NULL};
    for (const Option *option = WORLD_VIEW_OPTIONS; option->name; option++)
        if (g_str_equal(option->name, name))
            return option_set(WORLD_VIEW_OPTIONS, &world->view, name, value, error);
    if (world->was_opened && name_index(name, fixed) >= 0)
        return fail(error,
                    "--%s would put another planet under the saved edits; leave out the file to roll one",
                    name);
    g_clear_pointer(&world->rolled, world_free);
    return option_set(WORLD_OPTIONS, &world->recipe, name, value, error);
}

const char *uc_world_seed(UcWorld *world)
{
    if (!world->recipe.seed)
        world->recipe.seed = uc_random_seed();
    return world->recipe.seed;
}

bool uc_world_is_saved_file(const UcWorld *world)
{
    return world->is_saved_file;
}

static WorldLore *lore_of(UcWorld *world, GError **error)
{
    uc_world_seed(world);
    if (!world->rolled)
        world->lore.world = world->rolled = world_new(&world->recipe, error);
    if (world->rolled && !world->lore.tables)
        world->lore.tables = tables_new(NULL, error);
    return world->rolled && world->lore.tables ? &world->lore : NULL;
}

/* Whether every table that was asked for could be read. */
static bool lore_held(WorldLore *lore, GError **error)
{
    if (!lore->error)
        return true;
    g_propagate_error(error, g_steal_pointer(&lore->error));
    return false;
}

char *uc_world_title(UcWorld *world, GError **error)
{
    WorldLore *lore = lore_of(world, error);
    g_autofree char *title = lore ? lore_world_name(lore) : NULL;
    return lore && lore_held(lore, error) ? g_steal_pointer(&title) : NULL;
}

char *uc_world_summary(UcWorld *world, GError **error)
{
    if (!lore_of(world, error))
        return NULL;
    const Address at = world->view.at;
    g_autofree char *subtitle = atlas_subtitle(world->rolled, at);
    return g_strjoin(" · ", subtitle, at.face ? WORLD_TERRAIN_NAMES[terrain_of(world->rolled, at)] : NULL,
                     NULL);
}

char *uc_world_json(UcWorld *world, GError **error)
{
    WorldLore *lore = lore_of(world, error);
    g_autoptr(GBytes) report = lore ? world_report(lore, world->view.at) : NULL;
    return lore && lore_held(lore, error)
               ? g_strndup(g_bytes_get_data(report, NULL), g_bytes_get_size(report))
               : NULL;
}

static GPtrArray *print_text(UcWorld *world, const AtlasPages *pages, UcFormat format, GError **error)
{
    if (pages->count == 1 && pages->kinds[0] == ATLAS_PLAYER) {
        fail(error,
             "a .%s file holds the whole world, but only the players' map was asked for; write it on its own",
             FORMAT_NAMES[format]);
        return NULL;
    }
    GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(files, format == UC_FORMAT_JSON
                               ? world_saved_write(&world->rolled->recipe, world->foreign)
                               : atlas_markdown(&world->lore, world->view.at));
    return files;
}

static GPtrArray *print_pages(UcWorld *world, const Press *press, const AtlasPages *pages, UcFormat format,
                              GError **error)
{
    g_autofree char *title = lore_world_name(&world->lore);
    g_autoptr(Document) document = document_new(title);
    const Atlas atlas = {&world->lore, world->view,       press->settings,
                         press->style, press->typesetter, document};
    if (!review_settings(press->settings, error) || !atlas_add_pages(&atlas, pages, error))
        return NULL;
    if (format == UC_FORMAT_PDF && atlas_pages_have(pages, ATLAS_KEY))
        document->attachment = world_saved_write(&world->rolled->recipe, world->foreign);
    return press_document(press, document, (Format)format, error);
}

GPtrArray *uc_world_print(UcWorld *world, UcPrinter *printer, UcFormat format, GError **error)
{
    Press press;
    if (!lore_of(world, error) || !api_press(printer, &press, error))
        return NULL;
    const char *usual = format == UC_FORMAT_PDF && !press.settings->bare ? "map,key" : "map";
    AtlasPages pages;
    if (!atlas_pages_parse(press.settings->pages ? press.settings->pages : usual, world->rolled, &pages,
                           error))
        return NULL;
    g_autoptr(GPtrArray) files = format == UC_FORMAT_JSON || format == UC_FORMAT_MARKDOWN
                                     ? print_text(world, &pages, format, error)
                                     : print_pages(world, &press, &pages, format, error);
    return files && lore_held(&world->lore, error) ? g_steal_pointer(&files) : NULL;
}

bool uc_world_site_recipe(UcWorld *world, const char *address, UcRecipe *recipe, GError **error)
{
    WorldLore *lore = lore_of(world, error);
    Address at;
    WorldSite site;
    if (!lore || !address_parse(address, &at, error) || !site_to_delve(world->rolled, at, &site, error))
        return false;
    g_auto(Recipe) own = recipe_default();
    lore_site_recipe(lore, &site, &own);
    if (!lore_held(lore, error))
        return false;
    for (const Option *option = RECIPE_OPTIONS; option->name; option++) {
        g_autofree char *value = recipe_get(&own, option);
        if (value && !uc_recipe_set(recipe, option->name, value, error))
            return false;
    }
    return true;
}
