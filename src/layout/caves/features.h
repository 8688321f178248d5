/* What is added to the caves once their areas are built, in this order. */
#pragma once

#include "layout/caves/cavern.h"

/* Streams that run from chamber to chamber by the tunnels, and chasms that split the rock between. */
void cavern_add_crossings(Cavern *cavern);

/* Rails and timbers in a mine's galleries. */
void cavern_add_workings(const Cavern *cavern);

/* Pillars, pools, ledges and stalagmites. */
void cavern_add_formations(const Cavern *cavern);
