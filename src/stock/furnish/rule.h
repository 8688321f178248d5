/* A row of an arrangement, such as "pew in rows @chance=80". */
#pragma once

#include "stock/furnish/places.h"
#include "tables/tables.h"

typedef struct {
    PropKind kind;
    Place *place;
    Size size;
    int32_t most;
    int32_t chance;  /* percent */
    int32_t squares; /* the least floor that it suits */
    bool otherwise;  /* only if the rule before it placed nothing */
} Rule;

/* Rolls the row's choices and reads the result. An error names the file and line. */
bool rule_read(const Expansion *expansion, const Table *table, const TableRow *row, Rule *rule,
               GError **error);
