/* The words beside stairs and shafts that say where they lead. */
#pragma once

#include "draw/map/brush.h"

/* Finds each caption a place where it covers the least. */
GArray *captions_new(const MapSpec *spec, const Box *labels);
void draw_captions(const Easel *easel, Typesetter *typesetter, const GArray *captions);
