#include "layout/stairs.h"

#include "layout/ground.h"
#include "model/area.h"
#include "model/graph.h"

enum {
    DOOR_CLEARANCE = SQUARE - 1,
    ROOMS_A_WAY_DOWN = 15,
    MOST_WAYS_DOWN = 6,
    AREAS_COMPARED = 8,
    SKIPPING_PERCENT = 60,
    MERIT_A_WALL = 4,
};

typedef struct {
    Site *site;
    Rect extent;    /* the squares that the grounds cover; under an imported map they may lie anywhere */
    Ground lower;   /* Area.index + 1 for each square of the new level */
    Ground between; /* the same for a level that a shaft must pass; all rock when there is none */
    bool *overt;    /* by Area.index: on the new level, not shut away behind a secret */
    bool any_floor; /* when rooms have no place: passages and hidden areas too */
} Joining;

typedef struct {
    Link link;
    int32_t merit;
} Choice;

bool stairs_can_stand(const Area *area, Rect place)
{
    EACH (const Portal, portal, area->portals)
        if (rect_overlaps(rect_grown(rect_between(portal->ends[0], portal->ends[1]), DOOR_CLEARANCE), place))
            return false;
    EACH (const Link, link, area->links)
        if (rect_overlaps(rect_grown(link->place, SQUARE), place))
            return false;
    EACH_VALUE (const Prop, prop, area->props)
        if (rect_overlaps(prop_bounds(prop), place))
            return false;
    EACH_VALUE (const Terrain, terrain, area->terrain)
        if (shape_contains(&terrain->shape, rect_centre(place)))
            return false;
    return area_holds(area, place);
}

static Rect squares_under(Rect rect)
{
    const Point first = {floor_divide(rect.x, SQUARE), floor_divide(rect.y, SQUARE)};
    return rect_between(first, (Point){floor_divide(rect.x + rect.width - 1, SQUARE) + 1,
                                       floor_divide(rect.y + rect.height - 1, SQUARE) + 1});
}

static Rect level_bounds(const Level *level)
{
    Rect bounds = {0};
    EACH (const Area, area, level->areas)
        bounds = rect_union(bounds, area_bounds(area));
    return bounds;
}

static Ground survey(const Level *level, Rect extent)
{
    Ground ground = ground_new((Size){extent.width, extent.height});
    EACH (const Area, area, level->areas) {
        const Rect squares = squares_under(area_bounds(area));
        for (int32_t y = MAX(squares.y, extent.y);
             y < MIN(squares.y + squares.height, extent.y + extent.height); y++)
            for (int32_t x = MAX(squares.x, extent.x);
                 x < MIN(squares.x + squares.width, extent.x + extent.width); x++)
                if (area_contains(area, (Point){x * SQUARE + HALF_SQUARE, y * SQUARE + HALF_SQUARE}))
                    ground_fill(&ground, (Rect){x - extent.x, y - extent.y, 1, 1}, (int32_t)area->index + 1);
    }
    return ground;
}

static bool has_floor_beside(const Area *area, Rect place, Compass side)
{
    const int32_t reach = (side == NORTH || side == SOUTH ? place.height : place.width) / 2 + SQUARE / 4;
    return area_contains(area, point_moved(rect_centre(place), side, reach));
}

/* Out of the way against walls is best. Stairs must have floor to step off onto, above and below. */
static int32_t merit_of(const Link *link, const Area *upper, const Area *lower)
{
    if (link->kind == LINK_STAIRS
        && !(has_floor_beside(upper, link->place, compass_opposite(link->down))
             && has_floor_beside(lower, link->place, link->down)))
        return -1;
    int32_t walls = 0;
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2)
        walls += !has_floor_beside(upper, link->place, side) + !has_floor_beside(lower, link->place, side);
    return MERIT_A_WALL * walls + MIN(area_body_bounds(lower).width, area_body_bounds(lower).height) / SQUARE;
}

static Size size_of(LinkKind kind, Compass down)
{
    if (kind == LINK_STAIRS)
        return down == NORTH || down == SOUTH ? (Size){1, 2} : (Size){2, 1};
    return kind == LINK_SPIRAL_STAIR ? (Size){2, 2} : (Size){1, 1};
}

static bool is_fit_landing(const Joining *joining, const Area *area)
{
    return joining->any_floor
           || (area->kind == AREA_ROOM && !area->links->len && joining->overt[area->index]
               && !area_is_goal(area));
}

