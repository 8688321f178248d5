/* The lines of a table's file, whether it is plain text, a spreadsheet or Markdown. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { MOST_TABLE_ROWS = 1000000, MOST_TITLE_ROWS = 4 };

typedef struct {
    char *text; /* trimmed and not empty, with a tab between cells */
    int32_t number;
    bool is_heading; /* it stands above a Markdown rule */
} Line;

/* An array of Line, less comments and blank lines. The texts belong to `strings`. */
GArray *lines_split(const char *text, const char *path, GStringChunk *strings, GError **error);

/* Whether a header's cell names a column of weights. */
bool is_weight_header(const char *cell);
