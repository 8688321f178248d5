#include "layout/caves/spread.h"

#include "layout/caves/lobes.h"
#include "layout/caves/tunnels.h"
#include "layout/grid.h"

enum {
    SQUARES_A_CHAMBER = 84,
    LEAST_SCALE_PERCENT = 60,
    LEAST_RADIUS = 180,
    CHAMBERS_A_GREAT_CAVE = 11,
    HOSTS_TRIED = 5,
    PLACES_TRIED = 30,
    REFUSALS_A_HOST = 2,
    ZONE_APPROACHES = 12,
    ZONE_PASSES = 3,
    ENTRANCE_SLANT_DEGREES = 25,
    GALLERY_PERCENT = 70,
    NEW_GALLERY_PERCENT = 12,
    WORKING_PERCENT = 30,
    LEAST_GALLERY_GAP = 3 * SQUARE,
    FORECOURT = 3 * SQUARE, /* between the first chamber and the edge of the plot */
};

typedef struct {
    Cavern *cavern;
    Random *random;
    Course course;
    Rect plot; /* in squares */
    int32_t scale_percent;
    int32_t strike;
    GArray *hosts; /* int32_t: chambers that may yet take a neighbour, oldest first */
} Spread;

static int32_t roll_radius(Spread *spread)
{
    static const int32_t odds[] = {30, 44, 26};
    static const int32_t radii[] = {210, 245, 285, 350, 420};
    const bool is_great = spread->cavern->chambers->len % CHAMBERS_A_GREAT_CAVE == CHAMBERS_A_GREAT_CAVE / 2;
    const size_t size =
        is_great ? G_N_ELEMENTS(odds) : random_weighted(spread->random, odds, G_N_ELEMENTS(odds));
    const int32_t radius =
        random_between(spread->random, radii[size], radii[size + 1]) * spread->scale_percent / 100;
    return MAX(radius, LEAST_RADIUS);
}

static int32_t roll_gap(Spread *spread)
{
    static const int32_t odds[] = {42, 16, 20, 14, 8};
    const int32_t squares = (int32_t)random_weighted(spread->random, odds, G_N_ELEMENTS(odds));
    return CAVE_WALL + DISC_STEP / 2 + squares * (spread->scale_percent - LEAST_SCALE_PERCENT / 2) * 3 / 2;
}

/* In a mine, galleries run along the grid from one middle to another. */
static Point snapped(const Cavern *cavern, Point point)
{
    return cavern->is_mine
               ? (Point){(point.x + HALF_SQUARE) / SQUARE * SQUARE, (point.y + HALF_SQUARE) / SQUARE * SQUARE}
               : point;
}

static bool is_within(const Lobes *lobes, Rect plot)
{
    for (uint32_t i = 0; i < lobes->count; i++)
        if (!rect_encloses(rect_scaled(plot, SQUARE), disc_bounds(&lobes->discs[i])))
            return false;
    return true;
}

/* Slides the lobes out from the host until `gap` of rock parts them, and says whether they fit there. */
static bool place_beside(const Spread *spread, Lobes *lobes, int32_t host, int32_t degrees, int32_t gap)
{
    const Cavern *cavern = spread->cavern;
    const Disc *middle = cavern_middle(cavern, host);
    int32_t distance = middle->radius + gap + lobes->discs->radius;
    for (int32_t lacking = 0;; distance += MAX(lacking, DISC_STEP)) {
        lobes_move_to(lobes, snapped(cavern, point_toward(middle->centre, degrees, distance)));
        if (!is_within(lobes, spread->plot) || !cavern_is_clear(cavern, lobes->discs, host, host))
            return false;
        lacking = 0;
        for (uint32_t i = 0; i < lobes->count; i++) {
            const int32_t parting =
                discs_gap(middle, cavern_chamber(cavern, host)->discs.count, &lobes->discs[i]);
            lacking = MAX(lacking, gap - parting);
        }
        if (lacking < DISC_STEP / 2)
            break;
    }
    for (uint32_t i = 1; i < lobes->count; i++)
        if (!cavern_is_clear(cavern, &lobes->discs[i], host, host))
            return false;
    return true;
}

