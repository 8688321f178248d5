#include "page/battle/pieces.h"

#include "model/area.h"
#include "model/graph.h"
#include "plan/view.h"

/* A passage no larger than this is only a doorway, and stays on a room's piece where there is room. */
enum { MOST_DOORWAY_SQUARES = 1 };
enum { LEAST_CORRIDOR_REACH_SQUARES = 3 };

static const double DOOR_REACH_SQUARES = 0.11;
static const double CLEARANCE_POINTS = 2;
static const double SAMPLE_SQUARES = 0.25;

typedef struct {
    const Packet *packet;
    const Dungeon *dungeon;
    GHashTable *loose; /* the Areas that are on no piece yet */
    Vec reach;         /* squares of floor that a sheet holds, upright */
    GArray *pieces;
} Cutter;

double piece_rim(const MapSpec *spec)
{
    return DOOR_REACH_SQUARES * spec->scale + CLEARANCE_POINTS;
}

static bool fits(Vec reach, Box box)
{
    return MIN(box_width(box), box_height(box)) <= reach.x && MAX(box_width(box), box_height(box)) <= reach.y;
}

/* A corridor that winds over a whole sheet leaves no room for anything else, so it is kept to half of one. */
static Vec reach_for(const Cutter *cutter, const Area *first)
{
    const Vec sheet = cutter->reach;
    const bool winding = first->kind == AREA_PASSAGE && sheet.x >= 2 * LEAST_CORRIDOR_REACH_SQUARES;
    return winding ? (Vec){sheet.x / 2, sheet.y} : sheet;
}

static bool is_doorway(const Area *area)
{
    return area->kind == AREA_PASSAGE && area_squares(area) <= MOST_DOORWAY_SQUARES;
}

/* A room takes its doorways, and a passage takes those that it runs into with no door between. */
static bool belongs(const Area *first, const Way *way)
{
    if (!way->portal || !way->to || way->to->kind != AREA_PASSAGE || way_is_secret(way))
        return false;
    if (first->kind == AREA_ROOM)
        return way->from == first && is_doorway(way->to);
    return way->portal->kind == PORTAL_OPENING || is_doorway(way->to);
}

static GPtrArray *gather(const Cutter *cutter, Area *first)
{
    GPtrArray *group = g_ptr_array_new();
    g_ptr_array_add(group, first);
    Rect bounds = area_bounds(first);
    EACH (const Area, area, group)
        for (uint32_t i = 0; i < area_way_count(area); i++) {
            const Way way = area_way(cutter->dungeon, area, i);
            if (!belongs(first, &way))
                continue;
            const Rect grown = rect_union(bounds, area_bounds(way.to));
            if (fits(reach_for(cutter, first), box_from_rect(grown))
                && g_hash_table_remove(cutter->loose, way.to)) {
                g_ptr_array_add(group, way.to);
                bounds = grown;
            }
        }
    return group;
}

static void fragment_free(void *data)
{
    Fragment *fragment = data;
    map_art_free(fragment->art);
    plan_free(fragment->plan);
    dungeon_free(fragment->view);
    g_free(fragment);
}

static const Fragment *fragment_new(const Cutter *cutter, const GPtrArray *group)
{
    Fragment *fragment = document_keep(cutter->packet->document, g_new0(Fragment, 1), fragment_free);
    fragment->first = group->pdata[0];
    fragment->view = view_of_areas(cutter->dungeon, group);
    fragment->view->entrance = NO_ID; /* its arrow would lie off the piece */
    fragment->plan = plan_new(fragment->view, fragment->view->levels->pdata[0]);
    fragment->spec = battle_spec(cutter->packet, fragment->plan);
    fragment->art = map_art_new(&fragment->spec);
    return fragment;
}

static bool is_floor(const Plan *plan, Vec at)
{
    const Point point = {(int32_t)lround(at.x * SQUARE), (int32_t)lround(at.y * SQUARE)};
    EACH_VALUE (const Floor, floor, plan->floors)
        if (area_contains(floor->area, point))
            return true;
    return false;
}

/* A tag goes near the middle of its part, but above all in the middle of a square, away from any wall. */
static double tag_cost(Box part, Vec at)
{
    const Vec square = {floor(at.x) + 0.5, floor(at.y) + 0.5};
    return vec_length(vec_subtract(at, box_centre(part)))
           + box_width(part) * 10 * vec_length(vec_subtract(at, square));
}

/* Shrinks a part of a large area to the floor in it, and finds its tag a place. False if it has no floor. */
static bool close_in(Piece *part)
{
    const Box box = part->squares;
    Box floor = BOX_EMPTY;
    double best = INFINITY;
    for (int32_t y = 0; y < ceil(box_height(box) / SAMPLE_SQUARES); y++)
        for (int32_t x = 0; x < ceil(box_width(box) / SAMPLE_SQUARES); x++) {
            const Vec at = {box.left + (x + 0.5) * SAMPLE_SQUARES, box.top + (y + 0.5) * SAMPLE_SQUARES};
            if (!is_floor(part->fragment->plan, at))
                continue;
            floor = box_including(floor, at);
            if (tag_cost(box, at) < best) {
                best = tag_cost(box, at);
                part->tag = at;
            }
        }
    floor = box_grown(floor, SAMPLE_SQUARES);
    part->squares = (Box){MAX(box.left, floor.left), MAX(box.top, floor.top), MIN(box.right, floor.right),
                          MIN(box.bottom, floor.bottom)};
    return isfinite(best);
}

