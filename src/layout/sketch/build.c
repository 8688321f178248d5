#include "layout/sketch/finish.h"
#include "model/area.h"

/* How far a neck reaches back into a round room to meet its wall. */
enum { CURVE_OVERLAP = HALF_SQUARE };

static Point middle_of(Point square)
{
    return (Point){square.x * SQUARE + HALF_SQUARE, square.y * SQUARE + HALF_SQUARE};
}

/* The point on the route's middle line that is `beyond` the room's box. */
static Point out_from(const RouteEnd *end, int32_t beyond)
{
    return point_moved(middle_of(end->doorstep), end->side, beyond - HALF_SQUARE);
}

static Point aside(Point point, Compass heading, int32_t turn)
{
    return point_moved(point, compass_turn(heading, turn), HALF_SQUARE);
}

/* A door stands in the thickness of the wall, half a square out. A secret one is flush with the room. */
static int32_t threshold_of(const RouteEnd *end)
{
    return end->kind == PORTAL_OPENING || end->secret ? 0 : HALF_SQUARE;
}

static Area *add_neck(const Sketch *sketch, const RouteEnd *end, int32_t threshold)
{
    const Room *room = sketch_room(sketch, end->room);
    const int32_t root = footprint_is_curved(&room->footprint, end->side) ? -CURVE_OVERLAP : 0;
    if (threshold > root) {
        const Rect neck = rect_between(aside(out_from(end, root), end->side, -2),
                                       aside(out_from(end, threshold), end->side, 2));
        area_add_shape(room->area, shape_rect(neck), SHAPE_NECK);
    }
    return room->area;
}

static Portal *add_portal(const Sketch *sketch, const RouteEnd *end, int32_t threshold, const Area *near,
                          const Area *far)
{
    const Point centre = out_from(end, threshold);
    const Portal portal = {
        .areas = {near->id, far ? far->id : NO_ID},
        .ends = {aside(centre, end->side, -2), aside(centre, end->side, 2)},
        .kind = end->kind,
        .secret = end->secret,
    };
    return dungeon_add_portal(sketch->site->dungeon, portal);
}

static void build_doorway(const Sketch *sketch, const Route *route)
{
    const int32_t hung = route->ends[1].kind != PORTAL_OPENING;
    const Area *near = add_neck(sketch, &route->ends[hung], HALF_SQUARE);
    const Area *far = add_neck(sketch, &route->ends[!hung], HALF_SQUARE);
    add_portal(sketch, &route->ends[hung], HALF_SQUARE, near, far);
}

static Shape corridor_shape(const Route *route)
{
    const RouteEnd *first = &route->ends[0];
    const RouteEnd *last = &route->ends[1];
    const Point start = out_from(first, threshold_of(first));
    const Point finish = out_from(last, threshold_of(last));
    if (first->side == compass_opposite(last->side))
        return shape_rect(rect_between(aside(start, first->side, -2), aside(finish, first->side, 2)));

    /* The left of one leg, going out, is the right of the other. */
    const Point bend = middle_of(route->bend);
    const Point corners[] = {
        aside(start, first->side, -2),
        aside(aside(bend, first->side, -2), last->side, 2),
        aside(finish, last->side, 2),
        aside(finish, last->side, -2),
        aside(aside(bend, first->side, 2), last->side, -2),
        aside(start, first->side, 2),
    };
    return shape_polygon(corners, G_N_ELEMENTS(corners));
}

static void build_entrance(const Sketch *sketch, const Route *route, Area *passage)
{
    const RouteEnd *outer = &route->ends[1];
    const int32_t run = MIN(route_length(route), 2) * SQUARE;
    Prop stairs = prop_facing(PROP_STAIRS, out_from(outer, run / 2), outer->side);
    stairs.size.height = run;
    stairs.built_in = true;
    g_array_append_val(passage->props, stairs);

    const Portal *portal = add_portal(sketch, outer, 0, passage, NULL);
    if (sketch->site->dungeon->entrance == NO_ID)
        sketch->site->dungeon->entrance = portal->id;
}

static void build_corridor(const Sketch *sketch, const Route *route)
{
    Area *passage = dungeon_add_area(sketch->site->dungeon, sketch->site->level, NO_ID, AREA_PASSAGE);
    area_add_shape(passage, corridor_shape(route), SHAPE_BODY);
    for (const RouteEnd *end = route->ends; end < route->ends + 2; end++) {
        if (end->room == NO_ROOM)
            build_entrance(sketch, route, passage);
        else
            add_portal(sketch, end, threshold_of(end), add_neck(sketch, end, threshold_of(end)), passage);
    }
}

void sketch_build(Sketch *sketch)
{
    EACH_VALUE (Room, room, sketch->rooms) {
        room->area = dungeon_add_area(sketch->site->dungeon, sketch->site->level, NO_ID, AREA_ROOM);
        footprint_shapes(&room->footprint, room->area->shapes);
    }
    EACH_VALUE (const Route, route, sketch->routes) {
        if (route->removed)
            continue;
        if (route_length(route) == 1 && route->ends[1].room != NO_ROOM)
            build_doorway(sketch, route);
        else
            build_corridor(sketch, route);
    }
}
