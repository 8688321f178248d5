#include "layout/caves/tunnels.h"

enum {
    TRIES = 3,
    GALLERY_RADIUS = SQUARE,
    LEAST_PARTING = DISC_STEP * 45 / 100, /* each step, from the chamber that it leaves */
    CHEEK = 28,
    FEWEST_STEPS_WITH_AREA = 6,
    SHORT_GAP = 2 * SQUARE,
    WIDEST_PERCENT = 42, /* of the smaller chamber, which must stay distinct from its tunnels */
    ENTRANCE_LENGTH = 3 * SQUARE,
    OUTLOOK = 8 * SQUARE,
    COST_A_SQUARE = 2,
};

Course course_new(void)
{
    return (Course){.discs = g_array_new(FALSE, FALSE, sizeof(Disc))};
}

void course_clear(Course *course)
{
    g_array_unref(course->discs);
}

static Destination destination_of(const Cavern *cavern, int32_t room)
{
    const Span span = cavern_chamber(cavern, room)->discs;
    return (Destination){cavern_discs(cavern, span), span.count, room};
}

/* How many discs at one end have their middles in the chamber; -1 if the rest do not draw steadily away.
 * Those within are narrowed, so as not to bulge out where nothing has been checked. */
static int32_t steps_within(GArray *discs, bool from_last, Destination chamber)
{
    int32_t within = 0;
    int32_t before = 0;
    for (int32_t i = 0; chamber.count && i < (int32_t)discs->len; i++) {
        Disc *disc = &g_array_index(discs, Disc, from_last ? (int32_t)discs->len - 1 - i : i);
        const int32_t gap = discs_gap(chamber.discs, chamber.count, &(Disc){.centre = disc->centre});
        if (gap <= 0 && within == i) {
            within++;
            disc->radius =
                disc->hewn ? disc->radius : CLAMP(DISC_STEP / 2 - gap, LEAST_DISC_RADIUS, disc->radius);
        } else if (gap < disc->radius + CAVE_WALL && gap < before + LEAST_PARTING) {
            return -1;
        }
        before = gap;
    }
    return within;
}

/* Whether there is solid rock on both sides of a step, for a mouth to span. */
static bool has_cheeks(const GArray *discs, uint32_t step, Destination from, Destination to)
{
    const Disc *disc = &g_array_index(discs, Disc, step);
    const Disc *ahead = step + 1 < discs->len ? disc + 1 : disc;
    for (int32_t side = -1; side <= 1; side += 2) {
        const Disc cheek = {point_add(disc->centre, offset_right(disc[-1].centre, ahead->centre,
                                                                 side * (disc->radius + CHEEK))),
                            .radius = CHEEK};
        if (discs_gap(from.discs, from.count, &cheek) < 0 || discs_gap(to.discs, to.count, &cheek) < 0)
            return false;
    }
    return true;
}

static bool find_mouths(Course *course, Destination from, Destination to)
{
    uint32_t first = course->open.first;
    uint32_t last = first + course->open.count - 1;
    while (first <= last && !has_cheeks(course->discs, first, from, to))
        first++;
    while (first < last && !has_cheeks(course->discs, last, from, to))
        last--;
    const bool is_short = last < first + FEWEST_STEPS_WITH_AREA;
    const uint32_t only = to.count ? (first + last) / 2 : last;
    course->mouths[0] = is_short ? only : first;
    course->mouths[1] = is_short ? only : last;
    return first <= last;
}

static bool is_sound(Course *course, const Cavern *cavern, Destination to)
{
    const int32_t first = steps_within(course->discs, false, destination_of(cavern, course->from));
    const int32_t last = first < 0 ? -1 : steps_within(course->discs, true, to);
    if (last < 0 || first + last >= (int32_t)course->discs->len)
        return false;
    course->open = (Span){(uint32_t)first, course->discs->len - (uint32_t)(first + last)};
    const Rect ground = rect_scaled(ground_bounds(&cavern->sketch.ground), SQUARE);
    EACH_VALUE (const Disc, disc, course->discs)
        if (!rect_encloses(ground, disc_bounds(disc)))
            return false;
    /* From a step inside each chamber, where a tunnel already bulges out. */
    for (int32_t i = MAX(first - 1, 0); i < (int32_t)course->discs->len - MAX(last - 1, 0); i++) {
        const Disc *disc = &g_array_index(course->discs, Disc, i);
        if (!cavern_is_clear(cavern, disc, course->from, to.room))
            return false;
    }
    return find_mouths(course, destination_of(cavern, course->from), to);
}

