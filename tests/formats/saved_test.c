#include "formats/json/text.h"
#include "layout/layout.h"
#include "model/prose.h"
#include "support/sources.h"
#include "support/suite.h"

#include <string.h>

#define SCHEMA SOURCE_DIR "/docs/dungeon.schema.json"

static char *edited(const char *old, const char *replacement)
{
    g_autofree char *text = fixture_text("toll-house.json");
    return text_replacing(text, old, replacement);
}

static Dungeon *load_edited(const char *old, const char *replacement, GPtrArray *warnings)
{
    g_autofree char *text = edited(old, replacement);
    return dungeon_from_text(text, warnings);
}

START_TEST(a_saved_file_comes_back_to_the_byte)
{
    g_autofree char *text = fixture_text("toll-house.json");
    g_autoptr(Dungeon) dungeon = dungeon_from_text(text, NULL);
    g_autofree char *saved = saved_text(dungeon);
    ck_assert(g_str_equal(saved, text));
    ck_assert_int_eq(dungeon->recipe.grid.height, 18);
    ck_assert(dungeon_portal(dungeon, 3)->locked);
    ck_assert(!room_numbered(dungeon, 1)->entry.pinned);
}
END_TEST

START_TEST(another_program_may_sort_and_respace_it)
{
    g_autofree char *sorted = shell_ok("/usr/bin/python3 -m json.tool --sort-keys "
                                       "'" SOURCE_DIR "/tests/formats/fixtures/toll-house.json'");
    g_autoptr(Dungeon) dungeon = dungeon_from_text(sorted, NULL);
    g_autofree char *saved = saved_text(dungeon);
    g_autofree char *original = fixture_text("toll-house.json");
    ck_assert(g_str_equal(saved, original));
}
END_TEST

START_TEST(every_layout_saves_stably_and_fits_the_schema)
{
    g_auto(GStrv) layouts = layout_list();
    for (char **layout = layouts; *layout; layout++) {
        const char *name = g_strdelimit(*layout, "\t", '\0');
        g_free(shell_ok(
            "undercroft dungeon --layout %s --seed 5 --rooms 12 --levels 2 --ruin 40 --quiet -o %s.json",
            name, name));
        g_autofree char *path = g_strconcat(name, ".json", NULL);
        g_autofree char *text = scratch_read(path);
        g_autoptr(Dungeon) dungeon = dungeon_from_text(text, NULL);
        g_autofree char *again = saved_text(dungeon);
        ck_assert_msg(g_str_equal(text, again), "%s changes when it is saved again", name);
    }
    static const char *const fixtures[] = {"toll-house.json", "eel-chapel.json", "tin-vault.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(fixtures); i++) {
        g_autoptr(Dungeon) dungeon = dungeon_from_fixture(fixtures[i]);
        g_autofree char *saved = saved_text(dungeon);
        scratch_write(fixtures[i], saved);
    }
    g_autofree char *broken = edited("\"kind\": \"door\"", "\"kind\": \"hatch\"");
    scratch_write("broken", broken);
    g_free(shell_ok("/usr/bin/python3 '" SOURCE_DIR "/tests/formats/check_schema.py' '" SCHEMA "' *.json"));
    ck_assert_int_ne(
        shell(NULL, "/usr/bin/python3 '" SOURCE_DIR "/tests/formats/check_schema.py' '" SCHEMA "' broken"),
        0);
}
END_TEST

START_TEST(the_schema_lists_every_choice)
{
    static const struct {
        const char *part, *member;
        const char *const *names;
    } choices[] = {
        {"prop", "kind", PROP_NAMES},          {"terrain", "kind", TERRAIN_NAMES},
        {"detail", "kind", DETAIL_KIND_NAMES}, {"entry", "contents", CONTENTS_NAMES},
        {"portal", "kind", PORTAL_KIND_NAMES}, {"link", "kind", LINK_KIND_NAMES},
    };
    g_autoptr(json_t) schema = json_load_file(SCHEMA, 0, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        json_t *listed = NULL;
        json_unpack(schema, "{s{s{s{s{so}}}}}", "$defs", choices[i].part, "properties", choices[i].member,
                    "enum", &listed);
        ck_assert_uint_eq(json_array_size(listed), g_strv_length((char **)choices[i].names));
        for (size_t j = 0; choices[i].names[j]; j++)
            ck_assert_str_eq(json_string_value(json_array_get(listed, j)), choices[i].names[j]);
    }
}
END_TEST

START_TEST(unknown_members_survive_at_any_depth)
{
    static const char *const places[] = {
        "\"version\": 1",  "\"seed\": \"7\"",    "\"theme\": \"keep\"", "\"grid\": [24, 18]",
        "\"mark\": \"a\"", "\"role\": \"rock\"", "\"degrees\": 180",    "\"purpose\": \"hall\"",
        "\"amount\": 5",   "\"stuck\": true",    "\"levels\": 1",       "\"ellipse\": [1050, 150, 200, 200]",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *added = g_strconcat(places[i], ", \"mine\": [0.1, {\"é\": null}]", NULL);
        g_autofree char *text = edited(places[i], added);
        g_autoptr(Dungeon) dungeon = dungeon_from_text(text, NULL);
        g_autofree char *saved = saved_text(dungeon);
        assert_contains(saved, "\"mine\": [0.1, {\"é\": null}]");
        g_autoptr(json_t) before = json_loads(text, 0, NULL);
        g_autoptr(json_t) after = json_loads(saved, 0, NULL);
        ck_assert_msg(json_equal(before, after), "%s", places[i]);
        assert_saves_stably(dungeon);
    }
}
END_TEST

