/* Where a finished level has floor, and so where a cave can open without touching it. */
#pragma once

#include "layout/caves/disc.h"
#include "layout/ground.h"
#include "layout/site.h"

typedef struct {
    Site *site;
    Random random;
    Ground ground;  /* in half squares: an Area.index + 1 */
} Survey;

Survey survey_new(Site *site, const char *stage);
void survey_clear(Survey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

/* Adds floor to an area, which takes the shape's points. */
void survey_add_floor(Survey *survey, Area *area, Shape shape);

/* NULL for rock. */
Area *survey_area_at(const Survey *survey, Point point);

/* Whether the disc keeps within the grid, and a wall's thickness from all areas but these (which may be NULL). */
bool survey_is_clear(const Survey *survey, const Disc *disc, const Area *one, const Area *other);

/* The last point of floor on a line out from `heart`. */
Point wall_toward(const Area *area, Point heart, int32_t degrees);
