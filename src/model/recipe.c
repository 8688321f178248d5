#include "model/recipe.h"

#include "base/limit.h"

#include <string.h>

const char *const SQUARE_SCALE_NAMES[] = {"5ft", "10ft", "1.5m", NULL};
const char *const SYSTEM_NAMES[] = {"neutral", "osr", "5e", NULL};

enum { MOST_PARTY_LEVEL = 20, MOST_FACTIONS = 12, LEAST_GRID_SQUARES = 3 };

#define FIELD(member) .offset = offsetof(Recipe, member)

const Option RECIPE_OPTIONS[] = {
    {"seed", "TEXT", "Any number or words (default: random, and printed)", option_read_text, FIELD(seed)},
    {"layout", "NAME", "How the levels are carved; see `list layouts` (default: rooms)", option_read_text,
     FIELD(layout)},
    {"rooms", "N", "Rooms asked for on each level (default: 20)", option_read_number, FIELD(rooms),
     .least = 1, .most = LIMIT_ROOMS_A_LEVEL},
    {"grid", "WxH", "Squares available (default: sized to the rooms)", option_read_size, FIELD(grid),
     .least = LEAST_GRID_SQUARES, .most = LIMIT_SQUARES_A_SIDE},
    {"loops", "N", "Connections beyond the spanning tree (default: about one for four rooms)",
     option_read_number, FIELD(loops), .most = LIMIT_ROOMS},
    {"levels", "N", "Levels, joined by stairs that line up (default: 1)", option_read_number, FIELD(levels),
     .least = 1, .most = LIMIT_LEVELS},
    {"zones", "WxH",
     "Build in lettered zones, a sheet each: how many (2x3), or their size in squares (30x40)",
     option_read_size, FIELD(zones), .least = 1, .most = LIMIT_SQUARES_A_SIDE},
    {"ruin", "0..100", "How far caves, collapses and floods have broken in (default: 0)", option_read_number,
     FIELD(ruin), .most = 100},
    {"by-the-book", NULL, "classic: turn off the house rules that change a roll", option_read_flag,
     FIELD(by_the_book)},
    {"open-edges", NULL, "modern: a passage that meets the paper's edge is another entrance",
     option_read_flag, FIELD(open_edges)},
    {"square", "5ft|10ft|1.5m", "What a square measures (default: 10ft for classic and modern, else 5ft)",
     option_read_choice, FIELD(square), .choices = SQUARE_SCALE_NAMES},
    {"theme", "NAME", "What the place was built for; see `list themes` (default: rolled)", option_read_text,
     FIELD(theme)},
    {"title", "TEXT", "The name of the place (default: rolled)", option_read_text, FIELD(title)},
    {"party-level", "N", "Sets the danger and the treasure (default: 1)", option_read_number,
     FIELD(party_level), .least = 1, .most = MOST_PARTY_LEVEL},
    {"system", "neutral|osr|5e", "The form of stat lines (default: osr)", option_read_choice, FIELD(system),
     .choices = SYSTEM_NAMES},
    {"factions", "N", "Rival groups (default: by size)", option_read_number, FIELD(factions),
     .most = MOST_FACTIONS},
    {"bestiary", "FILE", "Your own monsters, as a spreadsheet saved as CSV or TSV", option_read_path,
     FIELD(bestiary)},
    {"tables", "DIR", "Your own tables, which replace or add to the built-in ones", option_read_path,
     FIELD(tables)},
    {0},
};

Recipe recipe_default(void)
{
    return (Recipe){
        .rooms = 20,
        .loops = RECIPE_AUTOMATIC,
        .levels = 1,
        .square = SQUARE_OF_LAYOUT,
        .party_level = 1,
        .system = SYSTEM_OSR,
        .factions = RECIPE_AUTOMATIC,
    };
}

static bool holds_text(const Option *option)
{
    return option->read == option_read_text || option->read == option_read_path;
}

static char **text_of(Recipe *recipe, const Option *option)
{
    return (char **)((char *)recipe + option->offset);
}

Recipe recipe_copy(const Recipe *recipe)
{
    Recipe copy = *recipe;
    for (const Option *option = RECIPE_OPTIONS; option->name; option++)
        if (holds_text(option))
            *text_of(&copy, option) = g_strdup(*text_of(&copy, option));
    return copy;
}

void recipe_clear(Recipe *recipe)
{
    for (const Option *option = RECIPE_OPTIONS; option->name; option++)
        if (holds_text(option))
            g_clear_pointer(text_of(recipe, option), g_free);
}

char *recipe_get(const Recipe *recipe, const Option *option)
{
    const void *field = (const char *)recipe + option->offset;
    if (holds_text(option)) {
        const char *text = *(char *const *)field;
        return !text                              ? NULL
               : option->read == option_read_path ? g_filename_display_basename(text)
                                                  : g_strdup(text);
    }
    if (option->read == option_read_flag)
        return *(const bool *)field ? g_strdup("true") : NULL;
    if (option->read == option_read_size) {
        const Size *size = field;
        return size->width ? g_strdup_printf("%dx%d", size->width, size->height) : NULL;
    }
    const Recipe usual = recipe_default();
    int32_t number = 0;
    memcpy(&number, field, sizeof number);
    if (memcmp(&number, (const char *)&usual + option->offset, sizeof number) == 0)
        return NULL;
    return option->choices ? g_strdup(option->choices[number]) : g_strdup_printf("%d", number);
}

char *recipe_command(const Recipe *recipe)
{
    if (!recipe->seed)
        return NULL;
    GString *command = g_string_new("undercroft dungeon");
    for (const Option *option = RECIPE_OPTIONS; option->name; option++) {
        g_autofree char *value = recipe_get(recipe, option);
        if (!value)
            continue;
        g_string_append_printf(command, " --%s", option->name);
        if (!option->value)
            continue;
        const bool plain = !value[strspn(value, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_./")];
        g_autofree char *quoted = plain ? NULL : g_shell_quote(value);
        g_string_append_printf(command, " %s", plain ? value : quoted);
    }
    return g_string_free(g_string_append(command, recipe->altered ? " (since changed)" : ""), FALSE);
}
