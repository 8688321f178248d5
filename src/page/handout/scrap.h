/* The paper that handouts seem to be written on, and the line to cut them out along. */
#pragma once

#include "page/typeset/flow.h"

Figure cut_line_figure(void);

/* `seed` decides the tears, so it must tell nothing that the handout does not. */
Figure torn_scrap_figure(uint64_t seed);
#define SCRAP_TEAR_SHARE 0.07 /* how far the tears reach in, as a share of the shorter side */

/* A sheet that was folded in three, with a seal `LETTER_SEAL_PT` across at its foot. */
Figure letter_sheet_figure(uint64_t seed);
#define LETTER_SEAL_PT 26.0
