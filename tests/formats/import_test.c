#include "base/random.h"
#include "model/area.h"
#include "model/prose.h"
#include "plan/audit.h"
#include "plan/view.h"
#include "support/sources.h"
#include "support/suite.h"

#include <string.h>

static Audit audit_of(const Dungeon *dungeon)
{
    g_autoptr(GPtrArray) plans = plans_new(dungeon);
    return audit_dungeon(dungeon, plans);
}

static void assert_counts(const Dungeon *dungeon, int32_t rooms, int32_t secret_doors, int32_t loops,
                          int32_t entrances)
{
    g_auto(Audit) audit = audit_of(dungeon);
    ck_assert_int_eq(audit.rooms, rooms);
    ck_assert_int_eq(audit.secret_doors, secret_doors);
    ck_assert_int_eq(audit.loops, loops);
    ck_assert_int_eq(audit.entrances, entrances);
    ck_assert(audit.connected);
    ck_assert_uint_eq(audit.blocked_doors->len, 0);
    assert_saves_stably(dungeon);
}

static void assert_key_holds(const Dungeon *dungeon, const char *const *parts)
{
    g_autofree char *key = markdown_text(dungeon);
    for (; *parts; parts++)
        assert_contains(key, *parts);
}

static const Shape *body_of(const Dungeon *dungeon, int32_t number)
{
    return &g_array_index(room_numbered(dungeon, number)->shapes, Shape, 0);
}

START_TEST(a_watabou_map_keeps_its_doors_features_and_words)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_fixture("eel-chapel.json");
    assert_counts(dungeon, 6, 1, 1, 1);
    ck_assert_int_eq(body_of(dungeon, 2)->kind, SHAPE_ELLIPSE);
    ck_assert_uint_eq(room_numbered(dungeon, 2)->props->len, 1);
    ck_assert(!room_numbered(dungeon, 2)->entry.pinned && !room_numbered(dungeon, 2)->entry.purpose);
    ck_assert_int_eq(dungeon_start(dungeon)->number, 1);
    guint pools = 0;
    EACH (const Area, area, dungeon->areas)
        pools += area->terrain->len;
    ck_assert_uint_eq(pools, 2);
    assert_key_holds(dungeon,
                     (const char *[]){"# Eel Chapel", "So do the \\*eels\\*.", "A font full of elvers.",
                                      "## 3. Passage", "## 7. Room", "portcullis", " arch", "barred on",
                                      "locked double door", "stairs down", "15 × 20 ft", NULL});
}
END_TEST

START_TEST(players_see_flat_wall_where_a_door_is_secret)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_fixture("eel-chapel.json");
    const Rect porch = body_of(dungeon, 1)->bounds;
    EACH (const Portal, portal, room_numbered(dungeon, 1)->portals)
        ck_assert(portal->secret == (portal->ends[0].x == porch.x && portal->ends[1].x == porch.x));
    g_autoptr(Dungeon) view = view_for_players(dungeon, NULL);
    EACH (const Area, area, view->areas)
        ck_assert(!area_contains(area, (Point){porch.x - 10, porch.y + 150}));
}
END_TEST

START_TEST(a_donjon_map_keeps_its_numbers_and_all_its_text)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_fixture("tin-vault.json");
    assert_counts(dungeon, 2, 1, 2, 1);
    ck_assert_int_eq(body_of(dungeon, 1)->kind, SHAPE_ELLIPSE);
    ck_assert_int_eq(body_of(dungeon, 7)->kind, SHAPE_RECT);
    const Link *stairs = dungeon->links->pdata[0];
    ck_assert(stairs->down == EAST && stairs->place.width == 2 * SQUARE && stairs->areas[1] == NO_ID);
    assert_key_holds(dungeon,
                     (const char *[]){"# The Tin Vault", "Dug for tin.", "**Floor:** Slag", "2. Rust moths",
                                      "## 1. 2 x Tinker", "round, 50 ft", "Solder beads the floor",
                                      "Treasure: 9 sp", "A mirror runs slow", "Behind a tin saint",
                                      "Needle: sleep for an hour", "S trapped secret stone door",
                                      "E locked iron door", "## a. Corridor", "it rings underfoot", NULL});
}
END_TEST

/* A digit is a cell of that room. */
static char *donjon_caves(const char *picture)
{
    GString *json = g_string_new("{\"settings\": {\"dungeon_layout\": \"Cavernous\"}, \"cells\": [[0");
    for (const char *at = picture; *at; at++) {
        const int32_t bits = g_ascii_isdigit(*at) ? 2 | (*at - '0') << 6 : *at == '.' ? 4 : 0;
        g_string_append_printf(json, *at == '\n' ? "], [%d" : ", %d", bits);
    }
    return g_string_free(g_string_append(json, "]]}"), FALSE);
}

