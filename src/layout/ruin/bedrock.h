/* Where a finished level has floor, and so where a cave can open without touching it. */
#pragma once

#include "layout/caves/disc.h"
#include "layout/ground.h"
#include "layout/site.h"

typedef struct {
    Site *site;
    Random random;
    Ground ground; /* in half squares: an Area.index + 1 */
} Bedrock;

Bedrock bedrock_new(Site *site, const char *stage);
void bedrock_clear(Bedrock *bedrock);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bedrock, bedrock_clear)

/* Adds floor to an area, which takes the shape's points. */
void bedrock_add_floor(Bedrock *bedrock, Area *area, Shape shape);

/* NULL for rock. */
Area *bedrock_area_at(const Bedrock *bedrock, Point point);

/* Whether the disc keeps within the grid, and a wall's thickness from all areas but these (which may be
 * NULL). */
bool bedrock_is_clear(const Bedrock *bedrock, const Disc *disc, const Area *one, const Area *other);

/* The last point of floor on a line out from `heart`. */
Point wall_toward(const Area *area, Point heart, int32_t degrees);
