#include "base/random.h"
#include "support/suite.h"

START_TEST(a_stream_depends_on_all_of_its_name)
{
    const Random streams[] = {
        random_stream("7", "stock", 1, 1),  random_stream("8", "stock", 1, 1),
        random_stream("7", "layout", 1, 1), random_stream("7", "stock", 2, 1),
        random_stream("7", "stock", 1, 2),  random_stream("7s", "tock", 1, 1),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++)
        for (size_t j = 0; j < i; j++)
            ck_assert_uint_ne(streams[i].state, streams[j].state);
    ck_assert_uint_eq(streams[0].state, random_stream("7", "stock", 1, 1).state);
}
END_TEST

START_TEST(weights_set_the_odds)
{
    const int32_t weights[] = {1, 0, 3};
    int32_t counts[3] = {0};
    Random random = random_stream("odds", "test", 0, 0);
    for (int i = 0; i < 40000; i++)
        counts[random_weighted(&random, weights, G_N_ELEMENTS(weights))]++;
    ck_assert_int_eq(counts[1], 0);
    ck_assert_int_lt(ABS(counts[0] - 10000), 400);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_stream_depends_on_all_of_its_name);
    tcase_add_test(tests, weights_set_the_odds);
}
