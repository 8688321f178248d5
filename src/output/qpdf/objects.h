/* Shorthand for libqpdf, which keeps its errors until qpdf_has_error asks for them. */
#pragma once

#include <glib.h>
#include <qpdf/qpdf-c.h>

/* The data must outlive the result, which goes to qpdf_cleanup. */
qpdf_data pdf_open(const char *data, size_t size);

/* Returns the value. */
qpdf_oh pdf_put(qpdf_data pdf, qpdf_oh dictionary, const char *key, qpdf_oh value);

/* An indirect object, from its text. */
qpdf_oh pdf_new_object(qpdf_data pdf, const char *source);

qpdf_oh pdf_new_stream(qpdf_data pdf, const unsigned char *data, size_t size);

/* These embed the saved dungeon, and read it back. */
void pdf_attach(qpdf_data pdf, GBytes *attachment);
GBytes *pdf_detach(GBytes *file, const char *name, GError **error);
