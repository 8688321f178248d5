#include "stock/furnish/places.h"

enum {
    AISLE_WIDTH = 80,
    SIDE_AISLE_WIDTH = 145,
    USUAL_IN_A_LINE = 7,
    WIDEST_NICHE = 5 * HALF_SQUARE,
    NICHE_STEP = 25,
    MOST_NICHE_STEPS = 200
};

/* Places the prop and its mirror image, or neither. On the axis the two are one. */
static bool place_mirrored(Job *job, Prop prop)
{
    const Point at = nave_locate(&job->nave, prop.centre);
    const Prop pair[] = {prop,
                         nave_pose(&job->nave, prop, (Point){-at.x, at.y}, job->nave.degrees - prop.degrees)};
    return site_place(&job->site, pair, ABS(at.x) < WALL_GAP ? 1 : 2);
}

static int32_t at_most(const Job *job, int32_t count)
{
    return MIN(count, job->most ? job->most : USUAL_IN_A_LINE);
}

/* The middle of one of `count` equal parts of a length that is centred on 0. */
static int32_t spread(int32_t length, int32_t index, int32_t count)
{
    return length * (2 * index + 1 - count) / (2 * count);
}

/* The job's prop with its back to the head wall, or to the back of a recess in it. */
static bool pose_at_head(const Job *job, const Nave *nave, int32_t x, Prop *prop)
{
    const int32_t recess = nave_recess(nave, job->site.area, x);
    *prop = nave_pose(nave, job->prop,
                      (Point){x, (job->prop.size.height - nave->size.height) / 2 + WALL_GAP - recess}, 0);
    return site_settle(&job->site, prop, recess + SQUARE);
}

void place_at_head(Job *job)
{
    Prop prop;
    if (pose_at_head(job, &job->nave, 0, &prop))
        job_place(job, prop);
}

/* Long things lie along the axis. */
static int32_t lengthwise(const Job *job)
{
    return job->prop.size.width > job->prop.size.height && job->nave.size.height > job->nave.size.width ? 90
                                                                                                        : 0;
}

void place_in_middle(Job *job)
{
    static const int32_t shifts[] = {0, -HALF_SQUARE, HALF_SQUARE, -SQUARE};
    for (size_t i = 0; i < G_N_ELEMENTS(shifts); i++)
        if (job_place(job, nave_pose(&job->nave, job->prop, (Point){0, shifts[i]}, lengthwise(job))))
            return;
}

/* Where the free floor starts, below whatever stands on the axis at the head. */
static int32_t top_of_floor(const Job *job)
{
    const int32_t head = -job->nave.size.height / 2;
    int32_t top = head;
    EACH_VALUE (const Prop, prop, job->site.area->props) {
        const Point at = nave_locate(&job->nave, prop->centre);
        if (ABS(at.x) < WALL_GAP && at.y < head / 3)
            top = MAX(top, at.y + prop->size.height / 2);
    }
    return top;
}

void place_down_middle(Job *job)
{
    const int32_t top = top_of_floor(job);
    const int32_t foot = job->nave.size.height / 2;
    const bool turned = job->prop.size.width > job->prop.size.height;
    const int32_t breadth = MIN(job->prop.size.width, job->prop.size.height);
    /* What cannot be walked on leaves a square free at each end. */
    const int32_t ends = job->prop.kind == PROP_RUG || job->prop.kind == PROP_RAILS || foot - top < 4 * SQUARE
                             ? SQUARE
                             : 2 * SQUARE;
    const int32_t longest = MIN(foot - top - ends, 12 * SQUARE);
    for (int32_t length = longest; length >= MAX(breadth, 3 * HALF_SQUARE); length -= HALF_SQUARE) {
        job->prop.size = turned ? (Size){length, breadth} : (Size){breadth, length};
        if (job_place(job, nave_pose(&job->nave, job->prop, (Point){0, (top + foot) / 2}, turned ? 90 : 0)))
            return;
    }
}

