/* What lies under each point of a map. All that is drawn comes from here, so a survey that is kept to the
 * party's route cannot show anything else. */
#pragma once

#include "draw/world/field.h"
#include "draw/world/mapping.h"
#include "world/terrain.h"

/* A run of one river that is drawn with one width of pen. */
typedef struct {
    Line line;
    double width;
    uint64_t river;
} Stream;

enum { GROUND_STEP = 5 };

typedef struct {
    const World *world;
    Mapping mapping;
    Field explored; /* points inside the edge of what the players know; without values on any other map */
    Field shore;    /* above 0 on land */
    Field inland;   /* points from the water's edge; below 0 on water */
    GArray *streams;
    Ground *grounds; /* GROUND_STEP points apart, from the fields' origin */
    int32_t ground_columns;
} Survey;

/* Fills in the coasts alone. */
Survey survey_coasts(const World *world, const Mapping *mapping, bool route_only);

/* Adds the rivers and the ground. */
void survey_complete(Survey *survey);
void world_survey_clear(Survey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, world_survey_clear)

const Ground *survey_ground(const Survey *survey, Vec point);

/* Whether the point is on the map, and known to whoever the map is for. */
bool survey_shows(const Survey *survey, Vec point);
bool survey_shows_box(const Survey *survey, Box box);

/* Thin rivers become streams, and wide ones are cut into the shore. */
void survey_rivers(Survey *survey);
