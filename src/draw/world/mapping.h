/* Between the page and the planet: the unfolded net, or a view of the plane of one face. */
#pragma once

#include "base/vector.h"
#include "world/address.h"

#define TRIANGLE_HEIGHT 0.8660254037844386

/* In edges. */
#define NET_WIDTH 5.5
#define NET_HEIGHT (3 * TRIANGLE_HEIGHT)

typedef struct {
    Box frame;
    int32_t home; /* the face whose plane is shown; 0 for the net */
    double edge;  /* of a face, in points */
    Vec origin;   /* the top left corner of the net, in which the home face keeps its place */
} Mapping;

typedef struct {
    Vec corner[CORNERS];
} PageTriangle;

/* As large as fits, in the middle of the box. Its frame is the net's own bounds. */
Mapping mapping_of_net(Box box);

/* Puts `centre` in the middle of the frame. Other faces are seen on its face's plane from the planet's
 * centre. */
Mapping mapping_of_region(Box frame, Spot centre, double edge);

/* Beside the net, this is what would come next if the nearest face went on. */
Spot mapping_spot(const Mapping *mapping, Vec point);

/* The spot may lie a little past its face's edge. Returns false for the far side of the planet. */
bool mapping_point(const Mapping *mapping, Spot spot, Vec *point);
bool mapping_triangle(const Mapping *mapping, Address address, PageTriangle *triangle);

/* In points; below 0 outside the frame or the net. On the net it is only a lower bound, beside any fold. */
double mapping_depth(const Mapping *mapping, Vec point);

/* Which way north is, at a point of a region. */
Vec mapping_north(const Mapping *mapping, Vec point);

/* Holds all that the mapping shows. */
Vicinity mapping_vicinity(const Mapping *mapping);

/* The first octave whose features are smaller than so many points. */
int32_t mapping_detail(const Mapping *mapping, double points);

/* Whether the net is cut along the edge opposite that corner. */
bool net_is_cut(int32_t face, int32_t corner);

static inline double mapping_points(const Mapping *mapping, int64_t length)
{
    return (double)length / (double)WHOLE * mapping->edge;
}

static inline int64_t mapping_length(const Mapping *mapping, double points)
{
    return (int64_t)(points / mapping->edge * (double)WHOLE);
}

static inline Vec page_triangle_centre(const PageTriangle *triangle)
{
    return vec_scale(vec_add(triangle->corner[0], vec_add(triangle->corner[1], triangle->corner[2])),
                     1.0 / 3);
}