START_TEST(caves_are_smooth_and_run_together)
{
    g_autofree char *json = donjon_caves("#11112222#\n"
                                         "111##2222.\n"
                                         "111###222#\n"
                                         "#11...22##\n");
    g_autoptr(Dungeon) dungeon = dungeon_from_text(json, NULL);
    assert_counts(dungeon, 2, 0, 1, 0);
    ck_assert(room_numbered(dungeon, 1)->natural);
    g_autoptr(Plan) plan = plan_new(dungeon, dungeon->levels->pdata[0]);
    ck_assert_uint_eq(plan->walls->len, 2);
    EACH_VALUE (const Line, wall, plan->walls) {
        for (uint32_t i = 2; i < wall->count; i++) {
            const Vec before = vec_unit(vec_subtract(wall->points[i - 1], wall->points[i - 2]));
            ck_assert_double_gt(vec_dot(before, vec_unit(vec_subtract(wall->points[i], wall->points[i - 1]))),
                                0.3);
        }
    }
}
END_TEST

static const char *const RESAVINGS[][2] = {
    {"\t", ","},           {"\n", "\r\r\n"},        {"\t", ";"},       {"\n", "\r\n"},
    {"\t+$", ""},          {"\\A\\s+|\\s+\\z", ""}, {"^\t", ""},       {"[A-Z]+", "\\L\\0"},
    {"[A-Z]+", "\"\\0\""}, {"\\A", "\xEF\xBB\xBF"}, {"\\z", "\n\n\n"}, {"\\A\t*\n", ""},
};

START_TEST(a_grid_of_codes_reads_the_same_after_a_spreadsheet)
{
    g_autofree char *text = fixture_text("cistern.tsv");
    g_autoptr(Dungeon) dungeon = dungeon_from_text(text, NULL);
    assert_counts(dungeon, 3, 1, 1, 0);
    ck_assert_uint_eq(dungeon->links->len, 2);
    g_autofree char *expected = saved_text(dungeon);
    for (size_t i = 0; i < G_N_ELEMENTS(RESAVINGS); i++) {
        g_autoptr(GRegex) change = g_regex_new(RESAVINGS[i][0], G_REGEX_MULTILINE, 0, NULL);
        g_autofree char *resaved = g_regex_replace(change, text, -1, 0, RESAVINGS[i][1], 0, NULL);
        g_autoptr(Dungeon) again = dungeon_from_text(resaved, NULL);
        g_autofree char *saved = saved_text(again);
        ck_assert_msg(g_str_equal(saved, expected), "after %s", RESAVINGS[i][0]);
    }
}
END_TEST

START_TEST(a_typed_map_takes_its_numbers_title_and_notes)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_fixture("salt-cellar.txt");
    assert_counts(dungeon, 3, 1, 1, 0);
    assert_key_holds(dungeon, (const char *[]){"# The Salt Cellar", "Sacks of \\*grey\\* salt.",
                                               "## 12. Room", "N secret door to **2**; stairs down", NULL});
}
END_TEST

static const struct {
    const char *text;
    int32_t rooms, loops, entrances;
} TYPED[] = {
    {"....\r\n....+..\r\n..   ..\r\n", 2, 0, 0},
    {"##.##\n#...#\n#...+\n#####", 1, 0, 2},
    {"#....#\n#....#\n##++##\n#....#\n#....#", 2, 0, 0},
    {"#1..2#\n#....#\n######", 2, 0, 0},
    {"#####\n#1+2#\n#####", 2, 0, 0},
    {"#111#22#\n#111+22#\n########", 2, 0, 0},
    {"####\n#..#\n#..+.\n####+..\n#####..", 2, 0, 0},
};

START_TEST(maps_are_typed_in_many_ways)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_text(TYPED[_i].text, NULL);
    assert_counts(dungeon, TYPED[_i].rooms, 0, TYPED[_i].loops, TYPED[_i].entrances);
}
END_TEST

START_TEST(a_map_in_pieces_loads)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_text("#######\n#1.#2.#\n#..#..#\n#######\n", NULL);
    g_auto(Audit) audit = audit_of(dungeon);
    ck_assert_uint_eq(audit.cut_off->len, 1);
    ck_assert_int_eq(g_array_index(audit.cut_off, int32_t, 0), 2);
}
END_TEST

