/* The dice layouts against their tables: the rows, the odds, and a user's own. */
#include "layout/dice/classic.h"
#include "layout/dice/room.h"
#include "layout/layout.h"
#include "model/area.h"
#include "support/carved.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

typedef struct {
    const char *table;
    int32_t roll;
    const char *result;
} LookUp;

/* Every roll that a published walkthrough of the classic tables states, in its order. */
static const LookUp WALKTHROUGH[] = {
    {"18-", 15, "stairs"},
    {"13-", 7, "down 3"},
    {"24-", 15, "right 90"},
    {"18-", 3, "chamber"},
    {"2b-", 2, "20x20"},
    {"6-", 7, "opposite"},
    {"6-", 13, "right"},
    {"7-", 3, "straight"},
    {"7-", 7, "straight"},
    {"22-", 4, "10 ft"},
    {"22-", 7, "10 ft"},
    {"8-", 10, "monster"},
    {"18-", 18, "turn"},
    {"24-", 3, "left 90"},
    {"18-", 2, "chamber"},
    {"2b-", 20, "special"},
    {"3-", 4, "circle"},
    {"4-", 13, "4000 sq ft"},
    {"3b-", 18, "no feature"},
    {"8-", 3, "empty"},
    {"18-", 20, "wandering monster"},
    {"18-", 1, "chamber"},
    {"2b-", 7, "40x40"},
    {"6-", 5, "opposite"},
    {"6-", 6, "opposite"},
    {"6-", 10, "opposite"},
    {"6-", 1, "left"},
    {"7-", 13, "straight"},
    {"7-", 17, "left 45"},
    {"7-", 18, "left 45"},
    {"7-", 7, "straight"},
    {"8-", 3, "empty"},
    {"18-", 3, "chamber"},
    {"2b-", 4, "20x20"},
    {"5-", 18, "1d4 exits"},
    {"8-", 14, "monster + treasure"},
    {"18-", 5, "dead end"},
    {"5b-", 52, "no secret door"},
    {"5b-", 86, "no secret door"},
    {"18-", 19, "turn"},
    {"24-", 10, "left 45"},
    {"18-", 13, "side passage"},
    {"18-", 15, "stairs"},
    {"13-", 20, "down 1 to chamber"},
    {"18-", 20, "wandering monster"},
    {"18-", 10, "door"},
    {"19-", 7, "right"},
    {"19b-", 2, "second door"},
    {"20-", 1, "parallel passage"},
    {"18-", 5, "dead end"},
    {"5b-", 33, "no secret door"},
    {"18-", 5, "dead end"},
    {"5b-", 28, "no secret door"},
    {"18-", 12, "side passage"},
    {"21-", 20, "five-way"},
    {"18-", 9, "door"},
    {"19-", 1, "left"},
    {"19b-", 15, "no second door"},
    {"20-", 18, "room"},
    {"8-", 2, "empty"},
    {"19-", 6, "left"},
    {"18-", 1, "chamber"},
    {"2b-", 14, "40x50"},
    {"6-", 6, "opposite"},
    {"7-", 15, "straight"},
    {"8-", 6, "empty"},
    {"18-", 7, "door"},
    {"19-", 5, "left"},
    {"18-", 7, "door"},
    {"19-", 7, "right"},
    {"20-", 7, "straight passage"},
    {"18-", 3, "chamber"},
    {"2b-", 2, "20x20"},
    {"6-", 7, "opposite"},
    {"6-", 8, "opposite"},
    {"6-", 18, "same"},
    {"7-", 13, "straight"},
    {"7-", 1, "straight"},
    {"8-", 20, "treasure"},
    {"18-", 12, "side passage"},
    {"21-", 1, "left 90"},
    {"21-", 8, "right 90"},
    {"18-", 17, "turn"},
    {"24-", 13, "right 90"},
    {"24-", 1, "left 90"},
    {"18-", 16, "turn"},
    {"24-", 10, "left 45"},
    {"24-", 14, "right 90"},
    {"18-", 18, "turn"},
    {"24-", 1, "left 90"},
};

/* Three more that its author misread, with what the book gives. */
static const LookUp SLIPS[] = {{"21-", 6, "right 90"}, {"2a-", 12, "20x30"}, {"18-", 12, "side passage"}};

