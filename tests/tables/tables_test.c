#include "base/each.h"
#include "support/suite.h"
#include "tables/table.h"
#include <stdio.h>

/* "DICE|first-last text|...", or the message. */
static char *describe(const char *path, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Table) table = table_parse(text, "t", path, &error);
    if (!table)
        return g_strdup(error->message);
    g_autofree char *dice = dice_to_text(table->dice);
    GString *all = g_string_new(dice);
    EACH_VALUE (const TableRow, row, table->rows)
        g_string_append_printf(all, "|%d-%d %s", row->first, row->last, row->text);
    return g_string_free(all, FALSE);
}

static const char *const READINGS[][3] = {
    {"t.txt", "01-08 fog\n09 - 95  rain\n96–00 frogs", "1d100|1-8 fog|9-95 rain|96-100 frogs"},
    {"t.txt", "Weather\n\nd6\tSky\n1-3: fog\n# note\n4+: rain", "1d6|1-3 fog|4-6 rain"},
    {"t.txt", "1. fog\n2. 3 rats\n3) rain", "1d3|1-1 fog|2-2 3 rats|3-3 rain"},
    {"t.txt", "1 fog\n2 rain\n3 hail", "1d3|1-1 fog|2-2 rain|3-3 hail"},
    {"t.txt", "00-49 fog\n50-99 rain", "1d100-1|0-49 fog|50-99 rain"},
    {"t.txt", "1-99: fog\n00: rain", "1d100|1-99 fog|100-100 rain"},
    {"t.csv", "2,   arm\n3-11,\"leg, left\"\n12,head,,\n,,\n", "2d6|2-2 arm|3-11 leg, left|12-12 head"},
    {"t.csv", "Loot;\nRoll;Result\n1;salt, a pinch\n2;tin", "1d2|1-1 salt, a pinch|2-2 tin"},
    {"t.md", "# Sky\nRoll daily.\n\n| d4 | Sky |\n|:-:|---|\n| 1–3 | [[a|b]] |\n| 4 | c |\n\nA note.",
     "1d4|1-3 [[a|b]]|4-4 c"},
    {"t.md", "| Sky |\n|---|\n| fog |\n| rain |", "1d2|1-1 fog|2-2 rain"},
    {"t.md", "Sky\n===\n- fog\n- rain", "1d2|1-1 fog|2-2 rain"},
    {"t.csv", "text,weight\nfog,3\nnever,0\nrain,1", "1d4|1-3 fog|4-4 rain"},
    {"t.csv", "Weight,Sky\n3.0,fog\n1,rain\nTotal,4", "1d4|1-3 fog|4-4 rain"},
    {"t.csv", "Sky,Roll\nfog,1-3\nrain,4", "1d4|1-3 fog|4-4 rain"},
    {"t.csv", "axe,d8\nknife,d4", "1d2|1-1 axe, d8|2-2 knife, d4"},
    {"t.md", "| d4 | Sky |\n|-|-|\n| **1-3** | **fog** |\n| **4** | rain |", "1d4|1-3 **fog**|4-4 rain"},
    {"t.md", "|a|\n|-|\n|fog|\n\n|b|\n|-|\n|rain|",
     "t.md:5: a second table starts here; give each its own file"},
    {"t.txt", "T\n\nfog\nrain", "1d2|1-1 fog|2-2 rain"},
    {"t.txt", "hail\n\nfog", "1d2|1-1 hail|2-2 fog"},
    {"t.txt", "fog,3\nrain,1", "1d4|1-3 fog|4-4 rain"},
    {"t.txt", "3x fog\nrain", "1d4|1-3 fog|4-4 rain"},
    {"t.txt", "Sky (d2)\nfog\nrain", "1d2|1-1 fog|2-2 rain"},
    {"t.csv", "item,price\nrope,5\nlamp,9", "1d2|1-1 rope, 5|2-2 lamp, 9"},
    {"t.txt", "3 rats\n2 bats\n10 ants", "1d3|1-1 3 rats|2-2 2 bats|3-3 10 ants"},
    {"t.txt", "2 bats\n3 rats", "1d2|1-1 2 bats|2-2 3 rats"},
    {"t.txt", "1-4 rats\n2-8 bats\n1-6 ants", "1d3|1-1 1-4 rats|2-2 2-8 bats|3-3 1-6 ants"},
    {"t.txt", "1d2 rats\na bat\n10-foot pole", "1d3|1-1 1d2 rats|2-2 a bat|3-3 10-foot pole"},
    {"t.txt", "1,000 coins\n2.5 yards", "1d2|1-1 1,000 coins|2-2 2.5 yards"},
    {"t.txt", "wine, 1066\ncell 9", "1d2|1-1 wine, 1066|2-2 cell 9"},
    {"t.txt", "1d6\n2d6", "1d2|1-1 1d6|2-2 2d6"},
    {"t.txt", "1-3 fog\n5-6 rain", "t.txt:2: gap: no row for a roll of 4"},
    {"t.txt", "d8\n1-3: fog\n4-6: rain", "t.txt:3: gap: no row for rolls 7-8"},
    {"t.txt", "3-4: fog\n5-10: rain", "t.txt:1: gap: no row for rolls 1-2"},
    {"t.txt", "1-3 fog\n3-6 rain", "t.txt:2: overlap: a roll of 3 is also on line 1"},
    {"t.txt", "2d6\n1-6: fog\n7-12: rain", "t.txt:2: 2d6 cannot roll 1"},
    {"t.txt", "1-3: fog\n6-4: rain", "t.txt:2: the range 6-4 runs backwards"},
    {"t.csv", "1,fog\n2,\"rain\n3,hail",
     "t.csv:2: a cell opens with a quotation mark and does not end with one"},
    {"t.txt", "# nothing\n", "t.txt has no rows"},
};

