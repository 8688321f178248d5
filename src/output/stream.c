#include "output/stream.h"

#include "base/error.h"

cairo_status_t stream_append(void *string, const unsigned char *data, unsigned int length)
{
    g_string_append_len(string, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

cairo_t *context_owning(cairo_surface_t *surface)
{
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

bool context_finish(cairo_t *cr, GError **error)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_finish(surface);
    const cairo_status_t status = cairo_status(cr) ? cairo_status(cr) : cairo_surface_status(surface);
    cairo_destroy(cr);
    return !status || fail(error, "cannot draw the page: %s", cairo_status_to_string(status));
}
