#include "layout/layout.h"

#include "base/error.h"
#include "base/limit.h"
#include "base/names.h"
#include "layout/grid.h"
#include "layout/numbering.h"
#include "layout/ruin/ruin.h"
#include "layout/stairs.h"
#include "model/graph.h"

typedef struct {
    const char *name;
    const char *description;
    Carver *carve;
    SquareScale square;
    int32_t squares_a_room; /* of the grid that it is given when the recipe names none */
} Layout;

static const Layout LAYOUTS[] = {
    {"rooms", "Close-packed rooms of many shapes, on a spanning tree with loops", carve_rooms, SQUARE_5_FEET,
     72},
    {"halls", "Temples, tombs and keeps: a processional axis between mirrored wings", carve_halls,
     SQUARE_5_FEET, 108},
    {"caves", "Chambers worn by water, with winding tunnels, streams and chasms", carve_caves, SQUARE_5_FEET,
     120},
    {"classic", "Rolled step by step on the old dice tables, with diagonals and odd shapes", carve_classic,
     SQUARE_10_FEET, 26},
    {"modern", "Rolled step by step on the newer dice tables, from one of ten starting areas", carve_modern,
     SQUARE_10_FEET, 26},
};

static const Layout *layout_named(const char *name, GError **error)
{
    const char *names[G_N_ELEMENTS(LAYOUTS) + 1] = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(LAYOUTS); i++)
        names[i] = LAYOUTS[i].name;
    const int32_t index = name ? name_require(name, names, "layout", error) : 0;
    return index < 0 ? NULL : &LAYOUTS[index];
}

static bool check_limits(int64_t levels, int64_t rooms, GError **error)
{
    if (levels > LIMIT_LEVELS)
        return fail(error, "that is past the limit of %d levels", LIMIT_LEVELS);
    if (rooms > LIMIT_ROOMS)
        return fail(error, "%" G_GINT64_FORMAT " rooms is past the limit of %d in all", rooms, LIMIT_ROOMS);
    return true;
}

/* Stairs or a breach may have brought a layout's goal out of the farthest quarter. The key then chooses. */
static void keep_goal_far(const Dungeon *dungeon, const Level *level)
{
    EACH (Area, goal, level->areas) {
        if (!area_is_goal(goal))
            continue;
        g_autofree int32_t *depths = graph_depths(dungeon, dungeon_start(dungeon), way_is_overt, NULL);
        g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
        guint deeper = 0;
        EACH (const Area, room, rooms)
            deeper += depths[room->index] > depths[goal->index];
        if (4 * deeper > rooms->len) {
            g_free(goal->entry.purpose);
            goal->entry.purpose = g_strdup("sanctum");
        }
    }
}

static Level *add_level(Dungeon *dungeon, const Layout *layout, const Recipe *recipe, Tables *tables,
                        GError **error)
{
    Level *level = dungeon_add_level(dungeon);
    level->grid = grid_for(recipe, layout->squares_a_room);
    level->rooms_requested = recipe->rooms;
    grid_add_zones(level, recipe);
    Site site = {
        .dungeon = dungeon,
        .level = level,
        .recipe = recipe,
        .tables = tables,
        .random = random_stream(recipe->seed, "layout", level->number, 0),
        .is_last_level = level->number >= recipe->levels,
    };
    if (!layout->carve(&site, error))
        return NULL;
    ruin_level(&site);
    stairs_join(&site);
    keep_goal_far(dungeon, level);
    number_level(dungeon, level);
    return level;
}

bool layout_dungeon(Dungeon *dungeon, Tables *tables, GError **error)
{
    const Recipe *recipe = &dungeon->recipe;
    const Layout *layout = layout_named(recipe->layout, error);
    if (!layout || !check_limits(recipe->levels, (int64_t)recipe->rooms * recipe->levels, error))
        return false;
    dungeon->square = recipe->square == SQUARE_OF_LAYOUT ? layout->square : recipe->square;
    for (int32_t i = 0; i < recipe->levels; i++)
        if (!add_level(dungeon, layout, recipe, tables, error))
            return false;
    return true;
}

Level *layout_extend(Dungeon *dungeon, const Recipe *recipe, Tables *tables, GError **error)
{
    const Layout *layout = layout_named(recipe->layout, error);
    g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
    if (!layout
        || !check_limits((int64_t)dungeon->levels->len + 1, (int64_t)rooms->len + recipe->rooms, error))
        return NULL;
    const Level *last = dungeon->levels->len ? dungeon->levels->pdata[dungeon->levels->len - 1] : NULL;
    if (!last || !last->areas->len) {
        fail(error, "the last level has no floor to dig down from");
        return NULL;
    }
    return add_level(dungeon, layout, recipe, tables, error);
}

GStrv layout_list(void)
{
    GStrv lines = g_new0(char *, G_N_ELEMENTS(LAYOUTS) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(LAYOUTS); i++)
        lines[i] = g_strdup_printf("%s\t%s", LAYOUTS[i].name, LAYOUTS[i].description);
    return lines;
}