START_TEST(an_unknown_member_does_not_pass_to_another_prop)
{
    g_autoptr(Dungeon) dungeon = load_edited("\"degrees\": 180", "\"degrees\": 180, \"mine\": 1", NULL);
    g_array_index(room_numbered(dungeon, 1)->props, Prop, 0).kind = PROP_ALTAR;
    g_autofree char *saved = saved_text(dungeon);
    ck_assert_ptr_null(strstr(saved, "mine"));
}
END_TEST

START_TEST(a_misspelt_member_is_pointed_out)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Dungeon) dungeon = load_edited("\"locked\"", "\"lokced\"", warnings);
    ck_assert_uint_eq(warnings->len, 1);
    assert_contains(warnings->pdata[0],
                    "portal 3: \"lokced\" is kept but has no effect; did you mean \"locked\"?");
    ck_assert(!dungeon_portal(dungeon, 3)->locked);
}
END_TEST

START_TEST(a_room_changed_by_hand_is_pinned)
{
    static const char *const edits[][2] = {
        {"Five rats", "Six rats"}, {"Toll hall", "Customs hall"}, {"[250, 420]", "[250, 400]"}};
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(Dungeon) dungeon = load_edited(edits[i][0], edits[i][1], NULL);
        ck_assert(room_numbered(dungeon, 1)->entry.pinned);
        ck_assert(!room_numbered(dungeon, 2)->entry.pinned);
        assert_saves_stably(dungeon);
    }
}
END_TEST

START_TEST(restocking_keeps_what_was_changed_by_hand)
{
    g_free(shell_ok("undercroft dungeon --seed 7 --quiet -o rolled.json"));
    g_autofree char *rolled = scratch_read("rolled.json");
    g_autofree char *retold = text_replacing(rolled, "\"history\": \"", "\"history\": \"Mine first. ");
    scratch_write("retold.json", retold);
    g_autofree char *reworded = text_replacing(rolled, "\"glance\": \"", "\"glance\": \"Mine first. ");
    scratch_write("reworded.json", reworded);
    static const char *const files[] = {"retold.json", "reworded.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *key = shell_ok("undercroft stock %s --seed 8 --quiet -o - --format md", files[i]);
        assert_contains(key, "Mine first. ");
    }
}
END_TEST

START_TEST(exits_follow_a_door_that_is_moved)
{
    g_autoptr(Dungeon) dungeon = load_edited("[[100, 200], [100, 300]]", "[[200, 100], [300, 100]]", NULL);
    g_autofree char *exits = prose_exits(dungeon, room_numbered(dungeon, 1));
    assert_contains(exits, "N arch to the outside");
}
END_TEST

START_TEST(necks_follow_a_door_along_its_wall)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_text(
        "{\"format\": \"undercroft-dungeon\", \"version\": 1, \"levels\": [{\"areas\": ["
        "{\"id\": 1, \"kind\": \"room\", \"shapes\": [{\"rect\": [0, 0, 300, 500]},"
        " {\"rect\": [300, 100, 50, 100], \"role\": \"neck\"}]},"
        "{\"id\": 2, \"kind\": \"room\", \"shapes\": [{\"rect\": [400, 0, 300, 500]},"
        " {\"rect\": [350, 100, 50, 100], \"role\": \"neck\"}]}], \"portals\": ["
        "{\"id\": 1, \"areas\": [1, 2], \"kind\": \"door\", \"ends\": [[350, 300], [350, 400]]}]}]}",
        NULL);
    EACH (const Area, room, dungeon->areas)
        ck_assert_int_eq(g_array_index(room->shapes, Shape, 1).bounds.y, 300);
    assert_saves_stably(dungeon);
}
END_TEST

START_TEST(a_room_needs_only_an_id_a_kind_and_a_shape)
{
    g_autoptr(Dungeon) dungeon =
        load_edited("{\"id\": 2, \"kind\": \"passage\"",
                    "{\"id\": 40, \"kind\": \"room\", \"shapes\": [{\"rect\": [100, 600, 300, 300]}]},\n"
                    "{\"id\": 2, \"kind\": \"passage\"",
                    NULL);
    ck_assert_int_eq(dungeon_area(dungeon, 40)->number, 4);
    ck_assert(!dungeon_area(dungeon, 40)->entry.pinned);
    assert_saves_stably(dungeon);
}
END_TEST

