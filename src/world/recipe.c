#include "world/recipe.h"

#include "base/each.h"
#include "base/error.h"
#include "base/names.h"

#include <string.h>

const char *const WORLD_TERRAIN_NAMES[] = {"ocean",  "lake",  "plain", "forest", "hills", "mountains",
                                           "desert", "swamp", "ice",   "land",   NULL};

/* Items between commas or spaces. */
static GStrv list_items(const char *text)
{
    g_autofree char *bare = g_strstrip(g_utf8_make_valid(text, -1));
    return g_regex_split_simple("\\s*,\\s*|\\s+", *bare ? bare : ",", 0, 0);
}

static bool read_rolls(G_GNUC_UNUSED const Option *option, void *field, const char *text, GError **error)
{
    g_auto(GStrv) items = list_items(text);
    const guint count = g_strv_length(items);
    if (count > LIMIT_WORLD_DICE)
        return fail(error, "the list is past the limit of %d dice", LIMIT_WORLD_DICE);
    int32_t rolls[LIMIT_WORLD_DICE];
    for (guint i = 0; i < count; i++)
        if (!number_parse(items[i], 1, FACES, &rolls[i], NULL))
            return fail(error, "'%s' is not a roll of a d20; write numbers from 1 to 20, such as 10,12,16",
                        items[i]);
    g_array_append_vals(g_array_set_size(*(GArray **)field, 0), rolls, count);
    return true;
}

/* Reads the address before "=", and returns what follows it. */
static char *read_pair(const char *text, const char *example, Address *address, GError **error)
{
    g_auto(GStrv) sides = g_strsplit(text, "=", 2);
    if (g_strv_length(sides) != 2) {
        fail(error, "'%s' has no '='; write one such as %s", text, example);
        return NULL;
    }
    return address_parse(sides[0], address, error) ? g_strstrip(g_strdup(sides[1])) : NULL;
}

static bool read_edit(G_GNUC_UNUSED const Option *option, void *field, const char *text, GError **error)
{
    GArray *edits = *(GArray **)field;
    Edit edit = {0};
    g_autofree char *name = read_pair(text, "19:2:1=ocean", &edit.address, error);
    if (!name)
        return false;
    const int32_t terrain = name_index(name, WORLD_TERRAIN_NAMES);
    if (terrain < 0) {
        g_autofree char *all = g_strjoinv(", ", (char **)WORLD_TERRAIN_NAMES);
        return fail(error, "unknown terrain '%s'; write one such as 19:2:1=%s (the terrains are %s)", name,
                    name_nearest(name, WORLD_TERRAIN_NAMES), all);
    }
    edit.terrain = (WorldTerrain)terrain;
    for (guint i = edits->len; i-- > 0;)
        if (address_encloses(edit.address, g_array_index(edits, Edit, i).address))
            g_array_remove_index(edits, i);
    if (edits->len == LIMIT_WORLD_EDITS)
        return fail(error, "the world is past the limit of %d edits", LIMIT_WORLD_EDITS);
    g_array_append_val(edits, edit);
    return true;
}

static bool check_name(const char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return fail(error, "the name is not UTF-8 text");
    if (g_utf8_strlen(text, -1) > LIMIT_NAME_LETTERS)
        return fail(error, "the name is past the limit of %d letters", LIMIT_NAME_LETTERS);
    for (; *text; text++)
        if (g_ascii_iscntrl(*text))
            return fail(error, "a name is one line, with no tabs or control characters");
    return true;
}

static bool read_title(const Option *option, void *field, const char *text, GError **error)
{
    return check_name(text, error) && option_read_text(option, field, text, error);
}

static bool read_name(G_GNUC_UNUSED const Option *option, void *field, const char *text, GError **error)
{
    GArray *names = *(GArray **)field;
    Address address = {0};
    g_autofree char *name = read_pair(text, "19:2:1=Gullhaven", &address, error);
    if (!name || !check_name(name, error))
        return false;
    for (guint i = names->len; i-- > 0;)
        if (address_equal(address, g_array_index(names, GivenName, i).address))
            g_array_remove_index(names, i);
    if (names->len == LIMIT_WORLD_EDITS)
        return fail(error, "the world is past the limit of %d names", LIMIT_WORLD_EDITS);
    if (*name)
        g_array_append_vals(names, &(GivenName){address, g_steal_pointer(&name)}, 1);
    return true;
}

