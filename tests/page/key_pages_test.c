/* The typeset pages of rolled dungeons, read back with poppler and qpdf. */
#include "support/suite.h"

static GStrv pages_of(const char *options)
{
    g_free(shell_ok("undercroft dungeon %s -q --force -o out.pdf", options));
    g_autofree char *text = shell_ok("pdftotext -raw out.pdf -");
    *strrchr(text, '\f') = '\0';
    return g_strsplit(text, "\f", -1);
}

static int count_matches(const char *text, const char *pattern)
{
    g_auto(GStrv) parts = g_regex_split_simple(pattern, text, G_REGEX_MULTILINE, 0);
    return MAX((int)g_strv_length(parts) - 1, 0);
}

/* A heading's line ends with the room's size. */
#define ROOM_HEADING "^\\d+\\. .* (?:ft|across)$"
#define PASSAGE_HEADING "^[A-Z]+\\. .* (?:ft|across)$"

static const char *const PAPERS[] = {"a4", "letter", "a5", "a3"};

START_TEST(every_entry_is_whole_on_a_page_with_its_map)
{
    g_autofree char *options = g_strdup_printf("--seed %d --rooms 24 --pages key --paper %s", _i, PAPERS[_i]);
    g_auto(GStrv) pages = pages_of(options);
    int entries = 0;
    for (char **page = pages; *page; page++) {
        const int headings = count_matches(*page, ROOM_HEADING);
        ck_assert_int_eq(count_matches(*page, "^Exits:"), headings + count_matches(*page, PASSAGE_HEADING));
        g_autofree char *caption = headings > 1
                                       ? g_strdup_printf("Rooms %d–%d", entries + 1, entries + headings)
                                       : g_strdup_printf("Room %d", entries + 1);
        if (headings > 0)
            assert_contains(*page, caption);
        assert_contains(*page, "undercroft dungeon --seed");
        entries += headings;
    }
    ck_assert_int_eq(entries, 24);
    g_free(shell_ok("qpdf --check out.pdf"));
}
END_TEST

START_TEST(the_overview_of_thirty_rooms_is_one_page)
{
    g_autofree char *options =
        g_strdup_printf("--seed %d --rooms 30 --pages key --paper %s", _i, PAPERS[_i % 2]);
    g_auto(GStrv) pages = pages_of(options);
    const char *const sections[] = {"History",   "Rumours",   "Factions",
                                    "Creatures", "Relations", "Territories"};
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++)
        assert_contains(pages[0], sections[i]);
}
END_TEST

/* The lines of its page that hold only numbers, as a map's do. */
static int numbers_on_territories(const char *options)
{
    g_auto(GStrv) pages = pages_of(options);
    for (char **page = pages; *page; page++)
        if (strstr(*page, "Territories"))
            return count_matches(*page, "^\\d+(?: \\d+)*$");
    return 0;
}

START_TEST(the_territories_of_large_caves_are_numbered)
{
    ck_assert_int_ge(numbers_on_territories("--seed 72 --layout caves --rooms 45 --pages key"), 25);
}
END_TEST

START_TEST(levels_and_rooms_are_bookmarked)
{
    g_strfreev(pages_of("--seed 3 --rooms 6 --levels 2 --pages key"));
    g_autofree char *titles = shell_ok("qpdf --json --json-key=outlines out.pdf | grep '\"title\"'");
    ck_assert_int_eq(count_matches(titles, "\"\\d+\\. "), 12);
    assert_contains(titles, "Key to level 2");
}
END_TEST

START_TEST(a_mini_zine_keeps_to_one_sheet)
{
    g_auto(GStrv) sides = pages_of("--seed 5 --rooms 12 --paper a4 --impose mini-zine");
    ck_assert_uint_eq(g_strv_length(sides), 2);
}
END_TEST

START_TEST(one_page_holds_twenty_rooms_at_eight_points)
{
    g_autofree char *options =
        g_strdup_printf("--seed %d --rooms 20 --pages one-page --paper %s", _i, PAPERS[_i % 2]);
    g_auto(GStrv) pages = pages_of(options);
    ck_assert_uint_eq(g_strv_length(pages), 1);
    for (int room = 1; room <= 20; room++) {
        g_autofree char *start = g_strdup_printf("(?:^| )%d\\. [A-Z]", room);
        ck_assert_msg(count_matches(pages[0], start) > 0, "room %d is missing", room);
    }
    /* Poppler gives sizes in thirds of a point. The footer, which is smaller, has no serifs. */
    g_autofree char *fonts = shell_ok("pdftohtml -xml -stdout -i -zoom 3 out.pdf | grep 'fontspec.*Serif'");
    ck_assert_int_gt(count_matches(fonts, "size=\"\\d+\""), 0);
    ck_assert_int_eq(count_matches(fonts, "size=\"(?:1?\\d|2[0-3])\""), 0);
}
END_TEST

