#pragma once

#include "layout/caves/cavern.h"

/* Wears the cavern's walls, and parts its floor into areas by an opening across each mouth. Areas so made
 * share their corners exactly, and need no merging. Adds nothing, and returns false, if the walls do not part
 * as the discs said. */
bool cavern_build(Cavern *cavern);
