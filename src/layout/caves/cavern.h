/* A level of caves in the making. Its sketch holds only which chamber leads to which, so that loops,
 * entrances and drafts are chosen as for built rooms; the discs hold the shapes. Lengths are in the model's
 * units. */
#pragma once

#include "layout/caves/disc.h"
#include "layout/sketch/sketch.h"

/* The least rock between discs that are not meant to meet. */
enum { CAVE_WALL = 70 };

/* A run of Cavern.discs. */
typedef struct {
    uint32_t first, count;
} Span;

typedef struct {
    Span discs;   /* the first is its middle */
    bool crossed; /* by a stream or a chasm */
} Chamber;

typedef struct {
    Span discs; /* from the middle of its route's first chamber to the middle of the second */
    /* The discs, counted from its first, where it leaves one and enters the other. A short one has only one
     * mouth, and no area. */
    uint32_t mouths[2];
    Area *area;
} Tunnel;

typedef struct {
    Sketch sketch;    /* first, so that a Digger can find the cavern from it */
    GArray *chambers; /* Chamber, for each of the sketch's rooms */
    GArray *tunnels;  /* Tunnel, for each of its routes */
    GArray *discs;    /* Disc */
    GArray *claims;   /* the discs that others must keep clear of, listed by block */
    Ground blocks;
    bool is_mine;
} Cavern;

Cavern cavern_new(Site *site);
void cavern_clear(Cavern *cavern);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cavern, cavern_clear)

static inline Disc *cavern_discs(const Cavern *cavern, Span span)
{
    return &g_array_index(cavern->discs, Disc, span.first);
}

static inline Chamber *cavern_chamber(const Cavern *cavern, int32_t room)
{
    return &g_array_index(cavern->chambers, Chamber, room);
}

static inline Tunnel *cavern_tunnel(const Cavern *cavern, int32_t route)
{
    return &g_array_index(cavern->tunnels, Tunnel, route);
}

static inline const Disc *cavern_middle(const Cavern *cavern, int32_t room)
{
    return cavern_discs(cavern, cavern_chamber(cavern, room)->discs);
}

/* Whether a wall's thickness parts the disc from all tunnels, and from all chambers but these two. */
bool cavern_is_clear(const Cavern *cavern, const Disc *disc, int32_t one, int32_t other);

/* Makes others keep clear of a disc. Its `room` is NO_ROOM in a tunnel. */
void cavern_claim(Cavern *cavern, const Disc *disc, int32_t room);

int32_t cavern_add_chamber(Cavern *cavern, const Disc *discs, uint32_t count);
