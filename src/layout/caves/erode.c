/* Each sample of a fine lattice holds how far it lies inside the floor. The walls are where that is nothing.
 */
#include "layout/caves/erode.h"

#include "base/each.h"

enum {
    CELL = 32,
    MOST_ROUGHNESS = 115, /* how far inside a disc rock may be left standing */
    DEEP_ROCK = -2 * CELL,
    CORE = 44, /* of a disc, never roughened: wide enough that the lattice cannot miss it */
    NOISE_RANGE = 256,
    FEWEST_CROSSINGS = 12, /* a smaller ring is a crumb */
    LEAST_SPACING = 12,
    MOST_SPACING = 36,
};

typedef struct {
    Point origin;
    int32_t width, height;
    int16_t *depths;
    uint8_t *roughness; /* 0 until it is needed */
    bool *traced;       /* whether the wall east of the sample has been */
    uint64_t grain;
} Field;

static int32_t eased(int32_t fraction)
{
    return fraction * fraction * (3 * NOISE_RANGE - 2 * fraction) / (NOISE_RANGE * NOISE_RANGE);
}

static int32_t blend(int32_t from, int32_t to, int32_t fraction)
{
    return from + (to - from) * fraction / NOISE_RANGE;
}

/* `at` is in 256ths of a wavelength. */
static int32_t noise(uint64_t grain, Point at)
{
    const Point cell = {floor_divide(at.x, NOISE_RANGE), floor_divide(at.y, NOISE_RANGE)};
    int32_t corners[4];
    for (int32_t i = 0; i < 4; i++)
        corners[i] =
            (int32_t)(hash_mix(grain, (uint64_t)(uint32_t)(cell.x + i % 2) << 32 | (uint32_t)(cell.y + i / 2))
                      % NOISE_RANGE);
    const int32_t across = eased(at.x - cell.x * NOISE_RANGE);
    return blend(blend(corners[0], corners[1], across), blend(corners[2], corners[3], across),
                 eased(at.y - cell.y * NOISE_RANGE));
}

/* Bays and bumps, each on a lattice turned away from the grid. */
static int32_t roughness_at(Field *field, size_t index, Point at)
{
    if (!field->roughness[index]) {
        const int32_t bays =
            noise(field->grain, (Point){(12 * at.x + 5 * at.y) / 10, (12 * at.y - 5 * at.x) / 10});
        const int32_t bumps =
            noise(~field->grain, (Point){(24 * at.x - 18 * at.y) / 10, (24 * at.y + 18 * at.x) / 10});
        field->roughness[index] =
            (uint8_t)CLAMP((4 * bays + 4 * bumps) / 5 - NOISE_RANGE / 3, 1, NOISE_RANGE - 1);
    }
    return field->roughness[index];
}

static bool is_within(int32_t squared, int32_t distance)
{
    return distance > 0 && squared < distance * distance;
}

static void stamp(Field *field, const Disc *disc)
{
    const int32_t rough =
        disc->hewn ? 0 : MIN(MIN(disc->radius - CORE, CELL + disc->radius / 4), MOST_ROUGHNESS);
    const int32_t solid = MAX(0, disc->radius - rough + DEEP_ROCK);
    const Rect reach =
        rect_moved(rect_grown(disc_bounds(disc), -DEEP_ROCK), (Point){-field->origin.x, -field->origin.y});
    for (int32_t y = reach.y / CELL + 1; y * CELL < reach.y + reach.height; y++) {
        for (int32_t x = reach.x / CELL + 1; x * CELL < reach.x + reach.width; x++) {
            const size_t index = (size_t)y * (size_t)field->width + (size_t)x;
            const int32_t before = field->depths[index];
            if (before == -DEEP_ROCK)
                continue;
            const Point at = {field->origin.x + x * CELL, field->origin.y + y * CELL};
            const Point offset = {at.x - disc->centre.x, at.y - disc->centre.y};
            const int32_t squared = disc->hewn ? MAX(offset.x * offset.x, offset.y * offset.y)
                                               : offset.x * offset.x + offset.y * offset.y;
            /* Roots and noise are the cost of a cave, and only samples near a wall need them. */
            if (!is_within(squared, disc->radius - before))
                continue;
            if (is_within(squared, solid)) {
                field->depths[index] = -DEEP_ROCK;
                continue;
            }
            const int32_t worn = disc->radius - rough * roughness_at(field, index, at) / NOISE_RANGE;
            if (is_within(squared, worn - before))
                field->depths[index] = (int16_t)MIN(worn - integer_root(squared), -DEEP_ROCK);
        }
    }
}

