/* The grid, on the floor only. Square grids are cut to each floor here, which is cheaper than a clip. */
#include "draw/map/art.h"

/* Cairo measures every dot and wobble, so on a floor vaster than any dungeon's the grid is ruled plain. */
enum { DOTS_TO_AN_EDGE = 5, MOST_FANCY_SQUARES = 500000 };

/* A line on an edge of the floor belongs to the floor south or east of it, so a doorway has it once. */
static const double NUDGE_SQUARES = 1e-4;

typedef struct {
    Brush brush;
    const Easel *easel;
    GArray *crossings; /* double */
    double pitch;      /* between lines */
    double dot_pitch;  /* 0 for unbroken lines */
    double wobble;
    bool upright; /* ruling from north to south, for which x and y change places */
} Ruler;

static Vec turned(const Ruler *ruler, Vec at)
{
    return ruler->upright ? (Vec){at.y, at.x} : at;
}

static Box turned_box(const Ruler *ruler, Box box)
{
    return ruler->upright ? (Box){box.top, box.left, box.bottom, box.right} : box;
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void find_crossings(Ruler *ruler, const Floor *floor, double y)
{
    g_array_set_size(ruler->crossings, 0);
    EACH_VALUE (const Line, outline, floor->outlines) {
        for (uint32_t i = 0; i < outline->count; i++) {
            const Vec a = turned(ruler, outline->points[i]);
            const Vec b = turned(ruler, line_point(outline, i + 1));
            if ((a.y > y) != (b.y > y)) {
                const double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
                g_array_append_val(ruler->crossings, x);
            }
        }
    }
    if (ruler->crossings->len > 1)
        qsort(ruler->crossings->data, ruler->crossings->len, sizeof(double), compare_numbers);
}

static void rule_span(Ruler *ruler, double from, double to, double y)
{
    if (ruler->dot_pitch > 0) {
        from = ceil(from / ruler->dot_pitch - NUDGE_SQUARES) * ruler->dot_pitch;
        to -= ruler->dot_pitch / 8;
    }
    if (to <= from)
        return;
    const Vec start = turned(ruler, (Vec){from, y});
    brush_move(&ruler->brush, wobbled(start, ruler->wobble, SALT_GRID));
    brush_wobble(&ruler->brush, start, turned(ruler, (Vec){to, y}), ruler->wobble, SALT_GRID);
    brush_lift(&ruler->brush);
}

static void rule_floor(Ruler *ruler, const Floor *floor)
{
    const Box bounds = turned_box(ruler, floor->bounds);
    const Box visible = turned_box(ruler, ruler->easel->visible);
    const int32_t first = (int32_t)ceil(MAX(bounds.top, visible.top) / ruler->pitch - NUDGE_SQUARES);
    const int32_t last = (int32_t)ceil(MIN(bounds.bottom, visible.bottom) / ruler->pitch - NUDGE_SQUARES);
    const double first_square = trunc(visible.left) - 1;
    const double last_square = trunc(visible.right) + 1;
    for (int32_t line = first; line < last; line++) {
        const double y = line * ruler->pitch;
        find_crossings(ruler, floor, y + NUDGE_SQUARES);
        const double *crossings = &g_array_index(ruler->crossings, double, 0);
        for (guint i = 0; i + 1 < ruler->crossings->len; i += 2)
            rule_span(ruler, MAX(crossings[i], first_square), MIN(crossings[i + 1], last_square), y);
    }
}

/* A style may have its width from one with dots, and a line as wide as a dot would outweigh the furniture. */
static double line_width(const Easel *easel)
{
    return MIN(easel->weights.grid, MAX(0.25, easel->weights.prop * 0.4));
}

/* A line that may be no thinner is made paler, unless the style keeps to black. */
static Colour line_colour(const Easel *easel)
{
    const Colour colour = easel->style->grid_colour;
    const double share =
        CLAMP(easel->style->grid_width * easel->projection.scale / line_width(easel), 0.6, 1);
    if (colour.red + colour.green + colour.blue == 0)
        return colour;
    return (Colour){1 - share * (1 - colour.red), 1 - share * (1 - colour.green),
                    1 - share * (1 - colour.blue)};
}

static void draw_square_grid(const Easel *easel, const Plan *plan, double pitch)
{
    const bool vast = plan->floor_squares > MOST_FANCY_SQUARES;
    const bool dotted = easel->style->grid == GRID_DOTS && !vast;
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(double));
    Ruler ruler = {
        .brush = brush_begin(easel, LAYER_GRID, dotted ? NIB_ROUND : NIB_FLAT,
                             dotted ? easel->style->grid_colour : line_colour(easel),
                             dotted ? easel->weights.grid : line_width(easel)),
        .easel = easel,
        .crossings = crossings,
        .pitch = pitch,
        .wobble = dotted || vast ? 0 : easel->style->wobble,
        .dot_pitch =
            dotted ? pitch / (easel->weights.grain < 0.8 ? 2 * DOTS_TO_AN_EDGE : DOTS_TO_AN_EDGE) : 0,
    };
    if (dotted) {
        /* Some viewers drop a dash of no length. */
        const double dot = 0.02;
        brush_dash(&ruler.brush, dot, ruler.dot_pitch * easel->projection.scale - dot);
    }
    brush_divide(&ruler.brush);
    EACH_VALUE (const Floor, floor, plan->floors) {
        if (!box_overlaps(floor->bounds, easel->visible))
            continue;
        ruler.upright = false;
        rule_floor(&ruler, floor);
        ruler.upright = true;
        rule_floor(&ruler, floor);
    }
    brush_end(&ruler.brush);
}

/* Hexes are `pitch` across the flats. Each draws its three western sides. */
static void trace_hexes(Brush *brush, Box over, double pitch)
{
    const double side = pitch / sqrt(3);
    const double rise = 1.5 * side;
    for (int32_t row = (int32_t)floor(over.top / rise); row <= (int32_t)ceil(over.bottom / rise); row++) {
        for (int32_t column = (int32_t)floor(over.left / pitch) - 1; column * pitch <= over.right; column++) {
            const Vec centre = {(column + (row & 1 ? 1 : 0.5)) * pitch, row * rise};
            brush_move(brush, (Vec){centre.x, centre.y - side});
            brush_line(brush, (Vec){centre.x - pitch / 2, centre.y - side / 2});
            brush_line(brush, (Vec){centre.x - pitch / 2, centre.y + side / 2});
            brush_line(brush, (Vec){centre.x, centre.y + side});
        }
        brush_lift(brush);
    }
}

static void draw_hex_grid(const Easel *easel, const Plan *plan, double pitch)
{
    EACH_VALUE (const Floor, floor, plan->floors) {
        if (!box_overlaps(floor->bounds, easel->visible))
            continue;
        cairo_t *clipped = clip_to_floor(easel, LAYER_GRID, floor);
        Brush brush = brush_begin(easel, LAYER_GRID, NIB_FLAT, line_colour(easel), line_width(easel));
        brush_loosen(&brush, easel);
        trace_hexes(&brush, box_intersection(floor->bounds, easel->visible), pitch);
        brush_end(&brush);
        cairo_restore(clipped);
    }
}

void draw_grid(const Easel *easel, const Plan *plan, double lines_a_square)
{
    /* Any closer, and the grid is only a grey tone. */
    const double closest_points = 3;
    const double pitch = 1 / lines_a_square;
    if (easel->style->grid == GRID_NONE || pitch * easel->projection.scale < closest_points)
        return;
    if (easel->style->grid == GRID_HEX)
        draw_hex_grid(easel, plan, pitch);
    else
        draw_square_grid(easel, plan, pitch);
}
