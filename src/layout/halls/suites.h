/* The wings of a building. Each is made on the right of the axis, and its mirror image follows. */
#pragma once

#include "layout/halls/annex.h"

/* Adds as much of the suite as fits beside a room on the axis. */
void suite_add(const Building *building, int32_t host, const Flank *flank);

/* Puts towers on the corners that stand furthest out, at the front and at the back. */
void suite_add_towers(const Building *building);

/* Adds rooms up to the building's limit, each where it packs closest, lines up best and can close a loop. */
void suite_fill_out(const Building *building);
