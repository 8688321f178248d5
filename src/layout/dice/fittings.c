#include "layout/dice/fittings.h"

#include "model/area.h"

enum { BANK_POINTS_A_SQUARE = 4, MOST_BANK_POINTS = 48, LEDGE_DEPTH = 40, BRIDGE_WIDTH = 50 };

/* A block's measures as one walks through it, in hundredths of a square. */
typedef struct {
    Block *block;
    Point centre;
    Compass ahead;
    int32_t width, length;
} Frame;

static Frame frame_of(Block *block, Compass ahead)
{
    return (Frame){block, rect_centre(rect_scaled(block->box, SQUARE)), ahead,
                   block_side(block, ahead).width * SQUARE,
                   block_side(block, compass_turn(ahead, 2)).width * SQUARE};
}

static Point frame_point(const Frame *frame, int32_t right, int32_t ahead)
{
    return point_moved(point_moved(frame->centre, frame->ahead, ahead), compass_turn(frame->ahead, 2), right);
}

/* A size of nothing is the usual one. */
static void add_prop(const Frame *frame, PropKind kind, Point centre, int32_t eighths, Size size)
{
    Prop prop = prop_facing(kind, centre, compass_turn(frame->ahead, eighths));
    prop.size = size.width ? size : prop.size;
    prop.built_in = true;
    g_array_append_val(frame->block->area->props, prop);
}

static void add_terrain(Area *area, TerrainKind kind, Shape shape)
{
    const Terrain terrain = {kind, shape, true};
    g_array_append_val(area->terrain, terrain);
}

static void add_passage_columns(const Frame *frame)
{
    const Fittings *fittings = &frame->block->fittings;
    const int32_t rows = fittings->column_rows;
    if (frame->width < MAX(rows + 1, 3) * SQUARE || frame->length != SQUARE)
        return;
    for (int32_t row = 0; row < rows; row++)
        add_prop(frame, PROP_COLUMN,
                 frame_point(frame, (2 * row + 1 - rows) * (frame->width / 2 - SQUARE), 0), 0, (Size){0});
    for (int32_t hand = -1; hand <= 1 && fittings->gallery && g_slist_length(frame->block->joints) == 2;
         hand += 2)
        add_prop(frame, PROP_LEDGE, frame_point(frame, hand * (frame->width - LEDGE_DEPTH) / 2, 0), -2 * hand,
                 (Size){SQUARE, LEDGE_DEPTH});
}

/* One row down the long axis. */
static void add_room_columns(Block *room)
{
    const Frame frame = frame_of(room, room->box.width > room->box.height ? EAST : SOUTH);
    for (int32_t along = SQUARE; along < frame.length && frame.width > SQUARE; along += SQUARE)
        add_prop(&frame, PROP_COLUMN, frame_point(&frame, 0, along - frame.length / 2), 0, (Size){0});
}

static int32_t wobble(Point at, int32_t most)
{
    return (int32_t)(hash_mix(hash_mix(0, (uint32_t)at.x), (uint32_t)at.y) % (uint32_t)(2 * most + 1)) - most;
}

/* It runs on into the rock at both ends. A chasm's banks are jagged, and close in where it can be jumped. */
static Shape crossing_shape(const Frame *frame)
{
    const Fittings *fittings = &frame->block->fittings;
    const int32_t count = MIN(frame->width / SQUARE * BANK_POINTS_A_SQUARE + 3, MOST_BANK_POINTS);
    const int32_t pitch = frame->width / (count - 3);
    Point corners[2 * MOST_BANK_POINTS];
    for (int32_t i = 0; i < count; i++) {
        const int32_t right = (i - 1) * pitch - frame->width / 2;
        const int32_t pinch = fittings->ford == FORD_JUMP ? MAX(0, HALF_SQUARE - ABS(right) * 2 / 3) : 0;
        const int32_t half = frame->length * 2 / 5 - pinch;
        const int32_t most = fittings->fixture == FIXTURE_CHASM ? 13 : 4;
        const int32_t drift = wobble(frame->centre, 12) * right / frame->width;
        corners[i] = frame_point(frame, right, drift + half + wobble(frame_point(frame, right, 1), most));
        corners[2 * count - 1 - i] =
            frame_point(frame, right, drift - half + wobble(frame_point(frame, right, -1), most));
    }
    return shape_polygon(corners, 2 * (uint32_t)count);
}

