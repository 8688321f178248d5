/* Tidying the spaces in users' text. */
#pragma once

#include <glib.h>

/* On one line with single spaces, or NULL when there are no words. */
char *plain_line(const char *text);

/* Text pasted from a web page or a word processor may have unbreakable spaces anywhere. */
char *with_plain_spaces(const char *text);
