#include "layout/ruin/damage.h"

#include "layout/caves/erode.h"
#include "layout/caves/floor.h"
#include "layout/caves/lobes.h"
#include "model/area.h"
#include "model/graph.h"

enum {
    PLACES_TRIED = 8,
    LEAST_BITE = 70,
    BITE_SPACING = 70,
    RADIUS_STEP = 20,
    DOOR_MARGIN = 30,
    LONGEST_TUNNEL = 13 * SQUARE,
    TUNNEL_RADIUS = 85,
    BREACH_STEPS = 6, /* from each end of a tunnel, where it may touch its room */
    LEAST_CAVE_RADIUS = 130,
    CAVE_BEHIND_PERCENT = 80,
    FALL_AISLE = 80,
    SHARD = 38,
    SHARD_DEPTH = 20,
    RUBBLE_RADIUS = 48,
};

static GArray *disc_array_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Disc));
}

static bool spares_doors(const Area *room, const Disc *disc)
{
    return !floor_is_by_door(room, &(Disc){disc->centre, .radius = disc->radius + DOOR_MARGIN});
}

/* Whether it bounds floor, not an island of rock. */
static bool is_outer_wall(const Shape *wall)
{
    int64_t twice_area = 0;
    for (uint32_t i = 0; i < wall->point_count; i++) {
        const Point next = wall->points[(i + 1) % wall->point_count];
        twice_area += (int64_t)wall->points[i].x * next.y - (int64_t)next.x * wall->points[i].y;
    }
    return twice_area > 0;
}

/* The worn outline round the first disc, and whatever is joined to it. It has no points if there is none. */
static Shape worn_outline(Bedrock *bedrock, const GArray *discs)
{
    g_autoptr(GArray) walls = erode(discs, random_next(&bedrock->random));
    EACH_VALUE (const Shape, wall, walls)
        if (is_outer_wall(wall) && shape_contains(wall, g_array_index(discs, Disc, 0).centre))
            return shape_copy(wall);
    return (Shape){0};
}

/* Fallen stone leaves a sharper edge than water does. */
static Shape shattered(Shape smooth, Random *random)
{
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Point));
    Point last = smooth.points[0];
    for (uint32_t i = 0; i < smooth.point_count; i++) {
        const Point here = smooth.points[i];
        if (point_distance(last, here) < SHARD || point_distance(here, smooth.points[0]) < SHARD / 2)
            continue;
        const int32_t depth = random_between(random, 0, SHARD_DEPTH);
        const Point corner = point_add(here, offset_right(last, here, corners->len % 2 ? depth : -depth / 2));
        g_array_append_val(corners, corner);
        last = here;
    }
    if (corners->len < 3)
        return smooth;
    shape_clear(&smooth);
    return shape_polygon((const Point *)corners->data, corners->len);
}

/* Leaves rubble inside the room, near a break in its wall. */
static void mark_broken(Area *room, Point breach)
{
    const Point heart = area_heart(room);
    room->broken = !room->natural;
    for (int32_t i = 0; i < 3 * PLACES_TRIED; i++) {
        const Point inward =
            point_add(breach, offset_along(breach, heart, i / 3 * DISC_STEP / 2 + DISC_STEP));
        const Disc heap = {point_add(inward, offset_right(breach, heart, (i % 3 == 2 ? -1 : i % 3) * SQUARE)),
                           .radius = RUBBLE_RADIUS};
        if (point_distance(heap.centre, heart) > SQUARE && floor_is_open(room, &heap)) {
            floor_add_heap(room, PROP_RUBBLE, &heap);
            return;
        }
    }
}

/* Dead ends keep their secrets. Merged floors lose the walls between them, so no room takes two tunnels. */
static bool can_take_tunnel(const Area *room)
{
    EACH (const Portal, portal, room->portals)
        if (portal->merged)
            return false;
    return room->kind == AREA_ROOM && !room->natural && !graph_is_dead_end(room);
}

