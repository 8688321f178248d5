/* Water and chasms. */
#include "stock/furnish.h"

#include "model/area.h"
#include "stock/furnish/nave.h"

#include <stdlib.h>

enum {
    SHORE_POINTS = 60,
    SHORE_DEGREES = 360 / SHORE_POINTS,
    SHORE_SMOOTHINGS = 5,
    BEACH = 20, /* beyond the ends of a cave's mouth */
    LEAST_REACH = 25,
    SAMPLES_A_SIDE = 10,
    OVERRUN = 60, /* how far a shape runs on into the rock */
    BANK_STEP = 30,
    MOST_BANK_POINTS = 60,
    NARROWEST_STREAM = 60,
    NARROWEST_CHASM = 120, /* more than a stride */
    CROSSING_TRIES = 16,
    BRIDGE_FOOTING = 30,
};

static void add_terrain(Area *area, TerrainKind kind, Shape shape)
{
    const Terrain terrain = {.kind = kind, .shape = shape};
    g_array_append_val(area->terrain, terrain);
}

static int32_t wave(int32_t height, int32_t degrees)
{
    return point_rotated((Point){height, 0}, degrees).y;
}

static int compare_lengths(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* The radius about `centre` that takes in `percent` of the floor. */
static int32_t radius_covering(const Area *area, Rect bounds, Point centre, int32_t percent)
{
    int32_t distances[SAMPLES_A_SIDE * SAMPLES_A_SIDE] = {0};
    size_t count = 0;
    for (int32_t i = 0; i < SAMPLES_A_SIDE * SAMPLES_A_SIDE; i++) {
        const Point point = {bounds.x + bounds.width * (2 * (i % SAMPLES_A_SIDE) + 1) / (2 * SAMPLES_A_SIDE),
                             bounds.y
                                 + bounds.height * (2 * (i / SAMPLES_A_SIDE) + 1) / (2 * SAMPLES_A_SIDE)};
        if (area_contains(area, point))
            distances[count++] = point_distance(point, centre);
    }
    qsort(distances, count, sizeof *distances, compare_lengths);
    return MAX(distances[count * (size_t)percent / 100], HALF_SQUARE);
}

/* A way out with no threshold for water to stop at. */
static bool is_mouth(const Area *area, const Portal *portal)
{
    return portal->merged || (area->natural && portal->kind == PORTAL_OPENING && !portal->secret);
}

/* Of the dry floor that is kept about the middle of a mouth. */
static int32_t beach_radius(const Portal *mouth)
{
    return point_distance(mouth->ends[0], mouth->ends[1]) / 2 + BEACH;
}

/* INT32_MAX in an area with no mouths. */
static int32_t distance_to_beach(const Area *area, Point from)
{
    int32_t least = INT32_MAX;
    EACH (const Portal, portal, area->portals)
        if (is_mouth(area, portal))
            least = MIN(least, point_distance(from, portal_centre(portal)) - beach_radius(portal));
    return least;
}

static Point toward_side(Rect bounds, Compass side)
{
    const Point step = compass_step(side);
    return point_add(rect_centre(bounds), (Point){step.x * bounds.width / 3, step.y * bounds.height / 3});
}

/* Water gathers away from the way in. */
static Point low_point(const Area *area, Rect bounds, Random *random)
{
    const Compass door = area->portals->len ? area_portal_side(area, area->portals->pdata[0]) : SOUTH;
    return toward_side(bounds, compass_turn(door, random_between(random, 3, 5)));
}

static Point far_from_mouths(const Area *area, Rect bounds)
{
    Point best = area_heart(area);
    for (Compass side = NORTH; side < COMPASS_POINTS; side++) {
        const Point point = point_midway(rect_centre(bounds), toward_side(bounds, side));
        if (distance_to_beach(area, point) > distance_to_beach(area, best) && area_contains(area, point))
            best = point;
    }
    return best;
}

static int32_t reach_short_of(const Portal *mouth, Point centre, int32_t degrees, int32_t reach)
{
    const Point middle = portal_centre(mouth);
    const Point at = point_rotated((Point){middle.x - centre.x, middle.y - centre.y}, -degrees);
    const int64_t radius = beach_radius(mouth);
    if (at.x <= 0 || ABS(at.y) >= radius)
        return reach;
    return MIN(reach, MAX(at.x - integer_root(radius * radius - (int64_t)at.y * at.y), LEAST_REACH));
}

/* The next cave does not share the water, which would be cut off in a straight line where the two meet. */
static void draw_back_from_mouths(const Area *area, Point centre, int32_t reaches[SHORE_POINTS])
{
    EACH (const Portal, portal, area->portals)
        for (int32_t i = 0; i < SHORE_POINTS && is_mouth(area, portal); i++)
            reaches[i] = reach_short_of(portal, centre, i * SHORE_DEGREES, reaches[i]);
    /* The corners that this leaves are rounded off, and only ever inward. */
    for (int32_t i = 0; i < SHORE_SMOOTHINGS * SHORE_POINTS; i++) {
        int32_t *reach = &reaches[(i + 1) % SHORE_POINTS];
        *reach = MIN(*reach, (reaches[i % SHORE_POINTS] + *reach + reaches[(i + 2) % SHORE_POINTS] + 2) / 3);
    }
}

void furnish_flood(Area *area, int32_t percent, Random *random)
{
    if (percent <= 0)
        return;
    const Rect bounds = area_body_bounds(area);
    const bool has_mouths = distance_to_beach(area, rect_centre(bounds)) < INT32_MAX;
    if (percent >= 100 && !has_mouths) {
        add_terrain(area, TERRAIN_WATER, shape_rect(rect_grown(area_bounds(area), OVERRUN)));
        return;
    }
    const Point centre = has_mouths ? far_from_mouths(area, bounds) : low_point(area, bounds, random);
    const int32_t radius =
        percent >= 100 ? MAX(bounds.width, bounds.height) : radius_covering(area, bounds, centre, percent);
    const int32_t slow = random_below(random, 360);
    const int32_t quick = random_below(random, 360);
    int32_t reaches[SHORE_POINTS];
    for (int32_t i = 0; i < SHORE_POINTS; i++)
        reaches[i] = radius + wave(radius / 9, 3 * i * SHORE_DEGREES + slow)
                     + wave(radius / 16, 5 * i * SHORE_DEGREES + quick);
    if (has_mouths)
        draw_back_from_mouths(area, centre, reaches);
    Point shore[SHORE_POINTS];
    for (int32_t i = 0; i < SHORE_POINTS; i++)
        shore[i] = point_in_frame(centre, i * SHORE_DEGREES, (Point){reaches[i], 0});
    add_terrain(area, TERRAIN_WATER, shape_polygon(shore, SHORE_POINTS));
}

/* A band along the course's width. It is true to the course at its middle, where a bridge goes. */
static Shape banks_of(const Prop *course, TerrainKind kind, Random *random)
{
    const int32_t count = CLAMP(course->size.width / BANK_STEP, 2, MOST_BANK_POINTS);
    const int32_t sway = random_between(random, -28, 28);
    const int32_t phase = random_below(random, 360);
    Point points[2 * MOST_BANK_POINTS];
    for (int32_t i = 0; i < 2 * count; i++) {
        const int32_t side = i < count ? -1 : 1;
        const int32_t x =
            course->size.width * (i < count ? i : 2 * count - 1 - i) / (count - 1) - course->size.width / 2;
        const int32_t rough =
            kind == TERRAIN_CHASM ? random_between(random, -11, 11) : wave(7, x + side * phase);
        const Point at = {x, side * course->size.height / 2 + wave(sway, x * 2 / 3) + rough};
        points[i] = point_in_frame(course->centre, course->degrees, at);
    }
    return shape_polygon(points, (uint32_t)(2 * count));
}

/* Across the whole area, so that it meets a wall at both ends. */
static Prop any_course(const Area *area, const Nave *nave, TerrainKind kind, Random *random)
{
    const int32_t least = kind == TERRAIN_CHASM ? NARROWEST_CHASM : NARROWEST_STREAM;
    const Rect bounds = area_body_bounds(area);
    const int32_t percent = random_between(random, 16, 26);
    const int32_t breadth = CLAMP(nave->size.height * percent / 100, least, 2 * SQUARE);
    const int32_t y = nave->size.height * random_between(random, -30, 30) / 100;
    Prop course = nave_pose(nave, (Prop){0}, (Point){0, y}, 0);
    const Point middle = rect_centre(bounds);
    const int32_t span = nave->degrees % 90    ? bounds.width + bounds.height
                         : nave->degrees % 180 ? bounds.height
                                               : bounds.width;
    course.size = (Size){span + 2 * (ABS(nave_locate(nave, middle).x) + OVERRUN), breadth};
    return course;
}

static bool has_place_for_number(Area *area)
{
    Site site = site_open(area);
    const bool found = site_keep_number(&site);
    site_close(&site);
    return found;
}

static bool try_crossing(Site *site, const Prop *course, TerrainKind kind, bool bridged, Random *random)
{
    Area *area = site->area;
    Prop bridge = *course;
    bridge.kind = kind == TERRAIN_WATER && area->natural ? PROP_FORD : PROP_BRIDGE;
    bridge.size = (Size){80, course->size.height + 2 * BRIDGE_FOOTING};
    const Footprint span = footprint_of(&bridge, 0);
    Prop approach = bridge;
    approach.size.height += HALF_SQUARE;
    if (!site_has_floor_for(site, bridged ? &approach : &bridge))
        return false;

    Shape shape = banks_of(course, kind, random);
    const bool clear = site_shape_is_clear(site, &shape) && (!bridged || site_is_clear(site, &span));
    add_terrain(area, kind, shape);
    if (bridged)
        g_array_append_val(area->props, bridge);
    if (clear && has_place_for_number(area))
        return true;
    g_array_set_size(area->props, area->props->len - bridged);
    g_array_remove_index(area->terrain, area->terrain->len - 1);
    return false;
}

bool furnish_cross(Area *area, TerrainKind kind, bool bridged, Random *random)
{
    Site site = site_open(area);
    const Nave nave = nave_find(&site);
    const int32_t across = nave.size.width > nave.size.height;
    bool crossed = false;
    for (int32_t i = 0; i < CROSSING_TRIES && !crossed; i++) {
        const Nave frame = nave_turned(nave, across + 2 * i / CROSSING_TRIES);
        const Prop course = any_course(area, &frame, kind, random);
        crossed = try_crossing(&site, &course, kind, bridged, random);
    }
    site_close(&site);
    return crossed;
}
