#include "layout/ground.h"

Ground ground_new(Size size)
{
    return (Ground){size, g_new0(int32_t, (size_t)size.width * (size_t)size.height)};
}

void ground_clear(Ground *ground)
{
    g_clear_pointer(&ground->squares, g_free);
}

bool ground_is_free(const Ground *ground, Rect squares)
{
    if (!rect_encloses(ground_bounds(ground), squares))
        return false;
    /* What is in the way seldom misses the middle. */
    if (squares.width > 0 && squares.height > 0 && ground_at(ground, rect_centre(squares)) != GROUND_ROCK)
        return false;
    int32_t held = GROUND_ROCK;
    for (int32_t y = squares.y; y < squares.y + squares.height && held == GROUND_ROCK; y++)
        for (int32_t x = squares.x; x < squares.x + squares.width; x++)
            held |= ground->squares[y * ground->size.width + x];
    return held == GROUND_ROCK;
}

void ground_fill(Ground *ground, Rect squares, int32_t holder)
{
    for (int32_t y = squares.y; y < squares.y + squares.height; y++)
        for (int32_t x = squares.x; x < squares.x + squares.width; x++)
            ground->squares[y * ground->size.width + x] = holder;
}

void ground_replace(Ground *ground, Rect squares, int32_t former, int32_t holder)
{
    for (int32_t y = MAX(squares.y, 0); y < MIN(squares.y + squares.height, ground->size.height); y++)
        for (int32_t x = MAX(squares.x, 0); x < MIN(squares.x + squares.width, ground->size.width); x++)
            if (ground->squares[y * ground->size.width + x] == former)
                ground->squares[y * ground->size.width + x] = holder;
}
