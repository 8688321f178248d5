/* The members of a saved file that Undercroft does not know, kept so that saving puts them back.
 *
 * They are held as a tree like the file's own. A node has "own", the unknown members of one object, and
 * "inside", the nodes of its members by name or of its items by identity. */
#pragma once

#include "formats/json/text.h"

/* Both make `*node` when it is NULL. The second takes `child`, which may be NULL. */
void foreign_keep(json_t **node, const char *name, json_t *value);
void foreign_nest(json_t **node, const char *name, json_t *child);

/* What finds an item of a list again after others have come and gone: its id, or its number, or else all
 * that it says. So a note on one prop never passes to the prop that takes its place. */
char *foreign_identity(const json_t *item);

void foreign_restore(json_t *value, const json_t *node);
