/* The stated limits. Input past one is refused at once, by name. */
#pragma once

enum {
    LIMIT_ROOMS_A_LEVEL = 10000,
    LIMIT_LEVELS = 50,
    LIMIT_ROOMS = 100000,
    LIMIT_SQUARES_A_SIDE = 2000,
    LIMIT_FILE_BYTES = 64 * 1024 * 1024,
    LIMIT_PIXELS_A_SIDE = 32000,
    LIMIT_PAGE_INCHES = 200,
    LIMIT_TABLE_DEPTH = 32,
    LIMIT_DICE = 10000,
};
