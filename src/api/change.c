/* Changes to a dungeon that exists: restocking, pinning, a new level, an edited key. */
#include "api/shared.h"
#include "base/error.h"
#include "base/files.h"
#include "base/names.h"
#include "formats/markdown.h"
#include "layout/layout.h"

/* The options that stocking reads. The others describe walls. The seed comes first. */
static const char *const STOCKING_OPTIONS[] = {"seed",   "square",   "theme",    "title",  "party-level",
                                               "system", "factions", "bestiary", "tables", NULL};

bool uc_recipe_stocking_option(size_t index, UcOption *option)
{
    for (size_t i = 0; uc_recipe_option(i, option); i++)
        if (name_index(option->name, STOCKING_OPTIONS) >= 0 && index-- == 0)
            return true;
    return false;
}

static GPtrArray *rooms_listed(const Dungeon *dungeon, const char *list, GError **error)
{
    g_autoptr(GArray) numbers = number_list_parse(list, error);
    if (!numbers)
        return NULL;
    g_autoptr(GPtrArray) all = dungeon_rooms(dungeon);
    g_autoptr(GHashTable) by_number = g_hash_table_new(NULL, NULL);
    EACH (Area, room, all)
        g_hash_table_insert(by_number, GINT_TO_POINTER(room->number), room);

    g_autoptr(GPtrArray) rooms = g_ptr_array_new();
    EACH_VALUE (const int32_t, number, numbers) {
        void *room = NULL;
        if (!g_hash_table_lookup_extended(by_number, GINT_TO_POINTER(*number), NULL, &room)) {
            fail(error, "there is no room %d; the map has %u", *number, all->len);
            return NULL;
        }
        if (room)
            g_ptr_array_add(rooms, room);
        g_hash_table_insert(by_number, GINT_TO_POINTER(*number), NULL);
    }
    return g_steal_pointer(&rooms);
}

static void apply_given(const UcRecipe *recipe, Recipe *onto, const char *const *only)
{
    for (const Option *option = RECIPE_OPTIONS; option->name; option++) {
        void *value = NULL;
        if ((!only || name_index(option->name, only) >= 0)
            && g_hash_table_lookup_extended(recipe->given, option->name, NULL, &value))
            option_set(RECIPE_OPTIONS, onto, option->name, value, NULL);
    }
}

static void warn_of_unopened(UcDungeon *dungeon, const char *option, const char *recorded, const char *given)
{
    if (recorded && !given)
        g_ptr_array_add(
            dungeon->warnings,
            g_strdup_printf(
                "this dungeon was stocked with --%s %s; give that again to use it for the new entries",
                option, recorded));
}

static void take_labels(Dungeon *dungeon, const Recipe *recipe)
{
    if (recipe->title) {
        g_free(dungeon->title);
        dungeon->title = g_strdup(recipe->title);
    }
    if (recipe->square != SQUARE_OF_LAYOUT)
        dungeon->square = recipe->square;
}

void uc_dungeon_relabel(UcDungeon *dungeon, const UcRecipe *recipe)
{
    take_labels(dungeon->dungeon, &recipe->recipe);
    dungeon->dungeon->recipe.altered |= recipe->recipe.title || recipe->recipe.square != SQUARE_OF_LAYOUT;
}

/* Returns the dungeon's own recipe, having put in its place one with all that was given, and a seed. */
static Recipe begin_change(UcDungeon *dungeon, const UcRecipe *recipe, bool keeps_seed)
{
    api_drop_plans(dungeon);
    Dungeon *model = dungeon->dungeon;
    const Recipe own = model->recipe;
    warn_of_unopened(dungeon, "bestiary", own.bestiary, recipe->recipe.bestiary);
    warn_of_unopened(dungeon, "tables", own.tables, recipe->recipe.tables);

    model->recipe = recipe_copy(&own);
    if (!keeps_seed)
        g_clear_pointer(&model->recipe.seed, g_free);
    apply_given(recipe, &model->recipe, NULL);
    if (!model->recipe.seed)
        model->recipe.seed = uc_random_seed();
    g_free(dungeon->seed);
    dungeon->seed = g_strdup(model->recipe.seed);

    take_labels(model, &recipe->recipe);
    if (recipe->keeps_log && !model->log)
        model->log = g_ptr_array_new_with_free_func(g_free);
    return own;
}

