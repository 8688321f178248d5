/* What holds for every layout in the table. */
#include "layout/layout.h"
#include "model/area.h"
#include "support/carved.h"
#include "support/suite.h"

#include <string.h>

static GStrv layout_names(void)
{
    GStrv names = layout_list();
    for (char **name = names; *name; name++)
        (*name)[strcspn(*name, "\t")] = '\0';
    return names;
}

static Dungeon *carved_as(int layout, int32_t seed, const char *more)
{
    g_auto(GStrv) names = layout_names();
    g_autofree char *options = g_strdup_printf("layout=%s %s", names[layout], more);
    return carved(seed, options);
}

static void assert_numbered_level_by_level(const Dungeon *dungeon)
{
    g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
    bool in_order = true;
    EACH (const Area, room, rooms)
        in_order &=
            room->number == (int32_t)room_index + 1
            && (room_index == 0
                || room->level->number >= ((const Area *)rooms->pdata[room_index - 1])->level->number);
    ck_assert(in_order);
}

START_TEST(ways_between_levels_line_up)
{
    for (int32_t seed = 0; seed < 25; seed++) {
        g_autoptr(Dungeon) dungeon = carved_as(_i, seed, seed % 5 ? "levels=4 rooms=15" : "levels=4 rooms=1");
        g_auto(Audit) audit = audit_of(dungeon);
        ck_assert_msg(audit.connected, "seed %d", seed);
        assert_numbered_level_by_level(dungeon);
        EACH (const Link, link, dungeon->links) {
            const Area *upper = dungeon_area(dungeon, link->areas[0]);
            const Area *lower = dungeon_area(dungeon, link->areas[1]);
            ck_assert(!upper || area_contains(upper, rect_centre(link->place)));
            ck_assert(!lower || area_contains(lower, rect_centre(link->place)));
            ck_assert(!upper || !lower || lower->level->number - upper->level->number == link->levels);
        }
    }
}
END_TEST

START_TEST(the_floor_keeps_to_the_grid)
{
    for (int32_t seed = 0; seed < 25; seed++) {
        g_autoptr(Dungeon) dungeon = carved_as(_i, seed, "grid=33x21 rooms=40");
        Rect floor = {0};
        EACH (const Area, area, dungeon->areas)
            floor = rect_union(floor, area_bounds(area));
        ck_assert_msg(rect_encloses(rect_scaled((Rect){0, 0, 33, 21}, SQUARE), floor), "seed %d", seed);
    }
}
END_TEST

START_TEST(lower_levels_keep_to_a_cramped_grid)
{
    for (int32_t seed = 0; seed < 12; seed++) {
        g_autoptr(Dungeon) dungeon =
            carved_as(_i, seed, seed % 2 ? "levels=3 grid=3x3" : "levels=3 grid=14x12");
        EACH (const Area, area, dungeon->areas) {
            const Size grid = area->level->grid;
            ck_assert_msg(
                rect_encloses(rect_scaled((Rect){0, 0, grid.width, grid.height}, SQUARE), area_bounds(area)),
                "seed %d", seed);
        }
    }
}
END_TEST

START_TEST(every_zone_is_built_in)
{
    g_autoptr(Dungeon) dungeon = carved_as(_i, 3, "zones=2x2 rooms=80");
    const Level *level = dungeon->levels->pdata[0];
    ck_assert_uint_eq(level->zones->len, 4);
    EACH_VALUE (const Zone, zone, level->zones) {
        int32_t rooms = 0;
        EACH (const Area, area, level->areas)
            rooms += area->kind == AREA_ROOM && rect_contains(zone->bounds, area_heart(area));
        ck_assert_msg(rooms >= 5, "zone %s has %d rooms", zone->name, rooms);
    }
}
END_TEST

/* Each square is rock, passage, a door, or the last digit of its room's number. */
static char square_sign(const Level *level, Point middle)
{
    EACH (const Portal, portal, level->portals)
        if (portal->kind != PORTAL_OPENING
            && rect_contains((Rect){middle.x - HALF_SQUARE, middle.y - HALF_SQUARE, SQUARE, SQUARE},
                             portal_centre(portal)))
            return portal->secret ? 'S' : '+';
    EACH (const Area, area, level->areas)
        if (area_contains(area, middle))
            return (char)(area->kind == AREA_ROOM ? '0' + area->number % 10 : '.');
    return ' ';
}

static void catalogue_seed(GString *catalogue, int layout, int32_t seed)
{
    g_autoptr(Dungeon) dungeon = carved_as(layout, seed, "rooms=8");
    const Level *level = dungeon->levels->pdata[0];
    g_autofree char *command = recipe_command(&dungeon->recipe);
    g_string_append_printf(catalogue, "%s\n", command);
    for (int32_t y = 0; y < level->grid.height; y++) {
        g_autoptr(GString) row = g_string_new(NULL);
        for (int32_t x = 0; x < level->grid.width; x++)
            g_string_append_c(
                row, square_sign(level, (Point){x * SQUARE + HALF_SQUARE, y * SQUARE + HALF_SQUARE}));
        if (*g_strchomp(row->str))
            g_string_append_printf(catalogue, "%s\n", row->str);
    }
    g_string_append_c(catalogue, '\n');
}

/* A change here changes what users' seeds give: say so in CHANGELOG.md, and run this test with
 * UPDATE_CATALOGUE=1. */
START_TEST(seeds_give_what_the_catalogue_shows)
{
    g_auto(GStrv) names = layout_names();
    g_autoptr(GString) catalogue = g_string_new(NULL);
    for (int layout = 0; names[layout]; layout++)
        for (int32_t seed = 1; seed <= 2; seed++)
            catalogue_seed(catalogue, layout, seed);
    const char *path = SOURCE_DIR "/tests/layout/catalogue.txt";
    scratch_write(g_getenv("UPDATE_CATALOGUE") ? path : "now.txt", catalogue->str);
    if (!g_getenv("UPDATE_CATALOGUE"))
        g_free(shell_ok("diff -u '%s' now.txt", path));
}
END_TEST

void add_tests(TCase *tests)
{
    g_auto(GStrv) names = layout_names();
    const int layouts = (int)g_strv_length(names);
    tcase_add_loop_test(tests, ways_between_levels_line_up, 0, layouts);
    tcase_add_loop_test(tests, the_floor_keeps_to_the_grid, 0, layouts);
    tcase_add_loop_test(tests, lower_levels_keep_to_a_cramped_grid, 0, layouts);
    tcase_add_loop_test(tests, every_zone_is_built_in, 0, layouts);
    tcase_add_test(tests, seeds_give_what_the_catalogue_shows);
}