enum { SCRAWL_SIDE = 14, SCRAWL_ROW = SCRAWL_SIDE + 1 };

/* A random walk from the middle, so that all the floor is joined. */
static void scrawl(char picture[SCRAWL_SIDE * SCRAWL_ROW + 1], const char *symbols, Random *random)
{
    for (int32_t i = 0; i < SCRAWL_SIDE * SCRAWL_ROW; i++)
        picture[i] = i % SCRAWL_ROW == SCRAWL_SIDE ? '\n' : '#';
    Point at = {SCRAWL_SIDE / 2, SCRAWL_SIDE / 2};
    for (int32_t leg = 0; leg < 30; leg++) {
        const Compass way = (Compass)(2 * random_below(random, 4));
        for (int32_t steps = random_between(random, 1, 4); steps > 0; steps--) {
            at = point_moved(at, way, 1);
            at = (Point){CLAMP(at.x, 1, SCRAWL_SIDE - 2), CLAMP(at.y, 1, SCRAWL_SIDE - 2)};
            picture[at.y * SCRAWL_ROW + at.x] = symbols[random_below(random, (int32_t)strlen(symbols))];
        }
    }
}

START_TEST(any_joined_scrawl_is_drawn_joined)
{
    for (int32_t seed = 0; seed < 300; seed++) {
        Random random = random_stream("scrawl", "test", 0, seed);
        char picture[SCRAWL_SIDE * SCRAWL_ROW + 1] = {0};
        const bool cave = seed % 3 == 0;
        scrawl(picture, cave ? "." : "............++S>", &random);
        for (int32_t i = 0; cave && picture[i]; i++)
            if (picture[i] == '.' && i / SCRAWL_ROW % 5 > 1)
                picture[i] = (char)('1' + i / SCRAWL_ROW / 5);
        g_autofree char *text = cave ? donjon_caves(picture) : g_strdup(picture);
        g_autoptr(Dungeon) dungeon = dungeon_from_text(text, NULL);
        g_auto(Audit) audit = audit_of(dungeon);
        ck_assert_msg(audit.connected && !audit.blocked_doors->len, "\n%s", picture);
        assert_saves_stably(dungeon);
    }
}
END_TEST

static const char *const REFUSALS[][2] = {
    {"", "is empty; Undercroft reads"},
    {"Dear diary,\nno map today.\n", "Watabou One Page Dungeon JSON, donjon JSON, donjon TSV"},
    {"# Notes\n## 1. Hall\n## 2. Cell\n", "Undercroft reads"},
    {"1.5 2.5\n3.5 4.5\n", "Undercroft reads"},
    {"{\"monsters\": []}", "Undercroft reads"},
    {"PK\3\4 sheet", "save the map's sheet as CSV"},
    {"#####\n#####\n", "has no floor"},
    {"#######\n#..?..#\n#######\n", "map:2: '?' in column 4 is not a map symbol"},
    {"#######\n#1.#.1#\n#..#..#\n", "map:2: two rooms have the number 1"},
    {"\tF\tF\n\tF\tFX\n\tF\tF\n", "map:2: 'FX' in column 3"},
    {"F\tF\tF\nF\nF\tF\n", "the rows no longer line up"},
    {"{\"rects\": [{\"x\": 0, \"y\": 0, \"w\": 3}]}", "item 1 of \"rects\""},
    {"{\"rects\": [{\"x\": 0, \"y\": 0, \"w\": 9000, \"h\": 3}]}", "2000 squares a side"},
};

START_TEST(a_refusal_names_the_cause)
{
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSALS); i++)
        assert_refused(REFUSALS[i][0], REFUSALS[i][1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_watabou_map_keeps_its_doors_features_and_words);
    tcase_add_test(tests, players_see_flat_wall_where_a_door_is_secret);
    tcase_add_test(tests, a_donjon_map_keeps_its_numbers_and_all_its_text);
    tcase_add_test(tests, caves_are_smooth_and_run_together);
    tcase_add_test(tests, a_grid_of_codes_reads_the_same_after_a_spreadsheet);
    tcase_add_test(tests, a_typed_map_takes_its_numbers_title_and_notes);
    tcase_add_loop_test(tests, maps_are_typed_in_many_ways, 0, G_N_ELEMENTS(TYPED));
    tcase_add_test(tests, a_map_in_pieces_loads);
    tcase_add_test(tests, any_joined_scrawl_is_drawn_joined);
    tcase_add_test(tests, a_refusal_names_the_cause);
}
