#include "stock/furnish/site.h"

#include "model/area.h"

#include <stdlib.h>

enum {
    NUMBER_WIDTH = 90,
    LANE_DEPTH = 80,
    LANDING_DEPTH = 45,
    LONGEST_NECK = 4 * SQUARE,
    SQUEEZE_WIDTH = 32, /* a gap narrower than this is no way through */
    COLUMN_GAP = 25,
    MOST_COVERED_PERCENT = 36,
    SETTLE_STEP = 10,
};

typedef enum {
    USE_SOLID,
    USE_LITTER,   /* can be stepped over or pushed aside */
    USE_UNDERLAY, /* props and the number may stand on it */
    USE_INLAY,    /* only the number may, or what stood there first */
    USE_LANE,     /* kept clear for walking */
} Use;

typedef struct {
    Footprint footprint;
    Use use;
} Claim;

static Use use_of(PropKind kind)
{
    static const Use uses[PROP_KINDS] = {
        [PROP_DAIS] = USE_UNDERLAY, [PROP_RUG] = USE_UNDERLAY,    [PROP_MAGIC_CIRCLE] = USE_INLAY,
        [PROP_CHAIR] = USE_LITTER,  [PROP_BEDROLL] = USE_LITTER,  [PROP_CURTAIN] = USE_LITTER,
        [PROP_RAILS] = USE_LITTER,  [PROP_GRATE] = USE_LITTER,    [PROP_BONES] = USE_LITTER,
        [PROP_WEBS] = USE_LITTER,   [PROP_COINS] = USE_LITTER,    [PROP_BRIDGE] = USE_LITTER,
        [PROP_FORD] = USE_LITTER,   [PROP_TRAPDOOR] = USE_LITTER, [PROP_STAIRS] = USE_LITTER,
        [PROP_TRAP] = USE_LITTER};
    return uses[kind];
}

static bool lies_flat(Use use)
{
    return use == USE_UNDERLAY || use == USE_INLAY;
}

static bool may_lie_in_a_lane(PropKind kind)
{
    return kind == PROP_RUG || kind == PROP_TRAP;
}

bool is_weatherproof(PropKind kind)
{
    static const bool WEATHERPROOF[PROP_KINDS] = {
        [PROP_ALTAR] = true,       [PROP_STATUE] = true,    [PROP_THRONE] = true,   [PROP_DAIS] = true,
        [PROP_SARCOPHAGUS] = true, [PROP_URN] = true,       [PROP_FOUNTAIN] = true, [PROP_BASIN] = true,
        [PROP_OBELISK] = true,     [PROP_GATE_RING] = true, [PROP_ANVIL] = true,    [PROP_CAGE] = true,
        [PROP_CHAINS] = true,      [PROP_BELL] = true,      [PROP_GEARS] = true,    [PROP_RAILS] = true,
        [PROP_TIMBERS] = true,     [PROP_RUBBLE] = true,    [PROP_BONES] = true,    [PROP_CRYSTALS] = true};
    return WEATHERPROOF[kind];
}

static bool may_wade(const Site *site, PropKind kind)
{
    return (site->wading && is_weatherproof(kind)) || kind == PROP_COLUMN || kind == PROP_STALAGMITES
           || kind == PROP_BOULDER || kind == PROP_BOAT;
}

static void add_claim(Site *site, Footprint footprint, Use use)
{
    const Claim claim = {footprint, use};
    g_array_append_val(site->claims, claim);
    if (use == USE_SOLID)
        site->covered += (int64_t)footprint.size.width * footprint.size.height;
}

Prop site_way_in(const Site *site, const Portal *portal)
{
    const Area *area = site->area;
    const int32_t width = MAX(point_distance(portal->ends[0], portal->ends[1]), SQUARE) - 2 * WALL_GAP;
    const Point door = portal_centre(portal);
    Prop lane =
        prop_facing(PROP_RUG, door, compass_opposite(area_portal_side_from(area, portal, &site->heart)));
    if (portal->merged) {
        lane.size = (Size){width + LANE_DEPTH, 2 * LANE_DEPTH + SQUARE};
        return lane;
    }
    int32_t neck = 0;
    for (; neck < LONGEST_NECK; neck += SETTLE_STEP) {
        const Point ahead = point_in_frame(door, lane.degrees, (Point){0, neck + SETTLE_STEP / 2});
        const Footprint step = footprint_of_rect((Rect){ahead.x - 2, ahead.y - 2, 4, 4});
        if (footprint_on_floor(&step, area))
            break;
    }
    lane.size = (Size){width, neck + LANE_DEPTH};
    lane.centre = point_in_frame(door, lane.degrees, (Point){0, lane.size.height / 2});
    return lane;
}

