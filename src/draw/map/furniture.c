/* Props, and the stairs and shafts that join levels. */
#include "draw/map/art.h"

PropPen prop_pen(const Easel *easel)
{
    return (PropPen){.ink = easel->style->ink,
                     .shade = easel->style->shade,
                     .line_width = easel->weights.prop,
                     .scale = easel->projection.scale};
}

Prop link_prop(const Link *link)
{
    static const PropKind kinds[] = {
        [LINK_STAIRS] = PROP_STAIRS, [LINK_SPIRAL_STAIR] = PROP_SPIRAL_STAIR,
        [LINK_LADDER] = PROP_LADDER, [LINK_SHAFT] = PROP_SHAFT,
        [LINK_CHIMNEY] = PROP_SHAFT, [LINK_TRAPDOOR] = PROP_TRAPDOOR,
    };
    Prop prop = prop_facing(kinds[link->kind], rect_centre(link->place), link->down);
    const Size place = {link->place.width, link->place.height};
    const bool sideways = link->down == EAST || link->down == WEST;
    prop.size = sideways ? (Size){place.height, place.width} : place;
    if (link->kind != LINK_STAIRS || link->down % 2) {
        const int32_t side = MIN(place.width, place.height) * (link->down % 2 ? 70 : 86) / 100;
        prop.size = (Size){link->kind == LINK_LADDER ? side * 3 / 5 : side, side};
    }
    prop.hidden = link->secret;
    return prop;
}

static void draw_prop(const Easel *easel, const Prop *prop, bool hidden)
{
    if (prop->hidden != hidden || !box_overlaps(box_from_rect(prop_bounds(prop)), easel->visible))
        return;
    const PropPen pen = prop_pen(easel);
    prop_draw(canvas_layer(easel->canvas, hidden ? LAYER_SECRETS : LAYER_PROPS), prop,
              project(easel->projection, vec_from_point(prop->centre)), &pen);
}

void draw_furniture(const Easel *easel, const Plan *plan, bool hidden)
{
    EACH_VALUE (const Floor, floor, plan->floors) {
        if (!box_overlaps(floor->bounds, easel->visible))
            continue;
        EACH_VALUE (const Prop, prop, floor->area->props)
            draw_prop(easel, prop, hidden);
        EACH (const Link, link, floor->area->links) {
            const Prop prop = link_prop(link);
            draw_prop(easel, &prop, hidden);
        }
    }
}
