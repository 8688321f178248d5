#include "layout/caves/partition.h"

#include "layout/caves/erode.h"
#include "model/area.h"

enum { NONE = -1, LEFT = 0, RIGHT = 1, OUTSIDE = -1 };

enum {
    MOUTH_SEARCH_SQUARES = 4,
    MOUTH_LATITUDE = 2, /* in steps along the tunnel */
    COST_A_STEP = 10,
    /* Smaller islands of rock are accidents of wear, and no loop runs round one. */
    LEAST_ISLAND = 5 * HALF_SQUARE,
};

/* A point of a wall. Walls run with the floor on their right. */
typedef struct {
    Point at;
    int32_t next;
    int32_t next_in_square; /* index + 1 */
    int32_t mouth;          /* that ends here, or NONE */
} Corner;

/* Looking from its first part into its second, the left wall arrives at a mouth and the right wall leaves. */
typedef struct {
    int32_t parts[2]; /* a chamber's index, a tunnel's counted on from those, or OUTSIDE */
    int32_t corners[2];
} Mouth;

typedef struct {
    Cavern *cavern;
    GArray *corners; /* Corner */
    Ground squares;  /* the index + 1 of the last corner in each */
    GArray *mouths;  /* Mouth */
    GArray *floors;  /* Shape, for each part; with no points for a tunnel that has no area */
} Partition;

static Corner *corner_at(const Partition *partition, int32_t index)
{
    return &g_array_index(partition->corners, Corner, index);
}

static void add_wall(Partition *partition, const Shape *wall)
{
    const int32_t first = (int32_t)partition->corners->len;
    for (uint32_t i = 0; i < wall->point_count; i++) {
        const Point square = {wall->points[i].x / SQUARE, wall->points[i].y / SQUARE};
        const Corner corner = {wall->points[i], first + (int32_t)((i + 1) % wall->point_count),
                               ground_at(&partition->squares, square), NONE};
        g_array_append_val(partition->corners, corner);
        ground_replace(&partition->squares, (Rect){square.x, square.y, 1, 1}, corner.next_in_square,
                       (int32_t)partition->corners->len);
    }
}

/* The first wall on the left of someone who stands at `centre` and faces `heading`: the corner nearest to it.
 */
static int32_t corner_on_left(const Partition *partition, Point centre, Point heading)
{
    const Point end = {centre.x + heading.y * MOUTH_SEARCH_SQUARES,
                       centre.y - heading.x * MOUTH_SEARCH_SQUARES};
    const Rect reach = rect_grown(
        rect_between((Point){centre.x / SQUARE, centre.y / SQUARE}, (Point){end.x / SQUARE, end.y / SQUARE}),
        1);
    int32_t best = NONE;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < (reach.width + 1) * (reach.height + 1); i++) {
        int32_t index = ground_at(&partition->squares,
                                  (Point){reach.x + i % (reach.width + 1), reach.y + i / (reach.width + 1)})
                        - 1;
        for (; index != NONE; index = corner_at(partition, index)->next_in_square - 1) {
            const Corner *corner = corner_at(partition, index);
            const Point next = corner_at(partition, corner->next)->at;
            const int32_t leftward =
                (corner->at.x - centre.x) * heading.y - (corner->at.y - centre.y) * heading.x;
            const int32_t behind =
                (centre.x - corner->at.x) * heading.x + (centre.y - corner->at.y) * heading.y;
            const int32_t ahead = (next.x - centre.x) * heading.x + (next.y - centre.y) * heading.y;
            if (leftward > 0 && leftward < least && behind >= 0 && ahead > 0) {
                least = leftward;
                best = behind < ahead ? index : corner->next;
            }
        }
    }
    return best != NONE && corner_at(partition, best)->mouth == NONE ? best : NONE;
}

/* Goes where the tunnel is narrowest, near the place that was meant. */
static bool add_mouth(Partition *partition, const Tunnel *tunnel, int32_t end, int32_t near, int32_t far)
{
    const Disc *discs = cavern_discs(partition->cavern, tunnel->discs);
    const int32_t meant = (int32_t)tunnel->mouths[end];
    const int32_t last = (int32_t)tunnel->discs.count - 1;
    Mouth best = {{near, far}, {NONE, NONE}};
    int32_t least = INT32_MAX;
    for (int32_t step = MAX(1, meant - MOUTH_LATITUDE); step <= MIN(last, meant + MOUTH_LATITUDE); step++) {
        const Point heading = offset_along(discs[step - 1].centre, discs[MIN(step + 1, last)].centre, SQUARE);
        const int32_t left = corner_on_left(partition, discs[step].centre, heading);
        const int32_t right = corner_on_left(partition, discs[step].centre, (Point){-heading.x, -heading.y});
        const int32_t cost = left == NONE || right == NONE ? INT32_MAX
                                                           : point_distance(corner_at(partition, left)->at,
                                                                            corner_at(partition, right)->at)
                                                                 + COST_A_STEP * ABS(step - meant);
        if (cost < least && (far != OUTSIDE || step <= meant)) {
            least = cost;
            best = (Mouth){{near, far}, {left, right}};
        }
    }
    if (least == INT32_MAX)
        return false;
    corner_at(partition, best.corners[LEFT])->mouth = (int32_t)partition->mouths->len;
    corner_at(partition, best.corners[RIGHT])->mouth = (int32_t)partition->mouths->len;
    g_array_append_val(partition->mouths, best);
    return true;
}