static void assert_looks_up(Tables *tables, LookUp look_up)
{
    g_autofree char *start = g_strconcat("classic/", look_up.table, NULL);
    const Table *table = tables_find(tables, start, NULL);
    ck_assert_msg(table, "%s", start);
    ck_assert_str_eq(table_look_up(table, look_up.roll)->text, look_up.result);
}

START_TEST(the_walkthrough_is_looked_up_as_the_book_has_it)
{
    g_autoptr(Tables) tables = tables_new(NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(WALKTHROUGH); i++)
        assert_looks_up(tables, WALKTHROUGH[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(SLIPS); i++)
        assert_looks_up(tables, SLIPS[i]);
}
END_TEST

START_TEST(exits_go_by_the_area_drawn)
{
    /* The walkthrough's, and then an area that is just on the line. */
    static const struct {
        int32_t roll, square_feet, exits;
    } rolls[] = {{7, 400, 2}, {11, 700, 0}, {9, 1600, 4}, {10, 2000, 1}, {8, 400, 3}, {1, 500, 1}};
    g_autoptr(Tables) tables = tables_new(NULL, NULL);
    Chart chart;
    ck_assert(chart_read(&chart, tables, &CLASSIC_SOURCES[CLASSIC_EXIT_COUNT], NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(rolls); i++) {
        const Block room = {.form = {FORM_RECTANGLE, .size = {rolls[i].square_feet / 100, 1}}};
        const Result *result = chart_result(&chart, table_look_up(chart.table, rolls[i].roll));
        ck_assert_int_eq(room_count_exits(&(Walk){0}, &room, result), rolls[i].exits);
    }
    chart_clear(&chart);
}
END_TEST

/* `folder` holds a user's tables, or is NULL. */
static Dungeon *logged(const char *layout, int32_t seed, bool by_the_book, const char *folder, GError **error)
{
    g_autoptr(Tables) tables = tables_new(folder, error);
    g_autoptr(Dungeon) dungeon = dungeon_new();
    dungeon->recipe.seed = g_strdup_printf("%d", seed);
    dungeon->recipe.layout = g_strdup(layout);
    dungeon->recipe.rooms = folder ? 25 : 250;
    dungeon->recipe.by_the_book = by_the_book;
    dungeon->log = g_ptr_array_new_with_free_func(g_free);
    return tables && layout_dungeon(dungeon, tables, error) ? g_steal_pointer(&dungeon) : NULL;
}

static int32_t count_lines(const Dungeon *dungeon, const char *part, const char *other_part)
{
    int32_t count = 0;
    EACH (const char, line, dungeon->log)
        count += strstr(line, part) && strstr(line, other_part);
    return count;
}

typedef struct {
    const char *table, *result;
    int32_t percent;
} Odds;

/* To within four standard deviations. */
static void assert_odds(const char *layout, const Odds *odds, size_t count)
{
    g_autoptr(GPtrArray) dungeons = g_ptr_array_new_with_free_func((GDestroyNotify)dungeon_free);
    for (int32_t seed = 0; seed < 12; seed++)
        g_ptr_array_add(dungeons, logged(layout, seed, false, NULL, NULL));
    for (size_t i = 0; i < count; i++) {
        g_autofree char *table = g_strdup_printf("| %s | 1d", odds[i].table);
        g_autofree char *result = g_strdup_printf("| %s |", odds[i].result);
        double rolls = 0;
        double hits = 0;
        EACH (const Dungeon, dungeon, dungeons) {
            rolls += count_lines(dungeon, table, "");
            hits += count_lines(dungeon, table, result);
        }
        const double chance = odds[i].percent / 100.0;
        ck_assert_msg(rolls >= 100 && fabs(hits - rolls * chance) < 4 * sqrt(rolls * chance * (1 - chance)),
                      "%s: %s came %.0f times in %.0f", odds[i].table, odds[i].result, hits, rolls);
    }
}

START_TEST(classic_results_come_at_the_odds_of_the_book)
{
    static const Odds odds[] = {
        {"18-passage-check", "chamber", 15},
        {"18-passage-check", "straight on 50 ft", 5},
        {"18-passage-check", "dead end", 5},
        {"18-passage-check", "door", 25},
        {"18-passage-check", "side passage", 20},
        {"18-passage-check", "stairs", 5},
        {"18-passage-check", "turn", 20},
        {"18-passage-check", "wandering monster", 5},
        {"2a-room-size", "20x20", 15},
        {"2a-room-size", "special", 10},
        {"2b-chamber-size", "20x40", 15},
        {"2b-chamber-size", "special", 15},
        {"3-special-shape", "circle", 25},
        {"4-special-area", "500 sq ft", 15},
        {"5-exit-count", "1d4 exits", 20},
        {"5b-secret-door", "secret door", 25},
        {"6-exit-wall", "opposite", 40},
        {"6b-mapped-space", "one-way door", 25},
        {"7-exit-direction", "straight", 80},
        {"8-contents", "empty", 35},
        {"8-contents", "monster + treasure", 30},
        {"13-stairs", "down 1", 25},
        {"19-door-position", "ahead", 40},
        {"19b-facing-door", "second door", 15},
        {"20-beyond-door", "room", 40},
        {"21-side-passage", "T", 15},
        {"21-side-passage", "five-way", 5},
        {"22-passage-width", "10 ft", 60},
        {"23-special-passage", "river", 20},
        {"24-turn", "left 90", 45},
        {"24-turn", "right 45", 5},
    };
    assert_odds("classic", odds, G_N_ELEMENTS(odds));
}
END_TEST

START_TEST(modern_results_come_at_the_odds_of_the_book)
{
    static const Odds odds[] = {
        {"passage", "30 ft", 10},
        {"passage", "chamber", 25},
        {"passage", "20 ft, turn left, 10 ft", 10},
        {"passage", "stairs", 5},
        {"width-from-passage", "5 ft", 17},
        {"width-from-chamber", "10 ft", 50},
        {"door-type", "wood", 50},
        {"door-type", "portcullis", 5},
        {"beyond-door", "chamber", 50},
        {"beyond-door", "false door, trapped", 5},
        {"chamber-size", "30x40", 15},
        {"chamber-size", "circle 30", 5},
        {"exits-normal", "0 exits", 25},
        {"exits-large", "2 exits", 25},
        {"exit-wall", "opposite", 35},
        {"exit-type", "door", 50},
        {"stairs", "down 1 to chamber", 20},
        {"contents", "pet", 12},
        {"contents", "trap", 10},
    };
    assert_odds("modern", odds, G_N_ELEMENTS(odds));
}
END_TEST

START_TEST(rooms_hold_what_was_rolled)
{
    g_autoptr(Dungeon) dungeon = logged("modern", 1, false, NULL, NULL);
    int32_t pets = 0;
    int32_t treasures = 0;
    EACH (const Area, area, dungeon->areas) {
        pets += area->entry.contents == CONTENTS_PET;
        treasures += area->entry.has_treasure;
    }
    ck_assert_int_eq(pets, count_lines(dungeon, "| contents |", "| pet"));
    ck_assert_int_eq(treasures, count_lines(dungeon, "| contents |", "treasure"));
}
END_TEST

START_TEST(the_book_has_no_house_rules)
{
    static const char *const marks[] = {"| length |", "a trap in the next", "double door",
                                        "impossible, so rolled again", "with an alcove"};
    g_autoptr(Dungeon) house = logged("classic", 2, false, NULL, NULL);
    g_autoptr(Dungeon) book = logged("classic", 2, true, NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        ck_assert_msg(count_lines(house, marks[i], "") > 0, "%s", marks[i]);
        ck_assert_msg(count_lines(book, marks[i], "") == 0, "%s", marks[i]);
    }
}
END_TEST

static void override(const char *layout, const char *table, const char *text)
{
    g_autofree char *folder = g_strdup_printf("mine/%s", layout);
    g_autofree char *path = g_strdup_printf("%s/%s", folder, table);
    g_mkdir_with_parents(folder, 0700);
    scratch_write(path, text);
}

START_TEST(a_users_tables_change_the_dungeon)
{
    override("modern", "chamber-size.csv",
             "Roll,Result\n1-3,Circle 30 ft.\n4-6,\"Oval 30 \u00d7 40 (a nave), large\"\n");
    override("modern", "contents.txt", "Hazard and treasure\n");
    g_autoptr(GError) error = NULL;
    g_autoptr(Dungeon) dungeon = logged("modern", 1, false, "mine", &error);
    assert_no_error(error);
    int32_t round = 0;
    EACH (const Area, area, dungeon->areas) {
        round += g_array_index(area->shapes, Shape, 0).kind == SHAPE_ELLIPSE;
        ck_assert(area->kind != AREA_ROOM
                  || (area->entry.contents == CONTENTS_HAZARD && area->entry.has_treasure));
    }
    ck_assert_int_ge(round, 10);
}
END_TEST

START_TEST(a_row_that_means_nothing_is_named)
{
    override("classic", "18-passage-check.txt", "d6\n1-5: door\n6: a slide into lava\n");
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(logged("classic", 1, false, "mine", &error));
    assert_contains(error->message, "18-passage-check.txt:3: cannot map 'a slide into lava'");
    assert_contains(error->message, "'side passage'");
}
END_TEST

/* Each of these closes every route, or never lets one end. */
static const struct {
    const char *layout, *table, *row;
} HOPELESS[] = {
    {"classic", "18-passage-check.txt", "dead end"},
    {"classic", "18-passage-check.txt", "turn"},
    {"classic", "18-passage-check.txt", "side passage"},
    {"classic", "18-passage-check.txt", "wandering monster"},
    {"classic", "18-passage-check.txt", "straight on 99999999999 ft"},
    {"classic", "5-exit-count.txt", "0 exits"},
    {"classic", "5-exit-count.txt", "500d0 exits"},
    {"classic", "4-special-area.txt", "add 1,000,000 sq ft and roll again"},
    {"classic", "2a-room-size.txt", "special"},
    {"classic", "22-passage-width.txt", "special"},
    {"classic", "1-starting-area.txt", "circle 0"},
    {"modern", "passage.txt", "turn left"},
    {"modern", "passage.txt", "door left, door right, T"},
    {"modern", "beyond-door.txt", "false door"},
    {"modern", "beyond-door.txt", "dead end, 100% secret door"},
    {"modern", "beyond-door.txt", "turn left, four-way"},
    {"modern", "door-type.txt", "secret, barred"},
    {"modern", "chamber-size.txt", "cave 9000x10"},
};

START_TEST(hopeless_tables_still_give_the_rooms)
{
    g_autofree char *text = g_strdup_printf("d4\n1-4: %s\n", HOPELESS[_i].row);
    override(HOPELESS[_i].layout, HOPELESS[_i].table, text);
    for (int32_t seed = 0; seed < 3; seed++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Dungeon) dungeon = logged(HOPELESS[_i].layout, seed, seed == 2, "mine", &error);
        assert_no_error(error);
        g_auto(Audit) audit = audit_of(dungeon);
        ck_assert_msg(audit.connected && audit.rooms == 25, "%s", HOPELESS[_i].row);
    }
}
END_TEST

START_TEST(stairs_come_out_as_they_were_rolled)
{
    g_autoptr(Tables) tables = tables_new(NULL, NULL);
    int32_t all_chambers = 0;
    for (int32_t seed = 0; seed < 4; seed++) {
        g_autoptr(Dungeon) dungeon = logged("modern", seed, false, NULL, NULL);
        const int32_t chambers = count_lines(dungeon, "| stairs | 1d", "down 1 to chamber |  |")
                                 + count_lines(dungeon, "| stairs | 1d", "only below");
        const int32_t passages = count_lines(dungeon, "| stairs | 1d", "down 1 to passage |  |");
        ck_assert_ptr_nonnull(layout_extend(dungeon, &dungeon->recipe, tables, NULL));
        ck_assert_int_eq(count_lines(dungeon, "arrives", "from level 1, into a chamber"), chambers);
        ck_assert_int_eq(count_lines(dungeon, "arrives", "from level 1, into a passage"), passages);
        all_chambers += chambers;
    }
    ck_assert_int_gt(all_chambers, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_walkthrough_is_looked_up_as_the_book_has_it);
    tcase_add_test(tests, exits_go_by_the_area_drawn);
    tcase_add_test(tests, classic_results_come_at_the_odds_of_the_book);
    tcase_add_test(tests, modern_results_come_at_the_odds_of_the_book);
    tcase_add_test(tests, rooms_hold_what_was_rolled);
    tcase_add_test(tests, the_book_has_no_house_rules);
    tcase_add_test(tests, a_users_tables_change_the_dungeon);
    tcase_add_test(tests, a_row_that_means_nothing_is_named);
    tcase_add_loop_test(tests, hopeless_tables_still_give_the_rooms, 0, G_N_ELEMENTS(HOPELESS));
    tcase_add_test(tests, stairs_come_out_as_they_were_rolled);
}
