/* Random tables: text files under tables/, which a user's folder may replace or add to by name.
 * A table's name is its path without the ending, such as "classic/18-passage-check". */
#pragma once

#include "base/dice.h"

typedef struct {
    int32_t first, last; /* the rolls that give this row */
    const char *text;    /* as typed, less its range and tags */
    GStrv tags;          /* from a closing "@small @prop=altar"; never NULL */
    int32_t line;
    int32_t weight; /* see table_row_weight */
} TableRow;

typedef struct {
    char *name;
    char *path;
    Dice dice;
    GArray *rows; /* TableRow, in the order of their rolls, with no gap */
    bool is_d66;  /* two six-sided dice are read as tens and units */
    GStringChunk *strings;
} Table;

/* Reads each table when it is first asked for. Threads may share one. */
typedef struct Tables Tables;

/* `user_folder` may be NULL. Its tables are all read and checked at once. */
Tables *tables_new(const char *user_folder, GError **error);
void tables_free(Tables *tables);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tables, tables_free)

/* char *: a line for each of the user's tables that looks misplaced. */
const GPtrArray *tables_notes(const Tables *tables);

bool tables_has(Tables *tables, const char *name);
const Table *tables_get(Tables *tables, const char *name, GError **error);

/* For what a user typed: a file's path, a name, or any unique start of a name. */
const Table *tables_find(Tables *tables, const char *typed, GError **error);

/* The table that [[name]] means in a row of `from`: the one of that name, or else one beside `from`. */
const Table *tables_follow(Tables *tables, const Table *from, const char *name, GError **error);

/* The names that start with `prefix`, in byte order. */
GStrv tables_list(Tables *tables, const char *prefix);

/* NULL when the dice cannot give `roll`. */
const TableRow *table_look_up(const Table *table, int32_t roll);

/* `rolled` (optional) receives what the dice showed. */
const TableRow *table_roll(const Table *table, Random *random, int32_t *rolled);

/* How likely the row is, against the table's other rows. */
int32_t table_row_weight(const Table *table, const TableRow *row);

/* "" for a bare tag, what follows "=" for one with a value, and NULL when the row lacks it. */
const char *table_row_tag(const TableRow *row, const char *tag);

/* How the text of a row becomes a result. In the text, [[2d6]] rolls dice, [[name]] rolls another table,
 * [[red|green]] picks one, and {word} asks `fill`. A word that nobody fills stays as typed. */
typedef struct {
    Tables *tables;
    Random *random;
    bool (*fill)(const char *word, GString *into, void *data);               /* optional */
    const TableRow *(*pick)(const Table *table, Random *random, void *data); /* optional; else table_roll */
    void *data;
} Expansion;

char *expand_row(const Expansion *expansion, const Table *table, const TableRow *row, GError **error);
char *expand_table(const Expansion *expansion, const char *name, GError **error);

/* Fails on any reference in the table, however rarely rolled, that names neither dice nor a table. */
bool table_check_references(Tables *tables, const Table *table, GError **error);
