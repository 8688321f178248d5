/* A dice table as the walker reads it: each row's words turned into terms. */
#pragma once

#include "tables/tables.h"

typedef enum {
    WORD_NOTHING,
    WORD_ANYTHING, /* as a table's only phrase, it lets the rows be free text */
    WORD_SPECIAL,  /* go on to another table */
    WORD_AGAIN,
    WORD_LENGTH,
    WORD_FORM, /* the value is a FormKind */
    WORD_AREA,
    WORD_COUNT,
    WORD_COUNT_BY_AREA,
    WORD_COUNT_BY_DICE,
    WORD_SWAPPED,
    WORD_LARGE,
    WORD_TURN,     /* the value is eighths of a circle, clockwise */
    WORD_JUNCTION, /* the value is a set of arms */
    WORD_DOOR,
    WORD_SECRET,
    WORD_ONE_WAY,
    WORD_FALSE_DOOR,
    WORD_FASTENING,
    WORD_TRAPPED,
    WORD_PASSAGE,
    WORD_PARALLEL,
    WORD_GOES_ON,
    WORD_DEAD_END,
    WORD_ROOM,
    WORD_CHAMBER,
    WORD_STAIRS,
    WORD_UP,
    WORD_DOWN,
    WORD_LINK,     /* the value is a LinkKind */
    WORD_CONTENTS, /* the value is a Contents */
    WORD_TREASURE,
    WORD_FIXTURE, /* the value is a Fixture */
    WORD_COLUMNS,
    WORD_GALLERY,
} Word;

/* Something that a row may say. In the pattern # is a number. A list of them ends in {0}. */
typedef struct {
    const char *pattern;
    Word word;
    int32_t value;
    bool is_extra; /* it adds to a result, and is none by itself */
} Phrase;

enum { TERM_NUMBERS = 3, MOST_TERMS = 8 };

typedef struct {
    Word word;
    int32_t value;
    int32_t numbers[TERM_NUMBERS]; /* 0 where the phrase has none */
} Term;

typedef struct {
    Term lead; /* the first term that is not an extra */
    Term terms[MOST_TERMS];
    int32_t count;
} Result;

typedef struct {
    const char *table;
    const Phrase *phrases;
} ChartSource;

typedef struct {
    const Table *table;
    Result *results; /* one for each row */
} Chart;

/* Fails on the first row that the phrases do not cover, naming its file and line. */
bool chart_read(Chart *chart, Tables *tables, const ChartSource *source, GError **error);
void chart_clear(Chart *chart);

static inline const Result *chart_result(const Chart *chart, const TableRow *row)
{
    return &chart->results[row - &g_array_index(chart->table->rows, TableRow, 0)];
}

/* The first term with that word, or NULL. */
const Term *result_find(const Result *result, Word word);
