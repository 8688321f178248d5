/* How each form of room is drawn. */
#include "layout/sketch/footprint.h"

enum { MOST_CORNERS = 8 * FOOTPRINT_MOST_SQUARES / 2 + 4, ARC_STEP_DEGREES = 6, CROWN = 4 };

/* A form is drawn with its back to the north and its corner at the origin, and is then turned into place. */
typedef struct {
    const Footprint *footprint;
    int32_t width, depth;
    GArray *shapes;
} Drafting;

static Point placed(const Drafting *drafting, Point point)
{
    const Footprint *footprint = drafting->footprint;
    if (is_diagonal(footprint->back)) {
        const Point offset = {point.x - drafting->width / 2, point.y - drafting->depth / 2};
        return point_add(rect_centre(rect_scaled(footprint->box, SQUARE)),
                         point_rotated(offset, 45 * (int32_t)footprint->back));
    }
    const Point turned[SIDES] = {
        point,
        {drafting->depth - point.y, point.x},
        {drafting->width - point.x, drafting->depth - point.y},
        {point.y, drafting->width - point.x},
    };
    const Point at = turned[footprint->back / 2];
    return (Point){footprint->box.x * SQUARE + at.x, footprint->box.y * SQUARE + at.y};
}

static void add_polygon(const Drafting *drafting, Point *corners, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        corners[i] = placed(drafting, corners[i]);
    const Shape shape = shape_polygon(corners, count);
    g_array_append_val(drafting->shapes, shape);
}

/* A Shape's own rectangles and ellipses keep to the grid, so slanted ones become polygons. */
static void add_slanted_box(const Drafting *drafting, ShapeKind kind, Rect rect)
{
    Point corners[MOST_CORNERS] = {{rect.x, rect.y},
                                   {rect.x + rect.width, rect.y},
                                   {rect.x + rect.width, rect.y + rect.height},
                                   {rect.x, rect.y + rect.height}};
    uint32_t count = kind == SHAPE_RECT ? SIDES : 0;
    for (int32_t degrees = 0; kind == SHAPE_ELLIPSE && degrees < 360; degrees += ARC_STEP_DEGREES) {
        const Point offset = {point_rotated((Point){rect.width / 2, 0}, degrees).x,
                              point_rotated((Point){rect.height / 2, 0}, degrees).y};
        corners[count++] = point_add(rect_centre(rect), offset);
    }
    add_polygon(drafting, corners, count);
}

static void add_box(const Drafting *drafting, ShapeKind kind, Rect rect)
{
    if (is_diagonal(drafting->footprint->back)) {
        add_slanted_box(drafting, kind, rect);
        return;
    }
    const Point corner = placed(drafting, (Point){rect.x, rect.y});
    const Point opposite = placed(drafting, (Point){rect.x + rect.width, rect.y + rect.height});
    const Shape shape = {.kind = kind, .bounds = rect_between(corner, opposite)};
    g_array_append_val(drafting->shapes, shape);
}

static void add_rock(const Drafting *drafting, Rect rect)
{
    add_box(drafting, SHAPE_RECT, rect);
    g_array_index(drafting->shapes, Shape, drafting->shapes->len - 1).role = SHAPE_ROCK;
}

/* Writes a quarter circle from `centre` + `radius`, clockwise when `turn` is 1. Returns its count of points.
 */
