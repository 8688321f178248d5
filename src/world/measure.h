/* True lengths on the ground. An edge is 2^level feet, and a mile is 5,280 of them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* "512 feet", "1.6 miles", "3,178 miles" */
char *measure_edge(int32_t level);

/* A round length in equal steps, for a scale bar. */
typedef struct {
    int32_t steps;
    double step; /* in the unit */
    double step_feet;
    const char *unit;
} Ruler;

/* The longest that is no more than so many feet. */
Ruler measure_ruler(double most_feet, bool metric);