/* Rounds off the points where discs meet. The border is deep rock, so rows may run into one another. */
static void blur(Field *field)
{
    const size_t count = (size_t)field->width * (size_t)field->height;
    const size_t width = (size_t)field->width;
    g_autofree int16_t *rows = g_memdup2(field->depths, count * sizeof *rows);
    for (size_t i = 1; i + 1 < count; i++)
        rows[i] = (int16_t)((field->depths[i - 1] + 2 * field->depths[i] + field->depths[i + 1]) / 4);
    for (size_t i = width; i + width < count; i++)
        field->depths[i] = (int16_t)((rows[i - width] + 2 * rows[i] + rows[i + width]) / 4);
}

static size_t index_of(const Field *field, Point sample)
{
    return (size_t)sample.y * (size_t)field->width + (size_t)sample.x;
}

static int32_t depth_at(const Field *field, Point sample)
{
    return field->depths[index_of(field, sample)];
}

/* Follows the wall that passes east of a sample of floor, all the way round. */
static void trace(Field *field, Point start, GArray *crossings)
{
    g_array_set_size(crossings, 0);
    Point inside = start;
    Compass out = EAST;
    do {
        const int32_t depth = depth_at(field, inside);
        const int32_t reach = CELL * depth / (depth - depth_at(field, point_moved(inside, out, 1)));
        const Point crossing =
            point_moved(point_add(field->origin, (Point){inside.x * CELL, inside.y * CELL}), out, reach);
        g_array_append_val(crossings, crossing);
        if (out == EAST)
            field->traced[index_of(field, inside)] = true;
        const Point ahead = point_moved(inside, compass_turn(out, 2), 1);
        if (depth_at(field, ahead) <= 0) {
            out = compass_turn(out, 2);
        } else if (depth_at(field, point_moved(ahead, out, 1)) <= 0) {
            inside = ahead;
        } else {
            inside = point_moved(ahead, out, 1);
            out = compass_turn(out, -2);
        }
    } while (out != EAST || !point_equal(inside, start));
}

/* The `index`th of the points a quarter of the way in from each end of each edge. */
static Point corner_cut(const GArray *ring, guint index)
{
    const Point near = g_array_index(ring, Point, (index + 1) / 2 % ring->len);
    const Point far = g_array_index(ring, Point, (index / 2 + 1 - index % 2) % ring->len);
    return (Point){(3 * near.x + far.x + 2) / 4, (3 * near.y + far.y + 2) / 4};
}

/* Cuts the corners, and keeps only as many points as the curve needs. */
static Shape smoothed(const GArray *crossings)
{
    g_autoptr(GArray) kept = g_array_sized_new(FALSE, FALSE, sizeof(Point), 2 * crossings->len);
    Point *points = &g_array_index(g_array_set_size(kept, 2 * crossings->len), Point, 0);
    uint32_t count = 0;
    points[count++] = corner_cut(crossings, 0);
    for (guint i = 1; i < 2 * crossings->len; i++) {
        const Point last = points[count - 1];
        const Point here = corner_cut(crossings, i);
        const Point next = corner_cut(crossings, i + 1);
        const int32_t bend = (here.x - last.x) * (next.y - last.y) - (here.y - last.y) * (next.x - last.x);
        const int32_t spacing = point_distance(last, here);
        if (spacing >= MOST_SPACING || (spacing >= LEAST_SPACING && ABS(bend) > spacing))
            points[count++] = here;
    }
    return shape_polygon(points, count - (point_distance(points[0], points[count - 1]) < LEAST_SPACING / 2));
}

GArray *erode(const GArray *discs, uint64_t grain)
{
    Rect bounds = {0};
    EACH_VALUE (const Disc, disc, discs)
        bounds = rect_union(bounds, rect_grown(disc_bounds(disc), 2 * CELL - DEEP_ROCK));
    Field field = {{bounds.x, bounds.y}, bounds.width / CELL + 1, bounds.height / CELL + 1, .grain = grain};
    const size_t count = (size_t)field.width * (size_t)field.height;
    g_autofree int16_t *depths = g_new(int16_t, count);
    g_autofree uint8_t *roughness = g_new0(uint8_t, count);
    g_autofree bool *traced = g_new0(bool, count);
    field.depths = depths;
    field.roughness = roughness;
    field.traced = traced;
    for (size_t i = 0; i < count; i++)
        depths[i] = DEEP_ROCK;
    EACH_VALUE (const Disc, disc, discs)
        stamp(&field, disc);
    blur(&field);

    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(Point));
    GArray *walls = shape_array_new();
    for (size_t i = 0; i + 1 < count; i++) {
        if (depths[i] <= 0 || depths[i + 1] > 0 || traced[i])
            continue;
        trace(&field, (Point){(int32_t)(i % (size_t)field.width), (int32_t)(i / (size_t)field.width)},
              crossings);
        if (crossings->len >= FEWEST_CROSSINGS)
            g_array_append_vals(walls, (Shape[]){smoothed(crossings)}, 1);
    }
    return walls;
}
