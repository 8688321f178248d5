/* Rolling the dice, and the log of what they showed. */
#pragma once

#include "layout/dice/walk.h"

/* NULL when the dungeon keeps no log. */
GArray *journal_new(const Dungeon *dungeon);

/* `at` is where the roll is made, or NULL. */
const Result *roll_chart(Walk *walk, int32_t chart, const Block *at);
const Result *roll_chart_with(Walk *walk, Random *random, int32_t chart, const Block *at);

/* A die that no table stands behind, for a length in squares. */
int32_t roll_length(Walk *walk, int32_t sides, int32_t bonus, const Block *at);

/* One of a list that ends in NULL, at even odds. */
int32_t roll_choice(Walk *walk, const char *subject, const char *const *choices, const Block *at);

bool roll_percent(Walk *walk, const char *subject, int32_t percent, const Block *at);

/* Something that is done without a roll. */
void journal_event(Walk *walk, const char *event, const Block *at);

/* Says how the last roll or event was adjusted. */
void journal_note(Walk *walk, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds it all to the dungeon's log, once the draft is built. */
void journal_write(const Walk *walk);
