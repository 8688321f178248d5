/* Someone who slides a door along its wall means its doorway to go with it. */
#include "formats/saved/parts.h"
#include "model/area.h"

enum { TOUCHING = 2 };

static bool touches_floor(const Area *area, const Portal *portal)
{
    for (Compass side = NORTH; side < COMPASS_POINTS; side += 2)
        if (area_contains(area, point_moved(portal_centre(portal), side, SQUARE / 10)))
            return true;
    return false;
}

static bool is_in_use(const Area *area, const Shape *neck)
{
    EACH (const Portal, portal, area->portals)
        if (rect_contains(rect_grown(neck->bounds, TOUCHING), portal_centre(portal)))
            return true;
    EACH (const Link, link, area->links)
        if (rect_overlaps(neck->bounds, link->place))
            return true;
    return false;
}

/* Succeeds when the door is as wide as the neck, and in line with one of its ends. */
static bool slide_to(Rect *neck, Rect door)
{
    if (!door.width && door.height == neck->height && (door.x == neck->x || door.x == neck->x + neck->width))
        neck->y = door.y;
    else if (!door.height && door.width == neck->width
             && (door.y == neck->y || door.y == neck->y + neck->height))
        neck->x = door.x;
    else
        return false;
    return true;
}

void necks_follow_doors(Area *area)
{
    EACH (const Portal, portal, area->portals) {
        if (portal->merged || touches_floor(area, portal))
            continue;
        EACH_VALUE (Shape, shape, area->shapes) {
            Rect slid = shape->bounds;
            if (shape->role == SHAPE_NECK && shape->kind == SHAPE_RECT
                && slide_to(&slid, rect_between(portal->ends[0], portal->ends[1]))
                && !is_in_use(area, shape)) {
                shape->bounds = slid;
                break;
            }
        }
    }
}
