/* Creatures' names, as they stand inside a sentence. */
#pragma once

#include <stdbool.h>

/* "Ant, Giant" gives "Giant Ant", or "giant ant" with `lowers`. A name that is more than plain English
 * words stays as typed. */
char *noun_from_listing(const char *as_listed, bool lowers);

char *noun_plural(const char *noun);