void place_in_rows(Job *job)
{
    const Size nave = job->nave.size;
    const int32_t side_aisle = nave.width >= 6 * SQUARE && !job->nave.round ? SIDE_AISLE_WIDTH : WALL_GAP;
    const int32_t inner = nave.width >= 4 * SQUARE ? HALF_SQUARE + WALL_GAP : AISLE_WIDTH / 2;
    const int32_t widest = MIN(nave.width / 2 - side_aisle - inner, 3 * SQUARE);
    const int32_t pitch = job->prop.size.height + (job->prop.kind == PROP_PEW ? 40 : 60);
    const int32_t top = top_of_floor(job) + 60;
    const int32_t rows = at_most(job, (nave.height / 2 - top - WALL_GAP) / pitch);
    for (int32_t row = 0; row < rows; row++) {
        Prop prop = job->prop;
        for (prop.size.width = widest; prop.size.width >= AISLE_WIDTH; prop.size.width -= 25) {
            prop = nave_pose(&job->nave, prop,
                             (Point){inner + prop.size.width / 2, top + row * pitch + pitch / 2}, 180);
            if (site_has_floor_for(&job->site, &prop)) {
                place_mirrored(job, prop);
                break;
            }
        }
    }
}

void place_in_ranks(Job *job)
{
    const int32_t top = top_of_floor(job);
    const Size floor = {job->nave.size.width - HALF_SQUARE, job->nave.size.height / 2 - top - HALF_SQUARE};
    const int32_t files = MIN(floor.width / (job->prop.size.width + 70), 4);
    const int32_t ranks = MIN(at_most(job, floor.height / (job->prop.size.height + 60)), 4);
    for (int32_t rank = 0; rank < ranks; rank++) {
        const int32_t y = top + (floor.height + HALF_SQUARE) / 2 + spread(floor.height, rank, ranks);
        for (int32_t file = files / 2; file < files; file++)
            place_mirrored(job,
                           nave_pose(&job->nave, job->prop, (Point){spread(floor.width, file, files), y}, 0));
    }
}

/* Facing the middle, and half a step off the axes, where the doors are. */
static void place_round(Job *job, int32_t inset, int32_t pitch, bool on_wall)
{
    const Size radii = {job->nave.size.width / 2 - inset, job->nave.size.height / 2 - inset};
    const int32_t quarter = CLAMP((radii.width + radii.height) * 11 / 14 / pitch, 1, 4);
    for (int32_t i = 0; i < 2 * quarter && MIN(radii.width, radii.height) >= AISLE_WIDTH; i++) {
        const int32_t degrees = 90 * (2 * i + 1) / (2 * quarter);
        const Point at = {point_rotated((Point){0, -radii.width}, degrees).x,
                          point_rotated((Point){0, -radii.height}, degrees).y};
        Prop prop = nave_pose(&job->nave, job->prop, at, degrees);
        if (!on_wall || site_settle_on_wall(&job->site, &prop, HALF_SQUARE))
            place_mirrored(job, prop);
    }
}

void place_in_ring(Job *job)
{
    const int32_t across = MIN(job->nave.size.width, job->nave.size.height);
    place_round(job, MAX(across / 6, job->prop.size.height / 2 + 45), job->prop.size.width + 60, false);
}

void place_in_colonnades(Job *job)
{
    if (job->nave.round) {
        place_in_ring(job);
        return;
    }
    const Size nave = job->nave.size;
    const int32_t x = nave.width / 2
                      - (nave.width >= 9 * SQUARE   ? 2 * SQUARE
                         : nave.width >= 4 * SQUARE ? SQUARE
                                                    : 30);
    const int32_t length = nave.height - 2 * SQUARE;
    const int32_t bays =
        MAX(1, at_most(job, length <= 3 * SQUARE ? length / SQUARE : (length + SQUARE) / (2 * SQUARE)));
    for (int32_t i = 0; i <= bays && x >= SQUARE && length >= SQUARE; i++)
        place_mirrored(job, nave_pose(&job->nave, job->prop, (Point){x, length * i / bays - length / 2}, 90));
}

