/* Tunnels that leave their chambers squarely and keep clear of all else, so that no sliver of rock is left.
 */
#pragma once

#include "layout/caves/cavern.h"
#include "layout/sketch/finish.h"

/* Where a tunnel is to go: a chamber, which need not have been added yet, or a point outside. */
typedef struct {
    const Disc *discs;
    uint32_t count;
    int32_t room; /* NO_ROOM when there is none yet */
} Destination;

/* A tunnel proposed. */
typedef struct {
    GArray *discs; /* Disc */
    int32_t from;
    Span open;          /* the discs that lie in neither chamber */
    uint32_t mouths[2]; /* as for a Tunnel */
} Course;

Course course_new(void);
void course_clear(Course *course);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Course, course_clear)

bool course_find(Course *course, const Cavern *cavern, int32_t from, Destination to, bool hewn);

/* `to` is NO_ROOM for an entrance. */
void course_dig(const Course *course, Cavern *cavern, int32_t to);

/* Digs out from a chamber to daylight, where the rock that way is clear. */
bool tunnel_outward(Cavern *cavern, int32_t room, int32_t degrees, bool hewn);

extern const Digger TUNNEL_DIGGER;
