#include "layout/caves/features.h"

#include "layout/caves/floor.h"
#include "model/area.h"

enum {
    TIMBER_SPACING = 2 * SQUARE,
    TRACK_END = 3 * SQUARE / 4 /* short of a chamber's middle, and its number */
};

static void add_rails(Area *area, Point from, Point to)
{
    if (area && !area->terrain->len && point_distance(from, to) >= HALF_SQUARE)
        floor_add_spanning(area, PROP_RAILS, from, to, prop_usual_size(PROP_RAILS).width);
}

static void add_timbers(Area *area, Point from, Point to, int32_t width)
{
    const int32_t length = point_distance(from, to);
    const Point half_depth = offset_along(from, to, prop_usual_size(PROP_TIMBERS).height / 2);
    for (int32_t along = length % TIMBER_SPACING / 2; along <= length; along += TIMBER_SPACING) {
        const Point centre = point_add(from, offset_along(from, to, along));
        floor_add_spanning(area, PROP_TIMBERS, (Point){centre.x - half_depth.x, centre.y - half_depth.y},
                           point_add(centre, half_depth), width);
    }
}

static void fit_out_gallery(const Cavern *cavern, const Tunnel *tunnel, const Route *route)
{
    const Disc *discs = cavern_discs(cavern, tunnel->discs);
    const Point mouths[] = {discs[tunnel->mouths[0]].centre, discs[tunnel->mouths[1]].centre};
    add_rails(tunnel->area, mouths[0], mouths[1]);
    for (int32_t end = 0; end < 2 && route->ends[end].room != NO_ROOM; end++) {
        const Point middle = cavern_middle(cavern, route->ends[end].room)->centre;
        add_rails(sketch_room(&cavern->sketch, route->ends[end].room)->area,
                  point_add(middle, offset_along(middle, mouths[end], TRACK_END)), mouths[end]);
    }
    if (tunnel->area) {
        add_timbers(tunnel->area, point_add(mouths[0], offset_along(mouths[0], mouths[1], DISC_STEP / 2)),
                    point_add(mouths[1], offset_along(mouths[1], mouths[0], DISC_STEP / 2)),
                    2 * discs->radius);
    }
}

void cavern_add_workings(const Cavern *cavern)
{
    EACH_VALUE (const Tunnel, tunnel, cavern->tunnels)
        if (cavern_discs(cavern, tunnel->discs)->hewn)
            fit_out_gallery(cavern, tunnel, sketch_route(&cavern->sketch, (int32_t)tunnel_index));
}