static uint32_t quarter_circle(Point *points, Point centre, Point radius, int32_t turn)
{
    uint32_t count = 0;
    for (int32_t degrees = 0; degrees <= 90; degrees += ARC_STEP_DEGREES)
        points[count++] = point_add(centre, point_rotated(radius, turn * degrees));
    return count;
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

/* Its points are blunt, to take doors. */
static void draft_diamond(const Drafting *drafting)
{
    const int32_t cut = (drafting->width - SQUARE) / 2;
    const Point half[] = {{cut, 0}, {0, cut}, {0, drafting->depth - cut}, {cut, drafting->depth}};
    add_symmetric(drafting, half, G_N_ELEMENTS(half));
}

static void draft_coffin(const Drafting *drafting)
{
    const int32_t taper = shoulder(drafting->width);
    const Point half[] = {{taper, 0}, {0, 2 * SQUARE}, {0, 3 * SQUARE}, {taper, drafting->depth}};
    add_symmetric(drafting, half, G_N_ELEMENTS(half));
}

static void draft_stepped(const Drafting *drafting)
{
    Point half[10] = {
        {2 * SQUARE, 0}, {2 * SQUARE, SQUARE}, {SQUARE, SQUARE}, {SQUARE, 2 * SQUARE}, {0, 2 * SQUARE}};
    for (size_t i = 0; i < G_N_ELEMENTS(half) / 2; i++)
        half[G_N_ELEMENTS(half) - 1 - i] = (Point){half[i].x, drafting->depth - half[i].y};
    add_symmetric(drafting, half, G_N_ELEMENTS(half));
}

static void draft_quatrefoil(const Drafting *drafting)
{
    const int32_t width = drafting->width;
    const int32_t lobe = (width - SQUARE) / 2;
    add_box(drafting, SHAPE_RECT, rect_grown((Rect){0, 0, width, width}, -(lobe / 2 / SQUARE * SQUARE)));
    for (int32_t edge = 0; edge < width; edge += width - lobe) {
        add_box(drafting, SHAPE_ELLIPSE, (Rect){(width - lobe) / 2, edge, lobe, lobe});
        add_box(drafting, SHAPE_ELLIPSE, (Rect){edge, (width - lobe) / 2, lobe, lobe});
    }
}

static void draft_piers(const Drafting *drafting)
{
    draft_rectangle(drafting);
    for (int32_t y = 2 * SQUARE; y + 2 * SQUARE < drafting->depth;
         y += drafting->depth % (3 * SQUARE) == 2 * SQUARE ? 3 * SQUARE : 2 * SQUARE) {
        add_rock(drafting, (Rect){2 * SQUARE, y, SQUARE, SQUARE});
        add_rock(drafting, (Rect){drafting->width - 3 * SQUARE, y, SQUARE, SQUARE});
    }
}

static void draft_cloister(const Drafting *drafting)
{
    draft_rectangle(drafting);
    add_rock(drafting, rect_grown((Rect){0, 0, drafting->width, drafting->depth}, -2 * SQUARE));
}

static void draft_turrets(const Drafting *drafting)
{
    const int32_t turret = 3 * SQUARE;
    add_box(drafting, SHAPE_RECT, rect_grown((Rect){0, 0, drafting->width, drafting->depth}, -SQUARE));
    for (int32_t corner = 0; corner < SIDES; corner++)
        add_box(drafting, SHAPE_ELLIPSE,
                (Rect){corner % 2 * (drafting->width - turret), corner / 2 * (drafting->depth - turret),
                       turret, turret});
}

static void draft_scallops(const Drafting *drafting)
{
    const int32_t scallop = 2 * SQUARE;
    const int32_t pitch = 3 * SQUARE;
    add_box(drafting, SHAPE_RECT, (Rect){SQUARE, 0, drafting->width - 2 * SQUARE, drafting->depth});
    for (int32_t y = ((drafting->depth - scallop) / 2 - 1) % pitch + 1; y + scallop < drafting->depth;
         y += pitch) {
        add_box(drafting, SHAPE_ELLIPSE, (Rect){0, y, scallop, scallop});
        add_box(drafting, SHAPE_ELLIPSE, (Rect){drafting->width - scallop, y, scallop, scallop});
    }
}

static void draft_fan(const Drafting *drafting)
{
    const int32_t radius = drafting->width / 2;
    Point half[MOST_CORNERS / 2];
    const uint32_t count = quarter_circle(half, (Point){radius, radius}, (Point){0, -radius}, -1);
    half[count] = (Point){0, drafting->depth};
    /* The crown is a short flat, or it would come twice. */
    half[0].x -= CROWN;
    add_symmetric(drafting, half, count + 1);
}

static void draft_fluted(const Drafting *drafting)
{
    const int32_t radius = shoulder(MIN(drafting->width, drafting->depth));
    Point half[MOST_CORNERS / 2];
    uint32_t count = quarter_circle(half, (Point){0, 0}, (Point){radius, 0}, 1);
    count += quarter_circle(half + count, (Point){0, drafting->depth}, (Point){0, -radius}, 1);
    add_symmetric(drafting, half, count);
}

/* Sides, as bits counted clockwise from the back. */
enum { BACK = 1, RIGHT = 2, FRONT = 4, LEFT = 8, ALL_ROUND = BACK | RIGHT | FRONT | LEFT };

static const struct {
    void (*draft)(const Drafting *drafting);
    Size least;
    bool odd_width, odd_depth, lengthwise;
    uint32_t curved; /* a door goes only in the middle of these sides */
    uint32_t closed; /* and never in these */
} FORM_RULES[FORMS] = {
    [FORM_RECTANGLE] = {draft_rectangle, {1, 1}},
    [FORM_CIRCLE] = {draft_circle, {3, 3}, .odd_width = true, .curved = ALL_ROUND},
    [FORM_OCTAGON] = {draft_octagon, {5, 5}, .odd_width = true},
    [FORM_ELL] = {draft_ell, {7, 6}},
    [FORM_MIRRORED_ELL] = {draft_ell, {7, 6}},
    [FORM_TEE] = {draft_tee, {7, 5}, .odd_width = true},
    [FORM_CROSS] = {draft_cross, {7, 7}, .odd_width = true, .lengthwise = true},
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
    [FORM_DIAMOND] = {draft_diamond, {5, 5}, .odd_width = true, .odd_depth = true, .lengthwise = true},
    [FORM_COFFIN] = {draft_coffin, {5, 7}, .odd_width = true, .lengthwise = true},
    [FORM_STEPPED] = {draft_stepped, {7, 7}, .odd_width = true},
    [FORM_QUATREFOIL] = {draft_quatrefoil, {7, 7}, .odd_width = true, .curved = ALL_ROUND},
    [FORM_PIERS] = {draft_piers, {9, 7}, .odd_width = true, .odd_depth = true},
    [FORM_CLOISTER] = {draft_cloister, {7, 7}},
    [FORM_TURRETS] = {draft_turrets, {9, 9}, .odd_width = true, .odd_depth = true, .curved = ALL_ROUND},
    [FORM_SCALLOPS] = {draft_scallops, {5, 9}, .odd_width = true, .odd_depth = true, .curved = LEFT | RIGHT},
    [FORM_FAN] = {draft_fan, {3, 3}, .odd_width = true, .curved = BACK},
    [FORM_FLUTED] = {draft_fluted, {7, 7}, .odd_width = true},
};

bool form_suits(Form form, Size size)
{
    return size.width >= FORM_RULES[form].least.width && size.height >= FORM_RULES[form].least.height
           && (size.width % 2 || !FORM_RULES[form].odd_width)
           && (size.height % 2 || !FORM_RULES[form].odd_depth)
           && (size.height >= size.width || !FORM_RULES[form].lengthwise)
           && (form != FORM_FAN || size.height > size.width / 2 + 1)
           && ((form != FORM_CIRCLE && form != FORM_QUATREFOIL) || size.width == size.height);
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

bool footprint_is_closed(const Footprint *footprint, Compass side)
{
    return FORM_RULES[footprint->form].closed & side_bit(footprint, side);
}
