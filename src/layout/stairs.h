/* Ways between levels, put where both levels have floor to spare so that they line up exactly. */
#pragma once

#include "layout/site.h"

/* Whether a way between levels could take this place in the area without blocking anything. */
bool stairs_can_stand(const Area *area, Rect place);

/* Joins the site's level to the one above, unless its layout has, with more ways for more rooms. Now and then
 * a shaft or chimney comes from two levels up. */
void stairs_join(Site *site);
