#include "formats/markdown.h"
#include "model/prose.h"
#include "support/sources.h"
#include "support/suite.h"

#include <string.h>

static Dungeon *dungeon;
static GPtrArray *warnings;
static char *key;

static void set_up(void)
{
    dungeon = dungeon_from_fixture("toll-house.json");
    warnings = g_ptr_array_new_with_free_func(g_free);
    key = markdown_text(dungeon);
}

static void tear_down(void)
{
    dungeon_free(dungeon);
    g_ptr_array_unref(warnings);
    g_free(key);
}

static void read_key(const char *text)
{
    g_autoptr(GError) error = NULL;
    markdown_read(dungeon, text, "key.md", warnings, &error);
    assert_no_error(error);
}

/* Whatever was taken in, writing the key and reading it again then changes nothing. */
static void assert_settled(void)
{
    g_autofree char *before = saved_text(dungeon);
    g_autofree char *written = markdown_text(dungeon);
    g_ptr_array_set_size(warnings, 0);
    read_key(written);
    g_autofree char *after = saved_text(dungeon);
    ck_assert(g_str_equal(before, after));
    ck_assert_uint_eq(warnings->len, 0);
}

static void read_edited(const char *old, const char *replacement)
{
    g_autofree char *text = text_replacing(key, old, replacement);
    read_key(text);
}

static const char *written_in(int32_t number)
{
    return room_numbered(dungeon, number)->entry.written;
}

START_TEST(the_key_has_the_promised_form)
{
    ck_assert(g_str_has_prefix(key, "# The Toll House\n"));
    assert_contains(key, "\n## 2. Cistern\n\n*round, 40 ft across*\n\nCold water, waist deep.\n\nExits: W ");
    assert_contains(key, "the iron key to **2**.");
}
END_TEST

static const char *const HABITS[][2] = {
    {"^- ", "* "},
    {" ", "\xC2\xA0"},
    {"^(- .*)$", "\\1\n"},
    {"^#", "##"},
    {"^## ", "# "},
    {"^## ", "##"},
    {"^(## .*)$", "\\1 ##"},
    {"^## (\\d+)\\.", "## \\1)"},
    {"^## (\\d+)\\.", "## Room \\1:"},
    {"^## (\\d+)\\.", "## \\1 –"},
    {"^## (\\d+)\\.", "## \\1\\\\."},
    {"^## (.*)$", "## **\\1**"},
    {"^## (.*)$", "\\1\n--------"},
    {"^([A-Z].{18}[a-z]*) ", "\\1\n"},
    {"^\\*([^*]*)\\*$", "_\\1_"},
    {"\\*\\*", "__"},
    {"^Exits:", "**Exits:**"},
    {"\n\n", "\n\n\n"},
    {"(.)$", "\\1  "},
    {"^\\d+\\. ", "1. "},
    {"\"coffers\"", "“coffers”"},
};

