#include "support/suite.h"

#include <string.h>

static const struct {
    const char *arguments, *cause;
} REFUSALS[] = {
    {"dungoen", "did you mean 'dungeon'"},
    {"dungeon --romos 5", "did you mean '--rooms'"},
    {"dungeon --rooms", "--rooms"},
    {"dungeon --rooms many", "'many' is not a whole number"},
    {"dungeon --rooms 0", "the least is 1"},
    {"dungeon --rooms 10001", "limit of 10000"},
    {"dungeon --rooms 99999999999999999999999", "limit of 10000"},
    {"dungeon --rooms 10000 --levels 11", "limit of 100000"},
    {"dungeon --levels 51", "limit of 50"},
    {"dungeon --grid 2001x5", "limit of 2000"},
    {"dungeon --grid 40", "such as 48x32"},
    {"dungeon --layout roms", "did you mean 'rooms'"},
    {"dungeon --theme tmob", "did you mean 'tomb'"},
    {"dungeon --style hatchd", "did you mean 'hatched'"},
    {"dungeon --system 5E5", "did you mean '5e'"},
    {"dungeon --seed two words", "did not expect 'words'"},
    {"dungeon --title $'\\xff'", "not UTF-8"},
    {"dungeon -o map.pfd", "did you mean .pdf"},
    {"dungeon -o -", "--format"},
    {"dungeon --count 2 -o map.svg", "{seed}"},
    {"dungeon --pages player -o map.json", "secrets"},
    {"dungeon --rooms 10000 --paper a0 --dpi 2000 -o a.png", "limit of 32000"},
    {"print", "needs SOURCE"},
    {"dungeon --bestiary <(printf 'Name,HD\\nF\\xe9e,1')", ":2: this is not UTF-8"},
    {"roll 4d6kh3", "3d6"},
    {"print nowhere.json", "nowhere.json: No such file"},
    {"print /dev/zero", "limit of 64 MB"},
    {"print x.json --rooms 5", "an option of `dungeon`"},
    {"roll 999999d999999", "limit"},
    {"list stlyes", "did you mean 'styles'"},
};

START_TEST(bad_usage_gets_one_line_that_names_the_cause)
{
    g_autofree char *said = NULL;
    ck_assert_int_eq(shell(&said, "undercroft %s", REFUSALS[_i].arguments), 2);
    assert_contains(said, REFUSALS[_i].cause);
    ck_assert_ptr_eq(strchr(said, '\n'), said + strlen(said) - 1);
    g_autofree char *left = shell_ok("ls -A");
    ck_assert_str_eq(left, "");
}
END_TEST

START_TEST(help_opens_with_examples)
{
    g_autofree char *first_lines =
        shell_ok("for command in '' $(undercroft --help | sed -n 's/^  \\([a-z]*\\)   *[A-Z].*/\\1/p'); do "
                 "undercroft $command --help | sed -n 1p; done | uniq -c");
    ck_assert_msg(g_regex_match_simple("^ *(9|\\d\\d) Examples:\n$", first_lines, 0, 0), "%s", first_lines);
}
END_TEST

START_TEST(too_many_rooms_is_no_error)
{
    g_autofree char *said =
        shell_ok("undercroft dungeon --seed 1 --grid 20x15 --rooms 30 -o a.json 2>&1 >out; test ! -s out");
    assert_contains(said, "30 rooms asked for");
    assert_contains(said, "every room can be reached");
    assert_contains(said, "larger --grid");
}
END_TEST

START_TEST(a_random_seed_is_printed_and_rolls_the_same_again)
{
    g_free(shell_ok("seed=$(undercroft dungeon -o a.json 2>&1 | sed -n 's/.*(seed \\(.*\\))/\\1/p'); "
                    "undercroft dungeon --seed $seed -o b.json; cmp a.json b.json"));
}
END_TEST

START_TEST(dice_roll_within_their_range)
{
    g_autofree char *ends = shell_ok("undercroft roll 2d6 --seed 1 --count 1000 | sort -nu | sed -n '1p;$p'");
    ck_assert_str_eq(ends, "2\n12\n");
}
END_TEST

START_TEST(bash_completes_commands_options_and_values)
{
    g_autofree char *offered = shell_ok("source <(undercroft describe bash); try() { COMP_WORDS=(undercroft "
                                        "\"$@\"); COMP_CWORD=$#; _undercroft; echo ${COMPREPLY[*]}; };"
                                        "try dun; try dungeon --party; try dungeon --style ha; try list th");
    ck_assert_str_eq(offered, "dungeon\n--party-level\nhatched\nthemes\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, bad_usage_gets_one_line_that_names_the_cause, 0, G_N_ELEMENTS(REFUSALS));
    tcase_add_test(tests, help_opens_with_examples);
    tcase_add_test(tests, too_many_rooms_is_no_error);
    tcase_add_test(tests, a_random_seed_is_printed_and_rolls_the_same_again);
    tcase_add_test(tests, dice_roll_within_their_range);
    tcase_add_test(tests, bash_completes_commands_options_and_values);
}