/* A natural passage of that outline, which opens into each of the rooms at its mouth. */
static void add_hollow(Bedrock *bedrock, Shape outline, Area *const *rooms, const Point *mouths)
{
    Area *hollow = dungeon_add_area(bedrock->site->dungeon, bedrock->site->level, NO_ID, AREA_PASSAGE);
    hollow->natural = true;
    bedrock_add_floor(bedrock, hollow, outline);
    for (int32_t end = 0; end < 2 && rooms[end]; end++) {
        const Portal mouth = {
            .areas = {rooms[end]->id, hollow->id},
            .ends = {point_add(mouths[end], offset_right(mouths[0], mouths[1], -HALF_SQUARE)),
                     point_add(mouths[end], offset_right(mouths[0], mouths[1], HALF_SQUARE))},
            .merged = true,
        };
        dungeon_add_portal(bedrock->site->dungeon, mouth);
        mark_broken(rooms[end], mouths[end]);
    }
}

static bool are_clear(const Bedrock *bedrock, const GArray *discs, const Area *room)
{
    EACH_VALUE (const Disc, disc, discs)
        if (!bedrock_is_clear(bedrock, disc, room, NULL) || !spares_doors(room, disc))
            return false;
    return true;
}

/* The largest that fits out beyond a bite in the wall, and a neck to it. */
static void add_cave(Bedrock *bedrock, Area *room, Disc bite, int32_t degrees, int32_t largest)
{
    g_autoptr(GArray) discs = disc_array_new();
    for (int32_t radius = largest; radius >= LEAST_CAVE_RADIUS && !discs->len; radius -= RADIUS_STEP) {
        Lobes lobes = lobes_roll(&bedrock->random, radius, degrees + 90);
        lobes_move_to(&lobes, point_toward(bite.centre, degrees, radius + bite.radius + SQUARE));
        if (!bedrock_is_clear(bedrock, lobes.discs, NULL, NULL))
            continue;
        discs_wind(discs, (Disc){bite.centre, .radius = MIN(radius, bite.radius) * 3 / 4},
                   lobes.discs->centre, 0, &bedrock->random);
        for (uint32_t i = 0; i < lobes.count; i++)
            if (bedrock_is_clear(bedrock, &lobes.discs[i], NULL, NULL))
                g_array_append_val(discs, lobes.discs[i]);
    }
    const Shape outline =
        discs->len && are_clear(bedrock, discs, room) ? worn_outline(bedrock, discs) : (Shape){0};
    if (outline.points)
        add_hollow(bedrock, outline, (Area *[]){room, NULL},
                   (Point[]){bite.centre, point_toward(bite.centre, degrees, SQUARE)});
}

static bool add_bite(Bedrock *bedrock, const Area *room, Point wall, GArray *discs)
{
    for (Disc bite = {wall, .radius = random_between(&bedrock->random, 110, 190)}; bite.radius >= LEAST_BITE;
         bite.radius -= RADIUS_STEP) {
        if (spares_doors(room, &bite) && bedrock_is_clear(bedrock, &bite, room, NULL)) {
            g_array_append_val(discs, bite);
            return true;
        }
    }
    return false;
}

/* Bites along the wall to both sides of an angle, until something is in the way. */
static void crumble(Bedrock *bedrock, const Area *room, Point heart, int32_t degrees, int32_t most_bites,
                    GArray *discs)
{
    if (!add_bite(bedrock, room, wall_toward(room, heart, degrees), discs))
        return;
    for (int32_t turn = -1; turn <= 1; turn += 2) {
        Point last = g_array_index(discs, Disc, 0).centre;
        int32_t angle = degrees;
        for (int32_t i = 0; i < most_bites / 2; i++) {
            angle += turn * MAX(1, 57 * BITE_SPACING / MAX(point_distance(heart, last), SQUARE));
            const Point wall = wall_toward(room, heart, angle);
            if (point_distance(wall, last) > 3 * BITE_SPACING || !add_bite(bedrock, room, wall, discs))
                break;
            last = wall;
        }
    }
}

