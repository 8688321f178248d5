#include "layout/sketch/sketch.h"

enum {
    BLOCK_SQUARES = 16,
    MERIT_SNUG = 3,
    MERIT_IN_LINE = 3,
    /* A slanted room may clip the corner of a square by this much without taking it. */
    SLANT_OVERHANG = 15,
};

Sketch sketch_new(Site *site)
{
    const Size grid = site->level->grid;
    return (Sketch){
        .site = site,
        .ground = ground_new(grid),
        .blocks = ground_new((Size){grid.width / BLOCK_SQUARES + 1, grid.height / BLOCK_SQUARES + 1}),
        .rooms = g_array_new(FALSE, FALSE, sizeof(Room)),
        .routes = g_array_new(FALSE, FALSE, sizeof(Route)),
    };
}

void sketch_clear(Sketch *sketch)
{
    ground_clear(&sketch->ground);
    ground_clear(&sketch->blocks);
    g_clear_pointer(&sketch->rooms, g_array_unref);
    g_clear_pointer(&sketch->routes, g_array_unref);
}

bool sketch_fits(const Sketch *sketch, Rect box)
{
    return ground_is_free(&sketch->ground, rect_grown(box, 1));
}

static Point block_of(Rect box)
{
    const Point centre = rect_centre(box);
    return (Point){centre.x / BLOCK_SQUARES, centre.y / BLOCK_SQUARES};
}

static void take_ground(Ground *ground, const Footprint *footprint, int32_t holder)
{
    const Rect box = footprint->box;
    if (!is_diagonal(footprint->back)) {
        ground_replace(ground, box, GROUND_ROCK, holder);
        return;
    }
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            if (footprint_comes_near(footprint, (Point){x, y}, -SLANT_OVERHANG))
                ground_replace(ground, (Rect){x, y, 1, 1}, GROUND_ROCK, holder);
}

int32_t sketch_add_room(Sketch *sketch, const Footprint *footprint)
{
    const int32_t index = (int32_t)sketch->rooms->len;
    const Point block = block_of(footprint->box);
    const Room room = {.footprint = *footprint, .next_in_block = ground_at(&sketch->blocks, block) - 1};
    g_array_append_val(sketch->rooms, room);
    take_ground(&sketch->ground, footprint, index + 1);
    ground_fill(&sketch->blocks, (Rect){block.x, block.y, 1, 1}, index + 1);
    return index;
}

void sketch_undo_room(Sketch *sketch)
{
    const Room *room = sketch_room(sketch, (int32_t)sketch->rooms->len - 1);
    while (room->route_count) {
        sketch_remove_route(sketch, (int32_t)sketch->routes->len - 1);
        g_array_set_size(sketch->routes, sketch->routes->len - 1);
    }
    const Point block = block_of(room->footprint.box);
    ground_replace(&sketch->ground, room->footprint.box, (int32_t)sketch->rooms->len, GROUND_ROCK);
    ground_fill(&sketch->blocks, (Rect){block.x, block.y, 1, 1}, room->next_in_block + 1);
    g_array_set_size(sketch->rooms, sketch->rooms->len - 1);
}

int32_t route_length(const Route *route)
{
    if (is_diagonal(route->ends[0].side))
        return 1;
    if (route_end_ahead(&route->ends[0], route->ends[1].doorstep) < 0)
        return 0;
    const Rect span = rect_between(route->ends[0].doorstep, route->ends[1].doorstep);
    return span.width + span.height + 1;
}

Rect route_leg(const Route *route, int32_t end)
{
    const Rect span = rect_between(route->ends[end].doorstep, route->bend);
    const int32_t beside = (route->flare + 1) / 2;
    const Point spread = side_runs_east(route->ends[end].side) ? (Point){beside, 0} : (Point){0, beside};
    return (Rect){span.x - spread.x, span.y - spread.y, span.width + 1 + 2 * spread.x,
                  span.height + 1 + 2 * spread.y};
}