static bool try_place(Spread *spread, Lobes lobes, int32_t host, int32_t degrees, bool hewn)
{
    Cavern *cavern = spread->cavern;
    const int32_t gap = roll_gap(spread);
    if (hewn && random_percent(spread->random, WORKING_PERCENT))
        lobes = lobes_hewn(spread->random, degrees);
    if (!place_beside(spread, &lobes, host, degrees, hewn ? MAX(gap, LEAST_GALLERY_GAP) : gap)
        || !course_find(&spread->course, cavern, host, (Destination){lobes.discs, lobes.count, NO_ROOM},
                        hewn))
        return false;
    const int32_t room = cavern_add_chamber(cavern, lobes.discs, lobes.count);
    course_dig(&spread->course, cavern, room);
    g_array_append_val(spread->hosts, room);
    return true;
}

/* Miners drive straight on through a chamber before they cut across. */
static bool try_gallery(Spread *spread, const Lobes *lobes, int32_t host)
{
    const Cavern *cavern = spread->cavern;
    const Room *room = sketch_room(&cavern->sketch, host);
    if (!room->route_count)
        return try_place(spread, *lobes, host, 90 * random_below(spread->random, SIDES), true);
    const Span way_in = cavern_tunnel(cavern, room->routes[0])->discs;
    const Disc *discs = cavern_discs(cavern, way_in);
    const int32_t onward =
        (line_degrees(discs->centre, discs[way_in.count - 1].centre) + 405) / 90 * 90 + (host ? 0 : 180);
    const int32_t turn = random_percent(spread->random, 50) ? 90 : -90;
    return (discs->hewn || random_percent(spread->random, NEW_GALLERY_PERCENT))
           && (try_place(spread, *lobes, host, onward, true)
               || try_place(spread, *lobes, host, onward + turn, true));
}

static bool add_chamber(Spread *spread, guint first_host)
{
    const int32_t radius = roll_radius(spread);
    const int32_t strike = spread->strike + random_between(spread->random, -40, 40);
    const Lobes lobes = lobes_roll(spread->random, radius, strike);
    const int32_t *hosts = &g_array_index(spread->hosts, int32_t, first_host);
    const int32_t count = (int32_t)MIN(HOSTS_TRIED, spread->hosts->len - first_host);
    if (spread->cavern->is_mine && random_percent(spread->random, GALLERY_PERCENT))
        for (int32_t i = count - 1; i >= 0; i--)
            if (try_gallery(spread, &lobes, hosts[i]))
                return true;
    for (int32_t i = 0; i < PLACES_TRIED; i++) {
        const int32_t host = hosts[random_below(spread->random, count)];
        if (try_place(spread, lobes, host, random_below(spread->random, 360), false))
            return true;
    }
    return false;
}

/* Until there are `wanted` chambers, or none in or near the plot can take another. */
static void fill_plot(Spread *spread, guint wanted)
{
    const Cavern *cavern = spread->cavern;
    const Rect around = rect_scaled(rect_grown(spread->plot, 8), SQUARE);
    g_array_set_size(spread->hosts, 0);
    for (int32_t room = (int32_t)cavern->chambers->len - 1; room >= 0; room--)
        if (rect_contains(around, cavern_middle(cavern, room)->centre))
            g_array_append_val(spread->hosts, room);
    for (guint refusals = 0;
         cavern->chambers->len < wanted && refusals / REFUSALS_A_HOST < spread->hosts->len;)
        refusals += !add_chamber(spread, refusals / REFUSALS_A_HOST);
}

/* Adds one chamber on the way to a zone that the rest have not come near enough to. */
static void approach(Spread *spread, Rect zone)
{
    const Cavern *cavern = spread->cavern;
    const int32_t host = sketch_nearest_room(&cavern->sketch, zone);
    const int32_t degrees =
        line_degrees(cavern_middle(cavern, host)->centre, rect_centre(rect_scaled(zone, SQUARE)));
    spread->plot = ground_bounds(&cavern->sketch.ground);
    for (int32_t i = 0; i < PLACES_TRIED; i++) {
        const Lobes lobes = lobes_roll(spread->random, LEAST_RADIUS, degrees);
        if (try_place(spread, lobes, host, degrees + random_between(spread->random, -3 * i, 3 * i), false))
            return;
    }
}

