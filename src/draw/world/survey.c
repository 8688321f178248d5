#include "draw/world/survey.h"

#include "base/each.h"

enum { BROADEST_FINE_POINTS = 28, SURROUND_POINTS = 17 };

static const double FINEST_COAST_POINTS = 1.6;
static const double FINEST_GROUND_POINTS = 7;
static const double LEAST_POOL_SQUARE_POINTS = 13;

/* The known part of a players' map ends this far inside the route's triangles, so that a coast closes unseen.
 */
static const float ROUTE_INSET_POINTS = 2;

typedef struct {
    Survey *survey;
    Octaves broad, fine;
    int64_t sway; /* a shore this far from 0 at every corner stays out of a block */
} Sampler;

static Post post_at(const Sampler *sampler, Vec point)
{
    const Survey *survey = sampler->survey;
    if (mapping_depth(&survey->mapping, point) < -SURROUND_POINTS)
        return (Post){0};
    const Spot spot = mapping_spot(&survey->mapping, point);
    const Levels broad = landform_levels(&survey->world->landform, spot, sampler->broad);
    return (Post){
        true, spot, broad, {.shore = terrain_cover(survey->world, spot, broad, sampler->fine.end).shore}};
}

static float fine_shore(const Sampler *sampler, const Post *const *posts, Vec point, int32_t x, int32_t y)
{
    const World *world = sampler->survey->world;
    const Spot spot = mapping_spot(&sampler->survey->mapping, point);
    Levels levels = landform_levels(&world->landform, spot, sampler->fine);
    for (int32_t i = 0; i < 4; i++) {
        const int32_t share = (i % 2 ? x : POST_STEP - x) * (i / 2 ? y : POST_STEP - y);
        levels.height += posts[i]->broad.height * share / POST_STEP / POST_STEP;
        levels.lake_bank += posts[i]->broad.lake_bank * share / POST_STEP / POST_STEP;
    }
    return (float)terrain_cover(world, spot, levels, sampler->fine.end).shore;
}

/* The posts are the block's corners, in reading order. */
static void sample_block(const Sampler *sampler, const Post *const *posts, int32_t column, int32_t row)
{
    const Survey *survey = sampler->survey;
    int32_t side = 0;
    for (int32_t i = 0; i < 4; i++) {
        if (!posts[i]->wanted)
            return;
        side += (posts[i]->ground.shore > sampler->sway) - (posts[i]->ground.shore < -sampler->sway);
    }
    for (int32_t y = 0; y < POST_STEP && row + y < survey->shore.rows; y++) {
        for (int32_t x = 0; x < POST_STEP && column + x < survey->shore.columns; x++) {
            if (survey->explored.values
                && *field_cell(&survey->explored, column + x, row + y) < -ROUTE_INSET_POINTS)
                continue;
            *field_cell(&survey->shore, column + x, row + y) =
                ABS(side) == 4
                    ? (float)(sampler->sway * side)
                    : fine_shore(sampler, posts, field_point(&survey->shore, column + x, row + y), x, y);
        }
    }
}

static void sample_shore(Survey *survey)
{
    const Mapping *mapping = &survey->mapping;
    const int32_t split = mapping_detail(mapping, BROADEST_FINE_POINTS);
    const Sampler sampler = {
        survey, {0, split}, {split, mapping_detail(mapping, FINEST_COAST_POINTS)}, landform_sway(split)};
    const int32_t across = survey->post_columns = survey->shore.columns / POST_STEP + 2;
    survey->post_rows = survey->shore.rows / POST_STEP + 2;
    Post *post = survey->posts = g_new(Post, (gsize)across * (gsize)survey->post_rows);
    for (int32_t row = 0; row < survey->post_rows; row++) {
        for (int32_t column = 0; column < across; column++, post++) {
            *post = post_at(&sampler, field_point(&survey->shore, column * POST_STEP, row * POST_STEP));
            if (row > 0 && column > 0)
                sample_block(&sampler, (const Post *[]){post - across - 1, post - across, post - 1, post},
                             (column - 1) * POST_STEP, (row - 1) * POST_STEP);
        }
    }
}

static void mark_triangle(const Field *field, const PageTriangle *triangle)
{
    const Vec *corners = triangle->corner;
    Box bounds = BOX_EMPTY;
    Vec inward[CORNERS];
    for (int32_t i = 0; i < CORNERS; i++) {
        bounds = box_including(bounds, corners[i]);
        inward[i] = vec_right(vec_unit(vec_subtract(corners[i], corners[(i + 1) % CORNERS])));
    }
    const Cells cells = field_cells(field, box_grown(bounds, 1));
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        for (int32_t column = cells.left; column < cells.right; column++) {
            double depth = 1;
            for (int32_t i = 0; i < CORNERS; i++)
                depth = fmin(depth,
                             vec_dot(vec_subtract(field_point(field, column, row), corners[i]), inward[i]));
            float *cell = field_cell(field, column, row);
            *cell = MAX(*cell, (float)depth + 0.001F);
        }
    }
}

