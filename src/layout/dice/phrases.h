/* What the rows may say in the tables that both sets of rules have. */
#pragma once

#include "layout/dice/chart.h"

extern const Phrase CONTENTS_PHRASES[];
extern const Phrase EXIT_WALL_PHRASES[];
extern const Phrase EXIT_COUNT_PHRASES[];
