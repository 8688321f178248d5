/* Rerolling, restocking, adding a level, and maps and sources that stocking did not make. */
#include "layout/layout.h"
#include "model/prose.h"
#include "support/carved.h"
#include "support/sources.h"
#include "support/stocked.h"
#include "support/suite.h"

#include <string.h>

static GPtrArray *entries_of(const Dungeon *dungeon)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    EACH (const Area, area, dungeon->areas) {
        g_autofree char *heading = prose_heading(area);
        g_autofree char *entry = prose_entry(dungeon, area);
        g_autofree char *exits = prose_exits(dungeon, area);
        g_ptr_array_add(entries, g_strjoin("\n", heading, entry, exits, NULL));
    }
    return entries;
}

static Dungeon *saved_and_loaded(const Dungeon *dungeon)
{
    g_autofree char *text = saved_text(dungeon);
    return dungeon_from_text(text, NULL);
}

static void reroll(Dungeon *dungeon, Area *room, const char *seed)
{
    g_autoptr(GPtrArray) rooms = g_ptr_array_new();
    g_ptr_array_add(rooms, room);
    g_autoptr(GError) error = NULL;
    stock_rooms(dungeon, rooms, seed, built_in_sources(), &error);
    assert_no_error(error);
}

static void stock_from(Dungeon *dungeon, const Sources *sources)
{
    g_autoptr(GError) error = NULL;
    stock_dungeon(dungeon, sources, &error);
    assert_no_error(error);
}

static void assert_same_entry(const GPtrArray *before, const GPtrArray *after, const Area *area)
{
    if (!g_str_equal(before->pdata[area->index], after->pdata[area->index]))
        ck_assert_str_eq(before->pdata[area->index], after->pdata[area->index]);
}

START_TEST(a_reroll_changes_only_the_room_and_what_cites_it)
{
    g_autoptr(Dungeon) first = stocked(_i, _i % 3 ? "rooms=22" : "rooms=14 layout=modern");
    g_autoptr(Dungeon) dungeon = saved_and_loaded(first);
    g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
    EACH (Area, room, rooms) {
        g_autoptr(GPtrArray) before = entries_of(dungeon);
        reroll(dungeon, room, "again");
        g_autoptr(GPtrArray) after = entries_of(dungeon);
        g_autofree char *citation = g_strdup_printf("**%d**", room->number);
        ck_assert_str_ne(before->pdata[room->index], after->pdata[room->index]);
        EACH (const Area, other, dungeon->areas) {
            const char *was = before->pdata[other->index];
            if (other != room && !g_strstr_len(was, strstr(was, "Exits:") - was, citation))
                assert_same_entry(before, after, other);
        }
        assert_key_is_sound(dungeon);
    }
}
END_TEST

START_TEST(restocking_keeps_what_is_pinned_or_written_and_true)
{
    g_autoptr(Dungeon) dungeon = stocked(_i, "rooms=20");
    Area *pinned = room_numbered(dungeon, 3 + _i);
    Area *written = room_numbered(dungeon, 12 + _i);
    pinned->entry.pinned = true;
    written->entry.written = g_strdup("My own words.");
    const guint props = pinned->props->len;
    g_autoptr(GPtrArray) before = entries_of(dungeon);
    g_free(dungeon->recipe.seed);
    dungeon->recipe.seed = g_strdup("another");
    stock_from(dungeon, built_in_sources());
    g_autoptr(GPtrArray) after = entries_of(dungeon);
    assert_same_entry(before, after, pinned);
    assert_same_entry(before, after, written);
    ck_assert_uint_eq(pinned->props->len, props);
    guint changed = 0;
    EACH (const char, entry, before)
        changed += !g_str_equal(entry, after->pdata[entry_index]);
    ck_assert_uint_ge(changed, 12);
    assert_key_is_sound(dungeon);

    reroll(dungeon, written, "by name");
    ck_assert_ptr_null(written->entry.written);
}
END_TEST

