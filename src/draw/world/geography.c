/* The names of continents, oceans, straits, stretches of terrain, islands and rivers. */
#include "base/each.h"
#include "draw/world/scribe.h"

enum { MOST_REGIONS = 16, MOST_RIVERS = 6, LEAST_NAMED_LEVEL = 5, LEAST_SEA_LEVEL = 19 };

enum { MOST_ISLANDS = 5, LEAST_ISLAND_LEVEL = 9, LEAST_ISLAND_POINTS = 13, MOST_ISLAND_POINTS = 90 };

/* Names of one terrain keep this far apart, since they are likely to be of one stretch of it. */
static const double REGION_SPACING_POINTS = 330;

/* The middle of the face of that body which has most of the body round it. */
static bool find_heart(const Chart *chart, int32_t body, Vec *heart)
{
    const Planet *planet = &chart->survey.world->planet;
    int32_t most = -1;
    for (int32_t face = 1; face <= FACES; face++) {
        Vec centre;
        if (planet->body[face] != body || !chart_shows(chart, face_centre(face), &centre))
            continue;
        int32_t kin = 0;
        for (int32_t corner = 0; corner < CORNERS; corner++)
            kin += net_is_cut(face, corner) ? 0 : 1 + 2 * (planet->body[face_across(face, corner)] == body);
        if (kin > most) {
            most = kin;
            *heart = centre;
        }
    }
    return most >= 0;
}

static void name_body(const Scribe *scribe, int32_t body)
{
    const Chart *chart = scribe->chart;
    const World *world = chart->survey.world;
    const bool land = world->planet.land[body];
    Wish wish = {
        .reach = chart->spec.mapping.edge * 0.9, .footing = land ? OVER_LAND : OVER_WATER, .body = body};
    for (int32_t face = 1; face <= FACES; face++)
        if (world->planet.body[face] == body && world_recipe_name(&world->recipe, address_of_face(face)))
            return;
    if (!find_heart(chart, body, &wish.at))
        return;
    g_autofree char *name = lore_body_name(scribe->lore, body);
    g_autofree char *capitals = g_utf8_strup(name, -1);
    for (int32_t attempt = 0; attempt < 4; attempt++) {
        const int32_t shrink = MIN(attempt, 2);
        if (attempt > shrink)
            wish.footing = OVER_ANYTHING;
        Label label = scribe_label(scribe, capitals, chart_type_size(chart, (land ? 15 : 13) - 2.0 * shrink));
        label.font.bold = land;
        label.font.italic = !land;
        label.tracking = 0.24 - 0.07 * shrink;
        if (scribe_near(scribe, label, wish))
            return;
    }
}

static bool is_as_rolled(const World *world, Spot spot)
{
    return terrain_is_water(terrain_ground(world, spot, OCTAVES).terrain)
           == terrain_is_water(terrain_ground_unedited(world, spot).terrain);
}

static void name_straits(const Scribe *scribe)
{
    bool named[VERTICES] = {false};
    EACH_VALUE (const Strait, strait, scribe->chart->survey.world->planet.straits) {
        g_autofree char *name = lore_strait_name(scribe->lore, strait);
        Label label = scribe_label(scribe, name, chart_type_size(scribe->chart, 8.5));
        label.font.italic = true;
        for (int32_t side = 0; side < 2 && !named[strait->vertex]; side++) {
            const int32_t face = strait->faces[side];
            Wish wish = {.reach = 42, .footing = OVER_WATER};
            const Spot tip =
                spot_between(face_tip(face, face_corner(face, strait->vertex)), face_centre(face), 1, 1000);
            named[strait->vertex] = is_as_rolled(scribe->lore->world, tip)
                                    && chart_shows(scribe->chart, tip, &wish.at)
                                    && scribe_near(scribe, label, wish);
        }
    }
}

static bool name_region(const Scribe *scribe, Address address, Wish wish)
{
    /* A centre child goes by its parent's name, so that a name lasts through a zoom. */
    while (address.level < scribe->chart->spec.level && (address.path & 3) == CENTRE_CHILD - 1)
        address = address_ancestor(address, address.level + 1);
    g_autofree char *name = lore_region_name(scribe->lore, address, wish.terrain);
    const bool grand =
        wish.terrain == TERRAIN_MOUNTAINS || wish.terrain == TERRAIN_DESERT || wish.terrain == TERRAIN_OCEAN;
    g_autofree char *capitals = g_utf8_strup(name, -1);
    const double size = wish.terrain == TERRAIN_OCEAN ? 10.5 : grand ? 7.8 : 9;
    Label label = scribe_label(scribe, grand ? capitals : name, chart_type_size(scribe->chart, size));
    label.font.italic = !grand || wish.terrain == TERRAIN_OCEAN;
    label.tracking = grand ? 0.18 : 0.04;
    return scribe_near(scribe, label, wish);
}

static bool is_near_another(const GArray *named, const Wish *wish)
{
    EACH_VALUE (const Wish, other, named) {
        const double spacing = other->terrain != wish->terrain
                                   ? 60
                                   : REGION_SPACING_POINTS * (wish->terrain == TERRAIN_OCEAN ? 1.3 : 1);
        if (vec_length(vec_subtract(other->at, wish->at)) < spacing)
            return true;
    }
    return false;
}

/* Out of sight of land, only a whole sea has a name. */
static bool deserves_name(const Chart *chart, const Wish *wish, int32_t level)
{
    if (wish->terrain != TERRAIN_OCEAN)
        return wish->terrain != TERRAIN_LAND;
    const float offshore = -field_at(&chart->survey.inland, wish->at);
    return chart->spec.mapping.home && mapping_depth(&chart->spec.mapping, wish->at) > 50 && offshore > 14
           && (level >= LEAST_SEA_LEVEL || offshore < 250);
}

