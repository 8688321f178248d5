#include "stock/furnish/places.h"

#include "model/area.h"

enum { TRIES_A_PROP = 10, SQUARES_A_PROP = 7, MOST_SEARCH_STEPS = 24 };

typedef bool Pose(Job *job, Prop *prop);

static bool is_wild(PropKind kind)
{
    return kind == PROP_RUBBLE || kind == PROP_BOULDER || kind == PROP_FUNGI || kind == PROP_STALAGMITES
           || kind == PROP_CRYSTALS;
}

/* Between half and all of what the rule allows and the floor can carry. */
static void scatter(Job *job, Pose *pose)
{
    const int32_t most =
        (int32_t)CLAMP(job->site.floor / SQUARE / SQUARE / SQUARES_A_PROP + 1, 1, MAX(1, job->most));
    int32_t wanted = random_between(job->random, most / 2 + 1, most);
    for (int32_t tries = wanted * TRIES_A_PROP; tries > 0 && wanted > 0; tries--) {
        const int32_t percent = is_wild(job->prop.kind) ? random_between(job->random, 70, 115) : 100;
        Prop prop = prop_resized(job->prop, percent);
        wanted -= pose(job, &prop) && job_place(job, prop);
    }
}

static const Shape *any_shape(Job *job)
{
    const GArray *shapes = job->site.area->shapes;
    const Shape *shape = NULL;
    int64_t total = 0;
    EACH_VALUE (const Shape, other, shapes) {
        const int32_t weight =
            other->role == SHAPE_BODY ? (other->bounds.width + other->bounds.height) / WALL_GAP : 0;
        total += weight;
        if (weight && random_below(job->random, (int32_t)MIN(total, INT32_MAX)) < weight)
            shape = other;
    }
    return shape;
}

/* The turn of a prop whose width runs along `edge`, to the nearest five degrees. */
static int32_t degrees_along(Point edge)
{
    const int32_t rough = 45 * ((int32_t)compass_nearest(edge) - EAST);
    const Point rest = point_rotated(edge, -rough);
    return rest.x ? rough + (int32_t)(11 * (int64_t)rest.y / rest.x) * 5 : rough;
}

/* A point of the outline, with the floor in front of it. */
static void pose_on_outline(Job *job, const Shape *shape, Prop *prop)
{
    const Rect box = shape->bounds;
    if (shape->kind == SHAPE_ELLIPSE) {
        prop->degrees = 15 * random_below(job->random, 24);
        const Point middle = rect_centre(box);
        prop->centre = (Point){middle.x + point_rotated((Point){0, -box.width / 2}, prop->degrees).x,
                               middle.y + point_rotated((Point){0, -box.height / 2}, prop->degrees).y};
        return;
    }
    const Point corners[] = {{box.x, box.y},
                             {box.x + box.width, box.y},
                             {box.x + box.width, box.y + box.height},
                             {box.x, box.y + box.height}};
    const Point *points = shape->kind == SHAPE_RECT ? corners : shape->points;
    const int32_t count = shape->kind == SHAPE_RECT ? 4 : (int32_t)shape->point_count;
    const int32_t first = random_below(job->random, count);
    const Point from = points[first];
    const Point to = points[(first + 1) % count];
    const int32_t length = point_distance(from, to);
    const int32_t slack = length - prop->size.width - 2 * WALL_GAP;
    const int32_t along = length / 2 + (slack > 0 ? slack * random_between(job->random, -2, 2) / 4 : 0);
    prop->degrees = degrees_along((Point){to.x - from.x, to.y - from.y});
    prop->centre = point_in_frame(from, prop->degrees, (Point){along, 0});
    if (!shape_contains(shape, point_in_frame(prop->centre, prop->degrees, (Point){0, 2 * WALL_GAP})))
        prop->degrees += 180;
}

static bool pose_by_wall(Job *job, Prop *prop)
{
    const Shape *shape = any_shape(job);
    if (!shape)
        return false;
    pose_on_outline(job, shape, prop);
    prop->centre = point_in_frame(prop->centre, prop->degrees, (Point){0, prop->size.height / 2 + WALL_GAP});
    return site_settle_on_wall(&job->site, prop, 3 * WALL_GAP);
}

static bool pose_in_a_corner(Job *job, Prop *prop)
{
    const Compass corner = compass_turn(NORTH_EAST, 2 * random_below(job->random, 4));
    if (job->site.area->natural || random_percent(job->random, 20))
        return pose_by_wall(job, prop);
    return job_pose_in_corner(job, compass_step(corner), prop);
}

