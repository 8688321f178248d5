#include "layout/rooms/growth.h"

#include "layout/grid.h"
#include "layout/rooms/sizes.h"
#include "layout/rooms/spanning.h"

enum {
    SQUARES_A_ROOM = 48,
    PLOT_SQUARES_A_ROOM = 53, /* of the plot that is tried first; it widens until the rooms fit */
    LEAST_ROOMS_FOR_A_HALL = 7,
    ROOMS_A_GREAT_HALL = 17,
    HALL_LEAST_SQUARES_A_ROOM = 44,
    HOSTS_TRIED = 8,
    PLACES_TRIED = 10,
    REFUSALS_A_HOST = 5,
    TWIN_PERCENT = 85,
    MERIT_A_SQUARE_NEARER = 8,
    ZONE_APPROACHES = 12,
    MERIT_PAIRED = 18,
    MERIT_ON_AXIS = 8,
    MERIT_BRANCHING = 10,
};

typedef struct {
    Footprint footprint;
    int32_t host;
    int32_t merit;
} Place;

typedef struct {
    Sketch *sketch;
    Random *random;
    Spanning spanning;
    Rect plot;              /* rooms stay inside this */
    int32_t squares_a_room; /* that the whole grid affords */
    int32_t longest_side;
    const Point *aim; /* a square to grow toward, or NULL */
    GArray *hosts;    /* Host: rooms that may yet take a neighbour, oldest first */
    guint first_host; /* those before it are full */
    GArray *places;   /* Place */
    GHashTable *footprints;
} Growth;

typedef struct {
    int32_t room;
    int32_t refusals;
} Host;

static bool straddles_zones(const Level *level, Rect box)
{
    const Rect bounds = rect_scaled(box, SQUARE);
    EACH_VALUE (const Zone, zone, level->zones)
        if (rect_overlaps(zone->bounds, bounds))
            return !rect_encloses(zone->bounds, bounds);
    return false;
}

static bool fits(const Growth *growth, Rect box)
{
    return rect_encloses(growth->plot, box) && sketch_fits(growth->sketch, box)
           && !straddles_zones(growth->sketch->site->level, box);
}

/* The matching room that would make a pair of wings: across the host, or else further along the same wall. */
static bool find_twin(const Growth *growth, const Place *place, Rect *box, Compass *back)
{
    const Rect host = sketch_room(growth->sketch, place->host)->footprint.box;
    const Rect first = place->footprint.box;
    for (int32_t along = 0; along < 2; along++) {
        *box = first;
        *back = along ? place->footprint.back : compass_opposite(place->footprint.back);
        if (side_runs_east(*back) != along)
            box->y = 2 * host.y + host.height - first.y - first.height;
        else
            box->x = 2 * host.x + host.width - first.x - first.width;
        if (!rect_overlaps(rect_grown(first, 1), *box) && fits(growth, *box))
            return true;
    }
    return false;
}

static void propose_beside(Growth *growth, int32_t host, Footprint footprint, int32_t gap)
{
    const Footprint *beside = &sketch_room(growth->sketch, host)->footprint;
    const Compass side = footprint.back;
    /* A room beyond a dead end only makes a chain longer. */
    const int32_t branching = sketch_room(growth->sketch, host)->route_count >= 2 ? MERIT_BRANCHING : 0;
    if (!beside->door_sites[side / 2]
        || !footprint_move_to_face(&footprint, side, box_doorstep(beside->box, side, 0), gap))
        return;
    const Rect first = footprint.box;
    for (int32_t offset = 0; offset < box_side_length(beside->box, side); offset++) {
        footprint.box = rect_moved(first, side_runs_east(side) ? (Point){offset, 0} : (Point){0, offset});
        if (!footprint_takes_door(beside, side, offset) || !fits(growth, footprint.box))
            continue;
        const int32_t luck = random_below(growth->random, 5);
        const int32_t on_axis = box_off_axis(beside->box, side, offset) <= 1 ? MERIT_ON_AXIS : 0;
        const int32_t merit =
            sketch_neighbourliness(growth->sketch, footprint.box) + on_axis + branching + luck;
        Place place = {footprint, host, merit};
        Footprint twin;
        place.merit += find_twin(growth, &place, &twin.box, &twin.back) ? MERIT_PAIRED : 0;
        place.merit -= growth->aim
                           ? MERIT_A_SQUARE_NEARER * point_distance(rect_centre(footprint.box), *growth->aim)
                           : 0;
        g_array_append_val(growth->places, place);
    }
}

static int32_t roll_gap(Growth *growth)
{
    static const int32_t odds[] = {0, 68, 8, 14, 6, 4};
    const int32_t gap = (int32_t)random_weighted(growth->random, odds, G_N_ELEMENTS(odds));
    return growth->squares_a_room < HALL_LEAST_SQUARES_A_ROOM ? 1 : gap;
}

