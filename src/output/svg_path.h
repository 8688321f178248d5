/* Short SVG numbers, colours and path data. */
#pragma once

#include "draw/canvas.h"

void svg_append_number(GString *svg, double number, int32_t decimals);
void svg_append_attribute(GString *svg, const char *name, double number, int32_t decimals);
void svg_append_colour(GString *svg, Colour colour);
void svg_append_matrix(GString *svg, const cairo_matrix_t *matrix);

/* Escapes it, and drops what XML cannot hold. A negative length means all of it. */
void svg_append_text(GString *svg, const char *text, gssize length);

/* Writes absolute points as relative ones, rounded first so that errors do not add up. */
typedef struct {
    GString *svg;
    int32_t decimals;
    int64_t at[2], start[2]; /* in units of the last decimal */
    char command;            /* that further numbers would repeat */
    bool after_number, after_fraction;
    bool moving; /* a move is held back, since Cairo ends each closed path with an idle one */
    Vec move;
} PathWriter;

/* `command` is M, L, C or Z, with its one, one, three or no points. */
void path_writer_add(PathWriter *writer, char command, const Vec *points);

/* Adds path data as Cairo writes it, with each number scaled and then shifted. */
void path_writer_add_text(PathWriter *writer, const char *data, double scale, double shift);

/* Stands for the hash that starts every id, until the whole drawing is known. */
#define SVG_ID_MARK "\x01\x01\x01\x01\x01\x01\x01\x01"
