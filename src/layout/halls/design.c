#include "layout/halls/design.h"

enum { MOST_DESIGNS = 12, GROWTH_SQUARES = 2 };

static int32_t roll_length(int32_t least, int32_t most, int32_t thrift, Random *random)
{
    const int32_t steps = random_between(random, 0, (most - least) / GROWTH_SQUARES);
    return least + GROWTH_SQUARES * MAX(0, steps - thrift);
}

Footprint design_roll(const Design *designs, Compass back, int32_t thrift, Random *random,
                      const char **purpose)
{
    int32_t odds[MOST_DESIGNS];
    size_t count = 0;
    for (; designs[count].odds; count++)
        odds[count] = designs[count].odds;
    const Design *design = &designs[random_weighted(random, odds, count)];
    Size size = {.width = roll_length(design->least.width, design->most.width, thrift, random)};
    size.height = roll_length(design->least.height, design->most.height, thrift, random);
    if (!form_suits(design->form, size))
        size.height = size.width;
    if (!form_suits(design->form, size))
        size = design->least;
    *purpose = design->purpose;
    return footprint_new(design->form, size, design->crosswise ? compass_turn(back, 2) : back);
}