static int compare_places(const void *a, const void *b)
{
    return ((const Place *)b)->merit - ((const Place *)a)->merit;
}

static void add_host(Growth *growth, int32_t room)
{
    const Host host = {room, 0};
    g_array_append_val(growth->hosts, host);
}

static bool settle(Growth *growth, const Place *place)
{
    const Rect host = sketch_room(growth->sketch, place->host)->footprint.box;
    const int32_t reach = point_distance(rect_centre(host), rect_centre(place->footprint.box)) + 2;
    if (!spanning_add_room(&growth->spanning, &place->footprint, reach))
        return false;
    add_host(growth, (int32_t)growth->sketch->rooms->len - 1);
    return true;
}

/* Finding a form's door sites is slow, and the same few patterns come up again and again. */
static const Footprint *footprints_of_pattern(const Growth *growth, Pattern pattern)
{
    const int32_t size = pattern.size.width * FOOTPRINT_MOST_SQUARES + pattern.size.height;
    void *key = GINT_TO_POINTER(size * FORMS + (int32_t)pattern.form);
    Footprint *by_back = g_hash_table_lookup(growth->footprints, key);
    if (!by_back) {
        by_back = g_new(Footprint, SIDES);
        by_back[0] = footprint_new(pattern.form, pattern.size, NORTH);
        for (int32_t side = 1; side < SIDES; side++)
            by_back[side] = footprint_turned(&by_back[side - 1]);
        g_hash_table_insert(growth->footprints, key, by_back);
    }
    return by_back;
}

static void settle_twin(Growth *growth, const Place *place)
{
    Rect box;
    Compass back;
    if (!find_twin(growth, place, &box, &back))
        return;
    const Form form = place->footprint.form;
    const Form mirrored = form == FORM_ELL ? FORM_MIRRORED_ELL : form == FORM_MIRRORED_ELL ? FORM_ELL : form;
    Place twin = {footprints_of_pattern(growth, (Pattern){mirrored, place->footprint.size})[back / 2],
                  place->host, 0};
    twin.footprint.box = box;
    settle(growth, &twin);
}

static bool place_pattern(Growth *growth, Pattern pattern, guint wanted)
{
    g_array_set_size(growth->places, 0);
    const int32_t gap = roll_gap(growth);
    const guint last_host = MIN(growth->first_host + HOSTS_TRIED, growth->hosts->len);
    const Footprint *footprints = footprints_of_pattern(growth, pattern);
    for (int32_t side = 0; side < SIDES; side++)
        for (guint i = growth->first_host; i < last_host; i++)
            propose_beside(growth, g_array_index(growth->hosts, Host, i).room, footprints[side], gap);
    g_array_sort(growth->places, compare_places);
    for (guint i = 0; i < MIN(growth->places->len, PLACES_TRIED); i++) {
        const Place *place = &g_array_index(growth->places, Place, i);
        if (!settle(growth, place))
            continue;
        if (growth->sketch->rooms->len < wanted && random_percent(growth->random, TWIN_PERCENT))
            settle_twin(growth, place);
        return true;
    }
    return false;
}

static bool affords_halls(const Growth *growth)
{
    return growth->squares_a_room >= HALL_LEAST_SQUARES_A_ROOM
           && growth->sketch->site->recipe->rooms >= LEAST_ROOMS_FOR_A_HALL;
}

/* Grows until there are `wanted` rooms, or no host has space for one of the class `largest` or less. */
static void grow(Growth *growth, guint wanted, SizeClass largest)
{
    while (growth->sketch->rooms->len < wanted && growth->first_host < growth->hosts->len) {
        Host *oldest = &g_array_index(growth->hosts, Host, growth->first_host);
        const bool hall_is_due = affords_halls(growth)
                                 && growth->sketch->rooms->len % ROOMS_A_GREAT_HALL >= ROOMS_A_GREAT_HALL - 1;
        const SizeClass rolled =
            hall_is_due ? SIZE_GREAT_HALL : size_class_roll(growth->random, growth->squares_a_room);
        if (place_pattern(growth, pattern_roll(growth->random, MIN(rolled, largest), growth->longest_side),
                          wanted))
            continue;
        /* The hosts move on while the same size is wanted, or the gaps would fill with closets. */
        if (rolled >= SIZE_LARGE || ++oldest->refusals == REFUSALS_A_HOST)
            growth->first_host++;
    }
}

static void reopen_hosts(Growth *growth)
{
    g_array_set_size(growth->hosts, 0);
    growth->first_host = 0;
    const Rect around = rect_grown(growth->plot, 6);
    EACH_VALUE (const Room, room, growth->sketch->rooms)
        if (rect_overlaps(around, room->footprint.box))
            add_host(growth, (int32_t)room_index);
}

