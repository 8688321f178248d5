/* Pebbles and cracks, which gather at the foot of the walls. */
#include "draw/map/art.h"

#include "model/area.h"

/* For each square's length of wall, at the usual wear. */
static const double PEBBLE_CHANCE = 0.075;
static const double CRACK_CHANCE = 0.035;
static const double CAVE_FACTOR = 2.5;

enum { STONE_CORNERS = 5, CRACK_STEPS = 4 };

typedef enum { WEAR_STONES, WEAR_GRIT, WEAR_CRACKS } WearKind;

void trace_stone(Brush *brush, Vec centre, double radius, Random *random)
{
    const Vec long_way = vec_scale(vec_at_angle(random_range(random, 0, G_PI)), radius);
    const Vec short_way = vec_scale(vec_right(long_way), random_range(random, 0.65, 0.95));
    Vec corners[STONE_CORNERS];
    for (int i = 0; i < STONE_CORNERS; i++) {
        const Vec way = vec_at_angle((i + random_range(random, -0.25, 0.25)) * 2 * G_PI / STONE_CORNERS);
        const Vec corner = vec_add(vec_scale(long_way, way.x), vec_scale(short_way, way.y));
        corners[i] = vec_add(centre, vec_scale(corner, random_range(random, 0.95, 1.3)));
    }
    brush_blob(brush, corners, STONE_CORNERS);
}

static bool is_bare_floor(const Floor *floor, Vec at, double radius)
{
    const Area *area = floor->area;
    const Point point = point_from_vec(at);
    const Rect space = rect_grown((Rect){point.x, point.y, 0, 0}, (int32_t)(radius * SQUARE));
    if (!area_holds(area, rect_grown(space, SQUARE / 10))
        || (area->kind == AREA_ROOM && vec_length(vec_subtract(at, floor->label)) < 0.8 + radius))
        return false;
    EACH_VALUE (const Prop, prop, area->props)
        if (!prop->hidden && rect_overlaps(space, prop_bounds(prop)))
            return false;
    EACH (const Link, link, area->links)
        if (rect_overlaps(space, link->place))
            return false;
    EACH (const Portal, portal, area->portals)
        if (vec_distance_to_segment(at, vec_from_point(portal->ends[0]), vec_from_point(portal->ends[1]))
            < 0.6)
            return false;
    EACH_VALUE (const Terrain, terrain, area->terrain)
        if (shape_contains(&terrain->shape, point))
            return false;
    return true;
}

static void trace_pebbles(Brush *brush, const Floor *floor, Vec foot, Vec inward, WearKind kind,
                          Random *random)
{
    const Vec centre = vec_add(foot, vec_scale(inward, random_range(random, 0.32, 0.75)));
    const double radius = random_range(random, 0.07, 0.15);
    if (!is_bare_floor(floor, centre, radius))
        return;
    if (kind == WEAR_STONES) {
        trace_stone(brush, centre, radius, random);
    } else {
        for (int32_t grains = random_between(random, 1, 3); grains > 0; grains--) {
            const Vec way = vec_at_angle(random_range(random, 0, 2 * G_PI));
            brush_dot(brush, vec_add(centre, vec_scale(way, radius + random_range(random, 0.09, 0.2))));
        }
    }
    brush_lift(brush);
}

