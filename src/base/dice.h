/* Dice as people write them: "3d6", "d%", "2d10x100", "1d4+1", "7", or a range such as "2-8". */
#pragma once

#include "base/random.h"

#include <glib.h>

/* (count dice of `sides`) x multiplier + bonus. A plain number has no dice. */
typedef struct {
    int32_t count, sides, multiplier, bonus;
} Dice;

bool dice_parse(const char *text, Dice *dice, GError **error);

/* The dice that a book means by a range: 2-8 is 2d4, and 2-7 is 1d6+1. */
Dice dice_from_range(int32_t least, int32_t most);

/* The bytes in the hyphen, dash or minus sign that starts `text`, or 0. */
size_t dash_length(const char *text);

int32_t dice_roll(Dice dice, Random *random);
int32_t dice_least(Dice dice);
int32_t dice_most(Dice dice);
char *dice_to_text(Dice dice);
