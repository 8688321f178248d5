#include "layout/sketch/finish.h"
#include "model/area.h"

enum {
    PROBE = 3,
    DEEPEST_ROOT = 3 * SQUARE,
    /* A diagonal doorway, measured on each axis. */
    DIAGONAL_HALF_BREADTH = 35,
    DIAGONAL_ROOT = 45,
    LONGEST_FLIGHT = 2 * SQUARE,
};

static Point middle_of(Point square)
{
    return (Point){square.x * SQUARE + HALF_SQUARE, square.y * SQUARE + HALF_SQUARE};
}

/* The point on the route's middle line that is `beyond` the room's box. */
static Point out_from(const RouteEnd *end, int32_t beyond)
{
    return point_moved(middle_of(end->doorstep), end->side, beyond - HALF_SQUARE);
}

static Point aside(const Route *route, Point point, Compass heading, int32_t turn)
{
    return point_moved(point, compass_turn(heading, turn),
                       is_diagonal(heading) ? DIAGONAL_HALF_BREADTH : HALF_SQUARE * (1 + route->flare));
}

/* A door stands in the thickness of the wall, half a square out. A secret one is flush with the room. */
static int32_t threshold_of(const RouteEnd *end)
{
    return end->kind == PORTAL_OPENING || end->secret ? 0 : HALF_SQUARE;
}

/* How far a neck must reach back into a curved room for both its sides to meet the wall. */
static int32_t root_of(const Route *route, const RouteEnd *end, const Room *room)
{
    if (!footprint_is_curved(&room->footprint, end->side))
        return 0;
    int32_t root = -HALF_SQUARE;
    while (root > -DEEPEST_ROOT
           && !area_contains(room->area, aside(route, out_from(end, root + PROBE), end->side, 2)))
        root -= HALF_SQUARE;
    return root;
}

static Area *add_neck(const Sketch *sketch, const Route *route, const RouteEnd *end, int32_t threshold)
{
    const Room *room = sketch_room(sketch, end->room);
    const int32_t root = root_of(route, end, room);
    if (threshold > root) {
        const Rect neck = rect_between(aside(route, out_from(end, root), end->side, -2),
                                       aside(route, out_from(end, threshold), end->side, 2));
        area_add_shape(room->area, shape_rect(neck), SHAPE_NECK);
    }
    return room->area;
}

static Portal *add_portal(const Sketch *sketch, const Route *route, const RouteEnd *end, Point centre,
                          const Area *near, const Area *far)
{
    const Portal portal = {
        .areas = {near->id, far ? far->id : NO_ID},
        .ends = {aside(route, centre, end->side, -2), aside(route, centre, end->side, 2)},
        .kind = end->kind,
        .secret = end->secret,
    };
    return dungeon_add_portal(sketch->site->dungeon, portal);
}

static void build_doorway(const Sketch *sketch, const Route *route)
{
    const int32_t hung = route->ends[1].kind != PORTAL_OPENING;
    const int32_t threshold = route_length(route) * HALF_SQUARE;
    const Area *near = add_neck(sketch, route, &route->ends[hung], threshold);
    const Area *far = add_neck(sketch, route, &route->ends[!hung], threshold);
    add_portal(sketch, route, &route->ends[hung], out_from(&route->ends[hung], threshold), near, far);
}

static void build_diagonal(const Sketch *sketch, const Route *route)
{
    const Room *rooms[] = {sketch_room(sketch, route->ends[0].room),
                           sketch_room(sketch, route->ends[1].room)};
    const Point walls[] = {footprint_corner(&rooms[0]->footprint, route->ends[0].side),
                           footprint_corner(&rooms[1]->footprint, route->ends[1].side)};
    const Point centre = point_moved(walls[0], route->ends[0].side, ABS(walls[1].x - walls[0].x) / 2);
    for (int32_t end = 0; end < 2; end++) {
        const Compass side = route->ends[end].side;
        const Point root = point_moved(walls[end], side, -DIAGONAL_ROOT);
        const Point corners[] = {aside(route, root, side, -2), aside(route, centre, side, -2),
                                 aside(route, centre, side, 2), aside(route, root, side, 2)};
        area_add_shape(rooms[end]->area, shape_polygon(corners, G_N_ELEMENTS(corners)), SHAPE_NECK);
    }
    const int32_t hung = route->ends[1].kind != PORTAL_OPENING;
    add_portal(sketch, route, &route->ends[hung], centre, rooms[hung]->area, rooms[!hung]->area);
}

