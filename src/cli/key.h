#pragma once

#include "cli/invocation.h"

/* Reads the Markdown key given with --key, if any, and says which rooms it changed. */
bool take_key(const Invocation *invocation, UcDungeon *dungeon, GError **error);