static void claim_what_is_there(Site *site)
{
    EACH (const Portal, portal, site->area->portals) {
        const Prop lane = site_way_in(site, portal);
        add_claim(site, footprint_of(&lane, 0), USE_LANE);
    }
    EACH (const Link, link, site->area->links) {
        add_claim(site, footprint_of_rect(link->place), USE_LITTER);
        add_claim(site, footprint_of_rect(rect_grown(link->place, LANDING_DEPTH)), USE_LANE);
    }
    EACH_VALUE (const Prop, prop, site->area->props) {
        add_claim(site, footprint_of(prop, 0), use_of(prop->kind));
        if (prop->kind == PROP_BRIDGE || prop->kind == PROP_FORD || prop->kind == PROP_STAIRS)
            add_claim(site, footprint_of(prop, LANDING_DEPTH), USE_LANE);
    }
}

static int64_t shape_floor(const Shape *shape)
{
    const int64_t box = (int64_t)shape->bounds.width * shape->bounds.height;
    if (shape->kind != SHAPE_POLYGON)
        return shape->kind == SHAPE_RECT ? box : box * 11 / 14;
    int64_t twice = 0;
    Point from = shape->points[shape->point_count - 1];
    for (uint32_t i = 0; i < shape->point_count; from = shape->points[i++])
        twice += (int64_t)from.x * shape->points[i].y - (int64_t)from.y * shape->points[i].x;
    return llabs(twice) / 2;
}

static bool meets_terrain(const Site *site, const Footprint *footprint, bool water_too)
{
    EACH_VALUE (const Terrain, terrain, site->area->terrain)
        if ((water_too || terrain->kind == TERRAIN_CHASM)
            && footprint_meets_shape(footprint, &terrain->shape))
            return true;
    return false;
}

static bool suits_number(const Site *site, Rect place)
{
    EACH_VALUE (const Claim, claim, site->claims)
        if (claim->use <= USE_LITTER && rect_overlaps(claim->footprint.bounds, place))
            return false;
    const Footprint footprint = footprint_of_rect(place);
    return footprint_on_floor(&footprint, site->area) && !meets_terrain(site, &footprint, false);
}

static bool find_number_in(Site *site, Rect bounds)
{
    const int32_t step = SQUARE / 4 * (1 + MIN(bounds.width, bounds.height) / (8 * SQUARE));
    const int32_t inset = (SQUARE - NUMBER_WIDTH) / 2;
    /* From the far corner back, since most searches then end at once. */
    for (int32_t y = bounds.height - SQUARE; y >= 0; y -= step) {
        for (int32_t x = bounds.width - SQUARE; x >= 0; x -= step) {
            const Rect place = {bounds.x + x + inset, bounds.y + y + inset, NUMBER_WIDTH, NUMBER_WIDTH};
            if (suits_number(site, place)) {
                site->number = place;
                return true;
            }
        }
    }
    return false;
}

bool site_keep_number(Site *site)
{
    if (suits_number(site, site->number))
        return true;
    EACH_VALUE (const Shape, shape, site->area->shapes)
        if (shape->role == SHAPE_BODY && find_number_in(site, shape->bounds))
            return true;
    return false;
}

Site site_open(Area *area)
{
    const Point heart = area_heart(area);
    Site site = {.area = area,
                 .heart = heart,
                 .claims = g_array_sized_new(FALSE, FALSE, sizeof(Claim), 24),
                 .number = rect_grown((Rect){heart.x, heart.y, 0, 0}, NUMBER_WIDTH / 2),
                 .first_new = area->props->len};
    EACH_VALUE (const Shape, shape, area->shapes)
        site.floor += shape->role == SHAPE_BODY ? shape_floor(shape) : 0;
    claim_what_is_there(&site);
    site_keep_number(&site);
    return site;
}

void site_close(Site *site)
{
    GArray *props = site->area->props;
    for (guint i = site->first_new; i < props->len; i++) {
        const Prop prop = g_array_index(props, Prop, i);
        if (lies_flat(use_of(prop.kind)))
            g_array_prepend_val(g_array_remove_index(props, i), prop);
    }
    g_array_unref(site->claims);
}

bool site_has_floor_for(const Site *site, const Prop *prop)
{
    const Footprint padded = footprint_of(prop, WALL_GAP - 1);
    return footprint_on_floor(&padded, site->area);
}

