#include "tables/bestiary.h"

#include "base/each.h"
#include "base/error.h"
#include "base/files.h"
#include "tables/creature.h"
#include "tables/noun.h"

#include <string.h>

enum {
    MOST_CREATURES = 100000,
    MOST_NAME_BYTES = 300,
    MOST_APPEARING = 10000,
    LEAST_MORALE = 2,
    MOST_MORALE = 12
};

static void creature_free(Creature *creature)
{
    g_free(creature->name);
    g_free(creature->plural);
    g_free(creature->hit_dice);
    g_free(creature->armour);
    g_free(creature->movement);
    g_free(creature->attack);
    g_free(creature->special);
    g_free((void *)creature->tags);
    g_free((void *)creature->habits);
    g_free((void *)creature->wants);
    g_free((void *)creature->signs);
    g_free(creature);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Creature, creature_free)

void bestiary_free(Bestiary *bestiary)
{
    if (!bestiary)
        return;
    g_ptr_array_unref(bestiary->creatures);
    g_ptr_array_unref(bestiary->skipped);
    g_free(bestiary);
}

bool creature_has_tag(const Creature *creature, const char *tag)
{
    return g_strv_contains((const char *const *)creature->tags, tag);
}

static char *optional_text(const char *cell)
{
    return *cell ? g_strdup(cell) : NULL;
}

/* Old lists count the attacks in one column and give their damage in the next. */
static char *read_attack(const char *attack, const char *damage)
{
    if (!*damage)
        return optional_text(attack);
    if (!*attack || g_str_equal(attack, "1"))
        return g_strdup(damage);
    return g_strconcat(attack, attack[strspn(attack, "0123456789")] ? " " : " × ", damage, NULL);
}

/* In "2-8 (4-24)" the bracket holds the number in a lair, which serves when the first is 0. */
static Dice read_appearing(const char *cell, int32_t rank)
{
    g_auto(GStrv) parts = g_strsplit_set(cell, "()[]", 3);
    for (GStrv part = parts; *part; part++) {
        Dice dice;
        if (!dice_parse(*part, &dice, NULL) || dice_most(dice) < 1 || dice_most(dice) > MOST_APPEARING)
            continue;
        return dice_least(dice) < 1 ? dice_from_range(1, dice_most(dice)) : dice;
    }
    return rank == 1 ? dice_from_range(2, 8) : dice_from_range(1, rank <= 4 ? 4 : rank <= 8 ? 2 : 1);
}

static Creature *read_creature(const Cells *cells, bool lowers, GError **error)
{
    const char *const *in = cells->in;
    if (!in[COLUMN_NAME][strspn(in[COLUMN_NAME], ", ")] || strlen(in[COLUMN_NAME]) > MOST_NAME_BYTES) {
        fail(error, "a row with no name, or one of more than %d bytes", MOST_NAME_BYTES);
        return NULL;
    }
    Creature *creature = g_new0(Creature, 1);
    if (!creature_read_strength(creature, cells, error)) {
        creature_free(creature);
        g_prefix_error(error, "%s: ", in[COLUMN_NAME]);
        return NULL;
    }
    creature_read_nature(creature, cells);
    creature->name = noun_from_listing(in[COLUMN_NAME], lowers);
    creature->plural =
        *in[COLUMN_PLURAL] ? noun_from_listing(in[COLUMN_PLURAL], lowers) : noun_plural(creature->name);
    creature->armour = optional_text(in[COLUMN_ARMOUR]);
    creature->movement = optional_text(in[COLUMN_MOVEMENT]);
    creature->attack = read_attack(in[COLUMN_ATTACK], in[COLUMN_DAMAGE]);
    creature->special = optional_text(in[COLUMN_SPECIAL]);
    const int32_t morale = leading_number(in[COLUMN_MORALE]);
    creature->morale = morale ? CLAMP(morale, LEAST_MORALE, MOST_MORALE) : 0;
    creature->appearing = read_appearing(in[COLUMN_APPEARING], creature->rank);
    creature->habits = cell_split(in[COLUMN_HABITS], ";");
    creature->wants = cell_split(in[COLUMN_WANTS], ";");
    creature->signs = cell_split(in[COLUMN_SIGNS], ";");
    return creature;
}

/* Where nearly every name has a capital, capitals mean nothing. Otherwise they mark proper names. */
static bool capitalises_all(const GArray *rows, const Columns *columns)
{
    guint small = 0;
    EACH_VALUE (const SheetRow, row, rows)
        small +=
            row_index > columns->header && g_ascii_islower(*sheet_cell(row, columns->position[COLUMN_NAME]));
    return small * 4 < rows->len - columns->header;
}

static void read_rows(Bestiary *bestiary, const GArray *rows, const Columns *columns, const char *path)
{
    const bool lowers = capitalises_all(rows, columns);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = columns->header + 1; i < rows->len; i++) {
        const SheetRow *row = &g_array_index(rows, SheetRow, i);
        if (sheet_is_total(row) || (row->cells[0][0] == '#' && !g_ascii_isdigit(row->cells[0][1])))
            continue;
        const Cells cells = columns_read(columns, row);
        g_autoptr(GError) reason = NULL;
        g_autoptr(Creature) creature = read_creature(&cells, lowers, &reason);
        if (creature && g_hash_table_contains(names, creature->name))
            fail(&reason, "%s: an earlier row has the same name", cells.in[COLUMN_NAME]);
        if (!creature || reason) {
            g_ptr_array_add(bestiary->skipped,
                            g_strdup_printf("%s:%d: skipped %s", path, row->line, reason->message));
            continue;
        }
        g_hash_table_add(names, creature->name);
        g_ptr_array_add(bestiary->creatures, g_steal_pointer(&creature));
    }
}

Bestiary *bestiary_parse(const char *text, const char *path, GError **error)
{
    g_autoptr(GArray) rows = sheet_parse(text, sheet_separator(text), path, error);
    Columns columns;
    if (!rows || !columns_find(rows, path, &columns, error))
        return NULL;
    if (rows->len - columns.header - 1 > MOST_CREATURES) {
        fail(error, "%s is past the limit of %d creatures", path, MOST_CREATURES);
        return NULL;
    }
    g_autoptr(Bestiary) bestiary = g_new0(Bestiary, 1);
    bestiary->creatures = g_ptr_array_new_with_free_func((GDestroyNotify)creature_free);
    bestiary->skipped = g_ptr_array_new_with_free_func(g_free);
    read_rows(bestiary, rows, &columns, path);
    if (bestiary->creatures->len > 0)
        return g_steal_pointer(&bestiary);
    if (bestiary->skipped->len > 0)
        fail(error, "%s; no row can be used", (const char *)bestiary->skipped->pdata[0]);
    else
        fail(error, "%s has a header but no creatures", path);
    return NULL;
}

Bestiary *bestiary_read(const char *path, GError **error)
{
    g_autofree char *file = path ? g_strdup(path) : data_path("tables/bestiary.tsv");
    g_autofree char *text = sheet_file_read(file, error);
    return text ? bestiary_parse(text, file, error) : NULL;
}