static bool add_mouths(Partition *partition)
{
    const Cavern *cavern = partition->cavern;
    EACH_VALUE (const Tunnel, tunnel, cavern->tunnels) {
        const RouteEnd *ends = sketch_route(&cavern->sketch, (int32_t)tunnel_index)->ends;
        const int32_t own = (int32_t)(cavern->chambers->len + tunnel_index);
        const int32_t far = ends[1].room == NO_ROOM ? OUTSIDE : ends[1].room;
        const bool is_short = tunnel->mouths[0] == tunnel->mouths[1];
        if (!add_mouth(partition, tunnel, 0, ends[0].room, is_short ? far : own)
            || (!is_short && !add_mouth(partition, tunnel, 1, own, far)))
            return false;
    }
    return true;
}

/* Walks round a part from one of its mouths, stepping across each. Returns the mouths met, or NONE at one
 * that is not the part's own. */
static int32_t walk_round(Partition *partition, int32_t part, int32_t start, GArray *points)
{
    g_array_set_size(points, 0);
    int32_t mouths = 0;
    int32_t index = start;
    do {
        const Corner *corner = corner_at(partition, index);
        g_array_append_val(points, corner->at);
        if (corner->mouth != NONE) {
            const Mouth *mouth = &g_array_index(partition->mouths, Mouth, corner->mouth);
            const int32_t side = mouth->corners[RIGHT] == index;
            if (mouth->parts[side] != part)
                return NONE;
            corner = corner_at(partition, mouth->corners[!side]);
            g_array_append_val(points, corner->at);
            mouths++;
        }
        index = corner->next;
    } while (index != start);
    return mouths;
}

static bool outline_parts(Partition *partition)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    int32_t unmet = 0;
    EACH_VALUE (const Mouth, mouth, partition->mouths) {
        for (int32_t side = 0; side < 2 && mouth->parts[side] != OUTSIDE; side++) {
            Shape *floor = &g_array_index(partition->floors, Shape, mouth->parts[side]);
            const int32_t met =
                floor->points ? 0 : walk_round(partition, mouth->parts[side], mouth->corners[side], points);
            if (met == NONE)
                return false;
            if (met)
                *floor = shape_polygon((const Point *)points->data, points->len);
            unmet += 1 - met;
        }
    }
    return unmet == 0;
}

static Area **area_of(const Cavern *cavern, int32_t part)
{
    const int32_t tunnel = part - (int32_t)cavern->chambers->len;
    return tunnel < 0 ? &sketch_room(&cavern->sketch, part)->area : &cavern_tunnel(cavern, tunnel)->area;
}

static void add_areas(const Partition *partition)
{
    const Cavern *cavern = partition->cavern;
    const Site *site = cavern->sketch.site;
    EACH_VALUE (const Shape, floor, partition->floors) {
        const bool is_chamber = floor_index < cavern->chambers->len;
        if (!floor->points)
            continue;
        Area *area =
            dungeon_add_area(site->dungeon, site->level, NO_ID, is_chamber ? AREA_ROOM : AREA_PASSAGE);
        area->natural = true;
        area->entry.purpose =
            is_chamber ? g_strdup(sketch_room(&cavern->sketch, (int32_t)floor_index)->purpose) : NULL;
        area_add_shape(area, shape_copy(floor), SHAPE_BODY);
        *area_of(cavern, (int32_t)floor_index) = area;
    }
}

static void add_openings(const Partition *partition)
{
    Dungeon *dungeon = partition->cavern->sketch.site->dungeon;
    EACH_VALUE (const Mouth, mouth, partition->mouths) {
        Portal opening = {0};
        for (int32_t side = 0; side < 2; side++) {
            opening.areas[side] =
                mouth->parts[side] == OUTSIDE ? NO_ID : (*area_of(partition->cavern, mouth->parts[side]))->id;
            opening.ends[side] = corner_at(partition, mouth->corners[side])->at;
        }
        const Portal *portal = dungeon_add_portal(dungeon, opening);
        if (portal_is_entrance(portal) && dungeon->entrance == NO_ID)
            dungeon->entrance = portal->id;
    }
}

bool cavern_build(Cavern *cavern)
{
    Site *site = cavern->sketch.site;
    g_autoptr(GArray) walls = erode(cavern->discs, random_next(&site->random));
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Corner));
    g_autoptr(GArray) mouths = g_array_new(FALSE, FALSE, sizeof(Mouth));
    g_autoptr(GArray) floors = shape_array_new();
    for (guint i = 0; i < cavern->chambers->len + cavern->tunnels->len; i++)
        g_array_append_vals(floors, &(Shape){0}, 1);
    Partition partition = {cavern, corners, ground_new(site->level->grid), mouths, floors};
    EACH_VALUE (const Shape, wall, walls)
        if (walls->len == 1 || MAX(wall->bounds.width, wall->bounds.height) >= LEAST_ISLAND)
            add_wall(&partition, wall);
    /* A lone chamber, reached by stairs, has no mouth to start from. */
    const bool is_lone = !cavern->tunnels->len && walls->len == 1;
    if (is_lone)
        g_array_index(floors, Shape, 0) = shape_copy(&g_array_index(walls, Shape, 0));
    const bool parted =
        is_lone || (cavern->tunnels->len && add_mouths(&partition) && outline_parts(&partition));
    if (parted) {
        add_areas(&partition);
        add_openings(&partition);
    }
    ground_clear(&partition.squares);
    return parted;
}