static Shape corridor_shape(const Route *route)
{
    const RouteEnd *first = &route->ends[0];
    const RouteEnd *last = &route->ends[1];
    const Point start = out_from(first, threshold_of(first));
    const Point finish = out_from(last, threshold_of(last));
    if (first->side == compass_opposite(last->side))
        return shape_rect(
            rect_between(aside(route, start, first->side, -2), aside(route, finish, first->side, 2)));

    /* The left of one leg, going out, is the right of the other. */
    const Point bend = middle_of(route->bend);
    const Point corners[] = {
        aside(route, start, first->side, -2),
        aside(route, aside(route, bend, first->side, -2), last->side, 2),
        aside(route, finish, last->side, 2),
        aside(route, finish, last->side, -2),
        aside(route, aside(route, bend, first->side, 2), last->side, -2),
        aside(route, start, first->side, 2),
    };
    return shape_polygon(corners, G_N_ELEMENTS(corners));
}

/* They lead down from the end `top`. */
static void add_steps(const Route *route, const RouteEnd *top, Area *passage)
{
    const int32_t start = top->kind == PORTAL_OPENING ? 0 : SQUARE;
    const int32_t landing = route->ends[top == route->ends].kind == PORTAL_OPENING ? 0 : SQUARE;
    const int32_t run = MIN(route_length(route) * SQUARE - start - landing, LONGEST_FLIGHT);
    Prop stairs = prop_facing(PROP_STAIRS, out_from(top, start + run / 2), top->side);
    stairs.size = (Size){SQUARE * (1 + route->flare), run};
    stairs.built_in = true;
    if (run > 0)
        g_array_append_val(passage->props, stairs);
}

static void build_corridor(const Sketch *sketch, const Route *route)
{
    Dungeon *dungeon = sketch->site->dungeon;
    Area *passage = dungeon_add_area(dungeon, sketch->site->level, NO_ID, AREA_PASSAGE);
    area_add_shape(passage, corridor_shape(route), SHAPE_BODY);
    if (route->has_steps)
        add_steps(route, &route->ends[0], passage);
    for (const RouteEnd *end = route->ends; end < route->ends + 2; end++) {
        const Point centre = out_from(end, threshold_of(end));
        if (end->room != NO_ROOM) {
            add_portal(sketch, route, end, centre, add_neck(sketch, route, end, threshold_of(end)), passage);
            continue;
        }
        add_steps(route, end, passage);
        const Portal *entrance = add_portal(sketch, route, end, centre, passage, NULL);
        if (dungeon->entrance == NO_ID)
            dungeon->entrance = entrance->id;
    }
}

void sketch_build(Sketch *sketch)
{
    EACH_VALUE (Room, room, sketch->rooms) {
        room->area = dungeon_add_area(sketch->site->dungeon, sketch->site->level, NO_ID, AREA_ROOM);
        footprint_shapes(&room->footprint, room->area->shapes);
        room->area->entry.purpose = g_strdup(room->purpose);
    }
    EACH_VALUE (const Route, route, sketch->routes) {
        if (route->removed)
            continue;
        if (is_diagonal(route->ends[0].side))
            build_diagonal(sketch, route);
        else if (route_length(route) <= 1 && route->ends[1].room != NO_ROOM)
            build_doorway(sketch, route);
        else
            build_corridor(sketch, route);
    }
}