/* The recipe that is kept goes on describing the walls of the first levels, so it keeps its seed. */
static void end_change(Dungeon *dungeon, Recipe own)
{
    recipe_clear(&dungeon->recipe);
    dungeon->recipe = own;
    dungeon->recipe.altered = true;
}

static bool check_given(const UcRecipe *recipe, const char *const *allowed, GError **error)
{
    for (const Option *option = RECIPE_OPTIONS; option->name; option++)
        if (g_hash_table_contains(recipe->given, option->name) && name_index(option->name, allowed) < 0)
            return fail(error, "--%s shapes the walls, which stocking never moves; use it with `dungeon`",
                        option->name);
    return true;
}

static bool needs_theme(const Dungeon *dungeon, const UcRecipe *recipe)
{
    return recipe->recipe.theme || !dungeon->overview.theme;
}

bool uc_dungeon_stock(UcDungeon *dungeon, UcRecipe *recipe, const char *rooms, GError **error)
{
    Dungeon *model = dungeon->dungeon;
    g_autoptr(GPtrArray) chosen = rooms ? rooms_listed(model, rooms, error) : NULL;
    Sources sources;
    if ((rooms && !chosen) || !check_given(recipe, STOCKING_OPTIONS, error)
        || !api_sources(recipe, &sources, dungeon->warnings, error))
        return false;

    /* Whoever asks only for another system or level of party wants the same place, as nearly as can be. */
    Recipe own = begin_change(dungeon, recipe, !chosen && g_hash_table_size(recipe->given) > 0);
    const bool done = (!needs_theme(model, recipe) || stock_choose_theme(model, sources.tables, error))
                      && (chosen ? stock_rooms(model, chosen, dungeon->seed, &sources, error)
                                 : stock_dungeon(model, &sources, error));
    if (!chosen)
        apply_given(recipe, &own, STOCKING_OPTIONS + 1);
    end_change(model, own);
    return done;
}

bool uc_dungeon_extend(UcDungeon *dungeon, UcRecipe *recipe, GError **error)
{
    Dungeon *model = dungeon->dungeon;
    Sources sources;
    if (g_hash_table_contains(recipe->given, "levels"))
        return fail(error, "--extend adds one level, so --levels cannot go with it; extend again for more");
    if (!api_sources(recipe, &sources, dungeon->warnings, error))
        return false;

    Recipe own = begin_change(dungeon, recipe, true);
    Level *level = NULL;
    if (model->overview.theme || stock_choose_theme(model, sources.tables, error))
        level = layout_extend(model, &model->recipe, sources.tables, error);
    const bool done = level && stock_level(model, level, &sources, error);
    own.levels = (int32_t)model->levels->len;
    end_change(model, own);
    return done;
}

bool uc_dungeon_pin(UcDungeon *dungeon, const char *rooms, bool pinned, GError **error)
{
    g_autoptr(GPtrArray) chosen = rooms_listed(dungeon->dungeon, rooms, error);
    if (!chosen)
        return false;
    EACH (Area, room, chosen)
        room->entry.pinned = pinned;
    return true;
}

static char *words_of(const Area *room)
{
    return g_strjoin("\n", room->name ? room->name : "", room->entry.written, NULL);
}

char *uc_dungeon_read_key(UcDungeon *dungeon, const char *path, GError **error)
{
    g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon->dungeon);
    g_autoptr(GPtrArray) before = g_ptr_array_new_with_free_func(g_free);
    EACH (const Area, room, rooms)
        g_ptr_array_add(before, words_of(room));
    g_autofree char *text = file_read_text(path, error);
    if (!text || !markdown_read(dungeon->dungeon, text, path, dungeon->warnings, error))
        return NULL;

    GString *changed = g_string_new(NULL);
    EACH (const Area, room, rooms) {
        g_autofree char *words = words_of(room);
        if (!g_str_equal(words, before->pdata[room_index]))
            g_string_append_printf(changed, "%s%d", changed->len ? ", " : "", room->number);
    }
    return g_string_free(changed, FALSE);
}
