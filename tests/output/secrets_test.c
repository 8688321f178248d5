/* Two dungeons that differ only in what is hidden give players the same bytes. */
#include "support/printed.h"
#include "support/suite.h"

static const char *const PLAYERS_PAGES[] = {"--pages player", "--pages player --bare",
                                            "--pages battle --battle-scale 10mm"};

static void assert_same_prints(const char *one, const char *other, const char *options)
{
    g_free(shell_ok("mkdir a b && print() { undercroft print $1 --paper a5 --dpi 30 %s -o $2/x.pdf -o "
                    "$2/x.svg -o $2/x.png; }"
                    " && print %s a && print %s b && diff -r a b",
                    options, one, other));
    ck_assert_double_ge(shell_number("ls a | wc -l"), 3);
}

START_TEST(hidden_rooms_leave_no_trace)
{
    scratch_write("with.txt", "The Vault\n"
                              "#################\n"
                              "#...#....#......#\n"
                              "#.1.+..2.S...3..#\n"
                              "#...#....#......#\n"
                              "##S##########+###\n"
                              "#....#######...##\n"
                              "#.4>.#######.5.##\n"
                              "#....#######...##\n"
                              "#################\n");
    scratch_write("without.txt", "The Vault\n"
                                 "##########\n"
                                 "#...#....#\n"
                                 "#.1.+..2.#\n"
                                 "#...#....#\n"
                                 "##########\n");
    assert_same_prints("with.txt", "without.txt", PLAYERS_PAGES[_i]);
}
END_TEST

START_TEST(locks_numbers_names_and_seeds_leave_no_trace)
{
    g_free(shell_ok(
        "undercroft dungeon --seed 5 --rooms 6 -o one.json && jq '.recipe.seed = \"other\""
        " | (.levels[].portals[] | select(.kind == \"door\")) += {stuck: true, trapped: true}"
        " | (.levels[].areas[] | select(.kind == \"room\")) |= (.name = \"Other\" | .number = 7 - .number)"
        " | .levels[].areas |= reverse | .levels[].portals |= reverse' one.json > other.json"));
    assert_same_prints("one.json", "other.json", PLAYERS_PAGES[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, hidden_rooms_leave_no_trace, 0, G_N_ELEMENTS(PLAYERS_PAGES));
    tcase_add_loop_test(tests, locks_numbers_names_and_seeds_leave_no_trace, 0, G_N_ELEMENTS(PLAYERS_PAGES));
}
