#include "layout/caves/disc.h"

enum {
    HEWN_REACH_PERCENT = 130, /* allows for a square's corners */
    BLOB_POINT_SPACING = 22,
    BLOB_FEWEST_POINTS = 30,
    BLOB_MOST_POINTS = 180,
    BLOB_HARMONICS = 4,
    BOW_PERCENT = 22,
    MEANDER = 125,
};

static int32_t reach_of(const Disc *disc)
{
    return disc->hewn ? disc->radius * HEWN_REACH_PERCENT / 100 : disc->radius;
}

int32_t disc_gap(const Disc *one, const Disc *other)
{
    return point_distance(one->centre, other->centre) - reach_of(one) - reach_of(other);
}

int32_t discs_gap(const Disc *discs, uint32_t count, const Disc *other)
{
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < count; i++) {
        const int32_t gap = disc_gap(&discs[i], other);
        least = MIN(least, gap);
    }
    return least;
}

Point offset_along(Point from, Point to, int32_t length)
{
    const int32_t whole = point_distance(from, to);
    return whole ? (Point){(to.x - from.x) * length / whole, (to.y - from.y) * length / whole}
                 : (Point){length, 0};
}

Point offset_right(Point from, Point to, int32_t length)
{
    const Point along = offset_along(from, to, length);
    return (Point){-along.y, along.x};
}

int32_t line_degrees(Point from, Point to)
{
    const Point offset = offset_along(from, to, 1000);
    int32_t degrees = 45 * (int32_t)compass_turn(compass_nearest(offset), -2);
    for (int32_t step = 16; step >= 1; step /= 2) {
        const int32_t aside = point_rotated(offset, -degrees).y;
        degrees += step * ((aside > 0) - (aside < 0));
    }
    return degrees;
}

Shape disc_blob(const Disc *disc, Random *random)
{
    static const int32_t orders[BLOB_HARMONICS] = {2, 3, 5, 7};
    static const int32_t percents[BLOB_HARMONICS] = {12, 8, 4, 2};
    int32_t phases[BLOB_HARMONICS];
    for (size_t i = 0; i < BLOB_HARMONICS; i++)
        phases[i] = random_below(random, 360);
    /* Whole degrees apart, so that the points are evenly spread. */
    int32_t count = CLAMP(6 * disc->radius / BLOB_POINT_SPACING, BLOB_FEWEST_POINTS, BLOB_MOST_POINTS);
    while (360 % count)
        count++;
    Point points[BLOB_MOST_POINTS];
    for (int32_t i = 0; i < count; i++) {
        const int32_t degrees = 360 * i / count;
        int32_t reach = 100 * disc->radius;
        for (size_t j = 0; j < BLOB_HARMONICS; j++)
            reach += sine_wave(disc->radius * percents[j], orders[j] * degrees + phases[j])
                     - disc->radius * percents[j] * 4 / 5;
        points[i] = point_toward(disc->centre, degrees, MIN(reach / 100, disc->radius));
    }
    return shape_polygon(points, (uint32_t)count);
}

void discs_wind(GArray *discs, Disc first, Point last, int32_t sway_percent, Random *random)
{
    const Point start = first.centre;
    const int32_t length = point_distance(start, last);
    const int32_t steps = MAX(1, length / DISC_STEP);
    const int32_t bow = length * random_between(random, -BOW_PERCENT, BOW_PERCENT) / 100;
    const int32_t meander = random_between(random, MEANDER / 2, MEANDER);
    const int32_t degrees_a_step = random_between(random, 19, 29);
    const int32_t phase = random_below(random, 360);
    const int32_t swell_phase = random_below(random, 360);
    for (int32_t i = 0; i <= steps; i++) {
        const int32_t sway = sine_wave(bow + sine_wave(meander, phase + degrees_a_step * i), 180 * i / steps);
        const Point straight = {start.x + (last.x - start.x) * i / steps,
                                start.y + (last.y - start.y) * i / steps};
        const int32_t swell = first.hewn ? 0 : sine_wave(first.radius / 4, swell_phase + 31 * i);
        const Disc disc = {point_add(straight, offset_right(start, last, sway * sway_percent / 100)),
                           MAX(first.radius + swell, LEAST_DISC_RADIUS), first.hewn};
        g_array_append_val(discs, disc);
    }
}
