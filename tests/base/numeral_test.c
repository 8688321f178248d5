#include "base/numeral.h"
#include "support/suite.h"

static const int64_t NUMBERS[] = {0, 7, -1, 10, -100, 1234567, INT64_MAX, INT64_MIN};

START_TEST(numerals_are_as_printf_writes_them)
{
    g_autoptr(GString) text = numeral_append(g_string_new("at "), NUMBERS[_i]);
    g_autofree char *wanted = g_strdup_printf("at %" G_GINT64_FORMAT, NUMBERS[_i]);
    ck_assert_str_eq(text->str, wanted);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, numerals_are_as_printf_writes_them, 0, G_N_ELEMENTS(NUMBERS));
}
