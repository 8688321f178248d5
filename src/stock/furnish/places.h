/* The places that a rule can name. Each sets out as many of the job's prop as suit it, which may be none. */
#pragma once

#include "base/random.h"
#include "stock/furnish/nave.h"

typedef struct {
    Site site;
    Nave nave;
    Random *random;
    int32_t percent; /* of their usual size, for props on these squares */
    Prop prop;       /* what is being placed; its centre and turn are for the place to set */
    int32_t most;    /* how many, where the place leaves that open; 0 for its own choice */
    Prop it;         /* what the last rule to place one thing placed; it has no size before that */
} Job;

typedef void Place(Job *job);

/* formal.c: on the room's axis, or mirrored about it. */
Place place_at_head, place_in_middle, place_down_middle, place_in_rows, place_in_ranks, place_in_colonnades,
    place_in_ring, place_along_sides, place_in_niches, place_in_corners;

/* attendant.c: about the job's `it`. */
Place place_beside, place_before, place_around, place_beneath;

/* loose.c: by chance. */
Place place_in_a_corner, place_by_wall, place_anywhere, place_in_the_way;

/* Tries the whole floor, and smaller sizes. */
Place place_somehow;

/* The caller closes the job's site. */
Job job_begin(Area *area, SquareScale scale, Random *random);

/* Whether the place took any of the prop. */
bool job_try(Job *job, Place *place, Prop prop);

Prop prop_resized(Prop prop, int32_t percent);

/* Adds one prop, which becomes `it`. */
bool job_place(Job *job, Prop prop);

/* The prop in a corner of the nave, where `side` is -1 or 1 on each axis. Returns false with no wall there.
 */
bool job_pose_in_corner(const Job *job, Point side, Prop *prop);
