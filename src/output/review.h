/* Options that contradict each other are refused, and those that would do nothing are pointed out. */
#pragma once

#include "output/press.h"
#include "page/packet.h"

bool review_settings(const PrintSettings *settings, GError **error);

/* Warnings go to the document. */
bool review_pages(Document *document, const PrintSettings *settings, const PageList *list, GError **error);
void review_format(Document *document, const PrintSettings *settings, Format format);