START_TEST(an_editors_habits_change_nothing)
{
    g_autofree char *before = saved_text(dungeon);
    g_autoptr(GRegex) habit = g_regex_new(HABITS[_i][0], G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *resaved = g_regex_replace(habit, key, -1, 0, HABITS[_i][1], 0, NULL);
    ck_assert(!g_str_equal(resaved, key));
    read_key(resaved);
    g_autofree char *after = saved_text(dungeon);
    ck_assert(g_str_equal(before, after));
    ck_assert_uint_eq(warnings->len, 0);
}
END_TEST

START_TEST(only_the_edited_entry_is_kept_as_written)
{
    read_edited("Cold water, waist deep.", "Warm water.\n\n#### 1. If drained\n\nA crown.");
    ck_assert_str_eq(written_in(2), "Warm water.\n\n#### 1. If drained\n\nA crown.");
    ck_assert(room_numbered(dungeon, 2)->entry.pinned);
    ck_assert_ptr_null(written_in(1));
    ck_assert_ptr_null(dungeon->overview.written);
    assert_settled();
}
END_TEST

START_TEST(names_and_the_title_follow_the_headings)
{
    read_edited("2. Cistern", "2. Salt &amp; *pepper* \\[2\\]");
    ck_assert_str_eq(room_numbered(dungeon, 2)->name, "Salt & pepper [2]");
    ck_assert(room_numbered(dungeon, 2)->entry.pinned);
    ck_assert_ptr_null(written_in(2));
    assert_settled();
    read_edited("# The Toll House", "# 3 Bad Pennies");
    ck_assert_str_eq(dungeon->title, "3 Bad Pennies");
    assert_settled();
}
END_TEST

static const char *const ADDITIONS[][3] = {
    {"*round, 40 ft across*\n", "Dark.\n*round, 40 ft across*\n", "Dark.\n\nCold water, waist deep."},
    {"waist deep.", "waist deep.\n\n## 2a. Ledge\n\nDry.",
     "Cold water, waist deep.\n\n### 2a. Ledge\n\nDry."},
    {"*round, 40 ft across*", "*round, 40 ft across*, domed", "domed\n\nCold water, waist deep."},
    {"*round, 40 ft across*", "*round, 40 ft across, domed*", "*domed*\n\nCold water, waist deep."},
    {"*round, 40 ft across*", "10 ft drop.", "10 ft drop.\n\nCold water, waist deep."},
    {"on level 2.", "on level 2. Mind the rope.", "Cold water, waist deep.\n\nMind the rope."},
    {"on level 2.", "on level 2.\n\n- A rope.", "Cold water, waist deep.\n\n- A rope."},
    {"shaft down to **3**", "greasy shaft down to **3**",
     "Cold water, waist deep.\n\nExit notes: greasy shaft down to **3** on level 2."},
};

START_TEST(what_is_added_to_the_size_or_exits_stays)
{
    read_edited(ADDITIONS[_i][0], ADDITIONS[_i][1]);
    ck_assert_str_eq(written_in(2), ADDITIONS[_i][2]);
    assert_settled();
}
END_TEST

START_TEST(exits_that_are_out_of_date_give_way_to_the_map)
{
    dungeon_portal(dungeon, 3)->locked = false;
    read_key(key);
    ck_assert_ptr_null(written_in(2));
    assert_contains(warnings->pdata[0], "\"W locked door to 1");
}
END_TEST

START_TEST(text_outside_the_entries_joins_the_overview)
{
    g_autofree char *text = g_strconcat(key, "\n## Afterwards\n\nThe river comes back.\n", NULL);
    read_key(text);
    assert_contains(dungeon->overview.written, "A toll house under the ford");
    assert_contains(dungeon->overview.written, "### Afterwards\n\nThe river comes back.");
    ck_assert_ptr_null(strstr(written_in(3), "river"));
    assert_settled();
}
END_TEST

static const char *const FROM_SCRATCH[] = {
    "# Mine\n\nAll mine.\n\n## 1. Porch\nMud.\n## 3\nGold.\n## 9. Attic\nBats.\n",
    "Mine\n====\nAll mine.\n\nRoom 1: Porch\nMud.\n\n3. Gold.\n\n**9. Attic** Bats.\n",
};

START_TEST(a_key_can_be_written_from_scratch)
{
    read_key(FROM_SCRATCH[_i]);
    ck_assert_str_eq(dungeon->title, "Mine");
    ck_assert_str_eq(room_numbered(dungeon, 1)->name, "Porch");
    g_autofree char *overview = prose_overview(dungeon);
    g_autofree char *entry = prose_entry(dungeon, room_numbered(dungeon, 1));
    ck_assert_str_eq(overview, "All mine.");
    ck_assert_str_eq(entry, "Mud.");
    ck_assert_str_eq(written_in(3), "Gold.");
    ck_assert_uint_eq(warnings->len, 2);
    assert_contains(warnings->pdata[0], "rooms 2 and a have no heading");
    assert_contains(warnings->pdata[1], "the map has no room 9");
    assert_settled();
}
END_TEST

START_TEST(a_key_of_one_room_leaves_the_rest)
{
    read_key("## 2. Cistern\n\nDry.\n");
    ck_assert_str_eq(dungeon->title, "The Toll House");
    ck_assert_ptr_null(dungeon->overview.written);
    ck_assert_str_eq(written_in(2), "Dry.");
}
END_TEST

START_TEST(an_unusable_key_changes_nothing)
{
    static const char *const keys[][2] = {
        {"## 1. A\nx\n## 1. B\ny\n", "key.md:3: 1 already has a heading, on line 1"},
        {"", "no heading for a room"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GError) error = NULL;
        ck_assert(!markdown_read(dungeon, keys[i][0], "key.md", warnings, &error));
        assert_contains(error->message, keys[i][1]);
    }
    g_autofree char *after = markdown_text(dungeon);
    ck_assert(g_str_equal(after, key));
}
END_TEST

START_TEST(imported_keys_come_back_unchanged)
{
    static const char *const fixtures[] = {"eel-chapel.json", "tin-vault.json", "cistern.tsv",
                                           "salt-cellar.txt"};
    dungeon_free(dungeon);
    dungeon = dungeon_from_fixture(fixtures[_i]);
    assert_settled();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_key_has_the_promised_form);
    tcase_add_loop_test(tests, an_editors_habits_change_nothing, 0, G_N_ELEMENTS(HABITS));
    tcase_add_test(tests, only_the_edited_entry_is_kept_as_written);
    tcase_add_test(tests, names_and_the_title_follow_the_headings);
    tcase_add_loop_test(tests, what_is_added_to_the_size_or_exits_stays, 0, G_N_ELEMENTS(ADDITIONS));
    tcase_add_test(tests, exits_that_are_out_of_date_give_way_to_the_map);
    tcase_add_test(tests, text_outside_the_entries_joins_the_overview);
    tcase_add_loop_test(tests, a_key_can_be_written_from_scratch, 0, G_N_ELEMENTS(FROM_SCRATCH));
    tcase_add_test(tests, a_key_of_one_room_leaves_the_rest);
    tcase_add_test(tests, an_unusable_key_changes_nothing);
    tcase_add_loop_test(tests, imported_keys_come_back_unchanged, 0, 4);
}