bool site_is_clear(const Site *site, const Footprint *footprint)
{
    EACH_VALUE (const Claim, claim, site->claims)
        if (footprint_overlaps(&claim->footprint, footprint))
            return false;
    return true;
}

bool site_shape_is_clear(const Site *site, const Shape *shape)
{
    EACH_VALUE (const Claim, claim, site->claims)
        if (footprint_meets_shape(&claim->footprint, shape))
            return false;
    return true;
}

static bool may_share(const Claim *old, const Claim *added, PropKind kind)
{
    if (old->use == USE_LANE)
        return may_lie_in_a_lane(kind);
    if (lies_flat(old->use))
        return old->use == USE_UNDERLAY && !lies_flat(added->use)
               && footprint_encloses(&old->footprint, &added->footprint);
    return added->use == USE_UNDERLAY && footprint_encloses(&added->footprint, &old->footprint);
}

static bool can_walk_at(const Site *site, Point point)
{
    EACH_VALUE (const Claim, claim, site->claims)
        if (claim->use == USE_SOLID && footprint_contains(&claim->footprint, point))
            return false;
    EACH_VALUE (const Terrain, terrain, site->area->terrain)
        if (terrain->kind == TERRAIN_CHASM && shape_contains(&terrain->shape, point))
            return false;
    return area_contains(site->area, point);
}

/* A prop cuts the floor in two only if the free floor around it is in more than one stretch. */
static bool leaves_a_way_round(const Site *site, const Prop *prop)
{
    const Footprint around = footprint_of(prop, SQUEEZE_WIDTH);
    if (site_is_clear(site, &around) && footprint_on_floor(&around, site->area))
        return !meets_terrain(site, &around, false);
    Point rim[MOST_RIM_POINTS];
    const int32_t count = footprint_rim(&around, rim);
    bool was_free = can_walk_at(site, rim[count - 1]);
    int32_t stretches = 0;
    for (int32_t i = 0; i < count && stretches < 2; i++) {
        const bool is_free = can_walk_at(site, rim[i]);
        stretches += is_free && !was_free;
        was_free = is_free;
    }
    return stretches == 1 || (stretches == 0 && was_free);
}

/* A column looks wrong with furniture pressed against it. */
static bool stands_free(const Site *site, const Prop *prop)
{
    const Footprint around = footprint_of(prop, COLUMN_GAP);
    EACH_VALUE (const Claim, claim, site->claims)
        if (claim->use == USE_SOLID && footprint_overlaps(&claim->footprint, &around))
            return false;
    return true;
}

static bool place_one(Site *site, const Prop *prop)
{
    const Claim added = {footprint_of(prop, 0), use_of(prop->kind)};
    EACH_VALUE (const Claim, old, site->claims)
        if (footprint_overlaps(&old->footprint, &added.footprint) && !may_share(old, &added, prop->kind))
            return false;
    if (!site_has_floor_for(site, prop) || meets_terrain(site, &added.footprint, !may_wade(site, prop->kind))
        || (prop->kind == PROP_COLUMN && !stands_free(site, prop))
        || (added.use == USE_SOLID && !leaves_a_way_round(site, prop)))
        return false;
    add_claim(site, added.footprint, added.use);
    if (lies_flat(added.use))
        return true;
    return (site->crowding || 100 * site->covered <= MOST_COVERED_PERCENT * site->floor)
           && (!rect_overlaps(added.footprint.bounds, site->number) || site_keep_number(site));
}

bool site_place(Site *site, const Prop *props, int32_t count)
{
    const guint claims = site->claims->len;
    const int64_t covered = site->covered;
    for (int32_t i = 0; i < count; i++) {
        if (!place_one(site, &props[i])) {
            g_array_set_size(site->claims, claims);
            site->covered = covered;
            return false;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        Prop prop = props[i];
        prop.degrees = (prop.degrees % 360 + 360) % 360;
        g_array_append_val(site->area->props, prop);
    }
    return true;
}

bool site_settle(const Site *site, Prop *prop, int32_t most)
{
    const Point start = prop->centre;
    for (int32_t moved = 0; moved <= most; moved += SETTLE_STEP) {
        prop->centre = point_in_frame(start, prop->degrees, (Point){0, moved});
        if (site_has_floor_for(site, prop))
            return true;
    }
    return false;
}

bool site_settle_on_wall(const Site *site, Prop *prop, int32_t most)
{
    const Point behind = {0, -prop->size.height / 2 - 4 * WALL_GAP};
    return site_settle(site, prop, most)
           && !area_contains(site->area, point_in_frame(prop->centre, prop->degrees, behind));
}