/* Equal parts along one axis. */
typedef struct {
    double start, length;
    int32_t count;
} Division;

/* Cuts fall on grid lines, where the sheet holds a whole square of the grid. */
static Division divide_evenly(double from, double to, double reach, double subgrid)
{
    if (to - from <= reach)
        return (Division){from, to - from, 1};
    const double start = floor(from * subgrid) / subgrid;
    const double most = reach * subgrid >= 1 ? floor(reach * subgrid) / subgrid : reach;
    const double length = MIN(most, ceil((to - start) / ceil((to - start) / most) * subgrid) / subgrid);
    return (Division){start, length, (int32_t)ceil((to - start) / length)};
}

/* Cuts off only what carries the doors out from a room's body, and on one side where that is enough. */
static Division divide_round_body(double from, double to, double body_from, double body_to, double reach)
{
    const double first = body_to - from <= reach ? from : body_from;
    const double length = (to - first <= reach ? to : body_to) - first;
    const double start = first - ceil((first - from) / length) * length;
    return (Division){start, length, (int32_t)ceil((to - start) / length)};
}

typedef struct {
    Division across, down;
    bool spares_body;
} Cuts;

static Cuts cuts_for(const Fragment *fragment, Vec reach)
{
    const Box whole = fragment->plan->bounds;
    const Box body = box_from_rect(area_body_bounds(fragment->first));
    if (fragment->first->kind == AREA_ROOM && box_width(body) <= reach.x && box_height(body) <= reach.y)
        return (Cuts){divide_round_body(whole.left, whole.right, body.left, body.right, reach.x),
                      divide_round_body(whole.top, whole.bottom, body.top, body.bottom, reach.y), true};
    return (Cuts){divide_evenly(whole.left, whole.right, reach.x, fragment->spec.subgrid),
                  divide_evenly(whole.top, whole.bottom, reach.y, fragment->spec.subgrid), false};
}

static bool is_better(Cuts a, Cuts b)
{
    if (a.spares_body != b.spares_body)
        return a.spares_body;
    return (int64_t)a.across.count * a.down.count < (int64_t)b.across.count * b.down.count;
}

static void add_parts(const Cutter *cutter, const Fragment *fragment)
{
    const Vec reach = reach_for(cutter, fragment->first);
    const Cuts upright = cuts_for(fragment, reach);
    const Cuts sideways = cuts_for(fragment, (Vec){reach.y, reach.x});
    const Cuts cuts = is_better(sideways, upright) ? sideways : upright;
    for (int32_t y = 0; y < cuts.down.count; y++)
        for (int32_t x = 0; x < cuts.across.count; x++) {
            const Vec corner = {cuts.across.start + x * cuts.across.length,
                                cuts.down.start + y * cuts.down.length};
            Piece part = {
                .fragment = fragment,
                .squares = {corner.x, corner.y, corner.x + cuts.across.length, corner.y + cuts.down.length}};
            if (close_in(&part))
                g_array_append_val(cutter->pieces, part);
        }
}

static void add_pieces(const Cutter *cutter, Area *first)
{
    if (!g_hash_table_remove(cutter->loose, first))
        return;
    g_autoptr(GPtrArray) group = gather(cutter, first);
    const Fragment *fragment = fragment_new(cutter, group);
    if (!fits(reach_for(cutter, first), fragment->plan->bounds)) {
        add_parts(cutter, fragment);
        return;
    }
    Piece piece = {.fragment = fragment, .squares = fragment->plan->bounds};
    int32_t largest = 0;
    EACH_VALUE (const Floor, floor, fragment->plan->floors)
        if (area_squares(floor->area) > largest) {
            largest = area_squares(floor->area);
            piece.tag = floor->label;
        }
    g_array_append_val(cutter->pieces, piece);
}

GArray *pieces_new(const Packet *packet, const Dungeon *dungeon, const GPtrArray *areas, Vec window)
{
    g_autoptr(GHashTable) loose = g_hash_table_new(NULL, NULL);
    EACH (Area, area, areas)
        g_hash_table_add(loose, area);
    /* At a pinch, a piece gives up most of its rim so as not to be cut. */
    const MapSpec spec = battle_spec(packet, NULL);
    const double rims = 0.7 * piece_rim(&spec);
    const Vec reach = {MIN(window.x, window.y) - rims, MAX(window.x, window.y) - rims};
    const Cutter cutter = {packet, dungeon, loose, vec_scale(reach, 1 / spec.scale),
                           g_array_new(FALSE, FALSE, sizeof(Piece))};
    EACH (Area, area, areas)
        if (area->kind == AREA_ROOM)
            add_pieces(&cutter, area);
    EACH (Area, area, areas)
        add_pieces(&cutter, area);
    return cutter.pieces;
}