START_TEST(an_edited_first_page_keeps_its_edits_and_follows_the_rest)
{
    g_autoptr(Dungeon) dungeon = stocked(_i, "rooms=12");
    g_autofree char *page = prose_overview(dungeon);
    dungeon->overview.written = text_replacing(page, "### Hooks\n\n", "### Hooks\n\n- My hook.\n");
    for (int32_t number = 1; number <= 12; number += 2)
        reroll(dungeon, room_numbered(dungeon, number), "again");
    dungeon->recipe.system = SYSTEM_5E;
    stock_from(dungeon, built_in_sources());
    g_autofree char *edited = g_steal_pointer(&dungeon->overview.written);
    g_autofree char *unedited = text_replacing(edited, "- My hook.\n", "");
    g_autofree char *composed = prose_overview(dungeon);
    ck_assert(g_str_equal(unedited, composed));

    dungeon->overview.written = g_strdup("All my own.");
    Level *level = layout_extend(dungeon, &dungeon->recipe, built_in_sources()->tables, NULL);
    ck_assert(level && stock_level(dungeon, level, built_in_sources(), NULL));
    ck_assert(g_str_has_prefix(dungeon->overview.written, "All my own.\n\n### "));
    assert_contains(dungeon->overview.written, "### Wandering on level 2");
    assert_contains(dungeon->overview.written, "### Creatures\n\n- **");
}
END_TEST

START_TEST(rumours_and_handouts_follow_a_renamed_room)
{
    g_autoptr(Dungeon) first = stocked(5, "rooms=20");
    const Handout *sketch = first->overview.handouts->pdata[0];
    Area *room = dungeon_area(first, sketch->about);
    g_free(room->name);
    room->name = g_strdup("Sauna");
    g_autoptr(Dungeon) dungeon = saved_and_loaded(first);
    const char *text = ((const Handout *)dungeon->overview.handouts->pdata[0])->text;
    assert_contains(text, "he sauna");
    ck_assert_ptr_null(strstr(text, sketch->room_name));
}
END_TEST

START_TEST(a_new_theme_brings_a_new_title_and_a_whole_new_key)
{
    g_autoptr(Dungeon) dungeon = stocked(4, "theme=tomb");
    g_autofree char *title = g_strdup(dungeon->title);
    g_free(dungeon->recipe.theme);
    dungeon->recipe.theme = g_strdup("Death Trap");
    stock_from(dungeon, built_in_sources());
    ck_assert_str_eq(dungeon->overview.theme, "death-trap");
    ck_assert_str_ne(dungeon->title, title);
    assert_key_is_sound(dungeon);
}
END_TEST

START_TEST(a_new_level_is_richer_and_leaves_the_old_one_alone)
{
    g_autoptr(Dungeon) dungeon = stocked(9, "rooms=20");
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_free);
    EACH (const Area, area, dungeon->areas)
        g_ptr_array_add(entries, prose_entry(dungeon, area));
    for (int32_t i = 0; i < 3; i++) {
        Level *level = layout_extend(dungeon, &dungeon->recipe, built_in_sources()->tables, NULL);
        ck_assert(level && stock_level(dungeon, level, built_in_sources(), NULL));
    }
    int64_t gold[5] = {0};
    EACH (const Area, area, dungeon->areas) {
        g_autofree char *entry = prose_entry(dungeon, area);
        const Detail *hoard = find_detail(area, DETAIL_TREASURE);
        gold[area->level->number] += hoard ? hoard->amount : 0;
        if (area_index < entries->len)
            ck_assert_str_eq(entry, entries->pdata[area_index]);
    }
    ck_assert_int_gt(gold[4], 2 * gold[1]);
    g_autofree char *page = prose_overview(dungeon);
    assert_contains(page, "### Wandering on level 4");
}
END_TEST

START_TEST(an_imported_note_is_kept_and_the_key_is_written_round_it)
{
    g_autoptr(Dungeon) dungeon = carved(5, "rooms=12");
    Area *room = room_numbered(dungeon, 4);
    room->entry.written = g_strdup("A rusty lever.");
    room->name = g_strdup("Old Library");
    dungeon->overview.written = g_strdup("The mad king lived here.");
    for (int32_t again = 0; again < 2; again++) {
        stock_from(dungeon, built_in_sources());
        g_autofree char *entry = prose_entry(dungeon, room);
        g_autofree char *page = prose_overview(dungeon);
        ck_assert_str_eq(room->name, "Old Library");
        ck_assert(g_str_has_prefix(entry, "A rusty lever.\n\n"));
        ck_assert_ptr_nonnull(strcasestr(entry, "shelves"));
        ck_assert(g_str_has_prefix(page, "The mad king lived here."));
        assert_contains(page, "### Creatures");
    }
}
END_TEST

START_TEST(maps_with_no_rooms_one_room_or_rooms_cut_off_are_stocked)
{
    for (int32_t rooms = 0; rooms <= 6; rooms++) {
        g_autoptr(Dungeon) dungeon = dungeon_new();
        add_rect(dungeon, AREA_PASSAGE, (Rect){0, 9, 5, 1});
        for (int32_t i = 0; i < rooms; i++)
            add_rect(dungeon, AREA_ROOM, (Rect){8 * i, 0, 1 + i, 1 + i});
        stock_from(dungeon, built_in_sources());
        assert_key_is_sound(dungeon);
        ck_assert_ptr_nonnull(dungeon->title);
    }
}
END_TEST

