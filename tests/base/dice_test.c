#include "base/dice.h"
#include "support/suite.h"

START_TEST(dice_are_read_as_people_write_them)
{
    static const char *const READINGS[][2] = {
        {"3d6", "3d6"},       {"d%", "1d100"},   {" 2D10 × 1,000 ", "2d10x1000"},
        {"1d4 + 1", "1d4+1"}, {"d6−1", "1d6-1"}, {"7", "7"},
        {"2-8", "2d4"},       {"2–7", "1d6+1"},  {"08", "8"},
        {"0-3", "1d4-1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(READINGS); i++) {
        Dice dice;
        ck_assert_msg(dice_parse(READINGS[i][0], &dice, NULL), "%s", READINGS[i][0]);
        g_autofree char *text = dice_to_text(dice);
        ck_assert_str_eq(text, READINGS[i][1]);
    }
}
END_TEST

START_TEST(bad_dice_are_refused_with_the_cause)
{
    static const char *const REFUSALS[][2] = {
        {"", "not dice"},          {"d", "not dice"},
        {"3d0", "not dice"},       {"0d6", "not dice"},
        {"8-2", "not dice"},       {"d6+", "not dice"},
        {"10001d6", "10000 dice"}, {"9d99999999999999999999", "total"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSALS); i++) {
        Dice dice;
        g_autoptr(GError) error = NULL;
        ck_assert(!dice_parse(REFUSALS[i][0], &dice, &error));
        assert_contains(error->message, REFUSALS[i][1]);
    }
}
END_TEST

START_TEST(rolls_reach_both_ends_and_no_further)
{
    const Dice dice = {2, 4, 10, -3};
    Random random = random_stream("ends", "test", 0, 0);
    int32_t least = INT32_MAX;
    int32_t most = 0;
    for (int i = 0; i < 1000; i++) {
        const int32_t roll = dice_roll(dice, &random);
        least = MIN(least, roll);
        most = MAX(most, roll);
    }
    ck_assert(least == 17 && least == dice_least(dice));
    ck_assert(most == 77 && most == dice_most(dice));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, dice_are_read_as_people_write_them);
    tcase_add_test(tests, bad_dice_are_refused_with_the_cause);
    tcase_add_test(tests, rolls_reach_both_ends_and_no_further);
}
