/* Options that contradict each other are refused, and those that would do nothing are pointed out. */
#pragma once

#include "output/press.h"
#include "page/packet.h"

bool review_settings(const PrintSettings *settings, GError **error);
bool review_pages(const Press *press, const PageList *list, GError **error);

/* `has_squares` says whether anything printed is a map with a grid. */
void review_format(const Press *press, Format format, bool has_squares);
