/* The one error convention: a call that can fail returns false or NULL and sets a GError, whose message is
 * one line for the user that names the cause, with the file and line where there is one. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Sets the error and returns false, so that a check reads `return fail(error, ...)`. */
bool fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Fails with "unknown WHAT 'NAME'" and the nearest of `known`, which ends in NULL. */
bool fail_unknown(GError **error, const char *what, const char *name, const char *const *known);
