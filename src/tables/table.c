#include "tables/table.h"

#include "base/each.h"
#include "base/error.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PIPS_SUMMED = 1000, MOST_WEIGHT = 1 << 20, D66_LEAST = 11, D66_MOST = 66 };

static void clear_row(void *row)
{
    g_free((void *)((TableRow *)row)->tags);
}

Table *table_new(const char *name, const char *path)
{
    Table *table = g_new0(Table, 1);
    table->name = g_strdup(name);
    table->path = g_strdup(path);
    table->strings = g_string_chunk_new(256);
    table->rows = g_array_new(FALSE, FALSE, sizeof(TableRow));
    g_array_set_clear_func(table->rows, clear_row);
    return table;
}

void table_free(Table *table)
{
    g_free(table->name);
    g_free(table->path);
    g_string_chunk_free(table->strings);
    g_array_unref(table->rows);
    g_free(table);
}

static bool can_roll(const Table *table, int32_t roll)
{
    return !table->is_d66 || (roll % 10 >= 1 && roll % 10 <= 6);
}

static int32_t next_roll(const Table *table, int32_t roll)
{
    roll++;
    while (!can_roll(table, roll))
        roll++;
    return roll;
}

static bool fail_gap(const Table *table, const TableRow *near, int32_t first, int32_t last, GError **error)
{
    if (first == last)
        return fail(error, "%s:%d: gap: no row for a roll of %d", table->path, near->line, first);
    return fail(error, "%s:%d: gap: no row for rolls %d-%d", table->path, near->line, first, last);
}

static bool check_rolls(const Table *table, GError **error)
{
    const int32_t most = dice_most(table->dice);
    int32_t expected = dice_least(table->dice);
    const TableRow *before = NULL;
    EACH_VALUE (const TableRow, row, table->rows) {
        if (row->last < row->first)
            return fail(error, "%s:%d: the range %d-%d runs backwards", table->path, row->line, row->first,
                        row->last);
        if (before && row->first <= before->last)
            return fail(error, "%s:%d: overlap: a roll of %d is also on line %d", table->path, row->line,
                        row->first, before->line);
        if (row->first < expected || row->last > most) {
            g_autofree char *dice = dice_to_text(table->dice);
            return fail(error, "%s:%d: %s cannot roll %d", table->path, row->line,
                        table->is_d66 ? "d66" : dice, row->first < expected ? row->first : row->last);
        }
        if (row->first > expected)
            return fail_gap(table, row, expected, row->first - 1, error);
        expected = next_roll(table, row->last);
        before = row;
    }
    return !before || expected > most || fail_gap(table, before, expected, most, error);
}

/* Turns the ways of throwing each total into those with one more die, scaled down when they grow large. */
static void add_die(int64_t *ways, int32_t sides)
{
    int64_t all = 0;
    for (int32_t total = MOST_PIPS_SUMMED; total >= 0; total--) {
        ways[total] = 0;
        for (int32_t face = 1; face <= MIN(sides, total); face++)
            ways[total] += ways[total - face];
        all += ways[total];
    }
    for (int32_t total = 0; total <= MOST_PIPS_SUMMED; total++)
        ways[total] /= (all / (MOST_WEIGHT + 1)) + 1;
}

static void weigh_sums(Table *table)
{
    int64_t ways[MOST_PIPS_SUMMED + 1] = {1};
    for (int32_t i = 0; i < table->dice.count; i++)
        add_die(ways, table->dice.sides);
    EACH_VALUE (TableRow, row, table->rows) {
        int64_t weight = 0;
        for (int32_t roll = row->first; roll <= row->last; roll++)
            weight += ways[roll - table->dice.bonus];
        row->weight = (int32_t)MAX(weight, 1);
    }
}

static void weigh_faces(Table *table)
{
    EACH_VALUE (TableRow, row, table->rows) {
        const int32_t unused_faces = table->is_d66 ? 4 * ((row->last / 10) - (row->first / 10)) : 0;
        row->weight = row->last - row->first + 1 - unused_faces;
    }
}

static int compare_rows(const void *a, const void *b)
{
    const TableRow *one = a;
    const TableRow *other = b;
    return one->first != other->first ? one->first - other->first : one->line - other->line;
}

/* Rows that start above 1 and fit no usual dice are taken to have lost their first row. */
static void settle_dice(Table *table)
{
    const int32_t least = g_array_index(table->rows, TableRow, 0).first;
    const int32_t most = MAX(least, g_array_index(table->rows, TableRow, table->rows->len - 1).last);
    const bool is_named = table->dice.count > 0;
    table->is_d66 = least == D66_LEAST && (is_named ? table->dice.sides : most) == D66_MOST;
    const Dice fitting = dice_from_range(least, table->is_d66 ? D66_MOST : most);
    if (table->is_d66)
        table->dice = (Dice){1, D66_MOST - D66_LEAST + 1, 1, D66_LEAST - 1};
    else if (!is_named || (least == 0 && table->dice.sides == most + 1))
        table->dice = least == 0 || fitting.count > 1 ? fitting : (Dice){1, most, 1, 0};
}

bool table_settle(Table *table, GError **error)
{
    if (table->rows->len == 0)
        return fail(error, "%s has no rows", table->path);
    g_array_sort(table->rows, compare_rows);
    settle_dice(table);
    const Dice dice = table->dice;
    if (dice.multiplier != 1 || (dice.count > 1 && dice.count * dice.sides > MOST_PIPS_SUMMED))
        return fail(error, "%s: a table's dice may not be multiplied, nor add up past %d", table->path,
                    MOST_PIPS_SUMMED);
    if (!check_rolls(table, error))
        return false;
    if (dice.count > 1)
        weigh_sums(table);
    else
        weigh_faces(table);
    return true;
}

static int compare_roll(const void *roll, const void *item)
{
    const TableRow *row = item;
    return (*(const int32_t *)roll > row->last) - (*(const int32_t *)roll < row->first);
}

const TableRow *table_look_up(const Table *table, int32_t roll)
{
    if (!can_roll(table, roll))
        return NULL;
    return bsearch(&roll, table->rows->data, table->rows->len, sizeof(TableRow), compare_roll);
}

const TableRow *table_roll(const Table *table, Random *random, int32_t *rolled)
{
    int32_t roll = dice_roll(table->dice, random);
    while (!can_roll(table, roll))
        roll = dice_roll(table->dice, random);
    if (rolled)
        *rolled = roll;
    return table_look_up(table, roll);
}

int32_t table_row_weight(const Table *table, const TableRow *row)
{
    (void)table;
    return row->weight;
}

const char *table_row_tag(const TableRow *row, const char *tag)
{
    const size_t length = strlen(tag);
    for (GStrv each = row->tags; *each; each++) {
        if (strncmp(*each, tag, length) != 0)
            continue;
        const char *rest = *each + length;
        if (*rest == '\0' || *rest == '=')
            return rest + (*rest == '=');
    }
    return NULL;
}