START_TEST(one_page_says_what_would_fit)
{
    const char *const command = "undercroft dungeon --seed 2 --pages one-page -q -o out.pdf";
    g_autofree char *said = NULL;
    ck_assert_int_eq(shell(&said, "%s --rooms 70 --paper a4", command), 2);
    ck_assert(!g_file_test("out.pdf", G_FILE_TEST_EXISTS));
    assert_contains(said, "--paper a");
    assert_contains(said, "holds about ");
    g_free(shell_ok("%s --rooms 70 %.10s", command, strstr(said, "--paper a")));
    const int rooms = (int)g_ascii_strtoll(strstr(said, "holds about ") + strlen("holds about "), NULL, 10);
    ck_assert_int_ge(rooms, 18);
    g_free(shell_ok("%s --rooms %d --paper a4", command, rooms));
}
END_TEST

START_TEST(handouts_give_nothing_away)
{
    g_autofree char *options = g_strdup_printf("--seed secret%d --pages handouts --paper a4", _i);
    g_auto(GStrv) pages = pages_of(options);
    g_autofree char *text = g_strjoinv("\n", pages);
    ck_assert_int_eq(count_matches(text, "Rumour \\d"), 6);
    ck_assert_int_gt(count_matches(text, "found in room"), 0);
    g_auto(GStrv) held = g_regex_split_simple("Rumour \\d|found in room \\d+", text, 0, 0);
    for (char **part = held; *part; part++)
        ck_assert_msg(count_matches(*part, "\\b\\d\\d?\\b|\\((True|False)|secret\\d|undercroft ") == 0, "%s",
                      *part);
}
END_TEST

START_TEST(a_room_cited_in_an_edited_rumour_is_not_named)
{
    g_free(shell_ok("undercroft dungeon --seed 4 -q -o a.json"));
    g_autofree char *saved = scratch_read("a.json");
    g_autoptr(GRegex) rumour = g_regex_new("(\"rumours\"[^{]*\\{[^}]*?\"text\": \")", 0, 0, NULL);
    g_autofree char *edited = g_regex_replace(rumour, saved, -1, 0, "\\1Room **17** (**9**). ", 0, NULL);
    scratch_write("b.json", edited);
    g_autofree char *text =
        shell_ok("undercroft print b.json --pages handouts -q -o b.pdf && pdftotext b.pdf -");
    assert_contains(text, "a certain room.");
}
END_TEST

START_TEST(the_log_is_printed_or_its_absence_explained)
{
    g_auto(GStrv) pages = pages_of("--seed 4 --pages log");
    ck_assert_uint_gt(strlen(pages[0]), 600);
    scratch_write("a.txt", "#####\n#...#\n#...#\n#...#\n##+##\n");
    g_autofree char *text = shell_ok("undercroft print a.txt --pages log -q -o b.pdf && pdftotext b.pdf -");
    assert_contains(text, "There is no log");
}
END_TEST

START_TEST(any_page_can_be_set_on_a_scrap_of_paper)
{
    g_free(
        shell_ok("undercroft dungeon --seed 1 --rooms 3 --pages key,handouts,log --paper 50x50mm -q -o a.pdf"
                 " && qpdf --check a.pdf"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_entry_is_whole_on_a_page_with_its_map, 0, G_N_ELEMENTS(PAPERS));
    tcase_add_loop_test(tests, the_overview_of_thirty_rooms_is_one_page, 0, 4);
    tcase_add_test(tests, the_territories_of_large_caves_are_numbered);
    tcase_add_test(tests, levels_and_rooms_are_bookmarked);
    tcase_add_test(tests, a_mini_zine_keeps_to_one_sheet);
    tcase_add_loop_test(tests, one_page_holds_twenty_rooms_at_eight_points, 0, 4);
    tcase_add_test(tests, one_page_says_what_would_fit);
    tcase_add_loop_test(tests, handouts_give_nothing_away, 0, 3);
    tcase_add_test(tests, a_room_cited_in_an_edited_rumour_is_not_named);
    tcase_add_test(tests, the_log_is_printed_or_its_absence_explained);
    tcase_add_test(tests, any_page_can_be_set_on_a_scrap_of_paper);
}
