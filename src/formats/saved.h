/* The saved dungeon: JSON that a person can read, edit and diff. docs/dungeon.schema.json describes it. */
#pragma once

#include "formats/json/text.h"
#include "model/dungeon.h"

GBytes *saved_write(const Dungeon *dungeon);

bool saved_recognises(const json_t *root);
Dungeon *saved_read(json_t *root, const char *name, GPtrArray *warnings, GError **error);
