#include "layout/halls/dressing.h"

#include "model/area.h"

enum { COLUMN_WIDTH = 44, BAY = 2 * SQUARE, DOOR_CLEARANCE = 60, LEAST_COLONNADED_SQUARES = 7 };

static void add_column(Area *area, Point centre)
{
    const Prop column = {PROP_COLUMN, centre, {COLUMN_WIDTH, COLUMN_WIDTH}, .built_in = true};
    g_array_append_val(area->props, column);
}

static bool add_arcades(Area *area)
{
    EACH (const Portal, portal, area->portals) {
        const Point span = {portal->ends[1].x - portal->ends[0].x, portal->ends[1].y - portal->ends[0].y};
        const int32_t length = ABS(span.x) + ABS(span.y);
        for (int32_t along = BAY / 4 * 3; length > 2 * BAY && along < length && portal->areas[0] == area->id;
             along += BAY)
            add_column(area, point_moved(portal->ends[0], compass_nearest(span), along));
    }
    return area->props->len > 0;
}

static void add_colonnades(Area *area, const Footprint *footprint)
{
    const Point middle = rect_centre(rect_scaled(footprint->box, SQUARE));
    const int32_t inset = footprint->form == FORM_SCALLOPS ? 2 * SQUARE + HALF_SQUARE : SQUARE + HALF_SQUARE;
    const int32_t aside = footprint->size.width * HALF_SQUARE - inset;
    const int32_t reach = footprint->size.height * HALF_SQUARE - SQUARE;
    for (int32_t along = BAY / 2; along < reach; along += BAY) {
        for (int32_t i = 0; i < 4; i++) {
            const Point offset = {i % 2 ? aside : -aside, i / 2 ? along : -along};
            const Point centre = point_add(middle, point_rotated(offset, 45 * (int32_t)footprint->back));
            if (area_holds(area, rect_grown((Rect){centre.x, centre.y, 0, 0}, DOOR_CLEARANCE)))
                add_column(area, centre);
        }
    }
}

/* Eight, between the ways in. */
static void add_ring(Area *area, const Footprint *footprint)
{
    const Point middle = rect_centre(rect_scaled(footprint->box, SQUARE));
    const int32_t radius = footprint->size.width * HALF_SQUARE * 2 / 3;
    for (int32_t i = 0; i < COMPASS_POINTS; i++)
        add_column(area,
                   point_add(middle, point_rotated((Point){radius, 0}, 90 * (i / 2) + (i % 2 ? 23 : -23))));
}

void dress_halls(const Sketch *sketch)
{
    EACH_VALUE (const Room, room, sketch->rooms) {
        const Footprint *footprint = &room->footprint;
        if (add_arcades(room->area) || !room->purpose || footprint->size.width < LEAST_COLONNADED_SQUARES)
            continue;
        if (g_str_equal(room->purpose, "rotunda") && footprint->form != FORM_QUATREFOIL)
            add_ring(room->area, footprint);
        else if (g_str_equal(room->purpose, "nave")
                 || (g_str_equal(room->purpose, "great-hall") && footprint->form == FORM_RECTANGLE
                     && footprint->size.height > footprint->size.width))
            add_colonnades(room->area, footprint);
    }
}
