#include "plan/label.h"

#include "model/area.h"

enum { STEP = SQUARE / 4, MOST_STEPS = 32, NUDGE = 4, MOST_NUDGES = 6 };

/* How far from its threshold a door and its marks are drawn. */
enum {
    DOOR_REACH = 22,
    CROSS_REACH = 28,
    SECRET_REACH = 38,
    BAR_REACH = 42,
    ARROW_TAIL_REACH = 45,
    ARROW_HEAD_REACH = 66,
    WARNING_REACH = 80,
    MARK_HALF_WIDTH = 28,
};

/* The room that a number would like, and then what it will settle for. */
static const Size CLEARANCES[] = {{140, 110}, {100, 86}, {76, 60}, {40, 40}};

static bool lies_flat(PropKind kind)
{
    return kind == PROP_RUG || kind == PROP_DAIS || kind == PROP_MAGIC_CIRCLE;
}

/* Something that a label keeps off. */
typedef struct {
    Rect bounds;
    bool flat; /* it may be covered when nowhere else will do */
} Obstacle;

typedef struct {
    const Area *area;
    GArray *obstacles; /* Obstacle */
} Search;

static void add_obstacle(GArray *obstacles, Rect bounds, bool flat)
{
    const Obstacle obstacle = {bounds, flat};
    g_array_append_val(obstacles, obstacle);
}

/* A bar is drawn in the portal's first area. So is a trap's warning, unless a bar is there. */
static int32_t mark_reach(const Portal *portal, const Area *area)
{
    const bool is_first = portal->areas[0] == area->id;
    if (portal->trapped && is_first != portal->barred)
        return WARNING_REACH;
    if (portal->one_way)
        return is_first ? ARROW_TAIL_REACH : ARROW_HEAD_REACH;
    if (portal->secret)
        return SECRET_REACH;
    return portal->stuck || portal->is_false ? CROSS_REACH : 0;
}

static void add_doorway(GArray *obstacles, const Portal *portal, const Area *area)
{
    const Point *ends = portal->ends;
    const bool has_bar = portal->barred && portal->areas[0] == area->id;
    if (portal->kind != PORTAL_OPENING || portal->secret)
        add_obstacle(obstacles, rect_grown(rect_between(ends[0], ends[1]), has_bar ? BAR_REACH : DOOR_REACH),
                     false);
    const int32_t stem = mark_reach(portal, area) - MARK_HALF_WIDTH;
    if (stem < 0)
        return;
    const int32_t width = MAX(1, point_distance(ends[0], ends[1]));
    const Point centre = portal_centre(portal);
    const Point out = {(ends[0].y - ends[1].y) * stem / width, (ends[1].x - ends[0].x) * stem / width};
    const Rect across = rect_between(point_add(centre, out), (Point){centre.x - out.x, centre.y - out.y});
    add_obstacle(obstacles, rect_grown(across, MARK_HALF_WIDTH), false);
}

static GArray *obstacles_in(const Area *area)
{
    GArray *obstacles = g_array_sized_new(FALSE, FALSE, sizeof(Obstacle),
                                          area->props->len + area->links->len + area->portals->len);
    EACH_VALUE (const Prop, prop, area->props)
        add_obstacle(obstacles, prop_bounds(prop), lies_flat(prop->kind));
    EACH (const Link, link, area->links)
        add_obstacle(obstacles, link->place, false);
    EACH (const Portal, portal, area->portals)
        add_doorway(obstacles, portal, area);
    return obstacles;
}

/* A number may float on water, but not on its shore or over a chasm. */
static bool meets_edge(const Terrain *terrain, Rect space)
{
    int32_t covered = 0;
    for (int32_t corner = 0; corner < 4; corner++)
        covered += shape_contains(&terrain->shape, (Point){space.x + corner % 2 * space.width,
                                                           space.y + corner / 2 * space.height});
    return terrain->kind == TERRAIN_CHASM ? covered || shape_contains(&terrain->shape, rect_centre(space))
                                          : covered % 4;
}

