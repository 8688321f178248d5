/* The rolls printed at the start of a table's rows, and the dice named above them. */
#pragma once

#include "base/dice.h"
#include "tables/lines.h"

typedef struct {
    int32_t first, last;
    bool is_open;   /* "19+" */
    bool is_marked; /* set off by more than a space, or padded with a zero, so that it is no quantity */
    char *rest;
} Rolls;

/* Zeros alone are the die's top face, 10 or 100, unless they open the table. */
bool rolls_read(char *text, bool opens_table, Rolls *rolls);

/* The index of the first row with a roll; -1 for a plain list, though some entries start with a quantity. */
int32_t rolls_find_start(const GArray *lines);

/* Finds dice anywhere in a title or header: "Potions (d100)". */
bool heading_dice(const char *text, Dice *dice);