static void place_first_room(Growth *growth)
{
    const Rect plot = growth->plot;
    const SizeClass size_class = affords_halls(growth)                      ? SIZE_GREAT_HALL
                                 : growth->squares_a_room >= SQUARES_A_ROOM ? SIZE_LARGE
                                                                            : SIZE_MIDDLING;
    Pattern pattern = pattern_roll(growth->random, size_class, MIN(plot.width, plot.height));
    /* It must take doors on several sides, or nothing could grow from it. */
    if (pattern.form == FORM_TREFOIL)
        pattern.form = FORM_CROSS;
    Footprint footprint =
        footprint_new(pattern.form, pattern.size, (Compass)(2 * random_below(growth->random, SIDES)));
    const Size slack = {plot.width - footprint.box.width, plot.height - footprint.box.height};
    footprint.box.x = plot.x + random_between(growth->random, slack.width / 3, slack.width * 2 / 3);
    footprint.box.y = plot.y + random_between(growth->random, slack.height / 3, slack.height * 2 / 3);
    add_host(growth, sketch_add_room(growth->sketch, &footprint));
}

/* Fills the plot, widening it as far as `ground`, and then falls back on smaller and smaller rooms. */
static void grow_outward(Growth *growth, Rect ground, guint wanted)
{
    reopen_hosts(growth);
    grow(growth, wanted, SIZE_GREAT_HALL);
    /* The plot's corners are filled before it is widened, so that the map stays a block. */
    reopen_hosts(growth);
    grow(growth, wanted, SIZE_MIDDLING);
    while (growth->sketch->rooms->len < wanted && !rect_encloses(growth->plot, ground)) {
        growth->plot = plot_widened(growth->plot, ground);
        reopen_hosts(growth);
        grow(growth, wanted, SIZE_GREAT_HALL);
    }
    for (int32_t largest = SIZE_MIDDLING; largest >= SIZE_CLOSET && growth->sketch->rooms->len < wanted;
         largest--) {
        guint before = 0;
        while (before < growth->sketch->rooms->len && growth->sketch->rooms->len < wanted) {
            before = growth->sketch->rooms->len;
            reopen_hosts(growth);
            grow(growth, wanted, (SizeClass)largest);
        }
    }
}

/* Adds one room on the way to a zone that the rest have not come near enough to. */
static void approach(Growth *growth, Rect zone, Rect ground)
{
    const Point aim = rect_centre(zone);
    growth->plot =
        rect_grown(sketch_room(growth->sketch, sketch_nearest_room(growth->sketch, zone))->footprint.box, -2);
    reopen_hosts(growth);
    growth->plot = ground;
    growth->aim = &aim;
    grow(growth, growth->sketch->rooms->len + 1, SIZE_MIDDLING);
    growth->aim = NULL;
}

static void fill_zone(Growth *growth, Rect zone, Rect ground, guint wanted)
{
    const GArray *rooms = growth->sketch->rooms;
    bool entered = false;
    for (int32_t i = 0; i < ZONE_APPROACHES && rooms->len < wanted; i++) {
        const guint before = rooms->len;
        growth->plot = zone;
        reopen_hosts(growth);
        grow(growth, wanted, i % 2 && entered ? SIZE_MIDDLING : SIZE_GREAT_HALL);
        if (entered && rooms->len == before && i % 2)
            break;
        entered |= rooms->len > before + 1;
        if (!entered && rooms->len < wanted)
            approach(growth, zone, ground);
    }
    growth->plot = ground;
}

static void place_rooms(Growth *growth, const Site *site, Rect ground)
{
    const GArray *zones = site->level->zones;
    const guint wanted = (guint)site->recipe->rooms;
    growth->plot = zones->len ? plot_within(zone_squares(&g_array_index(zones, Zone, 0)), ground)
                              : plot_of(ground, site->recipe->rooms * PLOT_SQUARES_A_ROOM);
    place_first_room(growth);
    EACH_VALUE (const Zone, zone, zones)
        fill_zone(growth, plot_within(zone_squares(zone), ground), ground,
                  site_rooms_by(site, zone_index, zones->len));
    grow_outward(growth, ground, wanted);
}

void grow_rooms(Sketch *sketch, int32_t space_percent, GHashTable *footprints)
{
    Site *site = sketch->site;
    g_autoptr(GArray) hosts = g_array_new(FALSE, FALSE, sizeof(Host));
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
    const Rect ground = rect_grown(ground_bounds(&sketch->ground), -1);
    Growth growth = {
        .sketch = sketch,
        .random = &site->random,
        .spanning = spanning_new(sketch),
        .squares_a_room = ground.width * ground.height / site->recipe->rooms * space_percent / 100,
        .longest_side = MIN(ground.width, ground.height),
        .hosts = hosts,
        .places = places,
        .footprints = footprints,
    };
    place_rooms(&growth, site, ground);
    spanning_prune(&growth.spanning);
    spanning_clear(&growth.spanning);
}