static void fill_zone(Spread *spread, Rect zone, guint wanted)
{
    const GArray *chambers = spread->cavern->chambers;
    int32_t passes_within = 0;
    for (int32_t i = 0; i < ZONE_APPROACHES && chambers->len < wanted && passes_within < ZONE_PASSES; i++) {
        const guint before = chambers->len;
        spread->plot = zone;
        fill_plot(spread, wanted);
        passes_within += passes_within || chambers->len > before;
        if (!passes_within)
            approach(spread, zone);
    }
}

/* At one end of the plot, with the main entrance leading out from it. */
static void add_first_chamber(Spread *spread, bool is_zoned)
{
    Cavern *cavern = spread->cavern;
    const Rect plot = rect_scaled(spread->plot, SQUARE);
    const Compass side = compass_turn(plot.width > plot.height ? WEST : NORTH,
                                      is_zoned ? 0 : 4 * random_below(spread->random, 2));
    const int32_t rolled = roll_radius(spread);
    const int32_t radius = MIN(rolled, MIN(plot.width, plot.height) / 3);
    const int32_t breadth = box_side_length(plot, side);
    const Point edge =
        box_doorstep(plot, side, random_between(spread->random, breadth * 2 / 5, breadth * 3 / 5));
    const Point middle = snapped(
        cavern,
        point_moved(edge, side, -radius - MIN(FORECOURT, box_side_length(plot, compass_turn(side, 2)) / 4)));
    Lobes lobes = lobes_roll(spread->random, radius, 45 * (int32_t)side);
    lobes_move_to(&lobes, middle);
    cavern_add_chamber(cavern, lobes.discs, is_within(&lobes, spread->plot) ? lobes.count : 1);
    bool is_open = cavern->sketch.site->level->number > 1;
    for (int32_t i = 0; i < PLACES_TRIED && !is_open; i++) {
        const bool hewn = cavern->is_mine && i == 0;
        const int32_t slant =
            hewn ? 0 : random_between(spread->random, -ENTRANCE_SLANT_DEGREES, ENTRANCE_SLANT_DEGREES);
        is_open = tunnel_outward(cavern, 0, 45 * (int32_t)compass_turn(side, -2) + slant, hewn);
    }
}

void cavern_spread(Cavern *cavern, int32_t space_percent)
{
    Site *site = cavern->sketch.site;
    const GArray *zones = site->level->zones;
    const guint wanted = (guint)site->recipe->rooms;
    const Rect ground = ground_bounds(&cavern->sketch.ground);
    const int32_t scale =
        integer_root((int64_t)ground.width * ground.height * space_percent * 90 / SQUARES_A_CHAMBER / wanted);
    g_autoptr(GArray) hosts = g_array_new(FALSE, FALSE, sizeof(int32_t));
    Spread spread = {cavern, &site->random, course_new(),
                     .scale_percent = CLAMP(scale, LEAST_SCALE_PERCENT, 100), .hosts = hosts};
    spread.strike = random_below(spread.random, 180);
    spread.plot = zones->len ? zone_squares(&g_array_index(zones, Zone, 0))
                             : plot_of(ground, site->recipe->rooms * SQUARES_A_CHAMBER);
    add_first_chamber(&spread, zones->len);
    EACH_VALUE (const Zone, zone, zones) {
        fill_zone(&spread, zone_squares(zone), site_rooms_by(site, zone_index, zones->len));
        spread.plot = ground;
    }
    fill_plot(&spread, wanted);
    while (cavern->chambers->len < wanted && !rect_encloses(spread.plot, ground)) {
        spread.plot = plot_widened(plot_widened(spread.plot, ground), ground);
        fill_plot(&spread, wanted);
    }
    course_clear(&spread.course);
}
