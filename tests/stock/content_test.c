/* The stocking tables: every row can come up, and says nothing that stocking does not understand. */
#include "base/names.h"
#include "stock/voice/voice.h"
#include "support/stocked.h"
#include "support/suite.h"

#include <string.h>

enum { LEAST_ENTRIES = 2500, EXPANSIONS_A_ROW = 4 };

static const char *const FOLDERS[] = {"creatures/", "dangers/",  "doors/",   "dressing/", "factions/",
                                      "furniture/", "handouts/", "lore/",    "oddities/", "rumours/",
                                      "states/",    "themes/",   "treasure/"};

/* No place is both. */
static const char *const OPPOSITES[][2] = {
    {"small", "roomy"},    {"small", "large"}, {"large", "modest"},     {"built", "cave"},
    {"room", "passage"},   {"held", "wild"},   {"dead-end", "through"}, {"entrance", "deep"},
    {"dry", "wet"},        {"one", "many"},    {"cunning", "animal"},   {"cunning", "mindless"},
    {"animal", "mindless"}};

static void require(bool holds, const Table *table, const TableRow *row, const char *fault)
{
    if (!holds)
        ck_abort_msg("%s:%d: %s", table->path, row->line, fault);
}

static void check_tags(Tables *tables, const Table *table, const TableRow *row)
{
    static const char *const PROP_TAGS[] = {"adds", "needs", "hides", "prop"};
    for (size_t i = 0; i < G_N_ELEMENTS(PROP_TAGS); i++) {
        const char *prop = table_row_tag(row, PROP_TAGS[i]);
        require(!prop || name_index(prop, PROP_NAMES) >= 0, table, row, "no such prop");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(OPPOSITES); i++)
        require(!table_row_tag(row, OPPOSITES[i][0]) || !table_row_tag(row, OPPOSITES[i][1]), table, row,
                "suits nowhere");
    const char *set = table_row_tag(row, "set");
    g_autofree char *arrangement = g_strconcat("arrangements/", set, NULL);
    require(!set || tables_has(tables, arrangement), table, row, "no such arrangement");
    require(!table_row_tag(row, "goal") || !strstr(row->text, "{goal}"), table, row,
            "the goal cannot cite itself");
}

static void check_text(const char *text, const Table *table, const TableRow *row)
{
    require(text, table, row, "cannot be said");
    for (const char *word = text; (word = strchr(word, '{')); word++)
        require(word[1] == '#', table, row, text);
    require(!strchr(text, '@') && !strstr(text, "a/an") && !strstr(text, "  "), table, row, text);
    require(!strpbrk(text, "'\""), table, row, "a straight quotation mark");
    if (g_str_has_prefix(table->name, "furniture/"))
        return;
    g_auto(GStrv) parts = g_strsplit(text, " && ", -1);
    for (GStrv part = parts; *part; part++) {
        const char *arrow = strstr(*part, " >> ");
        require(!arrow || g_strstr_len(*part, arrow - *part, "**"), table, row,
                "a closer look at nothing in bold");
    }
}

START_TEST(every_row_can_be_said)
{
    g_autoptr(Dungeon) dungeon = stocked(1, "rooms=20");
    const Sources *sources = built_in_sources();
    g_autoptr(Stocker) stocker = stocker_new(dungeon, sources, "content");
    Site *site = site_of(stocker, dungeon_start(dungeon));
    site->faction = dungeon->overview.factions->pdata[0];
    Cue cue = {.creature = sources->bestiary->creatures->pdata[0],
               .rival = dungeon->overview.factions->pdata[1],
               .there = site,
               .words = WORDS({"loot", "x"}, {"door", "x"}, {"side", "x"}, {"cache", "x"}, {"worth", "x"},
                              {"delay", "x"}, {"factions", "x"}, {"these", "x"}, {"those", "x"})};
    guint entries = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(FOLDERS); i++) {
        g_auto(GStrv) names = tables_list(sources->tables, FOLDERS[i]);
        for (GStrv name = names; *name; name++) {
            const Table *table = tables_get(sources->tables, *name, NULL);
            entries += table->rows->len;
            EACH_VALUE (const TableRow, row, table->rows) {
                check_tags(sources->tables, table, row);
                for (cue.count = 1; cue.count <= EXPANSIONS_A_ROW; cue.count++) {
                    g_autofree char *text = say_row(site, &cue, table, row);
                    check_text(text, table, row);
                }
            }
        }
    }
    ck_assert_uint_ge(entries, LEAST_ENTRIES);
}
END_TEST

START_TEST(the_bestiary_has_no_straight_quotation_marks)
{
    ck_assert_int_eq(shell(NULL, "grep -q \"['\\\"]\" '%s/tables/bestiary.tsv'", SOURCE_DIR), 1);
}
END_TEST

START_TEST(articles_and_metres_are_settled)
{
    g_autoptr(GString) text =
        g_string_new("A/an **owl**, a/an hour and a/an unicorn, 5 ft from a/an 20 ft pit.");
    words_polish(text, SQUARE_METRIC);
    ck_assert_str_eq(text->str, "An **owl**, an hour and a unicorn, 1.5 m from a 6 m pit.");
}
END_TEST

START_TEST(a_faulty_table_is_named)
{
    g_mkdir_with_parents("mine/oddities", 0700);
    scratch_write("mine/oddities/tricks.txt", "A [[oddities/tricks]].\n");
    g_autofree char *said = NULL;
    ck_assert_int_eq(shell(&said, "undercroft dungeon --seed 1 --tables mine -o key.md"), 2);
    assert_contains(said, "tricks.txt:1");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_row_can_be_said);
    tcase_add_test(tests, the_bestiary_has_no_straight_quotation_marks);
    tcase_add_test(tests, articles_and_metres_are_settled);
    tcase_add_test(tests, a_faulty_table_is_named);
}
