/* The shortened key: a paragraph for each room. */
#pragma once

#include "model/dungeon.h"
#include "page/typeset/flow.h"

/* The type's size, and what is said beside the rooms. */
typedef struct {
    double size;
    bool history, creatures, hooks;
    bool bookmarks;
} Brevity;

/* One column wide. */
Galley *brief_galley(const Flow *flow, const Dungeon *dungeon, const Brevity *brevity, uint32_t most_entries);
