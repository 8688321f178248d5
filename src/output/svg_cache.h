/* The stamps and letters that one SVG after another defines, kept so that Cairo draws each only once. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* For one thread at a time. What it holds never changes the bytes of a file. */
typedef struct SvgCache SvgCache;

SvgCache *svg_cache_new(void);
void svg_cache_free(SvgCache *cache);

/* Between files, forgets what has grown large. */
void svg_cache_trim(SvgCache *cache, bool all_stamps);

/* The shapes of a stamp. New ones are empty, for the caller to fill. */
GString *svg_cache_stamp(SvgCache *cache, uint64_t identity, bool *is_new);

/* The size at which outlines are given, in whole units: that at which the bundled fonts are drawn. */
#define SVG_EM_UNITS 1000.0

/* A glyph's path data, which is empty for a blank. The same glyph has the same pointer until the next trim.
 */
const char *svg_cache_outline(SvgCache *cache, cairo_font_face_t *face, unsigned long glyph);
