/* The words beside stairs and shafts that say where they lead. */
#pragma once

#include "draw/map/labels.h"

/* Finds each caption a place where it covers the least. */
GArray *captions_new(const MapSpec *spec, const FloorLabel *labels);
void draw_captions(const Easel *easel, Typesetter *typesetter, const GArray *captions);