void sketch_add_route(Sketch *sketch, const Route *route)
{
    const int32_t index = (int32_t)sketch->routes->len;
    g_array_append_vals(sketch->routes, route, 1);
    for (int32_t end = 0; end < 2; end++) {
        ground_replace(&sketch->ground, route_leg(route, end), GROUND_ROCK, -index - 1);
        if (route->ends[end].room != NO_ROOM) {
            Room *room = sketch_room(sketch, route->ends[end].room);
            room->routes[room->route_count++] = index;
        }
    }
}

void sketch_remove_route(Sketch *sketch, int32_t index)
{
    Route *route = sketch_route(sketch, index);
    route->removed = true;
    for (int32_t end = 0; end < 2; end++) {
        ground_replace(&sketch->ground, route_leg(route, end), -index - 1, GROUND_ROCK);
        if (route->ends[end].room == NO_ROOM)
            continue;
        Room *room = sketch_room(sketch, route->ends[end].room);
        int32_t kept = 0;
        for (int32_t i = 0; i < room->route_count; i++)
            if (room->routes[i] != index)
                room->routes[kept++] = room->routes[i];
        room->route_count = kept;
    }
}

int32_t sketch_distance_squared(const Sketch *sketch, int32_t one, int32_t other)
{
    return (int32_t)point_distance_squared(
        rect_centre(rect_scaled(sketch_room(sketch, one)->footprint.box, 2)),
        rect_centre(rect_scaled(sketch_room(sketch, other)->footprint.box, 2)));
}

void sketch_rooms_near(const Sketch *sketch, int32_t room, int32_t reach, GArray *near)
{
    g_array_set_size(near, 0);
    const Point centre = rect_centre(sketch_room(sketch, room)->footprint.box);
    for (int32_t y = (centre.y - reach - 1) / BLOCK_SQUARES; y <= (centre.y + reach + 1) / BLOCK_SQUARES;
         y++) {
        for (int32_t x = (centre.x - reach - 1) / BLOCK_SQUARES; x <= (centre.x + reach + 1) / BLOCK_SQUARES;
             x++) {
            int32_t other = ground_at(&sketch->blocks, (Point){x, y}) - 1;
            for (; other != NO_ROOM; other = sketch_room(sketch, other)->next_in_block)
                if (other != room && sketch_distance_squared(sketch, room, other) <= 4 * reach * reach)
                    g_array_append_val(near, other);
        }
    }
}

int32_t sketch_neighbourliness(const Sketch *sketch, Rect box)
{
    int32_t merit = 0;
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2) {
        int32_t last = GROUND_ROCK;
        for (int32_t offset = 0; offset < box_side_length(box, side); offset++) {
            const int32_t holder =
                ground_at(&sketch->ground, point_moved(box_doorstep(box, side, offset), side, 1));
            if (holder <= 0 || holder == last)
                continue;
            const Rect other = sketch_room(sketch, holder - 1)->footprint.box;
            const int32_t in_line = side_runs_east(side)
                                        ? (other.x == box.x) + (other.x + other.width == box.x + box.width)
                                        : (other.y == box.y) + (other.y + other.height == box.y + box.height);
            merit += MERIT_SNUG + MERIT_IN_LINE * in_line;
            last = holder;
        }
    }
    return merit;
}

int32_t sketch_nearest_room(const Sketch *sketch, Rect squares)
{
    int32_t nearest = NO_ROOM;
    int64_t least = INT64_MAX;
    EACH_VALUE (const Room, room, sketch->rooms) {
        const Point middle = rect_centre(room->footprint.box);
        const Point inside = {CLAMP(middle.x, squares.x, squares.x + squares.width),
                              CLAMP(middle.y, squares.y, squares.y + squares.height)};
        nearest = point_distance_squared(middle, inside) < least ? (int32_t)room_index : nearest;
        least = MIN(least, point_distance_squared(middle, inside));
    }
    return nearest;
}
