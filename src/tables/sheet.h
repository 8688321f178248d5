/* A spreadsheet saved as text, with commas, semicolons, tabs or bars between its cells. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    GStrv cells; /* trimmed, and each on one line */
    int32_t count;
    int32_t line;
} SheetRow;

/* As file_read_text, with advice for a workbook given in place of its export. */
char *sheet_file_read(const char *path, GError **error);

/* The separator that divides the opening lines most evenly. */
char sheet_separator(const char *text);

/* An array of SheetRow, less empty rows. `path` is for the message. */
GArray *sheet_parse(const char *text, char separator, const char *path, GError **error);

/* "" when the row has no such column. */
const char *sheet_cell(const SheetRow *row, int32_t column);

/* Whether the row adds up those above it. */
bool sheet_is_total(const SheetRow *row);

/* Strips spaces, no-break ones too, from both ends, in place. */
char *trim_spaces(char *text);

/* The parts that are not empty, trimmed. They share one block with their array, so g_free frees all. */
GStrv cell_split(const char *cell, const char *breaks);
