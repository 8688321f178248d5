/* Arranges pages on sheets, to be printed on both sides and folded. */
#pragma once

#include "page/document.h"
#include "page/settings.h"

/* Replaces the document's pages, which were laid out by sheet_for, with the sides of the sheets. */
void document_impose(Document *document, const PrintSettings *settings);
