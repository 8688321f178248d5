#include "stock/furnish/nave.h"

#include "model/area.h"

enum { RECESS_STEP = 25, DEEPEST_RECESS = 4 * SQUARE, MOST_GROWTH_STEPS = 40, FEWEST_ROUND_CORNERS = 5 };

Nave nave_turned(Nave nave, int32_t quarters)
{
    nave.degrees += 90 * quarters;
    if (quarters % 2)
        nave.size = (Size){nave.size.height, nave.size.width};
    return nave;
}

Prop nave_pose(const Nave *nave, Prop prop, Point at, int32_t degrees)
{
    prop.centre = point_in_frame(nave->centre, nave->degrees, at);
    prop.degrees = nave->degrees + degrees;
    return prop;
}

Point nave_locate(const Nave *nave, Point point)
{
    return point_rotated((Point){point.x - nave->centre.x, point.y - nave->centre.y}, -nave->degrees);
}

static Footprint footprint_in(const Nave *nave, Rect rect)
{
    const Prop box = nave_pose(nave, (Prop){.size = {rect.width, rect.height}}, rect_centre(rect), 0);
    return footprint_of(&box, -2);
}

static bool is_floor(const Nave *nave, const Area *area, Rect rect)
{
    const Footprint footprint = footprint_in(nave, rect);
    return footprint_on_floor(&footprint, area);
}

bool nave_runs_on(const Nave *nave, const Area *area, int32_t x, int32_t depth)
{
    return is_floor(nave, area, (Rect){x - 4, -nave->size.height / 2 - depth - RECESS_STEP + 4, 8, 8});
}

int32_t nave_recess(const Nave *nave, const Area *area, int32_t x)
{
    int32_t depth = 0;
    while (depth < DEEPEST_RECESS && nave_runs_on(nave, area, x, depth))
        depth += RECESS_STEP;
    return depth;
}

bool nave_may_have_recess(const Nave *nave, const Area *area)
{
    const Size size = nave->size;
    const Rect beyond = {-size.width / 2 - RECESS_STEP, -size.height / 2 - RECESS_STEP,
                         size.width + 2 * RECESS_STEP, RECESS_STEP - 4};
    return rect_overlaps(footprint_in(nave, beyond).bounds, area_body_bounds(area));
}

static Point edge_of(const Shape *polygon, uint32_t index)
{
    const Point from = polygon->points[index % polygon->point_count];
    const Point to = polygon->points[(index + 1) % polygon->point_count];
    return (Point){to.x - from.x, to.y - from.y};
}

static bool is_convex(const Shape *polygon)
{
    bool turns_left = false;
    bool turns_right = false;
    for (uint32_t i = 0; i < polygon->point_count; i++) {
        const Point a = edge_of(polygon, i);
        const Point b = edge_of(polygon, i + 1);
        const int64_t turn = (int64_t)a.x * b.y - (int64_t)a.y * b.x;
        turns_left |= turn < 0;
        turns_right |= turn > 0;
    }
    return !(turns_left && turns_right);
}

/* 45 for a room whose walls mostly run diagonally, and else 0. */
static int32_t slant_of(const Shape *polygon)
{
    int64_t lengths[2] = {0};
    for (uint32_t i = 0; i < polygon->point_count; i++) {
        const Point edge = edge_of(polygon, i);
        lengths[compass_nearest(edge) % 2] += point_distance(edge, (Point){0, 0});
    }
    return lengths[1] > 3 * lengths[0] ? 45 : 0;
}

static Nave nave_of_rect(Nave frame, Rect rect)
{
    frame.centre = point_in_frame(frame.centre, frame.degrees, rect_centre(rect));
    frame.size = (Size){rect.width, rect.height};
    return frame;
}

static Nave nave_around(const Shape *polygon)
{
    Nave nave = {.centre = rect_centre(polygon->bounds), .degrees = slant_of(polygon)};
    Rect bounds = {0};
    int32_t longest = 0;
    for (uint32_t i = 0; i < polygon->point_count; i++) {
        const Point next = polygon->points[(i + 1) % polygon->point_count];
        bounds = rect_union(bounds,
                            rect_between(nave_locate(&nave, polygon->points[i]), nave_locate(&nave, next)));
        longest = MAX(longest, point_distance(polygon->points[i], next));
    }
    nave.round =
        polygon->point_count >= FEWEST_ROUND_CORNERS && 3 * longest < 2 * MIN(bounds.width, bounds.height);
    return nave_of_rect(nave, bounds);
}

