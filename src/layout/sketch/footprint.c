#include "layout/sketch/footprint.h"

enum { PROBE = 3, INSET_STEP = 5, ROOT_HALF_PERCENT = 71 };

Point box_doorstep(Rect box, Compass side, int32_t offset)
{
    if (side_runs_east(side))
        return (Point){box.x + offset, side == NORTH ? box.y - 1 : box.y + box.height};
    return (Point){side == WEST ? box.x - 1 : box.x + box.width, box.y + offset};
}

/* Whether a straight wall runs along the box's side for all of that square. The first shape has them all. */
static bool has_wall_at(const Shape *body, Rect box, Compass side, int32_t offset)
{
    const Point step = box_doorstep(box, side, offset);
    const Point middle = {step.x * SQUARE + HALF_SQUARE, step.y * SQUARE + HALF_SQUARE};
    const Point inside = point_moved(middle, side, -HALF_SQUARE - PROBE);
    return shape_contains(body, point_moved(inside, compass_turn(side, 2), HALF_SQUARE - PROBE))
           && shape_contains(body, point_moved(inside, compass_turn(side, -2), HALF_SQUARE - PROBE));
}

static bool has_middle_door_only(const Footprint *footprint, Compass side)
{
    return footprint_is_curved(footprint, side) || box_side_length(footprint->box, side) < 3;
}

static uint32_t door_sites_of(const Footprint *footprint, const Shape *body, Compass side)
{
    const int32_t length = box_side_length(footprint->box, side);
    if (footprint_is_closed(footprint, side))
        return 0;
    if (has_middle_door_only(footprint, side))
        return 1U << (length / 2);
    uint32_t wall = 0;
    for (int32_t offset = 0; offset < length; offset++)
        wall |= (uint32_t)has_wall_at(body, footprint->box, side, offset) << offset;
    /* Away from a wall's ends, or in a wall of just one square, such as the back of a niche. */
    return (wall & wall << 1 & wall >> 1) | (wall & ~(wall << 1) & ~(wall >> 1));
}

static uint32_t mirrored(uint32_t sites, int32_t length)
{
    uint32_t image = 0;
    for (int32_t offset = 0; offset < length; offset++)
        image = image << 1 | (sites >> offset & 1);
    return image;
}

Footprint footprint_turned(const Footprint *footprint)
{
    Footprint turned = *footprint;
    turned.back = compass_turn(footprint->back, 2);
    turned.box = (Rect){0, 0, footprint->box.height, footprint->box.width};
    /* Sites count from the west or north, so those of the east and west sides end up counted backward. */
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2) {
        const uint32_t sites = footprint->door_sites[side / 2];
        turned.door_sites[compass_turn(side, 2) / 2] =
            side_runs_east(side) || has_middle_door_only(footprint, side)
                ? sites
                : mirrored(sites, footprint->box.height);
    }
    return turned;
}

Footprint footprint_new(Form form, Size size, Compass back)
{
    Footprint footprint = {.form = form, .size = size, .back = back};
    if (is_diagonal(back)) {
        const int32_t side = ((size.width + size.height) * ROOT_HALF_PERCENT + 99) / 100 | 1;
        footprint.box = (Rect){0, 0, side, side};
        return footprint;
    }
    footprint.box =
        side_runs_east(back) ? (Rect){0, 0, size.width, size.height} : (Rect){0, 0, size.height, size.width};
    g_autoptr(GArray) shapes = shape_array_new();
    footprint_shapes(&footprint, shapes);
    for (int32_t side = 0; side < SIDES; side++)
        footprint.door_sites[side] =
            door_sites_of(&footprint, &g_array_index(shapes, Shape, 0), (Compass)(2 * side));
    return footprint;
}

int32_t footprint_middle_door(const Footprint *footprint, Compass side)
{
    const int32_t middle = box_side_length(footprint->box, side) / 2;
    for (int32_t i = 0; i <= 2 * middle; i++) {
        const int32_t offset = middle + (i % 2 ? -(i + 1) / 2 : i / 2);
        if (footprint_takes_door(footprint, side, offset))
            return offset;
    }
    return middle;
}

bool footprint_move_to_face(Footprint *footprint, Compass side, Point doorstep, int32_t gap)
{
    const Compass front = compass_opposite(side);
    const int32_t offset = footprint_middle_door(footprint, front);
    const Point own = box_doorstep(footprint->box, front, offset);
    const Point wanted = point_moved(doorstep, side, gap - 1);
    footprint->box.x += wanted.x - own.x;
    footprint->box.y += wanted.y - own.y;
    return footprint_takes_door(footprint, front, offset);
}

bool footprint_comes_near(const Footprint *footprint, Point square, int32_t margin)
{
    const Point middle = rect_centre(footprint->box);
    const Point offset =
        point_rotated((Point){(square.x - middle.x) * SQUARE, (square.y - middle.y) * SQUARE},
                      -45 * (int32_t)footprint->back);
    const int32_t reach = margin + SQUARE * ROOT_HALF_PERCENT / 100;
    return ABS(offset.x) < footprint->size.width * HALF_SQUARE + reach
           && ABS(offset.y) < footprint->size.height * HALF_SQUARE + reach;
}

static bool any_contains(const GArray *shapes, Point point)
{
    EACH_VALUE (const Shape, shape, shapes)
        if (shape_contains(shape, point))
            return true;
    return false;
}

Point footprint_corner(const Footprint *footprint, Compass corner)
{
    g_autoptr(GArray) shapes = shape_array_new();
    footprint_shapes(footprint, shapes);
    const Rect box = rect_scaled(footprint->box, SQUARE);
    const Point step = compass_step(corner);
    Point wall = {box.x + (step.x > 0) * box.width, box.y + (step.y > 0) * box.height};
    for (int32_t inset = 0; inset < box.width && !any_contains(shapes, point_moved(wall, corner, -PROBE));
         inset += INSET_STEP)
        wall = point_moved(wall, corner, -INSET_STEP);
    return wall;
}