static void add_crossing(const Frame *frame)
{
    const Fittings *fittings = &frame->block->fittings;
    add_terrain(frame->block->area, fittings->fixture == FIXTURE_CHASM ? TERRAIN_CHASM : TERRAIN_WATER,
                crossing_shape(frame));
    if (fittings->ford == FORD_BRIDGE) {
        const int32_t width = frame->width > SQUARE ? SQUARE * 4 / 5 : BRIDGE_WIDTH;
        add_prop(frame, PROP_BRIDGE, frame->centre, 0, (Size){width, frame->length + 20});
    } else if (fittings->ford == FORD_NEAR_BOAT || fittings->ford == FORD_FAR_BOAT) {
        const int32_t ahead = frame->length / 5 * (fittings->ford == FORD_FAR_BOAT ? 1 : -1);
        add_prop(frame, PROP_BOAT, frame_point(frame, 0, ahead), 0, (Size){45, 100});
    }
}

/* In a cave, the cave's own outline made smaller. */
static void add_water(Block *room, int32_t percent)
{
    const Shape *body = &g_array_index(room->area->shapes, Shape, 0);
    const Point centre = rect_centre(rect_scaled(room->box, SQUARE));
    if (body->kind != SHAPE_POLYGON) {
        const int32_t radius = MIN(body->bounds.width, body->bounds.height) * percent / 200;
        add_terrain(room->area, TERRAIN_WATER,
                    shape_ellipse(rect_grown((Rect){centre.x, centre.y, 0, 0}, radius)));
        return;
    }
    Point *corners = g_new(Point, body->point_count);
    for (uint32_t i = 0; i < body->point_count; i++)
        corners[i] = (Point){centre.x + (body->points[i].x - centre.x) * percent / 100,
                             centre.y + (body->points[i].y - centre.y) * percent / 100};
    add_terrain(room->area, TERRAIN_WATER, shape_polygon(corners, body->point_count));
    g_free(corners);
}

static void add_fixture(const Frame *frame)
{
    switch (frame->block->fittings.fixture) {
    case FIXTURE_NONE:
        break;
    case FIXTURE_ENTRANCE_STAIRS:
        add_prop(frame, PROP_STAIRS, frame->centre, 0, (Size){frame->width, frame->length});
        break;
    case FIXTURE_WELL:
        add_prop(frame, PROP_WELL, frame->centre, 0, (Size){80, 80});
        break;
    case FIXTURE_PIT:
        add_prop(frame, PROP_PIT, frame->centre, 0, (Size){80, 80});
        break;
    case FIXTURE_MAGIC_POOL:
        add_prop(frame, PROP_POOL, frame->centre, 0, (Size){120, 120});
        break;
    case FIXTURE_POOL:
        add_water(frame->block, 42);
        break;
    case FIXTURE_LAKE:
        add_water(frame->block, 64);
        break;
    default:
        add_crossing(frame);
    }
}

void fittings_build(Block *block)
{
    if (is_diagonal(block->heading))
        return;
    const Frame frame = frame_of(block, block->heading);
    if (block->kind == BLOCK_PASSAGE)
        add_passage_columns(&frame);
    else if (block->fittings.column_rows)
        add_room_columns(block);
    if (block->kind == BLOCK_PASSAGE || MIN(frame.width, frame.length) >= LEAST_ODD_FORM_SQUARES * SQUARE)
        add_fixture(&frame);
}
