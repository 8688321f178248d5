/* The bundled fonts, as Pango sees them. Pango's own font map starts fontconfig, which reads the system's
 * set-up and scans its fonts, and can be stopped only by replacing the configuration of the whole process.
 * This one opens the bundled files directly, and turns to that one only for what they lack. */
#pragma once

#include <cairo.h>
#include <pango/pango.h>

PangoFontMap *font_map_new(void);

/* For any font from that map. The font owns the face. */
cairo_font_face_t *font_cairo_face(PangoFont *font);

/* In points. */
double font_size(PangoFont *font);
