/* Turns a document into the bytes of files. */
#pragma once

#include "output/svg_cache.h"
#include "page/document.h"
#include "page/settings.h"

GBytes *pdf_write(const Document *document, const PrintSettings *settings, GError **error);
GBytes *svg_write(const Page *page, const char *title, const PrintSettings *settings, SvgCache *cache,
                  GError **error);
GBytes *png_write(const Page *page, const PrintSettings *settings, GError **error);

/* The saved file that one of our PDFs carries. */
GBytes *pdf_read_attachment(GBytes *file, const char *name, GError **error);
