#include "plan/label.h"

#include "model/area.h"

enum { STEP = SQUARE / 4, MOST_STEPS = 32 };

/* The room that a number would like, and then what it will settle for. */
static const Size CLEARANCES[] = {{140, 110}, {100, 86}, {76, 60}, {40, 40}};

static bool lies_flat(PropKind kind)
{
    return kind == PROP_RUG || kind == PROP_DAIS || kind == PROP_MAGIC_CIRCLE;
}

static bool is_clear(const Area *area, Point centre, Size size, bool may_cover_flat)
{
    const Rect space = {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
    EACH_VALUE (const Prop, prop, area->props)
        if (!(may_cover_flat && lies_flat(prop->kind)) && rect_overlaps(space, prop_bounds(prop)))
            return false;
    EACH (const Link, link, area->links)
        if (rect_overlaps(space, link->place))
            return false;
    EACH_VALUE (const Terrain, terrain, area->terrain)
        for (Compass way = NORTH; way < COMPASS_POINTS && terrain->kind == TERRAIN_CHASM; way++)
            if (shape_contains(&terrain->shape, point_moved(centre, way, size.height / 2)))
                return false;
    return area_holds(area, space);
}

/* Searches outward ring by ring, each from its middles to its corners. */
static bool find_clear(const Area *area, Point heart, int32_t rings, Size size, bool may_cover_flat,
                       Point *found)
{
    for (int32_t ring = 0; ring <= rings; ring++) {
        for (int32_t aside = 0; aside <= ring; aside++) {
            for (int32_t turn = 0; turn < (ring == 0 ? 1 : aside == 0 || aside == ring ? 4 : 8); turn++) {
                const Compass side = compass_turn(SOUTH, 2 * turn);
                *found = point_moved(point_moved(heart, side, ring * STEP),
                                     compass_turn(side, turn < 4 ? 2 : -2), aside * STEP);
                if (is_clear(area, *found, size, may_cover_flat))
                    return true;
            }
        }
    }
    return false;
}

Point label_place(const Area *area)
{
    const Point heart = area_heart(area);
    if (area->kind == AREA_PASSAGE && !area->mark)
        return heart;
    const Rect bounds = area_body_bounds(area);
    const int32_t rings = MIN(MOST_STEPS, MAX(bounds.width, bounds.height) / 2 / STEP);
    Point place;
    for (size_t i = 0; i < G_N_ELEMENTS(CLEARANCES); i++)
        if (find_clear(area, heart, i == 0 ? rings * 2 / 3 : rings, CLEARANCES[i], i > 0, &place))
            return place;
    return heart;
}