START_TEST(deleting_a_room_drops_what_cited_it)
{
    g_autofree char *text = fixture_text("toll-house.json");
    g_autoptr(json_t) root = json_loads(text, 0, NULL);
    json_array_remove(json_object_get(root, "levels"), 1);
    json_object_del(root, "links");
    g_autoptr(GBytes) bytes = json_text_print(root);
    g_autofree char *shorter = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Dungeon) dungeon = dungeon_from_text(shorter, warnings);
    assert_contains(warnings->pdata[0], "there is no area 4");
    ck_assert_int_eq(dungeon->overview.goal, NO_ID);
    ck_assert_uint_eq(dungeon->overview.handouts->len, 0);
    ck_assert_ptr_null(strstr(dungeon->overview.hooks->pdata[0], "{#"));
    assert_saves_stably(dungeon);
}
END_TEST

static const char *const MISTAKES[][3] = {
    {"\"version\": 1", "\"version\": 2", "use a newer Undercroft"},
    {"undercroft-dungeon", "undercroft-world", "is a saved world"},
    {"undercroft-dungeon", "undercroft", "\"format\" must be"},
    {"\"square\": \"10ft\",", "\"square\": \"10ft\"", "map:7: broken JSON"},
    {"\"levels\": 1}]", "\"levels\": 1},]", "a comma comes just before the closing bracket"},
    {"\"rooms\": 4", "\"rooms\": 400000", "\"recipe\": \"rooms\": 400000 is past the limit"},
    {"\"kind\": \"desk\"", "\"kind\": \"dsek\"",
     "room 1, prop 1, \"kind\": unknown value 'dsek'; did you mean 'desk'"},
    {"\"size\": [120, 60]", "\"size\": [1200000, 60]", "\"size\": 1200000 is past the limit"},
    {"[100, 100, 500, 400]", "[100, 100, 0, 400]", "room 1, shape 1, \"rect\": 0 is too small"},
    {"[100, 100, 500, 400]", "[1, 1, 5, 4]", "a square is 100"},
    {"[100, 100, 500, 400]", "[1e12, 100, 500, 400]", "past the limit"},
    {"[100, 100, 500, 400]", "[-300000, 100, 500, 400]", "2000 squares a side"},
    {"[100, 100, 500, 400]", "[100.5, 100, 500, 400]", "whole number"},
    {"[1500, 300], [1400, 500], [900, 500]", "[1500, 0]",
     "room 3, shape 1, \"polygon\": the corners enclose nothing"},
    {"\"shapes\": [{\"rect\": [600", "\"shape\": [{\"rect\": [600",
     "area 2, \"shapes\": this member is missing"},
    {"{\"id\": 2, \"kind\": \"passage\"", "{\"id\": 1, \"kind\": \"passage\"",
     "another area has the same \"id\""},
    {"{\"id\": 2, \"kind\": \"passage\"", "{\"id\": 2147483647, \"kind\": \"passage\"", "past the limit"},
    {"\"number\": 3", "\"number\": 2", "another room has the same \"number\""},
    {"{\"id\": 3, \"areas\": [2, 3]", "{\"id\": 2, \"areas\": [2, 3]", "another portal has the same \"id\""},
    {"\"areas\": [2, 3]", "\"areas\": [2, 9]", "portal 3, \"areas\": there is no area 9"},
    {"\"areas\": [2, 3]", "\"areas\": [2, 4]", "area 4 is on another level"},
    {"\"areas\": [2, 3]", "\"areas\": [null, null]", "at least one"},
    {"\"areas\": [3, 4]", "\"areas\": [4, 3]", "the upper area and then the lower"},
    {"[[900, 200], [900, 300]]", "[[900, 200], [900, 200]]", "it has no width"},
    {"\"secret\": true", "\"secret\": \"yes\"", "portal 2, \"secret\": this must be true or false"},
};

START_TEST(a_mistake_is_named)
{
    for (size_t i = 0; i < G_N_ELEMENTS(MISTAKES); i++) {
        g_autofree char *text = edited(MISTAKES[i][0], MISTAKES[i][1]);
        assert_refused(text, MISTAKES[i][2]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_saved_file_comes_back_to_the_byte);
    tcase_add_test(tests, another_program_may_sort_and_respace_it);
    tcase_add_test(tests, every_layout_saves_stably_and_fits_the_schema);
    tcase_add_test(tests, the_schema_lists_every_choice);
    tcase_add_test(tests, unknown_members_survive_at_any_depth);
    tcase_add_test(tests, an_unknown_member_does_not_pass_to_another_prop);
    tcase_add_test(tests, a_misspelt_member_is_pointed_out);
    tcase_add_test(tests, a_room_changed_by_hand_is_pinned);
    tcase_add_test(tests, restocking_keeps_what_was_changed_by_hand);
    tcase_add_test(tests, exits_follow_a_door_that_is_moved);
    tcase_add_test(tests, necks_follow_a_door_along_its_wall);
    tcase_add_test(tests, a_room_needs_only_an_id_a_kind_and_a_shape);
    tcase_add_test(tests, deleting_a_room_drops_what_cited_it);
    tcase_add_test(tests, a_mistake_is_named);
}
