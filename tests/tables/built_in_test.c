#include "base/each.h"
#include "support/suite.h"
#include "tables/tables.h"

static void check_table(const Expansion *expansion, const char *name)
{
    g_autoptr(GError) error = NULL;
    const Table *table = tables_get(expansion->tables, name, &error);
    assert_no_error(error);
    table_check_references(expansion->tables, table, &error);
    assert_no_error(error);
    EACH_VALUE (const TableRow, row, table->rows) {
        ck_assert_msg(table_look_up(table, row->first) == row && row->first >= dice_least(table->dice)
                          && row->last <= dice_most(table->dice) && table_row_weight(table, row) > 0,
                      "%s:%d cannot be rolled", table->path, row->line);
        g_free(expand_row(expansion, table, row, &error));
        assert_no_error(error);
    }
}

START_TEST(every_row_can_be_rolled_and_expanded)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Tables) tables = tables_new(NULL, &error);
    assert_no_error(error);
    Random random = random_stream("every row", "test", 0, 0);
    const Expansion expansion = {.tables = tables, .random = &random};
    g_auto(GStrv) names = tables_list(tables, "");
    ck_assert_ptr_nonnull(names[0]);
    for (GStrv name = names; *name; name++)
        check_table(&expansion, *name);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_row_can_be_rolled_and_expanded);
}