static bool pose_anywhere(Job *job, Prop *prop)
{
    const Shape *shape = any_shape(job);
    if (!shape)
        return false;
    const int32_t inset =
        MIN(prop->size.width / 2 + WALL_GAP, MIN(shape->bounds.width, shape->bounds.height) / 2);
    prop->centre.x = shape->bounds.x + random_between(job->random, inset, shape->bounds.width - inset);
    prop->centre.y = shape->bounds.y + random_between(job->random, inset, shape->bounds.height - inset);
    prop->degrees =
        prop->size.width == prop->size.height ? job->nave.degrees : 15 * random_below(job->random, 24);
    return true;
}

/* A step or two inside a door, or else in the middle of a square. */
static bool pose_in_the_way(Job *job, Prop *prop)
{
    const GPtrArray *portals = job->site.area->portals;
    if (portals->len && random_percent(job->random, 70)) {
        const Prop lane =
            site_way_in(&job->site, portals->pdata[random_below(job->random, (int32_t)portals->len)]);
        const int32_t ahead = lane.size.height / 2 + 70 + SQUARE * random_below(job->random, 2);
        prop->centre = point_in_frame(lane.centre, lane.degrees, (Point){0, ahead});
    } else if (pose_anywhere(job, prop)) {
        prop->centre = (Point){floor_divide(prop->centre.x, SQUARE) * SQUARE + HALF_SQUARE,
                               floor_divide(prop->centre.y, SQUARE) * SQUARE + HALF_SQUARE};
    }
    prop->degrees = 0;
    return true;
}

void place_in_a_corner(Job *job)
{
    scatter(job, pose_in_a_corner);
}

void place_by_wall(Job *job)
{
    scatter(job, pose_by_wall);
}

void place_anywhere(Job *job)
{
    scatter(job, pose_anywhere);
}

void place_in_the_way(Job *job)
{
    scatter(job, pose_in_the_way);
}

/* The wall that takes it becomes the head of the room. */
static void place_at_any_head(Job *job)
{
    const Nave nave = job->nave;
    for (int32_t quarters = 0; quarters < 4; quarters++) {
        job->nave = nave_turned(nave, quarters);
        if (job_try(job, place_at_head, job->prop))
            return;
    }
    job->nave = nave;
}

static bool search(Job *job, Rect bounds, int32_t degrees)
{
    Prop prop = job->prop;
    prop.degrees = degrees;
    const Rect box = footprint_of(&prop, WALL_GAP).bounds;
    const Size slack = {bounds.width - box.width, bounds.height - box.height};
    const Size steps = {CLAMP(slack.width / 30, 1, MOST_SEARCH_STEPS),
                        CLAMP(slack.height / 30, 1, MOST_SEARCH_STEPS)};
    for (int32_t y = 0; y <= steps.height && slack.height >= 0; y++) {
        for (int32_t x = 0; x <= steps.width && slack.width >= 0; x++) {
            prop.centre = (Point){bounds.x + box.width / 2 + slack.width * x / steps.width,
                                  bounds.y + box.height / 2 + slack.height * y / steps.height};
            if (job_place(job, prop))
                return true;
        }
    }
    return false;
}

static void place_on_any_floor(Job *job)
{
    const int32_t degrees = job->nave.degrees % 90;
    const bool is_long = job->prop.size.width != job->prop.size.height;
    EACH_VALUE (const Shape, shape, job->site.area->shapes)
        if (shape->role == SHAPE_BODY
            && (search(job, shape->bounds, degrees) || (is_long && search(job, shape->bounds, degrees + 90))))
            return;
}

void place_somehow(Job *job)
{
    static const struct {
        Place *place;
        int32_t percent;
    } resorts[] = {{place_at_any_head, 100},  {place_in_middle, 100},   {place_by_wall, 100},
                   {place_at_any_head, 80},   {place_in_middle, 80},    {place_by_wall, 80},
                   {place_on_any_floor, 100}, {place_on_any_floor, 80}, {place_in_middle, 60},
                   {place_on_any_floor, 60}};
    const Prop prop = job->prop;
    job->most = 1;
    job->site.crowding = true;
    for (size_t i = 0; i < G_N_ELEMENTS(resorts); i++)
        if (job_try(job, resorts[i].place, prop_resized(prop, resorts[i].percent)))
            break;
    job->site.crowding = false;
}