bool damage_by_cave(Bedrock *bedrock, Area *room, int32_t severity_percent)
{
    const Point heart = area_heart(room);
    const int32_t most_bites = random_between(&bedrock->random, 3, 6 + severity_percent / 10);
    g_autoptr(GArray) best = disc_array_new();
    int32_t heading = 0;
    for (int32_t i = 0; i < PLACES_TRIED && (int32_t)best->len < most_bites - 1; i++) {
        g_autoptr(GArray) discs = disc_array_new();
        const int32_t degrees = random_below(&bedrock->random, 360);
        crumble(bedrock, room, heart, degrees, most_bites, discs);
        if (discs->len > best->len) {
            g_array_append_vals(g_array_set_size(best, 0), discs->data, discs->len);
            heading = degrees;
        }
    }
    const Shape outline = best->len >= 2 ? worn_outline(bedrock, best) : (Shape){0};
    if (!outline.points)
        return false;
    const Disc first = g_array_index(best, Disc, 0);
    mark_broken(room, first.centre);
    bedrock_add_floor(bedrock, room, shattered(outline, &bedrock->random));
    if (can_take_tunnel(room) && random_percent(&bedrock->random, CAVE_BEHIND_PERCENT))
        add_cave(bedrock, room, first, heading, 2 * SQUARE + severity_percent);
    return true;
}

/* Rooms that touch would lose the wall that they share. */
static bool may_join(const Area *room, const Area *other)
{
    return can_take_tunnel(other) && !rect_overlaps(rect_grown(area_bounds(room), 1), area_bounds(other));
}

static bool is_tunnel_clear(const Bedrock *bedrock, const GArray *discs, Area *const *rooms)
{
    EACH_VALUE (const Disc, disc, discs)
        if (!bedrock_is_clear(bedrock, disc, disc_index < BREACH_STEPS ? rooms[0] : NULL,
                              discs->len - disc_index <= BREACH_STEPS ? rooms[1] : NULL)
            || !spares_doors(rooms[0], disc) || !spares_doors(rooms[1], disc))
            return false;
    return true;
}

/* Widens the middle into a cave, as far as there is rock for it. */
static void swell(Bedrock *bedrock, GArray *discs)
{
    Lobes lobes = lobes_roll(&bedrock->random,
                             random_between(&bedrock->random, LEAST_CAVE_RADIUS, 2 * LEAST_CAVE_RADIUS), 0);
    lobes_move_to(&lobes, g_array_index(discs, Disc, discs->len / 2).centre);
    for (uint32_t i = 0; i < lobes.count && bedrock_is_clear(bedrock, &lobes.discs[i], NULL, NULL); i++)
        g_array_append_val(discs, lobes.discs[i]);
}

static bool dig_tunnel(Bedrock *bedrock, Area *const *rooms, const Point *mouths)
{
    g_autoptr(GArray) discs = disc_array_new();
    discs_wind(discs,
               (Disc){mouths[0], .radius = random_between(&bedrock->random, LEAST_BITE - 10, TUNNEL_RADIUS)},
               mouths[1], 100, &bedrock->random);
    if (!is_tunnel_clear(bedrock, discs, rooms))
        return false;
    swell(bedrock, discs);
    const Shape outline = worn_outline(bedrock, discs);
    if (!outline.points)
        return false;
    add_hollow(bedrock, outline, rooms, mouths);
    return true;
}

bool damage_by_tunnel(Bedrock *bedrock, Area *room)
{
    const Point heart = area_heart(room);
    for (int32_t i = 0; i < 3 * PLACES_TRIED && can_take_tunnel(room); i++) {
        const int32_t degrees = random_below(&bedrock->random, 360);
        const Point wall = wall_toward(room, heart, degrees);
        Point mouths[] = {point_toward(wall, degrees, -DISC_STEP / 2), wall};
        Area *rooms[] = {room, NULL};
        for (int32_t distance = SQUARE; distance < LONGEST_TUNNEL && !rooms[1]; distance += DISC_STEP) {
            rooms[1] = bedrock_area_at(bedrock, point_toward(wall, degrees, distance));
            mouths[1] = point_toward(wall, degrees, distance + DISC_STEP / 2);
        }
        if (rooms[1] && may_join(room, rooms[1]) && area_contains(rooms[1], mouths[1])
            && dig_tunnel(bedrock, rooms, mouths))
            return true;
    }
    return false;
}

