#include "layout/caves/features.h"

#include "layout/caves/floor.h"
#include "model/area.h"

enum {
    CHAMBERS_A_CROSSING = 18,
    LONGEST_CHAIN = 6,
    CHAINS_COMPARED = 10,
    CHASM_PERCENT = 48,
    STREAM_HALF_WIDTH = 46,
    CHASM_HALF_WIDTH = 68,
    LEAST_STREAM_TUNNEL = 70,
    LEAST_CHASM_CHAMBER = 215,
    CHASM_REACH_SQUARES = 14,
    SHARPEST_TURN_DEGREES = 50,
    SMOOTHINGS = 7,
    SPRING_RADIUS = 125,
    FOOTING = 35,
};

/* The chambers crossed, and for a stream the tunnel after each. */
typedef struct {
    int32_t rooms[LONGEST_CHAIN];
    int32_t routes[LONGEST_CHAIN];
    int32_t count;
} Chain;

/* Its middle line, and where on that each chamber's middle is. */
typedef struct {
    TerrainKind kind;
    GArray *discs; /* Disc */
    guint middles[LONGEST_CHAIN];
    GArray *banks[2]; /* Point, for each disc */
} Bed;

static Point middle_of(const Cavern *cavern, int32_t room)
{
    return cavern_middle(cavern, room)->centre;
}

static bool may_join(const Cavern *cavern, const Chain *chain, int32_t room, int32_t sharpest)
{
    if (room == NO_ROOM || cavern_chamber(cavern, room)->crossed || cavern_middle(cavern, room)->hewn)
        return false;
    for (int32_t i = 0; i < chain->count; i++)
        if (chain->rooms[i] == room)
            return false;
    if (chain->count < 2)
        return true;
    const Point last = middle_of(cavern, chain->rooms[chain->count - 1]);
    const int32_t turn = line_degrees(last, middle_of(cavern, room))
                         - line_degrees(middle_of(cavern, chain->rooms[chain->count - 2]), last);
    return ABS((turn + 900) % 360 - 180) <= sharpest;
}

static bool follow_tunnel(const Cavern *cavern, Chain *chain)
{
    const int32_t last = chain->rooms[chain->count - 1];
    const Room *room = sketch_room(&cavern->sketch, last);
    for (int32_t i = room->route_count - 1; i >= 0; i--) {
        const Tunnel *tunnel = cavern_tunnel(cavern, room->routes[i]);
        const Disc *mouth = cavern_discs(cavern, tunnel->discs) + tunnel->mouths[0];
        const int32_t next = route_other_room(sketch_route(&cavern->sketch, room->routes[i]), last);
        if (!mouth->hewn && mouth->radius >= LEAST_STREAM_TUNNEL
            && may_join(cavern, chain, next, 2 * SHARPEST_TURN_DEGREES)) {
            chain->routes[chain->count - 1] = room->routes[i];
            chain->rooms[chain->count++] = next;
            return true;
        }
    }
    return false;
}

/* Whether a chasm could run so far along a line and cut no tunnel, nor any chamber but these two. */
static bool can_split(const Cavern *cavern, int32_t room, int32_t other, Point to)
{
    const Point from = middle_of(cavern, room);
    for (int32_t along = 0; along < point_distance(from, to); along += HALF_SQUARE)
        if (!cavern_is_clear(
                cavern,
                &(Disc){point_add(from, offset_along(from, to, along)), .radius = CHASM_HALF_WIDTH - FOOTING},
                room, other))
            return false;
    return true;
}

static bool follow_fault(const Cavern *cavern, Chain *chain)
{
    const int32_t last = chain->rooms[chain->count - 1];
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(int32_t));
    sketch_rooms_near(&cavern->sketch, last, CHASM_REACH_SQUARES, near);
    EACH_VALUE (const int32_t, next, near) {
        if (cavern_middle(cavern, *next)->radius >= LEAST_CHASM_CHAMBER
            && may_join(cavern, chain, *next, SHARPEST_TURN_DEGREES)
            && can_split(cavern, last, *next, middle_of(cavern, *next))) {
            chain->rooms[chain->count++] = *next;
            return true;
        }
    }
    return false;
}

