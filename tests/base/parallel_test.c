#include "base/parallel.h"

#include "support/suite.h"

enum { MOST_JOBS = 300 };

static void count_run(uint32_t index, void *runs)
{
    ((int32_t *)runs)[index]++;
}

START_TEST(each_job_is_done_once_on_any_number_of_threads)
{
    static const uint32_t counts[] = {0, 1, 2, 7, MOST_JOBS};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        int32_t runs[MOST_JOBS + 1] = {0};
        parallel_run(_i, counts[i], count_run, runs);
        for (uint32_t job = 0; job <= MOST_JOBS; job++)
            ck_assert_int_eq(runs[job], job < counts[i]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_job_is_done_once_on_any_number_of_threads, -1, 12);
}