/* A crooked sliver that narrows to nothing, with one branch. */
static void trace_crack(Brush *brush, const Floor *floor, Vec foot, Vec inward, double width, Random *random)
{
    const double length = random_range(random, 0.55, 0.95);
    if (!is_bare_floor(floor, vec_add(foot, vec_scale(inward, 0.55)), 0.36))
        return;
    const Vec aside = vec_right(inward);
    const double lean = random_range(random, -0.1, 0.1);
    Vec outline[2 * CRACK_STEPS + 1];
    for (int i = 0; i <= CRACK_STEPS; i++) {
        const double share = (double)i / CRACK_STEPS;
        const double swerve = i * lean + (i % 2 ? 1 : -1) * random_range(random, 0.01, 0.08);
        const Vec spine = vec_add(vec_add(foot, vec_scale(inward, length * share)), vec_scale(aside, swerve));
        outline[i] = vec_add(spine, vec_scale(aside, width * (1 - share)));
        outline[2 * CRACK_STEPS - i] = vec_subtract(spine, vec_scale(aside, width * (1 - share)));
    }
    brush_polygon(brush, outline, G_N_ELEMENTS(outline));
    const Vec tip =
        vec_add(outline[2], vec_add(vec_scale(inward, 0.12), vec_scale(aside, lean > 0 ? -0.26 : 0.26)));
    brush_polygon(brush, (Vec[]){outline[2], tip, vec_add(outline[2], vec_scale(inward, -1.5 * width))}, 3);
    brush_lift(brush);
}

/* Where two floors are merged, an outline runs across open ground. */
static bool is_open_ground(const Plan *plan, const Area *area, Vec at)
{
    EACH (const Portal, portal, area->portals) {
        const Area *beyond =
            portal->merged ? dungeon_area(plan->dungeon, portal_other_side(portal, area->id)) : NULL;
        if (beyond && area_contains(beyond, point_from_vec(at)))
            return true;
    }
    return false;
}

static void wear_edge(Brush *brush, const Easel *easel, const Plan *plan, const Floor *floor, Vec from,
                      Vec to, WearKind kind)
{
    const double length = vec_length(vec_subtract(to, from));
    const int32_t pieces = (int32_t)ceil(length);
    const Vec inward = vec_right(vec_unit(vec_subtract(to, from)));
    const double chance = easel->style->wear * length / MAX(pieces, 1)
                          * (kind == WEAR_CRACKS ? CRACK_CHANCE : PEBBLE_CHANCE)
                          * (floor->area->natural || floor->area->broken ? CAVE_FACTOR : 1);
    for (int32_t piece = 0; piece < pieces; piece++) {
        Random random = random_at(vec_between(from, to, (piece + 0.5) / pieces),
                                  kind == WEAR_CRACKS ? SALT_CRACK : SALT_PEBBLE);
        if (random_unit(&random) >= chance)
            continue;
        const Vec foot = vec_between(from, to, (piece + random_unit(&random)) / pieces);
        if (!box_contains(box_grown(easel->visible, 1), foot)
            || is_open_ground(plan, floor->area, vec_add(foot, vec_scale(inward, -0.1))))
            continue;
        if (kind != WEAR_CRACKS)
            trace_pebbles(brush, floor, foot, inward, kind, &random);
        else if (!floor->area->natural && !floor->area->broken)
            trace_crack(brush, floor, foot, inward, 0.55 * easel->weights.prop / easel->projection.scale,
                        &random);
    }
}

static void draw_kind(const Easel *easel, const Plan *plan, WearKind kind, Nib nib, double width)
{
    Brush brush = brush_begin(easel, LAYER_PROPS, nib, easel->style->ink, width);
    if (kind != WEAR_CRACKS)
        brush_loosen(&brush, easel);
    brush_divide(&brush);
    EACH_VALUE (const Floor, floor, plan->floors)
        if (box_overlaps(floor->bounds, easel->visible))
            EACH_VALUE (const Line, outline, floor->outlines)
                for (uint32_t i = 0; i < outline->count; i++)
                    wear_edge(&brush, easel, plan, floor, outline->points[i], line_point(outline, i + 1),
                              kind);
    brush_end(&brush);
}

void draw_wear(const Easel *easel, const Plan *plan)
{
    const double smallest_scale = 6;
    if (easel->style->wear == 0 || easel->projection.scale < smallest_scale)
        return;
    draw_kind(easel, plan, WEAR_CRACKS, NIB_FILL, 0);
    draw_kind(easel, plan, WEAR_GRIT, NIB_ROUND, easel->weights.prop * 1.15);
    draw_kind(easel, plan, WEAR_STONES, NIB_OUTLINE, easel->weights.prop * 0.7);
}
