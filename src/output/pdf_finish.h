/* What Cairo cannot put in a PDF, or cannot do safely in every release, is added by libqpdf. */
#pragma once

#include "page/document.h"

typedef struct {
    const Document *document;
    const GPtrArray *links; /* for each page, a GArray of RoomLink */
    double surround;        /* points of paper beyond the trim, on every side */
    double bleed;
    const char *duplex; /* the name of the PDF's hint to the printer; or NULL */
} Finish;

GBytes *pdf_finish(const GString *drawn, const Finish *finish, GError **error);
