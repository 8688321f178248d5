#include "layout/caves/floor.h"

#include "model/area.h"

void floor_add_spanning(Area *area, PropKind kind, Point back, Point front, int32_t width)
{
    const Prop prop = {kind,
                       point_midway(back, front),
                       {width, point_distance(back, front)},
                       (line_degrees(back, front) + 630) % 360,
                       .built_in = true};
    g_array_append_val(area->props, prop);
}

bool floor_is_by_door(const Area *area, const Disc *disc)
{
    EACH (const Portal, portal, area->portals) {
        const Disc mouth = {portal_centre(portal),
                            .radius = point_distance(portal->ends[0], portal->ends[1]) / 2 + SQUARE / 4};
        if (disc_gap(&mouth, disc) < 0)
            return true;
    }
    return false;
}

bool floor_is_dry(const Area *area, Point point)
{
    EACH_VALUE (const Terrain, terrain, area->terrain)
        if (shape_contains(&terrain->shape, point))
            return false;
    return area_contains(area, point);
}

bool floor_is_taken(const Area *area, const Disc *disc)
{
    EACH_VALUE (const Prop, prop, area->props)
        if (rect_overlaps(prop_bounds(prop), disc_bounds(disc)))
            return true;
    EACH_VALUE (const Shape, shape, area->shapes)
        if (shape->role == SHAPE_ROCK && rect_overlaps(shape->bounds, disc_bounds(disc)))
            return true;
    EACH (const Link, link, area->links)
        if (rect_overlaps(link->place, disc_bounds(disc)))
            return true;
    return floor_is_by_door(area, disc);
}

bool floor_is_open(const Area *area, const Disc *disc)
{
    if (floor_is_taken(area, disc) || !floor_is_dry(area, disc->centre))
        return false;
    for (int32_t degrees = 0; degrees < 360; degrees += 30)
        if (!floor_is_dry(area, point_toward(disc->centre, degrees, disc->radius)))
            return false;
    return true;
}

void floor_add_heap(Area *area, PropKind kind, const Disc *place)
{
    const Prop prop = {kind, place->centre, {2 * place->radius, 2 * place->radius}, .built_in = true};
    g_array_append_val(area->props, prop);
}

void floor_add_terrain(Area *area, TerrainKind kind, Shape shape)
{
    const Terrain terrain = {kind, shape, .built_in = true};
    g_array_append_val(area->terrain, terrain);
}
