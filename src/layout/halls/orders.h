/* The orders of architecture: what stands on the axis of a temple, a tomb or a keep, and what flanks it. */
#pragma once

#include "layout/halls/design.h"
#include "layout/site.h"

typedef enum {
    SUITE_NONE,
    SUITE_WING,      /* a room on the cross axis */
    SUITE_LONG_WING, /* two in a line */
    SUITE_AISLE,     /* as long as its host, and open to it through an arcade */
    SUITE_RANGE,     /* rooms that fill the host's side, and share their walls */
    SUITE_COMB,      /* a row of cells cut from the rock */
    SUITE_GALLERY,   /* a gallery on the cross axis, with cells off its sides */
    SUITE_SPLAY,     /* a diagonal wing off a far corner, often with a round room at its end */
    SUITE_CHEVET,    /* chapels off the sides and far corners */
    SUITE_RING,      /* cells off the sides and all corners */
} Suite;

typedef struct {
    int32_t odds;
    Suite suite;
    const Design *designs;
} Flank;

enum { MOST_FLANKS = 4, MOST_STAGES = 9, GAPS = 6 };

/* One room of the procession. */
typedef struct {
    int32_t rank; /* in tenths: a short axis keeps only the lowest, give or take */
    const Design *designs;
    Flank flanks[MOST_FLANKS];
} Stage;

typedef struct {
    const char *themes[4];
    Stage stages[MOST_STAGES]; /* from the gate to the goal */
    const Design *wings;       /* fill out the plan */
    const Design *towers;      /* stand on its outer corners; or NULL */
    int32_t axis_gaps[GAPS];   /* the odds of each number of squares between one room and the next */
    int32_t wing_gaps[GAPS];
    int32_t grand_percent;  /* of the ways along the axis that are wide */
    int32_t squares_a_room; /* of a plot, where buildings stand side by side */
} Order;

/* For a theme that has no order of its own, any. */
const Order *order_for(const Site *site);
