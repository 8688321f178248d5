/* The icosahedron, numbered like a d20, and exact places on it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { FACES = 20, VERTICES = 12, CORNERS = 3, FACE_LEVEL = 24, FOOT_BITS = 12 };

/* The edge of a face, in the units of a Spot's weights and of a Position. Also 1.0 in the terrain's fields.
 */
#define WHOLE ((int64_t)1 << (FACE_LEVEL + FOOT_BITS))

/* The weights of corners 1, 2 and 4 add up to WHOLE. With a negative weight it lies on the face's plane, past
 * its edge. Faces are numbered from 1. */
typedef struct {
    int32_t face;
    int64_t weight[CORNERS];
} Spot;

/* From the planet's centre; z points to the north pole. */
typedef struct {
    int64_t x, y, z;
} Position;

enum { NORTH_POLE, SOUTH_POLE };

/* The vertices at each face's corners 1, 2 and 4, which run anticlockwise seen from outside. */
extern const uint8_t FACE_VERTICES[FACES + 1][CORNERS];

/* In units of an edge over 2^VERTEX_BITS. */
enum { VERTEX_BITS = 20 };
extern const Position VERTEX_POSITIONS[VERTICES];

/* The face over the edge opposite a corner. */
int32_t face_across(int32_t face, int32_t corner);

/* Which corner of the face the vertex is, or -1. */
int32_t face_corner(int32_t face, int32_t vertex);

Spot face_centre(int32_t face);
Spot face_tip(int32_t face, int32_t corner);

/* `part` of `parts` along the way between two spots of one face. */
Spot spot_between(Spot from, Spot to, int64_t part, int64_t parts);

/* Folds a spot that has left its face onto the face where it lands. */
Spot spot_settled(Spot spot);

/* The same place as a spot of another face, which must have every vertex that carries weight. */
Spot spot_on_face(Spot spot, int32_t face);

/* The lowest face that both lie on, counting its edges; or 0. */
int32_t spots_common_face(Spot a, Spot b);

Position spot_position(Spot spot);

/* The greatest difference on any one axis. */
static inline int64_t position_gap(Position a, Position b)
{
    const int64_t x = ABS(a.x - b.x), y = ABS(a.y - b.y), z = ABS(a.z - b.z);
    return MAX(x, MAX(y, z));
}
