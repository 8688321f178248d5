/* One table, apart from the collection that holds it. */
#pragma once

#include "tables/tables.h"

/* The ending of `path` says whether the text is a spreadsheet's. */
Table *table_parse(const char *text, const char *name, const char *path, GError **error);

Table *table_new(const char *name, const char *path);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Sorts the rows, works out the dice if none are named, checks that each roll has one row, and weighs them.
 */
bool table_settle(Table *table, GError **error);
