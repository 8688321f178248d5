/* Sets Markdown: CommonMark with tables. Raw HTML prints as it was typed. */
#pragma once

#include "page/typeset/galley.h"

typedef struct {
    Font font; /* of the body; all zero for the galley's usual type */
    Colour colour;
    const char *marker; /* a number that hangs before the whole text; or NULL */
    const char *lead;   /* plain text, in bold, that the first paragraph runs on from; or NULL */
    bool bookmarks;     /* headings of the first two levels become nested bookmarks */
} Voice;

/* The text is valid UTF-8. */
void galley_add_markdown(Galley *galley, const char *markdown, Voice voice);
