/* What is worth telling the user about a file that can still be read. */
#pragma once

#include <glib.h>

/* Adds a line to `warnings`, which may be NULL. Past a screenful, one last line stands for the rest. */
void warning_add(GPtrArray *warnings, const char *format, ...) G_GNUC_PRINTF(2, 3);