static void consider_square(const Joining *joining, const Area *upper, Point square, LinkKind kind,
                            Choice *best)
{
    const Point local = {square.x - joining->extent.x, square.y - joining->extent.y};
    const int32_t holder = ground_at(&joining->lower, local);
    if (holder == GROUND_ROCK || ground_at(&joining->between, local) != GROUND_ROCK)
        return;
    const Area *lower = joining->site->dungeon->areas->pdata[holder - 1];
    for (Compass down = NORTH;
         down < (kind == LINK_STAIRS ? COMPASS_POINTS : 1) && is_fit_landing(joining, lower); down += 2) {
        const Size size = size_of(kind, down);
        const Link link = {
            .kind = kind,
            .areas = {upper->id, lower->id},
            .place = rect_scaled((Rect){square.x, square.y, size.width, size.height}, SQUARE),
            .down = down,
            .levels = lower->level->number - upper->level->number,
        };
        if (!stairs_can_stand(upper, link.place) || !stairs_can_stand(lower, link.place))
            continue;
        const int32_t merit = merit_of(&link, upper, lower);
        if (merit > best->merit)
            *best = (Choice){link, merit};
    }
}

/* Takes the best place in the first few of the upper areas that have one. */
static bool add_link(const Joining *joining, const GPtrArray *uppers, LinkKind kind)
{
    Choice best = {.merit = -1};
    int32_t compared = 0;
    EACH (const Area, upper, uppers) {
        const Rect squares =
            is_fit_landing(joining, upper) ? squares_under(area_body_bounds(upper)) : (Rect){0};
        for (int32_t y = 0; y < squares.height; y++)
            for (int32_t x = 0; x < squares.width; x++)
                consider_square(joining, upper, (Point){squares.x + x, squares.y + y}, kind, &best);
        compared += best.merit >= 0;
        if (compared > MIN(AREAS_COMPARED, (int32_t)uppers->len / 8))
            break;
    }
    if (best.merit >= 0)
        dungeon_add_link(joining->site->dungeon, best.link);
    return best.merit >= 0;
}

static int compare_deepest_first(const void *a, const void *b, void *data)
{
    const int32_t *depths = data;
    return depths[(*(const Area *const *)b)->index] - depths[(*(const Area *const *)a)->index];
}

/* The areas of a level that the party can reach, furthest first. */
static GPtrArray *deepest_first(const Dungeon *dungeon, const Level *level)
{
    g_autofree int32_t *depths = graph_depths(dungeon, dungeon_start(dungeon), way_is_passable, NULL);
    GPtrArray *areas = g_ptr_array_new();
    EACH (Area, area, level->areas)
        if (depths[area->index] != UNREACHED)
            g_ptr_array_add(areas, area);
    if (!areas->len)
        g_ptr_array_extend(areas, level->areas, NULL, NULL);
    g_ptr_array_sort_with_data(areas, compare_deepest_first, depths);
    return areas;
}

static void mark_overt(const Dungeon *dungeon, const Area *from, bool *overt)
{
    g_autofree int32_t *depths = graph_depths(dungeon, from, way_is_overt, NULL);
    EACH (const Area, area, dungeon->areas)
        overt[area->index] |= depths[area->index] != UNREACHED;
}

static void move_level(Dungeon *dungeon, Level *level, Point by)
{
    EACH (Area, area, level->areas) {
        EACH_VALUE (Shape, shape, area->shapes)
            shape_move(shape, by);
        EACH_VALUE (Terrain, terrain, area->terrain)
            shape_move(&terrain->shape, by);
        EACH_VALUE (Prop, prop, area->props)
            prop->centre = point_add(prop->centre, by);
    }
    EACH (Portal, portal, level->portals) {
        portal->ends[0] = point_add(portal->ends[0], by);
        portal->ends[1] = point_add(portal->ends[1], by);
    }
    EACH_VALUE (Zone, zone, level->zones)
        zone->bounds = rect_moved(zone->bounds, by);
    EACH (Link, link, dungeon->links) {
        const Area *end = dungeon_area(dungeon, link->areas[link->areas[0] == NO_ID]);
        if (end && end->level == level)
            link->place = rect_moved(link->place, by);
    }
}

static Area *largest_room(const GPtrArray *areas)
{
    Area *largest = areas->pdata[0];
    int32_t most = 0;
    EACH (Area, area, areas) {
        const Rect bounds = squares_under(area_body_bounds(area));
        if (area->kind == AREA_ROOM && bounds.width * bounds.height > most) {
            most = bounds.width * bounds.height;
            largest = area;
        }
    }
    return largest;
}

static Point square_of_heart(const Area *area)
{
    const Point heart = area_heart(area);
    return (Point){floor_divide(heart.x, SQUARE) * SQUARE, floor_divide(heart.y, SQUARE) * SQUARE};
}