/* Whether one unbroken arc of floor runs round the disc, so that it can cut no part of the room off. */
static bool has_way_past(const Area *room, const Disc *disc)
{
    for (int32_t reach = disc->radius; reach <= disc->radius + FALL_AISLE; reach += FALL_AISLE) {
        int32_t changes = 0;
        for (int32_t degrees = 0; degrees < 360; degrees += 10)
            changes += area_contains(room, point_toward(disc->centre, degrees, reach))
                       != area_contains(room, point_toward(disc->centre, degrees + 10, reach));
        if (changes != 2)
            return false;
    }
    return true;
}

bool damage_by_fall(Bedrock *bedrock, Area *room)
{
    const Rect bounds = area_body_bounds(room);
    const Point heart = area_heart(room);
    const int32_t radius = MIN(MIN(bounds.width, bounds.height) * 2 / 5, 9 * SQUARE / 4);
    for (int32_t i = 0; i < PLACES_TRIED && radius >= SQUARE; i++) {
        const int32_t degrees = 45 + 90 * random_below(&bedrock->random, 4);
        const Disc fall = {wall_toward(room, heart, degrees), .radius = radius};
        if (floor_is_taken(room, &fall) || !spares_doors(room, &fall)
            || point_distance(heart, fall.centre) < radius + HALF_SQUARE || !has_way_past(room, &fall))
            continue;
        area_add_shape(room, shattered(disc_blob(&fall, &bedrock->random), &bedrock->random), SHAPE_ROCK);
        mark_broken(room, wall_toward(room, heart, degrees));
        return true;
    }
    return false;
}

static bool has_chasm(const Area *area)
{
    EACH_VALUE (const Terrain, terrain, area->terrain)
        if (terrain->kind == TERRAIN_CHASM)
            return true;
    return false;
}

/* The areas that water spreads to from `room`. None if it would come to a chasm, and so drain away. */
static GPtrArray *areas_under(const Dungeon *dungeon, const Area *room, const Shape *water)
{
    GPtrArray *flooded = g_ptr_array_new();
    g_ptr_array_add(flooded, (Area *)room);
    EACH (const Area, area, flooded) {
        if (has_chasm(area)) {
            g_ptr_array_set_size(flooded, 0);
            break;
        }
        for (uint32_t i = 0; i < area->portals->len; i++) {
            const Way way = area_way(dungeon, area, i);
            const bool is_wet = shape_contains(water, way.portal->ends[0])
                                || shape_contains(water, way.portal->ends[1])
                                || shape_contains(water, portal_centre(way.portal));
            if (way.to && is_wet && !g_ptr_array_find(flooded, way.to, NULL))
                g_ptr_array_add(flooded, way.to);
        }
    }
    return flooded;
}

void damage_by_flood(Bedrock *bedrock, const Area *room, int32_t severity_percent)
{
    const int32_t radius = random_between(&bedrock->random, 3 * SQUARE, 4 * SQUARE + 2 * severity_percent);
    Lobes lobes = lobes_roll(&bedrock->random, radius, random_below(&bedrock->random, 180));
    lobes_move_to(&lobes, area_heart(room));
    g_autoptr(GArray) discs = g_array_append_vals(disc_array_new(), lobes.discs, lobes.count);
    Shape water = worn_outline(bedrock, discs);
    if (!water.points)
        return;
    g_autoptr(GPtrArray) flooded = areas_under(bedrock->site->dungeon, room, &water);
    EACH (Area, area, flooded)
        floor_add_terrain(area, TERRAIN_WATER, shape_copy(&water));
    shape_clear(&water);
}