static bool read_route(G_GNUC_UNUSED const Option *option, void *field, const char *text, GError **error)
{
    GArray *route = *(GArray **)field;
    g_auto(GStrv) items = list_items(text);
    const guint count = g_strv_length(items);
    if (route->len + count > LIMIT_ROUTE_STEPS)
        return fail(error, "the route is past the limit of %d steps", LIMIT_ROUTE_STEPS);
    g_autofree Address *steps = g_new(Address, count);
    for (guint i = 0; i < count; i++)
        if (!address_parse(items[i], &steps[i], error))
            return false;
    g_array_append_vals(route, steps, count);
    return true;
}

#define FIELD(member) .offset = offsetof(WorldRecipe, member)

const Option WORLD_OPTIONS[] = {
    {"seed", "TEXT", "Any number or words (default: random, and printed)", option_read_text, FIELD(seed)},
    {"dice", "N", "How many d20s pick the land faces; 6 to 10 suits (default: 10)", option_read_number,
     FIELD(dice), .least = 1, .most = LIMIT_WORLD_DICE},
    {"rolls", "LIST", "Your own d20 rolls, such as 10,12,16", read_rolls, FIELD(rolls)},
    {"title", "TEXT", "The name of the world (default: rolled)", read_title, FIELD(title)},
    {"set", "ADDRESS=TERRAIN",
     "Make a triangle ocean, lake, plain, forest, hills, mountains, desert, swamp, ice or land", read_edit,
     FIELD(edits), .repeats = true},
    {"name", "ADDRESS=TEXT", "Name a triangle or a site; no text takes the name away", read_name,
     FIELD(names), .repeats = true},
    {"explore", "ADDRESS,...", "Add triangles to the party's route, which the players' map shows", read_route,
     FIELD(route), .repeats = true},
    {0},
};

static void given_name_clear(void *name)
{
    g_free(((GivenName *)name)->text);
}

WorldRecipe world_recipe_default(void)
{
    const WorldRecipe recipe = {
        .rolls = g_array_new(FALSE, FALSE, sizeof(int32_t)),
        .edits = g_array_new(FALSE, FALSE, sizeof(Edit)),
        .names = g_array_new(FALSE, FALSE, sizeof(GivenName)),
        .route = g_array_new(FALSE, FALSE, sizeof(Address)),
    };
    g_array_set_clear_func(recipe.names, given_name_clear);
    return recipe;
}

WorldRecipe world_recipe_copy(const WorldRecipe *recipe)
{
    WorldRecipe copy = world_recipe_default();
    copy.seed = g_strdup(recipe->seed);
    copy.title = g_strdup(recipe->title);
    copy.dice = recipe->dice;
    g_array_append_vals(copy.rolls, recipe->rolls->data, recipe->rolls->len);
    g_array_append_vals(copy.edits, recipe->edits->data, recipe->edits->len);
    g_array_append_vals(copy.route, recipe->route->data, recipe->route->len);
    EACH_VALUE (const GivenName, name, recipe->names)
        g_array_append_vals(copy.names, &(GivenName){name->address, g_strdup(name->text)}, 1);
    return copy;
}

void world_recipe_clear(WorldRecipe *recipe)
{
    g_clear_pointer(&recipe->seed, g_free);
    g_clear_pointer(&recipe->title, g_free);
    g_clear_pointer(&recipe->rolls, g_array_unref);
    g_clear_pointer(&recipe->edits, g_array_unref);
    g_clear_pointer(&recipe->names, g_array_unref);
    g_clear_pointer(&recipe->route, g_array_unref);
}

const char *world_recipe_name(const WorldRecipe *recipe, Address address)
{
    EACH_VALUE (const GivenName, name, recipe->names)
        if (address_equal(name->address, address))
            return name->text;
    return NULL;
}
