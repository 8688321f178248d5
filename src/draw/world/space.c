#include "draw/world/space.h"

#include "base/each.h"

enum { RIPPLE_REACH_POINTS = 11 };

Space space_new(const Survey *survey)
{
    const size_t count = (size_t)survey->inland.columns * (size_t)survey->inland.rows;
    Space space = {&survey->inland, g_new(uint8_t, count)};
    for (size_t i = 0; i < count; i++) {
        const float inland = survey->inland.values[i];
        space.taken[i] = inland > 1 || inland < -RIPPLE_REACH_POINTS ? 0
                         : inland > -1                               ? TAKEN_BY_COAST
                                                                     : TAKEN_BY_RIPPLE;
    }
    EACH_VALUE (const Stream, stream, survey->streams)
        for (uint32_t i = 1; i < stream->line.count; i++)
            space_take_line(&space, stream->line.points[i - 1], stream->line.points[i], stream->width / 2,
                            TAKEN_BY_RIVER);
    return space;
}

void space_clear(Space *space)
{
    g_clear_pointer(&space->taken, g_free);
}

static uint8_t *row_of(const Space *space, int32_t row)
{
    return space->taken + (ptrdiff_t)row * space->grid->columns;
}

void space_take(Space *space, Box box, Taken by)
{
    const Cells cells = field_cells(space->grid, box);
    for (int32_t row = cells.top; row < cells.bottom; row++)
        for (int32_t column = cells.left; column < cells.right; column++)
            row_of(space, row)[column] |= (uint8_t)by;
}

void space_take_line(Space *space, Vec from, Vec to, double reach, Taken by)
{
    const int32_t steps = (int32_t)vec_length(vec_subtract(to, from)) + 1;
    for (int32_t step = 0; step <= steps; step++)
        space_take(space, box_about(vec_between(from, to, (double)step / steps), reach, reach), by);
}

static int32_t count_up_to(const Space *space, Box box, uint32_t by, int32_t enough)
{
    const Cells cells = field_cells(space->grid, box);
    int32_t count = 0;
    for (int32_t row = cells.top; row < cells.bottom && count < enough; row++)
        for (int32_t column = cells.left; column < cells.right; column++)
            count += (row_of(space, row)[column] & by) != 0;
    return count;
}

bool space_is_free(const Space *space, Box box, uint32_t by)
{
    return count_up_to(space, box, by, 1) == 0;
}

int32_t space_count(const Space *space, Box box, uint32_t by)
{
    return count_up_to(space, box, by, INT32_MAX);
}