static GArray *regions_named_by_user(const Chart *chart)
{
    GArray *named = g_array_new(FALSE, FALSE, sizeof(Wish));
    EACH_VALUE (const GivenName, name, chart->survey.world->recipe.names) {
        Wish wish = {0};
        if (mapping_points(&chart->spec.mapping, level_edge(name->address.level)) < LEAST_AREA_POINTS
            || !chart_shows(chart, address_centre(name->address), &wish.at))
            continue;
        wish.terrain = survey_ground(&chart->survey, wish.at)->terrain;
        g_array_append_val(named, wish);
    }
    return named;
}

/* Stretches of terrain are named after the triangles at whose centres they lie, the largest first. */
static void name_regions(const Scribe *scribe)
{
    const Chart *chart = scribe->chart;
    const Mapping *mapping = &chart->spec.mapping;
    g_autoptr(GArray) named = regions_named_by_user(chart);
    const guint most = named->len + (mapping->home ? MOST_REGIONS : MOST_REGIONS / 2);
    for (int32_t level = chart->spec.level - 1; level >= MAX(chart->spec.level - 3, LEAST_NAMED_LEVEL);
         level--) {
        const double edge = mapping_points(mapping, level_edge(level));
        g_autoptr(GArray) addresses = addresses_near(mapping_vicinity(mapping), level);
        EACH_VALUE (const Address, address, addresses) {
            Wish wish = {.reach = MIN(edge / 3, 36), .footing = OVER_TERRAIN};
            if (named->len == most || !chart_shows(chart, address_centre(*address), &wish.at))
                continue;
            wish.terrain = survey_ground(&chart->survey, wish.at)->terrain;
            if (deserves_name(chart, &wish, level) && !is_near_another(named, &wish)
                && name_region(scribe, *address, wish))
                g_array_append_val(named, wish);
        }
    }
}

/* An island is known by a triangle a few times its size, so that it keeps its name from one zoom to the next.
 */
static bool name_island(const Scribe *scribe, const Line *coast)
{
    const Chart *chart = scribe->chart;
    const double across = sqrt(MAX(line_enclosed(coast), 0));
    if (across < LEAST_ISLAND_POINTS || across > MOST_ISLAND_POINTS
        || !survey_shows_box(&chart->survey, box_grown(coast->bounds, 2)))
        return false;
    const Vec centre = box_centre(coast->bounds);
    const int32_t level = FACE_LEVEL + 2 - mapping_detail(&chart->spec.mapping, across);
    if (level < LEAST_ISLAND_LEVEL)
        return false;
    g_autofree char *name = lore_island_name(
        scribe->lore, address_at(mapping_spot(&chart->spec.mapping, centre), MIN(level, FACE_LEVEL)));
    Label label = scribe_label(scribe, name, 7.8);
    return scribe_near(scribe, label, (Wish){centre, .reach = across / 2 + 22, .footing = OVER_WATER});
}

static void name_islands(const Scribe *scribe)
{
    int32_t named = 0;
    EACH_VALUE (const Line, coast, scribe->chart->coasts)
        named += named < MOST_ISLANDS && name_island(scribe, coast);
}

static int compare_widths(const void *first, const void *second)
{
    const Stream *a = *(Stream *const *)first, *b = *(Stream *const *)second;
    return (a->width < b->width) - (a->width > b->width);
}

/* The river's general heading is from the start of this stream to where it leaves a circle round that. */
static bool name_river(const Scribe *scribe, const Stream *stream)
{
    const Vec middle = stream->line.points[stream->line.count / 2];
    Vec ends[2] = {middle, middle};
    EACH_VALUE (const Stream, other, scribe->chart->survey.streams) {
        for (uint32_t i = 0; other->river == stream->river && i < other->line.count; i++) {
            const Vec point = other->line.points[i];
            const int32_t side = point.x > middle.x;
            if (vec_length(vec_subtract(point, middle)) < 22
                && fabs(point.x - middle.x) > fabs(ends[side].x - middle.x))
                ends[side] = point;
        }
    }
    if (ends[1].x - ends[0].x < 26)
        return false;
    g_autofree char *name = lore_river_name(scribe->lore, stream->river);
    Label label = scribe_label(scribe, name, 7.2);
    label.font.italic = true;
    return scribe_along(scribe, label, ends[0], ends[1]);
}

static void name_rivers(const Scribe *scribe)
{
    enum { MOST_TRIED = 160 };
    g_autoptr(GPtrArray) streams = g_ptr_array_new();
    EACH_VALUE (Stream, stream, scribe->chart->survey.streams)
        g_ptr_array_add(streams, stream);
    g_ptr_array_sort(streams, compare_widths);
    g_autoptr(GHashTable) named = g_hash_table_new(g_int64_hash, g_int64_equal);
    EACH (Stream, stream, streams) {
        if (stream_index == MOST_TRIED || g_hash_table_size(named) == MOST_RIVERS)
            break;
        if (!g_hash_table_contains(named, &stream->river) && name_river(scribe, stream))
            g_hash_table_add(named, &stream->river);
    }
}

void name_geography(const Scribe *scribe)
{
    const Chart *chart = scribe->chart;
    const World *world = chart->survey.world;
    const bool vast = !chart->spec.for_players && chart->spec.level >= FACE_LEVEL - 1;
    for (int32_t face = 1; face <= FACES && vast; face++)
        if (world->planet.body[face] == face)
            name_body(scribe, face);
    if (vast)
        name_straits(scribe);
    name_regions(scribe);
    if (chart->spec.mapping.home) {
        name_islands(scribe);
        name_rivers(scribe);
    }
}