static Chain find_chain(const Cavern *cavern, TerrainKind kind, Random *random)
{
    Chain best = {0};
    for (int32_t i = 0; i < CHAINS_COMPARED * (kind == TERRAIN_CHASM ? 2 : 1); i++) {
        Chain chain = {0};
        const int32_t start = random_below(random, (int32_t)cavern->chambers->len);
        if (!may_join(cavern, &chain, start, 0)
            || (kind == TERRAIN_CHASM && cavern_middle(cavern, start)->radius < LEAST_CHASM_CHAMBER))
            continue;
        chain.rooms[chain.count++] = start;
        bool grew = true;
        while (grew && chain.count < LONGEST_CHAIN)
            grew = kind == TERRAIN_CHASM ? follow_fault(cavern, &chain) : follow_tunnel(cavern, &chain);
        best = chain.count > best.count ? chain : best;
    }
    return best;
}

static void lay_stream(const Cavern *cavern, const Chain *chain, Bed *bed)
{
    for (int32_t i = 0; i + 1 < chain->count; i++) {
        const Span span = cavern_tunnel(cavern, chain->routes[i])->discs;
        const bool reversed =
            sketch_route(&cavern->sketch, chain->routes[i])->ends[0].room != chain->rooms[i];
        for (uint32_t step = i > 0; step < span.count; step++)
            g_array_append_vals(bed->discs,
                                cavern_discs(cavern, span) + (reversed ? span.count - 1 - step : step), 1);
        bed->middles[i + 1] = bed->discs->len - 1;
    }
}

/* Where a chasm that comes from `before` dies out: in the far wall, or short of a tunnel there. */
static Point chasm_end(const Cavern *cavern, int32_t room, int32_t before)
{
    const Point middle = middle_of(cavern, room);
    const Point step = offset_along(middle_of(cavern, before), middle, HALF_SQUARE);
    const Area *area = sketch_room(&cavern->sketch, room)->area;
    Disc end = {point_add(middle, step), .radius = CHASM_HALF_WIDTH};
    for (int32_t in_rock = 0; in_rock < 3 && cavern_is_clear(cavern, &end, room, room);
         end.centre = point_add(end.centre, step))
        in_rock += !area_contains(area, end.centre);
    return end.centre;
}

static void lay_chasm(const Cavern *cavern, const Chain *chain, Bed *bed, Random *random)
{
    const int32_t last = chain->count - 1;
    Disc from = {chasm_end(cavern, chain->rooms[0], chain->rooms[1]), .radius = CHASM_HALF_WIDTH};
    for (int32_t i = 0; i <= chain->count; i++) {
        const Point to = i <= last ? middle_of(cavern, chain->rooms[i])
                                   : chasm_end(cavern, chain->rooms[last], chain->rooms[last - 1]);
        g_array_set_size(bed->discs, bed->discs->len - (i > 0));
        discs_wind(bed->discs, from, to, 25, random);
        if (i <= last)
            bed->middles[i] = bed->discs->len - 1;
        from.centre = to;
    }
}

static void add_banks(Bed *bed, Random *random)
{
    Disc *discs = &g_array_index(bed->discs, Disc, 0);
    const int32_t count = (int32_t)bed->discs->len;
    for (int32_t pass = 0; pass < SMOOTHINGS; pass++)
        for (int32_t i = 1; i + 1 < count; i++)
            discs[i].centre =
                point_midway(discs[i].centre, point_midway(discs[i - 1].centre, discs[i + 1].centre));
    for (int32_t side = 0; side < 2; side++) {
        const int32_t phase = random_below(random, 360);
        for (int32_t i = 0; i < count; i++) {
            const int32_t taper = MIN(MIN(i, count - 1 - i) + 1, 5);
            const int32_t reach = bed->kind == TERRAIN_CHASM
                                      ? (discs[i].radius + random_between(random, -14, 14)) * taper / 5
                                      : STREAM_HALF_WIDTH + sine_wave(STREAM_HALF_WIDTH / 4, phase + 37 * i);
            const Point bank = point_add(discs[i].centre, offset_right(discs[MAX(i - 1, 0)].centre,
                                                                       discs[MIN(i + 1, count - 1)].centre,
                                                                       side ? reach : -reach));
            g_array_append_val(bed->banks[side], bank);
        }
    }
}

