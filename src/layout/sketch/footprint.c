#include "layout/sketch/footprint.h"

enum { MOST_CORNERS = 8 * FOOTPRINT_MOST_SQUARES / 2 + 4, PROBE = 3 };

/* A form is drawn with its back to the north and its corner at the origin, and is then turned into place. */
typedef struct {
    const Footprint *footprint;
    int32_t width, depth;
    GArray *shapes;
} Drafting;

static Point placed(const Drafting *drafting, Point point)
{
    const Point turned[SIDES] = {
        point,
        {drafting->depth - point.y, point.x},
        {drafting->width - point.x, drafting->depth - point.y},
        {point.y, drafting->width - point.x},
    };
    const Footprint *footprint = drafting->footprint;
    const Point at = turned[footprint->back / 2];
    return (Point){footprint->box.x * SQUARE + at.x, footprint->box.y * SQUARE + at.y};
}

static void add_box(const Drafting *drafting, ShapeKind kind, Rect rect)
{
    const Point corner = placed(drafting, (Point){rect.x, rect.y});
    const Point opposite = placed(drafting, (Point){rect.x + rect.width, rect.y + rect.height});
    const Shape shape = {.kind = kind, .bounds = rect_between(corner, opposite)};
    g_array_append_val(drafting->shapes, shape);
}

static void add_polygon(const Drafting *drafting, Point *corners, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        corners[i] = placed(drafting, corners[i]);
    const Shape shape = shape_polygon(corners, count);
    g_array_append_val(drafting->shapes, shape);
}

/* Takes the west half's corners, from back to front. */
static void add_symmetric(const Drafting *drafting, const Point *half, uint32_t count)
{
    Point corners[MOST_CORNERS];
    for (uint32_t i = 0; i < count; i++) {
        corners[i] = half[i];
        corners[2 * count - 1 - i] = (Point){drafting->width - half[i].x, half[i].y};
    }
    add_polygon(drafting, corners, 2 * count);
}

/* What is left on each side of an arm that is 3 or more squares wide. */
static int32_t shoulder(int32_t length)
{
    return MAX(1, length / SQUARE * 3 / 10) * SQUARE;
}

static void draft_rectangle(const Drafting *drafting)
{
    add_box(drafting, SHAPE_RECT, (Rect){0, 0, drafting->width, drafting->depth});
}

static void draft_circle(const Drafting *drafting)
{
    add_box(drafting, SHAPE_ELLIPSE, (Rect){0, 0, drafting->width, drafting->depth});
}

static void draft_octagon(const Drafting *drafting)
{
    const int32_t least = MIN(drafting->width, drafting->depth);
    const int32_t cut =
        least == 5 * SQUARE && drafting->width == drafting->depth ? 3 * HALF_SQUARE : shoulder(least);
    const Point half[] = {{cut, 0}, {0, cut}, {0, drafting->depth - cut}, {cut, drafting->depth}};
    add_symmetric(drafting, half, G_N_ELEMENTS(half));
}

static void draft_ell(const Drafting *drafting)
{
    const int32_t width = drafting->width;
    const int32_t depth = drafting->depth;
    const Point inner = {MAX(3, width / SQUARE / 2) * SQUARE, depth - MAX(3, depth / SQUARE / 2) * SQUARE};
    Point corners[] = {{0, 0}, {inner.x, 0}, inner, {width, inner.y}, {width, depth}, {0, depth}};
    for (size_t i = 0; drafting->footprint->form == FORM_MIRRORED_ELL && i < G_N_ELEMENTS(corners); i++)
        corners[i].x = width - corners[i].x;
    add_polygon(drafting, corners, G_N_ELEMENTS(corners));
}

static void draft_tee(const Drafting *drafting)
{
    const int32_t side = shoulder(drafting->width);
    const Point half[] = {{0, 0}, {0, 3 * SQUARE}, {side, 3 * SQUARE}, {side, drafting->depth}};
    add_symmetric(drafting, half, G_N_ELEMENTS(half));
}

static void draft_cross(const Drafting *drafting)
{
    const int32_t arm = shoulder(drafting->width);
    const int32_t crossing = drafting->width - arm;
    const Point half[] = {{arm, 0},      {arm, arm},      {0, arm},
                          {0, crossing}, {arm, crossing}, {arm, drafting->depth}};
    add_symmetric(drafting, half, G_N_ELEMENTS(half));
}

static void draft_apses(const Drafting *drafting)
{
    const int32_t width = drafting->width;
    const int32_t across = width <= 3 * SQUARE ? width : width - 2 * SQUARE;
    const bool both_ends = drafting->footprint->form == FORM_TWO_APSES;
    /* Between shoulders the straight wall keeps to the grid. */
    const int32_t reach = across == width ? across / 2 : across / 2 / SQUARE * SQUARE;
    const int32_t along = across == width ? across : MIN(across, 2 * reach + HALF_SQUARE);
    add_box(drafting, SHAPE_RECT, (Rect){0, reach, width, drafting->depth - reach * (1 + both_ends)});
    add_box(drafting, SHAPE_ELLIPSE, (Rect){(width - across) / 2, 0, across, along});
    if (both_ends)
        add_box(drafting, SHAPE_ELLIPSE,
                (Rect){(width - across) / 2, drafting->depth - along, across, along});
}

static void draft_bay(const Drafting *drafting)
{
    const int32_t cut = shoulder(drafting->width);
    const Point half[] = {{cut, 0}, {0, cut}, {0, drafting->depth}};
    add_symmetric(drafting, half, G_N_ELEMENTS(half));
}

static void draft_alcove(const Drafting *drafting)
{
    const int32_t side = shoulder(drafting->width);
    const Point half[] = {{side, 0}, {side, SQUARE}, {0, SQUARE}, {0, drafting->depth}};
    add_symmetric(drafting, half, G_N_ELEMENTS(half));
}

