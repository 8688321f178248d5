#include "page/battle/pieces.h"

#include "model/area.h"
#include "model/graph.h"
#include "plan/view.h"

/* A passage no larger than this is only a doorway, and stays on a room's piece where there is room. */
enum { MOST_DOORWAY_SQUARES = 1 };
enum { LEAST_CORRIDOR_REACH_SQUARES = 3 };

static const double RIM_SQUARES = 0.14;
static const double MOST_RIM_POINTS = 10;

typedef struct {
    const Packet *packet;
    const Dungeon *dungeon;
    GHashTable *loose; /* the Areas that are on no piece yet */
    Vec reach;         /* squares of floor that a sheet holds, upright */
    GArray *pieces;
} Cutter;

double piece_rim(const MapSpec *spec)
{
    return MIN(RIM_SQUARES * spec->scale, MOST_RIM_POINTS);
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

/* Shrinks a part of a large area to the floor in it, and finds its tag a place. False if it has no floor. */
static bool close_in(Piece *part)
{
    const double pitch = 0.25;
    const Box box = part->squares;
    const Vec centre = box_centre(box);
    Box floor = BOX_EMPTY;
    double nearest = INFINITY;
    for (int32_t y = 0; y < ceil(box_height(box) / pitch); y++)
        for (int32_t x = 0; x < ceil(box_width(box) / pitch); x++) {
            const Vec at = {box.left + (x + 0.5) * pitch, box.top + (y + 0.5) * pitch};
            if (!is_floor(part->fragment->plan, at))
                continue;
            floor = box_including(floor, at);
            const Vec middle = {trunc(x * pitch) + box.left + 0.5, trunc(y * pitch) + box.top + 0.5};
            const double distance =
                vec_length(vec_subtract(at, centre)) + 10 * vec_length(vec_subtract(at, middle));
            if (distance < nearest) {
                nearest = distance;
                part->tag = at;
            }
        }
    floor = box_grown(floor, pitch);
    part->squares = (Box){MAX(box.left, floor.left), MAX(box.top, floor.top), MIN(box.right, floor.right),
                          MIN(box.bottom, floor.bottom)};
    return isfinite(nearest);
}

/* Cuts fall on grid lines, where the sheet holds a whole square. */
static double part_length(double whole, double reach)
{
    const double most = reach >= 1 ? floor(reach) : reach;
    return whole <= reach ? whole : MIN(most, ceil(whole / ceil(whole / most)));
}

static Vec part_size(Box box, Vec reach)
{
    return (Vec){part_length(box_width(box), reach.x), part_length(box_height(box), reach.y)};
}

static Size part_counts(Box box, Vec size)
{
    return (Size){(int32_t)ceil(box_width(box) / size.x), (int32_t)ceil(box_height(box) / size.y)};
}

static void add_parts(const Cutter *cutter, const Fragment *fragment)
{
    const Box whole = fragment->plan->bounds;
    const Box box = {floor(whole.left), floor(whole.top), ceil(whole.right), ceil(whole.bottom)};
    const Vec reach = reach_for(cutter, fragment->first);
    const Vec upright = part_size(box, reach);
    const Vec sideways = part_size(box, (Vec){reach.y, reach.x});
    const Size a = part_counts(box, upright);
    const Size b = part_counts(box, sideways);
    const Vec size = (int64_t)a.width * a.height <= (int64_t)b.width * b.height ? upright : sideways;
    const Size counts = part_counts(box, size);
    for (int32_t y = 0; y < counts.height; y++)
        for (int32_t x = 0; x < counts.width; x++) {
            const Vec corner = {box.left + x * size.x, box.top + y * size.y};
            Piece part = {.fragment = fragment,
                          .squares = {corner.x, corner.y, corner.x + size.x, corner.y + size.y}};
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
