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

/* Broad octaves are sampled only at posts this many points apart, and fine ones only in the blocks between
 * posts that a shore may cross. That is why a map costs much the same however many octaves lie above it. */
enum { POST_STEP = 5 };

typedef struct {
    bool wanted;
    Spot spot;
    Levels broad;
    Ground ground; /* until the survey is complete, only its shore, from the broad octaves */
} Post;

typedef struct {
    const World *world;
    Mapping mapping;
    Field explored; /* points inside the edge of what the players know; without values on any other map */
    Field shore;    /* above 0 on land */
    Field inland;   /* points from the water's edge; below 0 on water */
    GArray *streams;
    Post *posts; /* row by row, from the fields' origin */
    int32_t post_columns, post_rows;
} Survey;

/* Fills in the coasts alone. */
Survey survey_coasts(const World *world, const Mapping *mapping, bool route_only);

/* Adds the rivers and the ground. */
void survey_complete(Survey *survey);
void world_survey_clear(Survey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, world_survey_clear)

/* Its terrain is TERRAIN_LAND where there is nothing to name or to plant: in a river, or off the known map.
 */
const Ground *survey_ground(const Survey *survey, Vec point);

/* Whether the point is on the map, and known to whoever the map is for. */
bool survey_shows(const Survey *survey, Vec point);
bool survey_shows_box(const Survey *survey, Box box);

/* Thin rivers become streams, and wide ones are cut into the shore. */
void survey_rivers(Survey *survey);
