/* A plan's walls as a virtual tabletop wants them: each once, in as few and as long lines as can be. */
#pragma once

#include "plan/plan.h"

/* Lines that stray at most `tolerance` squares from the walls. A ring repeats its first point. */
GArray *vtt_merged_walls(const Plan *plan, double tolerance);
