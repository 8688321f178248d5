/* A font file, as Cairo draws it. */
#pragma once

#include <cairo.h>

/* NULL if it cannot be read. One thread at a time may draw with it. */
cairo_font_face_t *font_face_open(const char *path);
void font_face_close(cairo_font_face_t *face);

/* Sets any face to be drawn as designed, with no fitting to pixels. */
void set_unhinted_font(cairo_t *cr, cairo_font_face_t *face, double size);
