#include "base/files.h"
#include "tables/table.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void roll_table(Tables *tables, const char *text, const char *path)
{
    g_autoptr(Table) table = table_parse(text, "fuzz", path, NULL);
    if (!table)
        return;
    Random random = random_stream(text, "fuzz", 0, 0);
    const TableRow *row = table_roll(table, &random, NULL);
    g_assert(row && table_row_weight(table, row) > 0);
    const Expansion expansion = {.tables = tables, .random = &random};
    table_check_references(tables, table, NULL);
    g_free(expand_row(&expansion, table, row, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Tables *tables;
    if (!tables)
        tables = tables_new(NULL, NULL);
    g_assert(tables);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autofree char *text = text_from_bytes(bytes, "fuzz", NULL);
    if (text) {
        roll_table(tables, text, "fuzz.txt");
        roll_table(tables, text, "fuzz.csv");
    }
    return 0;
}
