/* Dungeons, castles and towns. Every triangle from level 22 down to 14 may hold one site of its own, so there
 * are a few great ones and ever more small ones. An edit never moves a site, though water drowns it. */
#pragma once

#include "world/world.h"

/* A site's address is of SITE_LEVEL: a triangle three quarters of a mile across, with the site at its centre.
 */
enum { GREATEST_RANK = 22, LEAST_RANK = 14, SITE_LEVEL = 12 };

typedef enum { SITE_TOWN, SITE_CASTLE, SITE_DUNGEON, SITE_KINDS } SiteKind;

extern const char *const SITE_KIND_NAMES[];

typedef struct {
    Address address;
    SiteKind kind;
    int32_t rank; /* the level of the triangle that it belongs to */
    WorldTerrain terrain;
} WorldSite;

/* The WorldSites of at least that rank in and about the vicinity, the greatest first. */
GArray *sites_near(const World *world, Vicinity vicinity, int32_t least_rank);

/* The WorldSites of at least that rank in a triangle, or the one whose ground it is part of. */
GArray *sites_within(const World *world, Address address, int32_t least_rank);

/* The least rank that a map of a triangle of that level has room for. */
int32_t sites_rank_shown(int32_t level);

/* The greatest dungeon or castle in the triangle. Where there is none, the message names one nearby. */
bool site_to_delve(const World *world, Address address, WorldSite *site, GError **error);
