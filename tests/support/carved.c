#include "support/carved.h"

#include "layout/layout.h"
#include "model/area.h"
#include "stock/stock.h"
#include "support/suite.h"

Dungeon *carved(int32_t seed, const char *options)
{
    /* Kept for the life of the test, as reading them again for each of many seeds is slow. */
    static Tables *tables;
    if (!tables)
        tables = tables_new(NULL, NULL);

    Dungeon *dungeon = dungeon_new();
    dungeon->recipe.seed = g_strdup_printf("%d", seed);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) words = g_strsplit_set(options, " =", -1);
    for (char **word = words; *word && !error; word += 2)
        option_set(RECIPE_OPTIONS, &dungeon->recipe, word[0], word[1], &error);
    if (!error && stock_choose_theme(dungeon, tables, &error))
        layout_dungeon(dungeon, tables, &error);
    assert_no_error(error);
    return dungeon;
}

Audit audit_of(const Dungeon *dungeon)
{
    g_autoptr(GPtrArray) plans = plans_new(dungeon);
    return audit_dungeon(dungeon, plans);
}

Area *add_rect(Dungeon *dungeon, AreaKind kind, Rect squares)
{
    Level *level =
        dungeon->levels->len ? dungeon->levels->pdata[dungeon->levels->len - 1] : dungeon_add_level(dungeon);
    Area *area = dungeon_add_area(dungeon, level, NO_ID, kind);
    area->number = kind == AREA_ROOM ? area->id : 0;
    area_add_shape(area, shape_rect(rect_scaled(squares, SQUARE)), SHAPE_BODY);
    return area;
}

Portal *add_door(Dungeon *dungeon, const Area *near, const Area *far, Point start, Compass along)
{
    const Point first = {start.x * SQUARE, start.y * SQUARE};
    Portal *door = dungeon_add_portal(dungeon, (Portal){.areas = {near->id, far ? far->id : NO_ID},
                                                        .ends = {first, point_moved(first, along, SQUARE)},
                                                        .kind = PORTAL_DOOR});
    if (!far && dungeon->entrance == NO_ID)
        dungeon->entrance = door->id;
    return door;
}