/* Pushes each side of a small square outward, in turn, until it meets a wall. */
static Nave nave_within(const Site *site, int32_t degrees)
{
    const Point heart = site->heart;
    const Nave frame = {.centre = {floor_divide(heart.x, HALF_SQUARE) * HALF_SQUARE,
                                   floor_divide(heart.y, HALF_SQUARE) * HALF_SQUARE},
                        .degrees = degrees};
    Rect rect = {-HALF_SQUARE, -HALF_SQUARE, SQUARE, SQUARE};
    bool stopped[4] = {false};
    for (int32_t i = 0; i < 4 * MOST_GROWTH_STEPS; i++) {
        if (stopped[i % 4])
            continue;
        const Point corner = point_moved((Point){rect.x, rect.y}, (Compass)(2 * (i % 4)), HALF_SQUARE);
        const Rect wider = rect_union(rect, (Rect){corner.x, corner.y, rect.width, rect.height});
        stopped[i % 4] = !is_floor(&frame, site->area, wider);
        rect = stopped[i % 4] ? rect : wider;
    }
    return nave_of_rect(frame, rect);
}

/* An oval room is two circles and what joins them, and neither circle is its middle. */
static bool is_one_end(const Shape *shape, const Area *area)
{
    EACH_VALUE (const Shape, other, area->shapes)
        if (other != shape && other->role == SHAPE_BODY && shape->kind == SHAPE_ELLIPSE
            && other->kind == SHAPE_ELLIPSE && other->bounds.width == shape->bounds.width
            && other->bounds.height == shape->bounds.height)
            return true;
    return false;
}

static Nave nave_of_site(const Site *site)
{
    const Area *area = site->area;
    const Shape *largest = NULL;
    EACH_VALUE (const Shape, shape, area->shapes)
        if (shape->role == SHAPE_BODY
            && (!largest
                || (int64_t)shape->bounds.width * shape->bounds.height
                       > (int64_t)largest->bounds.width * largest->bounds.height))
            largest = shape;
    if (!largest || area->natural || is_one_end(largest, area))
        return nave_within(site, 0);
    if (largest->kind == SHAPE_POLYGON)
        return is_convex(largest) ? nave_around(largest) : nave_within(site, slant_of(largest));
    return nave_of_rect((Nave){.round = largest->kind == SHAPE_ELLIPSE}, largest->bounds);
}

static int32_t merit_of_head(const Nave *nave, const Site *site)
{
    const int32_t recess = nave_recess(nave, site->area, 0);
    const int32_t head = -nave->size.height / 2;
    const Footprint place = footprint_in(nave, (Rect){-70, head - recess, 140, recess + SQUARE});
    int32_t merit = site_is_clear(site, &place) ? 0 : -20;
    if (recess >= HALF_SQUARE && !site->area->natural)
        merit += is_floor(nave, site->area, (Rect){-60, head - RECESS_STEP, 120, RECESS_STEP}) ? 12 : 3;
    if (nave->size.height > nave->size.width)
        merit += 2 * nave->size.height >= 3 * nave->size.width ? 8 : 4;
    EACH (const Portal, portal, site->area->portals) {
        const int32_t y = nave_locate(nave, portal_centre(portal)).y;
        if (!portal->secret)
            merit += (portal_index == 0 ? 3 : 1) * ((y >= -head - WALL_GAP) - (y <= head + WALL_GAP));
    }
    return merit;
}

Nave nave_find(const Site *site)
{
    const Nave plain = nave_of_site(site);
    Nave best = plain;
    int32_t most = INT32_MIN;
    for (int32_t quarters = 0; quarters < 4; quarters++) {
        const Nave nave = nave_turned(plain, quarters);
        const int32_t merit = merit_of_head(&nave, site);
        if (merit > most) {
            most = merit;
            best = nave;
        }
    }
    return best;
}
