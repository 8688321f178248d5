#include "layout/halls/annex.h"

#include "layout/sketch/route.h"

/* In the model's units. The doorway is measured on one axis. */
enum { SHORTEST_DIAGONAL_DOORWAY = 50, SLANT_CLEARANCE = 40 };

static Point mirror_square(Axis axis, Point square)
{
    return side_runs_east(axis.ahead) ? (Point){2 * axis.square.x - square.x, square.y}
                                      : (Point){square.x, 2 * axis.square.y - square.y};
}

static Compass mirror_way(Axis axis, Compass way)
{
    return compass_turn(axis.ahead, (int32_t)axis.ahead - (int32_t)way);
}

static Rect mirror_box(Axis axis, Rect box)
{
    const Rect image =
        rect_between(mirror_square(axis, (Point){box.x, box.y}),
                     mirror_square(axis, (Point){box.x + box.width - 1, box.y + box.height - 1}));
    return (Rect){image.x, image.y, box.width, box.height};
}

static int32_t twin_of(const Sketch *sketch, Axis axis, int32_t room)
{
    const Footprint *footprint = &sketch_room(sketch, room)->footprint;
    const Rect box = mirror_box(axis, footprint->box);
    const int32_t twin = sketch_room_at(sketch, rect_centre(box));
    const Footprint *found = twin == NO_ROOM ? NULL : &sketch_room(sketch, twin)->footprint;
    const bool matches = found && found->form == footprint->form && rect_encloses(box, found->box)
                         && rect_encloses(found->box, box)
                         && (twin == room || found->back == mirror_way(axis, footprint->back));
    return matches ? twin : NO_ROOM;
}

bool route_mirror(const Sketch *sketch, const Route *route, Route *image)
{
    const Axis axis = sketch_room(sketch, route->ends[0].room)->axis;
    *image = *route;
    image->bend = mirror_square(axis, route->bend);
    image->is_twin = true;
    for (RouteEnd *end = image->ends; end < image->ends + 2; end++) {
        end->room = twin_of(sketch, axis, end->room);
        end->side = mirror_way(axis, end->side);
        end->doorstep = mirror_square(axis, end->doorstep);
    }
    return image->ends[0].room != NO_ROOM && image->ends[1].room != NO_ROOM;
}

static void set_route(Annex *annex, int32_t host, Compass side, Point near, Point far)
{
    annex->route =
        (Route){.ends = {{host, side, .doorstep = near}, {NO_ROOM, compass_opposite(side), .doorstep = far}},
                .bend = far};
}

bool annex_face(Annex *annex, const Sketch *sketch, int32_t host, Compass side, int32_t offset, int32_t gap)
{
    const Footprint *beside = &sketch_room(sketch, host)->footprint;
    if (!footprint_takes_door(beside, side, offset))
        return false;
    if (beside->form != FORM_RECTANGLE || annex->footprint.form != FORM_RECTANGLE)
        gap = MAX(gap, 1);
    const Point doorstep = box_doorstep(beside->box, side, offset);
    set_route(annex, host, side, doorstep, point_moved(doorstep, side, gap - 1));
    return footprint_move_to_face(&annex->footprint, side, doorstep, gap);
}

static bool has_corner_wall(const Footprint *footprint, Compass corner)
{
    if (is_diagonal(footprint->back))
        return corner == footprint->back && footprint->form != FORM_FAN && footprint->form != FORM_APSE;
    switch (footprint->form) {
    case FORM_RECTANGLE:
    case FORM_CIRCLE:
    case FORM_OCTAGON:
    case FORM_DIAMOND:
    case FORM_QUATREFOIL:
    case FORM_PIERS:
    case FORM_STEPPED:
    case FORM_BAY:
    case FORM_FAN:
        return true;
    default:
        return false;
    }
}

static Point square_within(Point wall, Compass corner)
{
    const Point inside = point_moved(wall, corner, -1);
    return (Point){floor_divide(inside.x, SQUARE), floor_divide(inside.y, SQUARE)};
}

