#include "api/shared.h"

UcRecipe *uc_recipe_new(void)
{
    UcRecipe *recipe = g_new0(UcRecipe, 1);
    recipe->recipe = recipe_default();
    recipe->given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    pthread_mutex_init(&recipe->reading, NULL);
    return recipe;
}

static void drop_sources(UcRecipe *recipe)
{
    g_clear_pointer(&recipe->tables, tables_free);
    g_clear_pointer(&recipe->bestiary, bestiary_free);
}

void uc_recipe_free(UcRecipe *recipe)
{
    if (!recipe)
        return;
    recipe_clear(&recipe->recipe);
    g_hash_table_unref(recipe->given);
    pthread_mutex_destroy(&recipe->reading);
    drop_sources(recipe);
    g_free(recipe);
}

bool uc_recipe_option(size_t index, UcOption *option)
{
    return api_describe_option(RECIPE_OPTIONS, index, option);
}

bool uc_recipe_set(UcRecipe *recipe, const char *name, const char *value, GError **error)
{
    if (!option_set(RECIPE_OPTIONS, &recipe->recipe, name, value, error))
        return false;
    g_hash_table_insert(recipe->given, g_strdup(name), g_strdup(value));
    if (g_str_equal(name, "tables") || g_str_equal(name, "bestiary"))
        drop_sources(recipe);
    return true;
}

void uc_recipe_keep_log(UcRecipe *recipe)
{
    recipe->keeps_log = true;
}

Tables *api_tables(UcRecipe *recipe, GError **error)
{
    pthread_mutex_lock(&recipe->reading);
    if (!recipe->tables)
        recipe->tables = tables_new(recipe->recipe.tables, error);
    Tables *tables = recipe->tables;
    pthread_mutex_unlock(&recipe->reading);
    return tables;
}

bool api_sources(UcRecipe *recipe, Sources *sources, GPtrArray *warnings, GError **error)
{
    sources->tables = api_tables(recipe, error);
    if (!sources->tables)
        return false;
    pthread_mutex_lock(&recipe->reading);
    if (!recipe->bestiary) {
        EACH (const char, note, tables_notes(sources->tables))
            g_ptr_array_add(warnings, g_strdup(note));
        recipe->bestiary = bestiary_read(recipe->recipe.bestiary, error);
        for (guint i = 0; recipe->bestiary && i < recipe->bestiary->skipped->len; i++)
            g_ptr_array_add(warnings, g_strdup(recipe->bestiary->skipped->pdata[i]));
    }
    sources->bestiary = recipe->bestiary;
    pthread_mutex_unlock(&recipe->reading);
    return sources->bestiary != NULL;
}