START_TEST(tables_are_read_as_people_type_them)
{
    for (size_t i = 0; i < G_N_ELEMENTS(READINGS); i++) {
        g_autofree char *read = describe(READINGS[i][0], READINGS[i][1]);
        ck_assert_str_eq(read, READINGS[i][2]);
    }
}
END_TEST

START_TEST(rolls_follow_the_weights)
{
    static const char *const TEXTS[] = {"2-4: a\n5-9: b\n10-12: c", "11-16: a\n21-56: b\n61-66: c",
                                        "6x a\n24x b\n6x c"};
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        g_autoptr(Table) table = table_parse(TEXTS[i], "t", "t.txt", NULL);
        const TableRow *middle = &g_array_index(table->rows, TableRow, 1);
        ck_assert_int_eq(table_row_weight(table, middle), 24);
        Random random = random_stream("odds", "test", 0, 0);
        int32_t hits = 0;
        for (int roll = 0; roll < 9000; roll++)
            hits += table_roll(table, &random, NULL) == middle;
        ck_assert_int_lt(ABS(hits - 6000), 200);
        ck_assert_ptr_null(table_look_up(table, 67));
    }
}
END_TEST

START_TEST(tags_close_a_row)
{
    g_autoptr(Table) table = table_parse("write to me@home @ once @small @for=a,b", "t", "t.txt", NULL);
    const TableRow *row = table_look_up(table, 1);
    ck_assert_str_eq(row->text, "write to me@home @ once");
    ck_assert_str_eq(table_row_tag(row, "small"), "");
    ck_assert_str_eq(table_row_tag(row, "for"), "a,b");
    ck_assert_ptr_null(table_row_tag(row, "sm"));
}
END_TEST

static bool fill_tier(const char *word, GString *into, void *data)
{
    return g_str_equal(word, "tier") && g_string_append(into, data);
}

/* The result of the table "top" in the scratch folder, or the message. */
static char *roll_top(const char *text)
{
    scratch_write("top.txt", text);
    g_autoptr(GError) error = NULL;
    g_autoptr(Tables) tables = tables_new(".", &error);
    Random random = random_stream("top", "test", 0, 0);
    char tier[] = "low";
    const Expansion expansion = {.tables = tables, .random = &random, .fill = fill_tier, .data = tier};
    char *result = tables ? expand_table(&expansion, "top", &error) : NULL;
    return result ? result : g_strdup(error->message);
}

START_TEST(rows_roll_dice_and_other_tables)
{
    static const char *const RESULTS[][2] = {
        {"[[3d1x10]] [[Gem-Low]] /rollon(gem-low) [[gem-{tier}]]", "30 jet jet jet"},
        {"[[[[a|a]]|a]][[|]] {tier} {other} <b>%s [x]", "a low {other} <b>%s [x]"},
        {"a\n[[b|[[gem-lwo]]]]", "top.txt:2: unknown table 'gem-lwo'"},
        {"\nagain [[top]]", "top.txt:2: runaway recursion"},
        {"[[gem-low", "top.txt:1: a reference lacks its closing ]]"},
        {"[[20000d6]]", "top.txt:1: '20000d6' is past the limit of 10000 dice"},
    };
    scratch_write("Gem-low.csv", "\xEF\xBB\xBF"
                                 "1-6, jet ,\r\n,,\r\n");
    for (size_t i = 0; i < G_N_ELEMENTS(RESULTS); i++) {
        g_autofree char *result = roll_top(RESULTS[i][0]);
        assert_contains(result, RESULTS[i][1]);
    }
}
END_TEST

START_TEST(tables_that_multiply_are_stopped)
{
    for (int i = 0; i <= 25; i++) {
        g_autofree char *name = g_strdup_printf("step%d.txt", i);
        g_autofree char *text = g_strdup_printf("[[step%d]][[step%d]]", i + 1, i + 1);
        scratch_write(name, i < 25 ? text : "rat");
    }
    g_autofree char *result = roll_top("[[step0]]");
    assert_contains(result, ".txt:1: the tables multiply");
}
END_TEST

START_TEST(a_folder_replaces_and_adds_by_name)
{
    g_autoptr(Tables) built_in = tables_new(NULL, NULL);
    g_auto(GStrv) names = tables_list(built_in, "");
    g_autofree char *path = g_strconcat("mine/", names[0], ".md", NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    scratch_write(path, "replaced");
    scratch_write("mine/zz-one.txt", "one");
    scratch_write("mine/zz-two.txt", "two");
    scratch_write("mine/README.md", "[[not a table]]");

    g_autoptr(GError) error = NULL;
    g_autoptr(Tables) tables = tables_new("mine", &error);
    assert_no_error(error);
    ck_assert_str_eq(table_look_up(tables_get(tables, names[0], NULL), 1)->text, "replaced");
    ck_assert_str_eq(tables_find(tables, "zz-t", NULL)->name, "zz-two");
    ck_assert_ptr_null(tables_find(tables, "zz-", &error));
    assert_contains(error->message, "zz-one, zz-two");

    const Table *loose = tables_find(built_in, "mine/zz-one.txt", NULL);
    ck_assert_str_eq(tables_follow(built_in, loose, "zz-two", NULL)->path, "mine/zz-two.txt");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, tables_are_read_as_people_type_them);
    tcase_add_test(tests, rolls_follow_the_weights);
    tcase_add_test(tests, tags_close_a_row);
    tcase_add_test(tests, rows_roll_dice_and_other_tables);
    tcase_add_test(tests, tables_that_multiply_are_stopped);
    tcase_add_test(tests, a_folder_replaces_and_adds_by_name);
}