void place_along_sides(Job *job)
{
    const Size size = job->prop.size;
    /* Beds and shelves stand close; ornaments want space. */
    const int32_t pitch = size.width == size.height && size.width < 80 ? 150 : MAX(size.width + 25, SQUARE);
    if (job->nave.round) {
        place_round(job, size.height / 2 + WALL_GAP, pitch, true);
        return;
    }
    const int32_t x = (job->nave.size.width - size.height) / 2 - WALL_GAP;
    const int32_t count = at_most(job, job->nave.size.height / pitch);
    const bool both_sides = 2 * x - size.height >= AISLE_WIDTH;
    const guint before = job->site.area->props->len;
    for (int32_t side = 1; side >= -1 && job->site.area->props->len == before; side -= 2) {
        for (int32_t i = 0; i < count; i++) {
            Prop prop = nave_pose(&job->nave, job->prop,
                                  (Point){side * x, spread(job->nave.size.height, i, count)}, side * 90);
            if (!site_settle_on_wall(&job->site, &prop, HALF_SQUARE))
                continue;
            if (both_sides)
                place_mirrored(job, prop);
            else
                site_place(&job->site, &prop, 1);
        }
    }
}

/* A long prop lies along a niche that is too shallow to take it end on. */
static void fill_niche(Job *job, const Nave *wall, int32_t x, int32_t width)
{
    const Size size = job->prop.size;
    const bool sideways = size.height > size.width && width >= size.height + 2 * WALL_GAP;
    if (sideways)
        job->prop.size = (Size){size.height, size.width};
    Prop prop;
    const bool fits = pose_at_head(job, wall, x, &prop)
                      && nave_locate(wall, prop.centre).y < WALL_GAP - wall->size.height / 2;
    job->prop.size = prop.size = size;
    prop.degrees += sideways ? 90 : 0;
    if (fits)
        site_place(&job->site, &prop, 1);
}

void place_in_niches(Job *job)
{
    for (int32_t quarters = 0; quarters < 4 && !job->site.area->natural; quarters++) {
        const Nave wall = nave_turned(job->nave, quarters);
        if (!nave_may_have_recess(&wall, job->site.area))
            continue;
        const int32_t steps = MIN(wall.size.width / NICHE_STEP, MOST_NICHE_STEPS);
        int32_t width = 0;
        for (int32_t i = 0; i <= steps; i++) {
            const int32_t x = (2 * i - steps) * NICHE_STEP / 2;
            if (i < steps && nave_runs_on(&wall, job->site.area, x + NICHE_STEP / 2, 0)) {
                width += NICHE_STEP;
                continue;
            }
            if (width && width <= WIDEST_NICHE)
                fill_niche(job, &wall, x - width / 2, width);
            width = 0;
        }
    }
}

bool job_pose_in_corner(const Job *job, Point side, Prop *prop)
{
    const Size size = job->prop.size;
    const Nave *nave = &job->nave;
    const Point corner = {side.x * ((nave->size.width - size.width) / 2 - WALL_GAP),
                          side.y * ((nave->size.height - size.height) / 2 - WALL_GAP)};
    *prop = nave_pose(nave, job->prop, corner, side.y < 0 ? 0 : 180);
    if (site_settle_on_wall(&job->site, prop, 0))
        return true;
    /* A corner that is cut off or rounded is faced squarely. */
    prop->degrees -= 45 * side.x * side.y;
    return site_settle_on_wall(&job->site, prop, MIN(nave->size.width, nave->size.height) / 3);
}

void place_in_corners(Job *job)
{
    for (int32_t end = -1; end <= 1; end += 2) {
        Prop prop;
        if (job_pose_in_corner(job, (Point){1, end}, &prop))
            place_mirrored(job, prop);
    }
}
