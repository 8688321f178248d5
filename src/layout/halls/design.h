#pragma once

#include "base/random.h"
#include "layout/sketch/footprint.h"

/* A kind of room. Lists of them end with one that has no odds. */
typedef struct {
    int32_t odds;
    Form form;
    Size least, most; /* it grows two squares at a time, so that odd walls keep a middle */
    const char *purpose;
    bool crosswise; /* entered in the middle of a long side */
} Design;

/* A room whose back is toward `back`, unless it lies crosswise. `thrift` takes that many steps off its size.
 */
Footprint design_roll(const Design *designs, Compass back, int32_t thrift, Random *random,
                      const char **purpose);