/* A ladder on any square that both levels have, even one by a door. `whole` asks that all of it be floor. */
static bool squeeze_ladder(const Joining *joining, const GPtrArray *uppers, bool whole)
{
    Dungeon *dungeon = joining->site->dungeon;
    EACH (const Area, upper, uppers) {
        const Rect squares = squares_under(area_bounds(upper));
        for (int32_t i = 0; i < squares.width * squares.height; i++) {
            const Point square = {squares.x + i % squares.width, squares.y + i / squares.width};
            const Rect place = rect_scaled((Rect){square.x, square.y, 1, 1}, SQUARE);
            const int32_t holder = ground_at(
                &joining->lower, (Point){square.x - joining->extent.x, square.y - joining->extent.y});
            if (holder == GROUND_ROCK || !area_contains(upper, rect_centre(place)))
                continue;
            const Area *lower = dungeon->areas->pdata[holder - 1];
            if (whole && !(area_holds(upper, place) && area_holds(lower, place)))
                continue;
            dungeon_add_link(
                dungeon,
                (Link){.kind = LINK_LADDER, .areas = {upper->id, lower->id}, .place = place, .levels = 1});
            return true;
        }
    }
    return false;
}

/* The last resort: the new level moves under a room, and a ladder joins them. It leaves its grid only when
 * the two have no floor in common at all. */
static void force_way(const Joining *joining, const GPtrArray *uppers)
{
    Site *site = joining->site;
    const Area *upper = largest_room(uppers);
    const Area *lower = largest_room(site->level->areas);
    const Point above = square_of_heart(upper);
    const Point below = square_of_heart(lower);
    const Point by = {above.x - below.x, above.y - below.y};
    const Rect grid = rect_scaled((Rect){0, 0, site->level->grid.width, site->level->grid.height}, SQUARE);
    if (!rect_encloses(grid, rect_moved(level_bounds(site->level), by))
        && (squeeze_ladder(joining, uppers, true) || squeeze_ladder(joining, uppers, false)))
        return;
    move_level(site->dungeon, site->level, by);
    dungeon_add_link(site->dungeon, (Link){.kind = LINK_LADDER,
                                           .areas = {upper->id, lower->id},
                                           .place = {above.x, above.y, SQUARE, SQUARE},
                                           .levels = 1});
}

static bool add_main_way(Joining *joining, const GPtrArray *uppers)
{
    const bool spiral = random_percent(&joining->site->random, 35);
    if ((spiral && add_link(joining, uppers, LINK_SPIRAL_STAIR)) || add_link(joining, uppers, LINK_STAIRS)
        || add_link(joining, uppers, LINK_LADDER))
        return true;
    joining->any_floor = true;
    return add_link(joining, uppers, LINK_STAIRS) || add_link(joining, uppers, LINK_LADDER);
}

static void add_other_ways(Joining *joining, GPtrArray *uppers)
{
    static const LinkKind kinds[] = {LINK_STAIRS, LINK_STAIRS,   LINK_SPIRAL_STAIR,
                                     LINK_LADDER, LINK_TRAPDOOR, LINK_SHAFT};
    Site *site = joining->site;
    joining->any_floor = false;
    for (int32_t i = 0; i < MIN(site->recipe->rooms / ROOMS_A_WAY_DOWN, MOST_WAYS_DOWN); i++) {
        random_shuffle(&site->random, uppers->pdata, uppers->len, sizeof(void *));
        add_link(joining, uppers, kinds[random_below(&site->random, G_N_ELEMENTS(kinds))]);
    }
    if (site->level->number < 3 || !random_percent(&site->random, SKIPPING_PERCENT))
        return;
    const GPtrArray *levels = site->dungeon->levels;
    joining->between = survey(levels->pdata[site->level->number - 2], joining->extent);
    g_autoptr(GPtrArray) higher = deepest_first(site->dungeon, levels->pdata[site->level->number - 3]);
    add_link(joining, higher, random_percent(&site->random, 50) ? LINK_SHAFT : LINK_CHIMNEY);
}

static bool is_joined(const Level *level)
{
    EACH (const Area, area, level->areas)
        EACH (const Link, link, area->links)
            if (link->areas[1] == area->id && link->areas[0] != NO_ID)
                return true;
    return false;
}

void stairs_join(Site *site)
{
    Dungeon *dungeon = site->dungeon;
    if (site->level->number == 1 || is_joined(site->level))
        return;
    g_autoptr(GPtrArray) uppers = deepest_first(dungeon, dungeon->levels->pdata[site->level->number - 2]);
    g_autofree bool *overt = g_new0(bool, dungeon->areas->len);
    mark_overt(dungeon, dungeon_start(dungeon), overt);
    mark_overt(dungeon, largest_room(site->level->areas), overt);

    Joining joining = {.site = site, .extent = squares_under(level_bounds(site->level)), .overt = overt};
    joining.lower = survey(site->level, joining.extent);
    if (!add_main_way(&joining, uppers))
        force_way(&joining, uppers);
    /* Any further way is a loop, beyond the number that a user has asked for. */
    else if (site->recipe->loops == RECIPE_AUTOMATIC)
        add_other_ways(&joining, uppers);
    ground_clear(&joining.lower);
    ground_clear(&joining.between);
}
