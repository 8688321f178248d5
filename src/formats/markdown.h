/* The key as a Markdown file, both ways. */
#pragma once

#include "model/dungeon.h"

GBytes *markdown_write(const Dungeon *dungeon);

/* Takes into the dungeon whatever the text says differently from the key as it stands. Adds a line to
 * `warnings` for headings of rooms that do not exist, and for rooms with no heading. */
bool markdown_read(Dungeon *dungeon, const char *text, const char *name, GPtrArray *warnings, GError **error);

/* The character for an entity that md4c found, such as "&amp;"; 0 for one that is not known. */
gunichar markdown_entity(const char *entity, size_t size);
