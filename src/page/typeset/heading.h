/* Titles and headings, so that every typeset page has the same ones. Each stays with what follows it. */
#pragma once

#include "page/typeset/galley.h"
#include "page/typeset/phrase.h"

#define TITLE_EMS 3.0
#define SECTION_EMS 1.8

/* A title, at most `ems` tall, over a heavy rule. The subtitle is optional, and both are plain text. */
void galley_add_title(Galley *galley, const char *title, const char *subtitle, const char *family,
                      double ems);

/* The heading of an entry, over a hairline. `aside` (optional) stands small at the other end of its line. */
void galley_add_heading(Galley *galley, Phrase *heading, const char *aside);

/* The heading of a section. Its phrase is meant to be in small capitals. */
void galley_add_subheading(Galley *galley, Phrase *heading);
void galley_add_plain_subheading(Galley *galley, const char *heading);
