/* A file saved by any release opens whole in every later one. The files in versions/ are never rewritten. */
#include "support/suite.h"

static const char *const SAVED[][2] = {{"print", "dungeon-1.json"}, {"world", "world-1.json"}};

START_TEST(an_old_file_prints_and_loses_nothing)
{
    g_autofree char *said =
        shell_ok("old='%s/tests/formats/versions/%s'; undercroft %s \"$old\" -q -o a.pdf -o a.json"
                 " && jq -e --slurpfile old \"$old\" 'contains($old[0] | del(.version))' a.json",
                 SOURCE_DIR, SAVED[_i][1], SAVED[_i][0]);
    ck_assert_str_eq(said, "true\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_old_file_prints_and_loses_nothing, 0, G_N_ELEMENTS(SAVED));
}