/* The area's own stretch, and a little over. */
static void add_stretch(Area *area, const Bed *bed)
{
    const Rect bounds = rect_grown(area_bounds(area), SQUARE);
    guint first = bed->discs->len;
    guint end = 0;
    EACH_VALUE (const Disc, disc, bed->discs) {
        first = rect_contains(bounds, disc->centre) ? MIN(first, disc_index) : first;
        end = rect_contains(bounds, disc->centre) ? disc_index + 1 : end;
    }
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint i = first; i < end; i++) {
        g_array_prepend_vals(points, &g_array_index(bed->banks[0], Point, i), 1);
        g_array_append_vals(points, &g_array_index(bed->banks[1], Point, i), 1);
    }
    if (end > first + 1)
        floor_add_terrain(area, bed->kind, shape_polygon((const Point *)points->data, points->len));
}

/* As near to the chamber's middle as it has floor to stand on. */
static void add_way_over(Area *area, const Bed *bed, guint middle)
{
    for (int32_t i = 0; i < 7; i++) {
        const guint at =
            (guint)CLAMP((int32_t)middle + (i % 2 ? -i - 1 : i) / 2, 0, (int32_t)bed->discs->len - 1);
        const Point banks[] = {g_array_index(bed->banks[0], Point, at),
                               g_array_index(bed->banks[1], Point, at)};
        const Point back = point_add(banks[0], offset_along(banks[1], banks[0], FOOTING));
        const Point front = point_add(banks[1], offset_along(banks[0], banks[1], FOOTING));
        if (area_holds(area, rect_grown(rect_between(back, front), FOOTING))) {
            floor_add_spanning(area, bed->kind == TERRAIN_CHASM ? PROP_BRIDGE : PROP_FORD, back, front, 80);
            return;
        }
    }
}

static void cross_chambers(Cavern *cavern, const Chain *chain, const Bed *bed, Random *random)
{
    for (int32_t i = 0; i < chain->count; i++) {
        Area *area = sketch_room(&cavern->sketch, chain->rooms[i])->area;
        const bool is_last = i + 1 == chain->count;
        Area *tunnel =
            bed->kind == TERRAIN_WATER && !is_last ? cavern_tunnel(cavern, chain->routes[i])->area : NULL;
        cavern_chamber(cavern, chain->rooms[i])->crossed = true;
        add_stretch(area, bed);
        if (tunnel)
            add_stretch(tunnel, bed);
        /* A stream rises in a spring and ends in a lake. */
        Disc pool = *cavern_middle(cavern, chain->rooms[i]);
        const Point inflow =
            g_array_index(bed->discs, Disc, bed->discs->len - MIN(bed->discs->len, 6)).centre;
        pool.centre =
            point_add(pool.centre, offset_along(inflow, pool.centre, is_last ? pool.radius / 2 : 0));
        pool.radius = is_last ? pool.radius : SPRING_RADIUS;
        if (is_last && floor_is_by_door(area, &pool))
            pool =
                (Disc){middle_of(cavern, chain->rooms[i]), .radius = MAX(pool.radius * 2 / 3, SPRING_RADIUS)};
        if (bed->kind == TERRAIN_WATER && (i == 0 || is_last))
            floor_add_terrain(area, TERRAIN_WATER, disc_blob(&pool, random));
        else
            add_way_over(area, bed, bed->middles[i]);
    }
}

static bool add_crossing(Cavern *cavern, TerrainKind kind, int32_t fewest, Random *random)
{
    const Chain chain = find_chain(cavern, kind, random);
    if (chain.count < fewest)
        return false;
    g_autoptr(GArray) discs = g_array_new(FALSE, FALSE, sizeof(Disc));
    g_autoptr(GArray) left = g_array_new(FALSE, FALSE, sizeof(Point));
    g_autoptr(GArray) right = g_array_new(FALSE, FALSE, sizeof(Point));
    Bed bed = {kind, discs, .banks = {left, right}};
    if (kind == TERRAIN_CHASM)
        lay_chasm(cavern, &chain, &bed, random);
    else
        lay_stream(cavern, &chain, &bed);
    add_banks(&bed, random);
    cross_chambers(cavern, &chain, &bed, random);
    return true;
}

void cavern_add_crossings(Cavern *cavern)
{
    Random *random = &cavern->sketch.site->random;
    for (guint i = 0; i < (cavern->chambers->len + CHAMBERS_A_CROSSING * 2 / 3) / CHAMBERS_A_CROSSING; i++) {
        const bool chasm_first = random_percent(random, CHASM_PERCENT);
        bool added = false;
        for (int32_t attempt = 0; attempt < 4 && !added; attempt++)
            added = add_crossing(cavern, chasm_first ^ (attempt % 2) ? TERRAIN_CHASM : TERRAIN_WATER,
                                 3 - attempt / 2, random);
    }
}