bool annex_corner(Annex *annex, const Sketch *sketch, int32_t host, Compass corner)
{
    const Footprint *beside = &sketch_room(sketch, host)->footprint;
    if (!has_corner_wall(beside, corner))
        return false;
    const Compass front = compass_opposite(corner);
    const Point near = footprint_corner(beside, corner);
    const Point own = footprint_corner(&annex->footprint, front);
    /* Both walls lie on diagonals of the grid, so a move by whole squares can bring them into line. */
    Point far = point_moved(near, corner, SHORTEST_DIAGONAL_DOORWAY);
    while ((far.x - own.x) % SQUARE)
        far = point_moved(far, corner, 1);
    annex->footprint.box =
        rect_moved(annex->footprint.box, (Point){(far.x - own.x) / SQUARE, (far.y - own.y) / SQUARE});
    set_route(annex, host, corner, square_within(near, corner), square_within(far, front));
    return true;
}

/* Two plain rooms may share a wall, but a corner only where a third room fills the angle. */
static bool may_touch(const Building *building, const Footprint *footprint, int32_t other)
{
    const Footprint *neighbour = &sketch_room(building->sketch, other)->footprint;
    const Rect box = footprint->box;
    const bool side_by_side =
        rect_overlaps((Rect){box.x - 1, box.y, box.width + 2, box.height}, neighbour->box)
        || rect_overlaps((Rect){box.x, box.y - 1, box.width, box.height + 2}, neighbour->box);
    const Point corner = {neighbour->box.x < box.x ? box.x - 1 : box.x + box.width,
                          neighbour->box.y < box.y ? box.y : box.y + box.height - 1};
    return (side_by_side || sketch_room_at(building->sketch, corner) != NO_ROOM)
           && footprint->form == FORM_RECTANGLE && neighbour->form == FORM_RECTANGLE
           && !is_diagonal(footprint->back) && !is_diagonal(neighbour->back)
           && !rect_overlaps(box, neighbour->box);
}

bool annex_fits(const Building *building, const Annex *annex)
{
    const Footprint *footprint = &annex->footprint;
    const RouteEnd *from = &annex->route.ends[0];
    if (!rect_encloses(building->plot, footprint->box))
        return false;
    if (sketch_fits(building->sketch, footprint->box))
        return true;
    const bool shares_walls = building->order->wing_gaps[0] || route_length(&annex->route) == 0;
    const Rect walled = rect_grown(footprint->box, 1);
    for (int32_t i = 0; i < walled.width * walled.height; i++) {
        const Point square = {walled.x + i % walled.width, walled.y + i / walled.width};
        const int32_t holder = ground_at(&building->sketch->ground, square);
        if (holder == GROUND_ROCK || (is_diagonal(from->side) && holder == from->room + 1)
            || (is_diagonal(footprint->back) && !footprint_comes_near(footprint, square, SLANT_CLEARANCE)))
            continue;
        if (holder < 0 || !shares_walls || !may_touch(building, footprint, holder - 1))
            return false;
    }
    return true;
}

static int32_t add_one(const Building *building, const Annex *annex)
{
    Sketch *sketch = building->sketch;
    if (!annex_fits(building, annex))
        return NO_ROOM;
    Route route = annex->route;
    route.ends[1].room = sketch_add_room(sketch, &annex->footprint);
    if (!route_is_clear(sketch, &route)) {
        sketch_undo_room(sketch);
        return NO_ROOM;
    }
    sketch_add_route(sketch, &route);
    const Room *host = sketch_room(sketch, route.ends[0].room);
    Room *room = sketch_room(sketch, route.ends[1].room);
    room->purpose = annex->purpose;
    room->axis = host->axis;
    room->depth = host->depth + 1;
    return route.ends[1].room;
}

static bool add_twin(const Building *building, const Annex *annex)
{
    const Axis axis = building->axis;
    const Footprint *first = &annex->footprint;
    Annex twin = {.footprint = footprint_new(first->form, first->size, mirror_way(axis, first->back)),
                  annex->purpose};
    twin.footprint.box = mirror_box(axis, first->box);
    /* Only the host is there to be matched yet. */
    Route route = annex->route;
    route.ends[1].room = route.ends[0].room;
    return route_mirror(building->sketch, &route, &twin.route) && add_one(building, &twin) != NO_ROOM;
}

int32_t annex_add(const Building *building, const Annex *annex)
{
    if ((int32_t)building->sketch->rooms->len + building->mirrored >= building->room_limit)
        return NO_ROOM;
    const int32_t room = add_one(building, annex);
    if (room == NO_ROOM || !building->mirrored || add_twin(building, annex))
        return room;
    sketch_undo_room(building->sketch);
    return NO_ROOM;
}
