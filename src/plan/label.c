#include "plan/label.h"

#include "model/area.h"

enum { STEP = SQUARE / 4, MOST_STEPS = 32, DOOR_REACH = 22, MARK_REACH = 55 };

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

static GArray *obstacles_in(const Area *area)
{
    GArray *obstacles = g_array_sized_new(FALSE, FALSE, sizeof(Obstacle),
                                          area->props->len + area->links->len + area->portals->len);
    EACH_VALUE (const Prop, prop, area->props)
        add_obstacle(obstacles, prop_bounds(prop), lies_flat(prop->kind));
    EACH (const Link, link, area->links)
        add_obstacle(obstacles, link->place, false);
    EACH (const Portal, portal, area->portals) {
        const bool has_mark = portal->trapped || portal->one_way || portal->barred || portal->secret;
        if (portal->kind != PORTAL_OPENING || portal->secret)
            add_obstacle(obstacles,
                         rect_grown(rect_between(portal->ends[0], portal->ends[1]),
                                    has_mark ? MARK_REACH : DOOR_REACH),
                         false);
    }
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

static bool is_clear(const Search *search, Point centre, Size size, bool may_cover_flat)
{
    const Rect space = {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
    EACH_VALUE (const Obstacle, obstacle, search->obstacles)
        if (rect_overlaps(space, obstacle->bounds) && !(may_cover_flat && obstacle->flat))
            return false;
    EACH_VALUE (const Terrain, terrain, search->area->terrain)
        if (!(may_cover_flat && terrain->kind == TERRAIN_WATER) && meets_edge(terrain, space))
            return false;
    return area_contains(search->area, centre) && area_holds(search->area, space);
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
