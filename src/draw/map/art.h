/* The parts of a map's drawing that need nothing worked out beforehand, and what the parts share. */
#pragma once

#include "draw/map/brush.h"
#include "draw/prop.h"

void draw_floors(const Easel *easel, const MapSpec *spec);

void draw_grid(const Easel *easel, const Plan *plan, double lines_a_square);
void draw_wear(const Easel *easel, const Plan *plan);
void draw_furniture(const Easel *easel, const Plan *plan, bool hidden);

/* Clips a layer until the caller restores the context that is returned. */
cairo_t *clip_to_floor(const Easel *easel, Layer layer, const Floor *floor);
cairo_t *clip_to_floors(const Easel *easel, Layer layer, const Plan *plan);

void trace_floor(Brush *brush, const Floor *floor);
void trace_stone(Brush *brush, Vec centre, double radius, Random *random);

PropPen prop_pen(const Easel *easel);

/* The prop that stands for a link on the map. */
Prop link_prop(const Link *link);

static inline Box box_intersection(Box a, Box b)
{
    return (Box){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right), MIN(a.bottom, b.bottom)};
}

static inline Point point_from_vec(Vec at)
{
    return (Point){(int32_t)lrint(at.x * SQUARE), (int32_t)lrint(at.y * SQUARE)};
}
