/* What Cairo cannot put in a PDF, or cannot do safely in every release, is added by libqpdf. That and the
 * dozen libraries it needs are a third of the time it takes to start, so this folder is a module, loaded for
 * PDFs only. */
#pragma once

#include "page/document.h"

typedef struct {
    const Document *document;
    GArray *const *links; /* for each page, its RoomLinks */
    double surround;      /* points of paper beyond the trim, on every side */
    double bleed;
    const char *duplex; /* the name of the PDF's hint to the printer; or NULL */
} Finish;

/* Some pages in a row, as a PDF of their own. */
typedef struct Section Section;

typedef struct {
    /* Takes what Cairo drew. Threads may each open one at once. */
    Section *(*open_section)(GString *drawn);
    void (*close_section)(Section *section);
    /* Binds the others into the first. */
    GBytes *(*finish)(Section *const *sections, guint count, const Finish *finish, GError **error);
    GBytes *(*read_attachment)(GBytes *file, const char *name, GError **error);
} PdfModule;

/* All that the module exports. */
__attribute__((visibility("default"))) extern const PdfModule UC_PDF_MODULE;
