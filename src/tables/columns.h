/* Which column of a bestiary is which, however its header is spelt. */
#pragma once

#include "tables/sheet.h"

#include <stdbool.h>

typedef enum {
    COLUMN_NAME,
    COLUMN_PLURAL,
    COLUMN_RANK,
    COLUMN_HIT_DICE,
    COLUMN_CHALLENGE,
    COLUMN_EXPERIENCE,
    COLUMN_HIT_POINTS,
    COLUMN_ARMOUR,
    COLUMN_MOVEMENT,
    COLUMN_ATTACK,
    COLUMN_DAMAGE,
    COLUMN_SPECIAL,
    COLUMN_MORALE,
    COLUMN_APPEARING,
    COLUMN_ALIGNMENT,
    COLUMN_MIND,
    COLUMN_TAGS,
    COLUMN_TYPE,
    COLUMN_HABITAT,
    COLUMN_HABITS,
    COLUMN_WANTS,
    COLUMN_SIGNS,
    COLUMN_COUNT,
} Column;

typedef struct {
    int32_t position[COLUMN_COUNT]; /* -1 for one that the list lacks */
    guint header;                   /* an index into the rows */
} Columns;

/* Passes over any titles above the header. */
bool columns_find(const GArray *rows, const char *path, Columns *columns, GError **error);

/* A row's cells by column; "" where it has none, or only a dash, "nil" or the like. */
typedef struct {
    const char *in[COLUMN_COUNT];
} Cells;

Cells columns_read(const Columns *columns, const SheetRow *row);