static Rect space_at(Point centre, Size size)
{
    return (Rect){centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
}

static bool has_floor_for(const Area *area, Rect space, bool may_cover_shore)
{
    EACH_VALUE (const Terrain, terrain, area->terrain)
        if (!(may_cover_shore && terrain->kind == TERRAIN_WATER) && meets_edge(terrain, space))
            return false;
    return area_contains(area, rect_centre(space)) && area_holds(area, space);
}

static bool is_clear(const Search *search, Point centre, Size size, bool may_cover_flat)
{
    const Rect space = space_at(centre, size);
    EACH_VALUE (const Obstacle, obstacle, search->obstacles)
        if (rect_overlaps(space, obstacle->bounds) && !(may_cover_flat && obstacle->flat))
            return false;
    return has_floor_for(search->area, space, may_cover_flat);
}

/* Searches outward ring by ring, each from its middles to its corners. */
static bool find_clear(const Search *search, Point heart, int32_t rings, Size size, bool may_cover_flat,
                       Point *found)
{
    for (int32_t ring = 0; ring <= rings; ring++) {
        for (int32_t aside = 0; aside <= ring; aside++) {
            for (int32_t turn = 0; turn < (ring == 0 ? 1 : aside == 0 || aside == ring ? 4 : 8); turn++) {
                const Compass side = compass_turn(SOUTH, 2 * turn);
                *found = point_moved(point_moved(heart, side, ring * STEP),
                                     compass_turn(side, turn < 4 ? 2 : -2), aside * STEP);
                if (is_clear(search, *found, size, may_cover_flat))
                    return true;
            }
        }
    }
    return false;
}

static int32_t rings_in(const Area *area)
{
    const Rect bounds = area_body_bounds(area);
    return MIN(MOST_STEPS, MAX(bounds.width, bounds.height) / 2 / STEP);
}

Point label_place(const Area *area)
{
    const Point heart = area_heart(area);
    if (area->kind == AREA_PASSAGE && !area->mark)
        return heart;
    const int32_t rings = rings_in(area);
    g_autoptr(GArray) obstacles = obstacles_in(area);
    const Search search = {area, obstacles};
    Point place;
    for (size_t i = 0; i < G_N_ELEMENTS(CLEARANCES); i++)
        if (find_clear(&search, heart, i == 0 ? rings * 2 / 3 : rings, CLEARANCES[i], i > 0, &place))
            return place;
    return heart;
}

bool label_find_room(const Area *area, Size size, Point *place)
{
    const int32_t farthest_rings = 10;
    const int32_t rings = MIN(farthest_rings, rings_in(area));
    g_autoptr(GArray) obstacles = obstacles_in(area);
    const Search search = {area, obstacles};
    Point found;
    if (!find_clear(&search, *place, rings, size, false, &found)
        && !find_clear(&search, *place, rings, size, true, &found))
        return false;
    *place = found;
    return true;
}

/* In square hundredths. */
static int64_t overlap_with(const GArray *obstacles, Rect space)
{
    int64_t total = 0;
    EACH_VALUE (const Obstacle, obstacle, obstacles) {
        const Rect bounds = obstacle->bounds;
        if (!obstacle->flat && rect_overlaps(space, bounds)) {
            const Rect both = rect_union(space, bounds);
            total += (int64_t)(space.width + bounds.width - both.width)
                     * (space.height + bounds.height - both.height);
        }
    }
    return total;
}

bool label_nudge(const Area *area, Size size, Point *place)
{
    g_autoptr(GArray) obstacles = obstacles_in(area);
    const Point start = *place;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i <= 2 * MOST_NUDGES && least; i++) {
        for (int32_t j = 0; j <= 2 * MOST_NUDGES && least; j++) {
            /* To either side in turn, so that the least move wins a tie. */
            const Point at = {start.x + NUDGE * (i % 2 ? -i - 1 : i) / 2,
                              start.y + NUDGE * (j % 2 ? -j - 1 : j) / 2};
            const Rect space = space_at(at, size);
            const int64_t overlap = overlap_with(obstacles, space);
            if (overlap < least && has_floor_for(area, space, true)) {
                least = overlap;
                *place = at;
            }
        }
    }
    return least == 0;
}
