#include "model/area.h"
#include "stock/furnish/rule.h"
#include "tables/table.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void follow(const Table *table, Area *room, Tables *tables)
{
    Random random = {0};
    const Expansion expansion = {.tables = tables, .random = &random};
    Job job = job_begin(room, SQUARE_5_FEET, &random);
    EACH_VALUE (const TableRow, row, table->rows) {
        Rule rule;
        if (!rule_read(&expansion, table, row, &rule, NULL))
            break;
        job.most = rule.most;
        job_try(&job, rule.place, (Prop){.kind = rule.kind, .size = rule.size});
    }
    site_close(&job.site);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Tables *tables;
    if (!tables)
        tables = tables_new(NULL, NULL);
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    g_autoptr(Table) table = table_parse(text, "arrangements/fuzz", "fuzz.txt", NULL);
    if (!table)
        return 0;
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Area *room = dungeon_add_area(dungeon, dungeon_add_level(dungeon), NO_ID, AREA_ROOM);
    const Rect floor = {0, 0, (int32_t)(1 + size % 7) * SQUARE, (int32_t)(1 + size % 9) * SQUARE};
    area_add_shape(room, size % 2 ? shape_rect(floor) : shape_ellipse(floor), SHAPE_BODY);
    follow(table, room, tables);
    return 0;
}
