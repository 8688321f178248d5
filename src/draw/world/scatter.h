/* Covers each terrain with its glyphs, clear of coasts, rivers and names. */
#pragma once

#include "draw/world/glyphs.h"
#include "draw/world/space.h"

/* An array of Glyph, from the back to the front. */
GArray *scatter_glyphs(const Survey *survey, Space *space);

/* The glyph that stands for a terrain in the legend of that map. */
Glyph scatter_sample(const Mapping *mapping, WorldTerrain terrain);
