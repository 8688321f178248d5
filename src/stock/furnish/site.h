/* A floor while it is being furnished: what is on it, what must stay clear, and the one test of whether a
 * prop may stand somewhere. */
#pragma once

#include "stock/furnish/footprint.h"

/* Between a prop and the middle of a wall. */
enum { WALL_GAP = 10 };

typedef struct {
    Area *area;
    Point heart;
    GArray *claims;  /* what props, doors and links take of the floor */
    Rect number;     /* a place that is still clear for the room's number */
    int64_t floor;   /* about how much there is, in square hundredths */
    int64_t covered; /* by what stands in the way */
    guint first_new; /* in Area.props */
    bool wading;     /* stonework and ironwork may stand in water */
    bool crowding;   /* props may cover most of the floor */
} Site;

/* Never a trap, a hole or a fire, nor what water would spoil or float away. */
bool is_weatherproof(PropKind kind);

Site site_open(Area *area);

/* Moves the new rugs and the like beneath what stands on them. */
void site_close(Site *site);

bool site_has_floor_for(const Site *site, const Prop *prop);

/* Whether it keeps off every prop and every way in. */
bool site_is_clear(const Site *site, const Footprint *footprint);
bool site_shape_is_clear(const Site *site, const Shape *shape);

/* Finds the number another place if it has lost its own. Returns false when there is none. */
bool site_keep_number(Site *site);

/* Adds all of the props to the area, or none. */
bool site_place(Site *site, const Prop *props, int32_t count);

/* Moves the prop forward, by at most `most`, until it is clear of the wall behind it. */
bool site_settle(const Site *site, Prop *prop, int32_t most);

/* As site_settle, and there must then be a wall at its back. */
bool site_settle_on_wall(const Site *site, Prop *prop, int32_t most);

/* The floor inside a door, facing into the area. */
Prop site_way_in(const Site *site, const Portal *portal);
