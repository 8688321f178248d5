/* Lengths and papers as people type them. Results are in points. */
#pragma once

#include "base/vector.h"

#include <glib.h>

/* "3mm", "0.125in", "1.5cm" or "9pt". */
bool length_parse(const char *text, double *points, GError **error);

/* A name, or a size such as "148x210mm". The result is upright; `*wide` says that it was typed on its side.
 */
bool paper_parse(const char *text, Vec *paper, bool *wide, GError **error);

/* Letter where the locale's country uses it, and otherwise A4. */
Vec paper_of_locale(void);