static Field explored_field(const World *world, const Mapping *mapping, Box box)
{
    g_auto(Field) inside = field_new(box, -1);
    g_autoptr(GHashTable) marked = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    EACH_VALUE (const Address, step, world->recipe.route) {
        const uint64_t key = address_key(*step);
        PageTriangle triangle;
        if (g_hash_table_add(marked, g_memdup2(&key, sizeof key))
            && mapping_triangle(mapping, *step, &triangle))
            mark_triangle(&inside, &triangle);
    }
    const Field explored = field_distances(&inside);
    for (int32_t row = 0; row < explored.rows; row++)
        for (int32_t column = 0; column < explored.columns; column++)
            *field_cell(&explored, column, row) -= ROUTE_INSET_POINTS;
    return explored;
}

Survey survey_coasts(const World *world, const Mapping *mapping, bool route_only)
{
    const Box box = box_grown(mapping->frame, SURROUND_POINTS - POST_STEP);
    Survey survey = {.world = world, .mapping = *mapping, .shore = field_new(box, FIELD_UNKNOWN)};
    if (route_only)
        survey.explored = explored_field(world, mapping, box);
    sample_shore(&survey);
    return survey;
}

static Ground ground_at(const Survey *survey, const Post *post, Vec point, Octaves fine)
{
    if (!post->wanted || field_at(&survey->shore, point) == FIELD_UNKNOWN)
        return (Ground){.terrain = TERRAIN_LAND};
    const Levels rest = landform_levels(&survey->world->landform, post->spot, fine);
    const Levels levels = {post->broad.height + rest.height, post->broad.lake_bank + rest.lake_bank};
    const Ground ground = terrain_ground_from(survey->world, post->spot, levels, fine.end);
    const bool midstream = !terrain_is_water(ground.terrain) && field_at(&survey->inland, point) < -POST_STEP;
    return midstream ? (Ground){.terrain = TERRAIN_LAND} : ground;
}

/* A pool that is too small for its own outline would print as a blot. */
static void fill_specks(const Field *shore)
{
    g_autoptr(GArray) coasts = field_contours(shore, 0, 0);
    EACH_VALUE (const Line, coast, coasts) {
        const double area = line_enclosed(coast);
        if (area >= 0 || area < -LEAST_POOL_SQUARE_POINTS)
            continue;
        const Cells cells = field_cells(shore, coast->bounds);
        for (int32_t row = cells.top; row < cells.bottom; row++)
            for (int32_t column = cells.left; column < cells.right; column++)
                if (*field_cell(shore, column, row) != FIELD_UNKNOWN)
                    *field_cell(shore, column, row) = fabsf(*field_cell(shore, column, row));
    }
}

void survey_complete(Survey *survey)
{
    fill_specks(&survey->shore);
    survey_rivers(survey);
    survey->inland = field_distances(&survey->shore);
    const Octaves fine = {mapping_detail(&survey->mapping, BROADEST_FINE_POINTS),
                          mapping_detail(&survey->mapping, FINEST_GROUND_POINTS)};
    Post *post = survey->posts;
    for (int32_t row = 0; row < survey->post_rows; row++)
        for (int32_t column = 0; column < survey->post_columns; column++, post++)
            post->ground = ground_at(survey, post,
                                     field_point(&survey->shore, column * POST_STEP, row * POST_STEP), fine);
}

void world_survey_clear(Survey *survey)
{
    field_clear(&survey->explored);
    field_clear(&survey->shore);
    field_clear(&survey->inland);
    g_clear_pointer(&survey->streams, g_array_unref);
    g_clear_pointer(&survey->posts, g_free);
}

const Ground *survey_ground(const Survey *survey, Vec point)
{
    const Vec steps = vec_scale(vec_subtract(point, survey->shore.origin), 1.0 / POST_STEP);
    const int32_t column = (int32_t)CLAMP(steps.x + 0.5, 0, survey->post_columns - 1);
    const int32_t row = (int32_t)CLAMP(steps.y + 0.5, 0, survey->post_rows - 1);
    return &survey->posts[row * survey->post_columns + column].ground;
}

bool survey_shows(const Survey *survey, Vec point)
{
    return mapping_depth(&survey->mapping, point) >= 0
           && (!survey->explored.values || field_at(&survey->explored, point) > 0);
}

bool survey_shows_box(const Survey *survey, Box box)
{
    const int32_t steps = (int32_t)(box_width(box) / 12) + 1;
    for (int32_t step = 0; step <= steps; step++) {
        const double x = box.left + box_width(box) * step / steps;
        if (!survey_shows(survey, (Vec){x, box.top}) || !survey_shows(survey, (Vec){x, box.bottom}))
            return false;
    }
    return true;
}
