/* The saved dungeon: JSON that a person can read, edit and diff. docs/dungeon.schema.json describes it. */
#pragma once

#include "model/dungeon.h"

GBytes *saved_write(const Dungeon *dungeon);
