#include "draw/map/noise.h"

static Vec corner_value(double column, double row, Salt salt)
{
    Random random = random_in_cell((int32_t)column, (int32_t)row, salt);
    return random_offset(&random, 1);
}

static double eased(double share)
{
    return share * share * (3 - 2 * share);
}

Vec smooth_noise(Vec at, Salt salt)
{
    const double column = floor(at.x);
    const double row = floor(at.y);
    const double across = eased(at.x - column);
    const Vec above =
        vec_between(corner_value(column, row, salt), corner_value(column + 1, row, salt), across);
    const Vec below =
        vec_between(corner_value(column, row + 1, salt), corner_value(column + 1, row + 1, salt), across);
    return vec_between(above, below, eased(at.y - row));
}
