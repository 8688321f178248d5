#include "stock/furnish/places.h"

enum { SEAT_GAP = 4, STANDING_GAP = 35, SEAT_PITCH = 75, MOST_SEATS_A_SIDE = 5, SMALLEST_UNDERLAY = 130 };

static Prop pose_by_it(const Job *job, Point at, int32_t degrees)
{
    const Nave frame = {.centre = job->it.centre, .degrees = job->it.degrees};
    return nave_pose(&frame, job->prop, at, degrees);
}

static bool is_seat(const Job *job)
{
    return job->prop.kind == PROP_CHAIR || job->prop.kind == PROP_BENCH;
}

static int32_t distance_in_front(const Job *job)
{
    return (job->it.size.height + job->prop.size.height) / 2 + (is_seat(job) ? SEAT_GAP : STANDING_GAP);
}

void place_beside(Job *job)
{
    const int32_t nearest = (job->it.size.width + job->prop.size.width) / 2 + 15;
    const int32_t back = (job->prop.size.height - job->it.size.height) / 2;
    /* Further out clears a dais, and further forward clears a curved wall. */
    for (int32_t i = 0; i < 12 && job->it.size.width; i++) {
        const Point at = {nearest + i % 4 * 30, MAX(back, 0) + i / 4 * 35};
        const Prop pair[] = {pose_by_it(job, at, 0), pose_by_it(job, (Point){-at.x, at.y}, 0)};
        if (site_place(&job->site, pair, 2))
            return;
    }
}

void place_before(Job *job)
{
    const Prop prop = pose_by_it(job, (Point){0, distance_in_front(job)}, 180);
    if (job->it.size.width)
        site_place(&job->site, &prop, 1);
}

static void place_on_long_sides(Job *job)
{
    const int32_t length = job->it.size.width;
    const int32_t count =
        job->prop.kind == PROP_BENCH
            ? 1
            : CLAMP(length / MAX(SEAT_PITCH, job->prop.size.width + STANDING_GAP), 1, MOST_SEATS_A_SIDE);
    if (job->prop.kind == PROP_BENCH)
        job->prop.size.width = length - 2 * WALL_GAP;
    for (int32_t i = 0; i < count; i++) {
        const Point at = {length * (2 * i + 1 - count) / (2 * count), distance_in_front(job)};
        const Prop pair[] = {pose_by_it(job, at, 180), pose_by_it(job, (Point){at.x, -at.y}, 0)};
        site_place(&job->site, pair, 2);
    }
}

void place_around(Job *job)
{
    if (2 * job->it.size.width > 3 * job->it.size.height) {
        place_on_long_sides(job);
        return;
    }
    /* Seats face its sides, and other things its corners. */
    const Point corner = {job->it.size.width / 2, job->it.size.height / 2};
    const int32_t clear = job->prop.size.height / 2 + WALL_GAP;
    for (int32_t i = 0; i < 2 && job->it.size.width; i++) {
        const int32_t degrees = is_seat(job) ? 90 * i : 90 * i + 45;
        const Point out = point_rotated((Point){0, -clear}, degrees);
        const Point side = compass_step((Compass)(degrees / 45));
        const Point at = {side.x * corner.x + out.x, side.y * corner.y + out.y};
        const Prop pair[] = {pose_by_it(job, at, degrees),
                             pose_by_it(job, (Point){-at.x, -at.y}, degrees + 180)};
        site_place(&job->site, pair, 2);
    }
}

/* Centred if there is room, and else with its back to the same wall. */
void place_beneath(Job *job)
{
    const Size it = job->it.size;
    Size *size = &job->prop.size;
    *size = (Size){MAX(size->width, it.width + SQUARE), MAX(size->height, it.height + SQUARE)};
    while (it.width && size->width >= MAX(SMALLEST_UNDERLAY, it.width + HALF_SQUARE)) {
        for (int32_t forward = 0; forward <= 1; forward++) {
            const Prop prop = pose_by_it(job, (Point){0, forward * (size->height - it.height) / 2}, 0);
            if (site_place(&job->site, &prop, 1))
                return;
        }
        *size = (Size){size->width - 40, MAX(size->height - 25, it.height + HALF_SQUARE)};
    }
}
