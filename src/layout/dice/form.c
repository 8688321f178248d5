#include "layout/dice/form.h"

enum { MOST_CAVE_SWELLS = 28, CAVE_POINTS_A_SWELL = 4 };

static const struct {
    int32_t floor_percent; /* of the width times the depth */
    int32_t depth_percent; /* of the width */
    bool has_margin;
} FORMS[] = {
    [FORM_RECTANGLE] = {100, 100, false}, [FORM_CIRCLE] = {79, 100, true},
    [FORM_OVAL] = {79, 150, true},        [FORM_HEXAGON] = {75, 87, true},
    [FORM_OCTAGON] = {83, 100, false},    [FORM_TRAPEZOID] = {70, 62, false},
    [FORM_TRIANGLE] = {50, 80, false},    [FORM_CAVE] = {62, 130, true},
    [FORM_CAVE_PAIR] = {52, 170, true},
};

static int32_t least_width(FormKind kind)
{
    return kind == FORM_RECTANGLE ? 1 : LEAST_ODD_FORM_SQUARES + (kind == FORM_TRAPEZOID);
}

static Form form_of(FormKind kind, int32_t width, int32_t depth)
{
    const int32_t least = MIN(least_width(kind), LEAST_ODD_FORM_SQUARES);
    return (Form){kind, .size = {CLAMP(width, least_width(kind), MOST_FORM_SQUARES),
                                 CLAMP(depth, least, MOST_FORM_SQUARES)}};
}

Form form_measuring(FormKind kind, int32_t width_feet, int32_t depth_feet)
{
    const int32_t width = squares_in(width_feet);
    const int32_t depth = depth_feet ? squares_in(depth_feet) : width;
    return kind == FORM_TRAPEZOID ? form_of(kind, MAX(width, depth), MIN(width, depth))
                                  : form_of(kind, width, depth);
}

Form form_covering(FormKind kind, int32_t square_feet)
{
    const int32_t width_feet = integer_root(
        (int64_t)square_feet * 100 * 100 / ((int64_t)FORMS[kind].floor_percent * FORMS[kind].depth_percent));
    /* An odd width puts a triangle's tip on a square. */
    const int32_t width = kind == FORM_TRIANGLE ? width_feet / FEET_A_SQUARE | 1 : squares_in(width_feet);
    return form_of(kind, width, squares_in(width_feet * FORMS[kind].depth_percent / 100));
}

bool form_is_legible(Form form)
{
    return form.size.width >= least_width(form.kind) && form.size.height >= LEAST_ODD_FORM_SQUARES;
}

int32_t form_squares(Form form)
{
    return (form.size.width * form.size.height * FORMS[form.kind].floor_percent + 50) / 100;
}

Size form_box(Form form)
{
    return FORMS[form.kind].has_margin && !form.is_snug
               ? (Size){(form.size.width + 1) | 1, (form.size.height + 1) | 1}
               : form.size;
}

/* The corners are given about the centre, for someone who enters northward. */
static Shape turned_polygon(Point *corners, uint32_t count, Point centre, Compass heading)
{
    for (uint32_t i = 0; i < count; i++) {
        for (Compass turned = NORTH; turned != heading; turned += 2)
            corners[i] = (Point){-corners[i].y, corners[i].x};
        corners[i] = point_add(corners[i], centre);
    }
    return shape_polygon(corners, count);
}

/* Bays and spurs by turns, eased into one another and roughened. A pair of caves is pinched at the waist. */
static Shape cave_shape(Form form, Point centre, Compass heading, Random *random)
{
    static const int32_t eased_percent[CAVE_POINTS_A_SWELL] = {0, 16, 50, 84};
    const int32_t girth = form.size.width + form.size.height;
    const int32_t swells = CLAMP(girth / 4 * 4 + 4, 12, MOST_CAVE_SWELLS);
    int32_t reach[MOST_CAVE_SWELLS]; /* in thousandths of the way to the box */
    for (int32_t i = 0; i < swells; i++) {
        const bool is_waist = form.kind == FORM_CAVE_PAIR && i % (swells / 2) == swells / 4;
        const bool is_spur = i % 2 && random_percent(random, 70);
        reach[i] = random_below(random, 160) + (is_waist ? 340 : is_spur ? 640 : 840);
    }
    Point corners[MOST_CAVE_SWELLS * CAVE_POINTS_A_SWELL];
    const int32_t count = swells * CAVE_POINTS_A_SWELL;
    for (int32_t i = 0; i < count; i++) {
        const int32_t from = reach[i / CAVE_POINTS_A_SWELL];
        const int32_t to = reach[(i / CAVE_POINTS_A_SWELL + 1) % swells];
        const int32_t eased = from + (to - from) * eased_percent[i % CAVE_POINTS_A_SWELL] / 100;
        const Point ray =
            point_rotated((Point){0, random_below(random, 500 / girth) - eased}, 360 * i / count);
        corners[i] = (Point){ray.x * form.size.width * HALF_SQUARE / 1000,
                             ray.y * form.size.height * HALF_SQUARE / 1000};
    }
    return turned_polygon(corners, (uint32_t)count, centre, heading);
}

Shape form_shape(Form form, Rect box, Compass heading, Random *random)
{
    const Point centre = rect_centre(rect_scaled(box, SQUARE));
    const int32_t x = form.size.width * HALF_SQUARE;
    const int32_t y = form.size.height * HALF_SQUARE;
    switch (form.kind) {
    case FORM_RECTANGLE:
        return shape_rect(rect_scaled(box, SQUARE));
    case FORM_CIRCLE:
    case FORM_OVAL: {
        const Point half = heading == NORTH || heading == SOUTH ? (Point){x, y} : (Point){y, x};
        return shape_ellipse((Rect){centre.x - half.x, centre.y - half.y, 2 * half.x, 2 * half.y});
    }
    case FORM_HEXAGON:
        return turned_polygon((Point[]){{-x, 0}, {-x / 2, -y}, {x / 2, -y}, {x, 0}, {x / 2, y}, {-x / 2, y}},
                              6, centre, heading);
    case FORM_OCTAGON: {
        const int32_t cut = (MIN(form.size.width, form.size.height) * 6 + 5) / 10 * HALF_SQUARE;
        return turned_polygon((Point[]){{-x, cut - y},
                                        {cut - x, -y},
                                        {x - cut, -y},
                                        {x, cut - y},
                                        {x, y - cut},
                                        {x - cut, y},
                                        {cut - x, y},
                                        {-x, y - cut}},
                              8, centre, heading);
    }
    case FORM_TRAPEZOID: {
        const int32_t top =
            MAX(x - (form.size.height + 1) / 2 * SQUARE, MIN(x - SQUARE, SQUARE + x % SQUARE));
        return turned_polygon((Point[]){{-x, y}, {-top, -y}, {top, -y}, {x, y}}, 4, centre, heading);
    }
    case FORM_TRIANGLE:
        return turned_polygon((Point[]){{-x, y}, {0, -y}, {x, y}}, 3, centre, heading);
    default:
        return cave_shape(form, centre, heading, random);
    }
}