static void draft_niches(const Drafting *drafting)
{
    Point half[MOST_CORNERS / 2];
    uint32_t count = 0;
    half[count++] = (Point){SQUARE, 0};
    for (int32_t y = SQUARE; y + SQUARE < drafting->depth; y += 2 * SQUARE) {
        half[count++] = (Point){SQUARE, y};
        half[count++] = (Point){0, y};
        half[count++] = (Point){0, y + SQUARE};
        half[count++] = (Point){SQUARE, y + SQUARE};
    }
    half[count++] = (Point){SQUARE, drafting->depth};
    add_symmetric(drafting, half, count);
}

static void draft_trefoil(const Drafting *drafting)
{
    const int32_t lobe = 3 * SQUARE;
    const int32_t width = drafting->width;
    const int32_t transept = (width - lobe) / 2;
    add_box(drafting, SHAPE_RECT, (Rect){SQUARE, SQUARE, width - 2 * SQUARE, drafting->depth - SQUARE});
    add_box(drafting, SHAPE_ELLIPSE, (Rect){transept, 0, lobe, lobe});
    add_box(drafting, SHAPE_ELLIPSE, (Rect){0, transept, lobe, lobe});
    add_box(drafting, SHAPE_ELLIPSE, (Rect){width - lobe, transept, lobe, lobe});
}

/* Sides, as bits counted clockwise from the back. */
enum { BACK = 1, RIGHT = 2, FRONT = 4, LEFT = 8 };

static const struct {
    void (*draft)(const Drafting *drafting);
    Size least;
    bool odd_width, odd_depth, lengthwise;
    uint32_t curved; /* a door goes only in the middle of these sides */
    uint32_t closed; /* and never in these */
} FORM_RULES[FORMS] = {
    [FORM_RECTANGLE] = {draft_rectangle, {1, 1}},
    [FORM_CIRCLE] = {draft_circle, {3, 3}, .odd_width = true, .curved = BACK | RIGHT | FRONT | LEFT},
    [FORM_OCTAGON] = {draft_octagon, {5, 5}, .odd_width = true},
    [FORM_ELL] = {draft_ell, {5, 5}},
    [FORM_MIRRORED_ELL] = {draft_ell, {5, 5}},
    [FORM_TEE] = {draft_tee, {7, 5}, .odd_width = true},
    [FORM_CROSS] = {draft_cross, {5, 5}, .odd_width = true, .lengthwise = true},
    [FORM_APSE] = {draft_apses, {3, 5}, .odd_width = true, .lengthwise = true, .closed = BACK},
    [FORM_TWO_APSES] = {draft_apses,
                        {3, 7},
                        .odd_width = true,
                        .odd_depth = true,
                        .lengthwise = true,
                        .curved = BACK | FRONT},
    [FORM_BAY] = {draft_bay, {3, 4}, .odd_width = true},
    [FORM_ALCOVE] = {draft_alcove, {5, 4}, .odd_width = true, .closed = BACK},
    [FORM_NICHES] = {draft_niches, {5, 5}, .odd_width = true, .odd_depth = true, .lengthwise = true},
    [FORM_TREFOIL] =
        {draft_trefoil, {7, 7}, .odd_width = true, .lengthwise = true, .closed = BACK | RIGHT | LEFT},
};

bool form_suits(Form form, Size size)
{
    return size.width >= FORM_RULES[form].least.width && size.height >= FORM_RULES[form].least.height
           && (size.width % 2 || !FORM_RULES[form].odd_width)
           && (size.height % 2 || !FORM_RULES[form].odd_depth)
           && (size.height >= size.width || !FORM_RULES[form].lengthwise)
           && (form != FORM_CIRCLE || size.width == size.height);
}

void footprint_shapes(const Footprint *footprint, GArray *shapes)
{
    const Drafting drafting = {footprint, footprint->size.width * SQUARE, footprint->size.height * SQUARE,
                               shapes};
    FORM_RULES[footprint->form].draft(&drafting);
}

static uint32_t side_bit(const Footprint *footprint, Compass side)
{
    return 1U << (compass_turn(side, -(int32_t)footprint->back) / 2);
}

bool footprint_is_curved(const Footprint *footprint, Compass side)
{
    return FORM_RULES[footprint->form].curved & side_bit(footprint, side);
}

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

static uint32_t door_sites_of(const Footprint *footprint, const Shape *body, Compass side)
{
    const int32_t length = box_side_length(footprint->box, side);
    if (FORM_RULES[footprint->form].closed & side_bit(footprint, side))
        return 0;
    if (footprint_is_curved(footprint, side) || length < 3)
        return 1U << (length / 2);
    uint32_t wall = 0;
    for (int32_t offset = 0; offset < length; offset++)
        wall |= (uint32_t)has_wall_at(body, footprint->box, side, offset) << offset;
    /* Away from a wall's ends, or in a wall of just one square, such as the back of a niche. */
    return (wall & wall << 1 & wall >> 1) | (wall & ~(wall << 1) & ~(wall >> 1));
}

Footprint footprint_new(Form form, Size size, Compass back)
{
    Footprint footprint = {.form = form, .size = size, .back = back};
    footprint.box =
        side_runs_east(back) ? (Rect){0, 0, size.width, size.height} : (Rect){0, 0, size.height, size.width};
    g_autoptr(GArray) shapes = shape_array_new();
    footprint_shapes(&footprint, shapes);
    for (int32_t side = 0; side < SIDES; side++)
        footprint.door_sites[side] =
            door_sites_of(&footprint, &g_array_index(shapes, Shape, 0), (Compass)(2 * side));
    return footprint;
}
