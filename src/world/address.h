/* Triangles by name. "19:2:1" is child 1 of child 2 of face 19. Children 1, 2 and 4 hold their parent's
 * corners of the same number, and 3 is the centre, turned half round. */
#pragma once

#include "world/spot.h"

#include <glib.h>

enum { CHILDREN = 4, CENTRE_CHILD = 3 };

typedef struct {
    int32_t face;  /* 0 for no address at all */
    int32_t level; /* FACE_LEVEL for a face; an edge is 2^level feet */
    uint64_t path; /* two bits a child, the last in the lowest */
} Address;

typedef struct {
    Spot corner[CORNERS];
} Triangle;

/* A ball on the planet: what a map can show. */
typedef struct {
    Position centre;
    int64_t radius;
} Vicinity;

bool address_parse(const char *text, Address *address, GError **error);
char *address_to_text(Address address);

/* Of a longer address, just the last so many children: "…:2:1". */
char *address_to_short_text(Address address, int32_t children);

static inline Address address_of_face(int32_t face)
{
    return (Address){face, FACE_LEVEL, 0};
}

static inline Address address_child(Address parent, int32_t child)
{
    return (Address){parent.face, parent.level - 1, parent.path << 2 | (uint64_t)(child - 1)};
}

static inline Address address_ancestor(Address address, int32_t level)
{
    return (Address){address.face, level, address.path >> 2 * (level - address.level)};
}

/* Different for every address. */
static inline uint64_t address_key(Address address)
{
    return (address.path * 32 + (uint64_t)address.level) * 32 + (uint64_t)address.face;
}

static inline bool address_equal(Address a, Address b)
{
    return address_key(a) == address_key(b);
}

/* An address encloses itself. */
static inline bool address_encloses(Address outer, Address inner)
{
    return outer.level >= inner.level && address_equal(outer, address_ancestor(inner, outer.level));
}

/* An edge at that level, in the units of WHOLE. */
static inline int64_t level_edge(int32_t level)
{
    return WHOLE >> (FACE_LEVEL - level);
}

Triangle address_triangle(Address address);

/* A triangle and its centre child have the same one. */
Spot address_centre(Address address);

Address address_at(Spot spot, int32_t level);

/* The triangle of the same level over the edge opposite a corner (0 to 2). */
Address address_neighbour(Address address, int32_t corner);

/* The Addresses of a level that reach into the vicinity, and a few just outside it, in address order. */
GArray *addresses_near(Vicinity vicinity, int32_t level);
