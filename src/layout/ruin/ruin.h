/* What time does to a finished level of any layout. It adds no rooms, and closes no way. */
#pragma once

#include "layout/site.h"

/* Lets in as many caves, falls of rock and floods as the recipe asks for. */
void ruin_level(Site *site);

/* Lets a cave break into one room. */
void ruin_one_room(Site *site);
