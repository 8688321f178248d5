/* What the writers share about Cairo's surfaces. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

/* A cairo_write_func_t that appends to a GString. */
cairo_status_t stream_append(void *string, const unsigned char *data, unsigned int length);

/* Destroys the context and finishes its surface, which is when Cairo owns up to a failure. */
bool context_finish(cairo_t *cr, GError **error);

/* A context that holds the only reference to its surface. */
cairo_t *context_owning(cairo_surface_t *surface);