START_TEST(a_bare_bestiary_gives_a_key_and_can_be_left_behind)
{
    scratch_write("beasts.csv",
                  _i ? "Name,HD\nBog <b>thing</b>,1\n" : "Name,CR\nBandit,1/8\nWolf,1/4\nOld dragon,14\n");
    g_autoptr(Bestiary) bestiary = bestiary_read("beasts.csv", NULL);
    g_autoptr(Dungeon) dungeon = carved(3, "rooms=24 system=5e");
    stock_from(dungeon, &(Sources){built_in_sources()->tables, bestiary});
    assert_key_is_sound(dungeon);
    ck_assert_uint_ge(dungeon->overview.factions->len, 2);
    g_autofree char *key = markdown_text(dungeon);
    ck_assert_ptr_null(strstr(key, " <b>"));

    const Faction *faction = dungeon->overview.factions->pdata[0];
    reroll(dungeon, dungeon_area(dungeon, faction->seat), "with the built-in list");
    assert_key_is_sound(dungeon);
}
END_TEST

START_TEST(a_theme_needs_only_a_folder_of_tables)
{
    g_mkdir_with_parents("mine/themes/brewery", 0700);
    scratch_write("mine/themes/brewery/about.txt", "Where the beer was made\n");
    scratch_write("mine/themes/brewery/rooms.txt",
                  "Mash room: {founder} drowned here. @set=cellar\nHop loft\n");
    g_autofree char *themes = shell_ok("undercroft list themes --tables mine");
    g_autofree char *key =
        shell_ok("undercroft dungeon --seed 1 --theme brewery --tables mine -o - --format md");
    assert_contains(themes, "brewery");
    ck_assert(strcasestr(key, "mash room") && strcasestr(key, "hop loft"));
}
END_TEST

START_TEST(the_log_shows_the_population_and_its_relations)
{
    g_autoptr(Dungeon) dungeon = carved(2, "rooms=30");
    dungeon->log = g_ptr_array_new_with_free_func(g_free);
    stock_from(dungeon, built_in_sources());
    g_ptr_array_add(dungeon->log, NULL);
    g_autofree char *log = g_strjoinv("\n", (GStrv)dungeon->log->pdata);
    assert_contains(log, "90 + 15 + 7 + 3 = 115");
    assert_contains(log, "| lair |");
    assert_contains(log, "### Dungeon life");

    g_autoptr(Dungeon) unlogged = stocked(2, "rooms=30");
    g_autofree char *with = markdown_text(dungeon);
    g_autofree char *without = markdown_text(unlogged);
    ck_assert(g_str_equal(with, without));
}
END_TEST

START_TEST(figures_follow_the_system_and_the_scale)
{
    static const char *const OPTIONS[] = {"system=osr", "system=5e", "system=neutral square=1.5m"};
    g_autoptr(Dungeon) dungeon = stocked(6, OPTIONS[_i]);
    g_autofree char *key = markdown_text(dungeon);
    ck_assert_int_eq(strstr(key, "HD ") != NULL, _i == 0);
    ck_assert_int_eq(strstr(key, "DC ") != NULL, _i == 1);
    ck_assert_int_eq(strstr(key, " ft") == NULL, _i == 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_reroll_changes_only_the_room_and_what_cites_it, 1, 13);
    tcase_add_loop_test(tests, restocking_keeps_what_is_pinned_or_written_and_true, 1, 8);
    tcase_add_loop_test(tests, an_edited_first_page_keeps_its_edits_and_follows_the_rest, 1, 5);
    tcase_add_test(tests, rumours_and_handouts_follow_a_renamed_room);
    tcase_add_test(tests, a_new_theme_brings_a_new_title_and_a_whole_new_key);
    tcase_add_test(tests, a_new_level_is_richer_and_leaves_the_old_one_alone);
    tcase_add_test(tests, an_imported_note_is_kept_and_the_key_is_written_round_it);
    tcase_add_test(tests, maps_with_no_rooms_one_room_or_rooms_cut_off_are_stocked);
    tcase_add_loop_test(tests, a_bare_bestiary_gives_a_key_and_can_be_left_behind, 0, 2);
    tcase_add_test(tests, a_theme_needs_only_a_folder_of_tables);
    tcase_add_test(tests, the_log_shows_the_population_and_its_relations);
    tcase_add_loop_test(tests, figures_follow_the_system_and_the_scale, 0, 3);
}