/* Squeezes, plain tunnels, and between near chambers broad necks. */
static int32_t roll_radius(Random *random, int32_t gap)
{
    static const int32_t radii[] = {LEAST_DISC_RADIUS, 72, 92, 112, 140};
    static const int32_t near_odds[] = {18, 24, 28, 20, 10};
    static const int32_t far_odds[] = {20, 38, 34, 8, 0};
    return radii[random_weighted(random, gap < SHORT_GAP ? near_odds : far_odds, G_N_ELEMENTS(radii))];
}

static int32_t gap_between(Destination one, Destination other)
{
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < other.count; i++) {
        const int32_t gap = discs_gap(one.discs, one.count, &other.discs[i]);
        least = MIN(least, gap);
    }
    return least;
}

bool course_find(Course *course, const Cavern *cavern, int32_t from, Destination to, bool hewn)
{
    Random *random = &cavern->sketch.site->random;
    const Destination source = destination_of(cavern, from);
    const int32_t gap = gap_between(source, to);
    const int32_t widest =
        hewn ? GALLERY_RADIUS : MIN(source.discs->radius, to.discs->radius) * WIDEST_PERCENT / 100;
    course->from = from;
    if (sketch_room(&cavern->sketch, from)->route_count == MOST_ROUTES_A_ROOM)
        return false;
    for (int32_t i = 0; i < (hewn ? 1 : TRIES); i++) {
        const int32_t rolled = hewn ? GALLERY_RADIUS : roll_radius(random, gap);
        const int32_t radius = to.count ? MIN(rolled, widest) : MAX(rolled, GALLERY_RADIUS);
        g_array_set_size(course->discs, 0);
        discs_wind(course->discs, (Disc){source.discs->centre, radius, hewn}, to.discs->centre,
                   hewn ? 0 : 100 - 30 * i, random);
        if (is_sound(course, cavern, to))
            return true;
    }
    return false;
}

void course_dig(const Course *course, Cavern *cavern, int32_t to)
{
    const Span open = course->open;
    const Tunnel tunnel = {{cavern->discs->len, course->discs->len},
                           .mouths = {course->mouths[0], course->mouths[1]}};
    g_array_append_val(cavern->tunnels, tunnel);
    g_array_append_vals(cavern->discs, course->discs->data, course->discs->len);
    for (uint32_t i = 0; i < open.count; i++)
        cavern_claim(cavern, &g_array_index(course->discs, Disc, open.first + i), NO_ROOM);
    sketch_add_route(&cavern->sketch, &(Route){.ends = {{.room = course->from}, {.room = to}}});
}

bool tunnel_outward(Cavern *cavern, int32_t room, int32_t degrees, bool hewn)
{
    const Destination chamber = destination_of(cavern, room);
    Disc end = {.centre = chamber.discs->centre};
    int32_t distance = 0;
    for (; discs_gap(chamber.discs, chamber.count, &end) <= 0; distance += HALF_SQUARE)
        end.centre = point_toward(chamber.discs->centre, degrees, distance);
    for (int32_t beyond = SQUARE; beyond < OUTLOOK; beyond += SQUARE)
        if (!cavern_is_clear(cavern, &(Disc){point_toward(end.centre, degrees, beyond), .radius = SQUARE},
                             room, room))
            return false;
    g_auto(Course) course = course_new();
    for (int32_t length = ENTRANCE_LENGTH; length >= SQUARE; length -= SQUARE) {
        const Disc daylight = {.centre = point_toward(end.centre, degrees, length)};
        if (course_find(&course, cavern, room, (Destination){&daylight, 0, NO_ROOM}, hewn)) {
            course_dig(&course, cavern, NO_ROOM);
            return true;
        }
    }
    return false;
}

static bool find_loop(Sketch *sketch, int32_t from, int32_t to, int32_t longest, Route *route, int32_t *cost)
{
    const Cavern *cavern = (const Cavern *)sketch;
    const int32_t squares = gap_between(destination_of(cavern, from), destination_of(cavern, to)) / SQUARE;
    *route = (Route){.ends = {{.room = from}, {.room = to}}};
    /* A tunnel with room to wind looks better than a hole in a wall. */
    *cost = COST_A_SQUARE * ABS(squares - 4);
    return squares <= longest;
}

static void dig_loop(Sketch *sketch, const Route *route, G_GNUC_UNUSED int32_t most)
{
    Cavern *cavern = (Cavern *)sketch;
    const int32_t to = route->ends[1].room;
    const Point one = cavern_middle(cavern, route->ends[0].room)->centre;
    const Point other = cavern_middle(cavern, to)->centre;
    const bool hewn = cavern->is_mine && (one.x == other.x || one.y == other.y);
    g_auto(Course) course = course_new();
    if (sketch_room(sketch, to)->route_count < MOST_ROUTES_A_ROOM
        && course_find(&course, cavern, route->ends[0].room, destination_of(cavern, to), hewn))
        course_dig(&course, cavern, to);
}

const Digger TUNNEL_DIGGER = {find_loop, dig_loop};
