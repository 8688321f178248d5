/* Which points of a map are taken, and by what. */
#pragma once

#include "draw/world/survey.h"

typedef enum {
    TAKEN_BY_NAME = 1, /* or a site, or anything else that must stay clear */
    TAKEN_BY_RIVER = 2,
    TAKEN_BY_COAST = 4,
    TAKEN_BY_FOOT = 8,  /* where a glyph stands */
    TAKEN_BY_BULK = 16, /* what a mountain or a hill covers */
    TAKEN_BY_ROUTE = 32,
    TAKEN_BY_RIPPLE = 64,
    TAKEN_BY_OUTLINE = 128, /* of the triangle in view, or of a face of the net */
} Taken;

typedef struct {
    const Field *grid;
    uint8_t *taken;
} Space;

/* Starts with the survey's coasts and rivers. */
Space space_new(const Survey *survey);
void space_clear(Space *space);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Space, space_clear)

void space_take(Space *space, Box box, Taken by);
void space_take_line(Space *space, Vec from, Vec to, double reach, Taken by);

/* `by` may be several together. */
bool space_is_free(const Space *space, Box box, uint32_t by);
int32_t space_count(const Space *space, Box box, uint32_t by);

static inline Box box_about(Vec centre, double half_width, double half_height)
{
    return (Box){centre.x - half_width, centre.y - half_height, centre.x + half_width,
                 centre.y + half_height};
}
