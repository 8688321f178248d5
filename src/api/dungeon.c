/* Where a dungeon comes from: the stages that roll one, in order, or a file. */
#include "api/shared.h"
#include "base/files.h"
#include "formats/saved.h"
#include "formats/source.h"
#include "layout/layout.h"
#include "output/output.h"

#include <string.h>

static UcDungeon *dungeon_holder_new(void)
{
    UcDungeon *dungeon = g_new0(UcDungeon, 1);
    dungeon->warnings = g_ptr_array_new_with_free_func(g_free);
    return dungeon;
}

UcDungeon *uc_dungeon_roll(UcRecipe *recipe, const char *seed, GError **error)
{
    g_autoptr(UcDungeon) rolled = dungeon_holder_new();
    Dungeon *dungeon = rolled->dungeon = dungeon_new();
    dungeon->recipe = recipe_copy(&recipe->recipe);
    if (seed && !option_set(RECIPE_OPTIONS, &dungeon->recipe, "seed", seed, error))
        return NULL;
    if (!dungeon->recipe.seed)
        dungeon->recipe.seed = uc_random_seed();
    rolled->seed = g_strdup(dungeon->recipe.seed);
    dungeon->title = g_strdup(dungeon->recipe.title);
    dungeon->log = recipe->keeps_log ? g_ptr_array_new_with_free_func(g_free) : NULL;

    Sources sources;
    const bool done = api_sources(recipe, &sources, rolled->warnings, error)
                      && stock_choose_theme(dungeon, sources.tables, error)
                      && layout_dungeon(dungeon, sources.tables, error)
                      && stock_dungeon(dungeon, &sources, error);
    return done ? g_steal_pointer(&rolled) : NULL;
}

static bool is_pdf(GBytes *bytes)
{
    static const char signature[] = "%PDF-";
    return g_bytes_get_size(bytes) >= sizeof signature
           && memcmp(g_bytes_get_data(bytes, NULL), signature, sizeof signature - 1) == 0;
}

UcDungeon *uc_dungeon_open(const char *path, GError **error)
{
    g_autoptr(GBytes) file = file_read(path, error);
    g_autoptr(GBytes) bytes = !file          ? NULL
                              : is_pdf(file) ? pdf_read_attachment(file, path, error)
                                             : g_bytes_ref(file);
    if (!bytes)
        return NULL;
    g_autoptr(UcDungeon) opened = dungeon_holder_new();
    opened->dungeon = source_read(bytes, path, &opened->is_saved_file, opened->warnings, error);
    opened->is_saved_file &= bytes == file;
    return opened->dungeon ? g_steal_pointer(&opened) : NULL;
}

void uc_dungeon_recover_log(UcDungeon *dungeon)
{
    const Recipe *saved = &dungeon->dungeon->recipe;
    /* A saved file never makes us open others, nor roll far more than it holds. */
    if (dungeon->dungeon->log || !saved->seed || saved->bestiary || saved->tables
        || (int64_t)saved->rooms * saved->levels > 4 * (int64_t)dungeon->dungeon->areas->len + 100)
        return;
    g_autoptr(UcRecipe) recipe = uc_recipe_new();
    recipe->recipe = recipe_copy(saved);
    recipe->keeps_log = true;
    g_autoptr(UcDungeon) again = uc_dungeon_roll(recipe, NULL, NULL);
    if (!again)
        return;
    g_autoptr(GBytes) was = saved_write(dungeon->dungeon);
    g_autoptr(GBytes) is = saved_write(again->dungeon);
    if (g_bytes_equal(was, is))
        dungeon->dungeon->log = g_steal_pointer(&again->dungeon->log);
}

void api_drop_plans(UcDungeon *dungeon)
{
    g_clear_pointer(&dungeon->plans, g_ptr_array_unref);
    audit_clear(&dungeon->audit);
}

const GPtrArray *api_plans(UcDungeon *dungeon)
{
    if (!dungeon->plans)
        dungeon->plans = plans_new(dungeon->dungeon);
    return dungeon->plans;
}

void uc_dungeon_free(UcDungeon *dungeon)
{
    if (!dungeon)
        return;
    api_drop_plans(dungeon);
    dungeon_free(dungeon->dungeon);
    g_free(dungeon->seed);
    g_ptr_array_unref(dungeon->warnings);
    g_free(dungeon);
}

const char *uc_dungeon_title(const UcDungeon *dungeon)
{
    return dungeon->dungeon->title ? dungeon->dungeon->title : "";
}

const char *uc_dungeon_seed(const UcDungeon *dungeon)
{
    return dungeon->seed;
}

bool uc_dungeon_is_saved_file(const UcDungeon *dungeon)
{
    return dungeon->is_saved_file;
}

bool uc_dungeon_has_key(const UcDungeon *dungeon)
{
    return dungeon->dungeon->overview.theme != NULL;
}

GStrv uc_dungeon_take_warnings(UcDungeon *dungeon)
{
    return api_take_lines(dungeon->warnings);
}
