#include "formats/import/tracing.h"

#include "base/error.h"
#include "base/limit.h"
#include "layout/numbering.h"
#include "model/graph.h"
#include "model/prose.h"

enum { MOST_ENTRANCES_COMPARED = 32 };

static Point shifted(Point point, Point by)
{
    return (Point){point.x + by.x, point.y + by.y};
}

/* What lies far from the floor is kept at a distance that cell_key can tell from it. */
static Point shifted_cell(Point cell, Point by)
{
    const Point moved = shifted(cell, by);
    return (Point){CLAMP(moved.x, -LIMIT_SQUARES_A_SIDE, 2 * LIMIT_SQUARES_A_SIDE),
                   CLAMP(moved.y, -LIMIT_SQUARES_A_SIDE, 2 * LIMIT_SQUARES_A_SIDE)};
}

/* The same map gives the same dungeon however much rock was left round it. False when there is no floor. */
static bool move_to_origin(Chart *chart)
{
    const Rect floor = chart_floor_bounds(chart);
    const Point by = {1 - floor.x, 1 - floor.y};
    chart->extent.x += by.x;
    chart->extent.y += by.y;
    EACH_VALUE (Doorway, doorway, chart->doorways)
        doorway->cell = shifted_cell(doorway->cell, by);
    EACH_VALUE (Stairs, stairs, chart->stairs)
        stairs->cell = shifted_cell(stairs->cell, by);
    EACH_VALUE (Note, note, chart->notes)
        note->cell = shifted_cell(note->cell, by);
    EACH_VALUE (Point, cell, chart->water)
        *cell = shifted_cell(*cell, by);
    EACH_VALUE (Prop, prop, chart->props)
        prop->centre = shifted(prop->centre, (Point){by.x * SQUARE, by.y * SQUARE});
    return floor.width;
}

static Area *area_at(const Chart *chart, Point cell)
{
    return dungeon_area(chart->dungeon, chart_cell(chart, cell));
}

/* Stairs in a recess have no area until the doorways are traced, and the rest are needed before that, since
 * a party may enter by them. */
static void add_stairs(const Chart *chart)
{
    guint waiting = 0;
    EACH_VALUE (const Stairs, stairs, chart->stairs) {
        const Area *area = area_at(chart, stairs->cell);
        if (!area) {
            g_array_index(chart->stairs, Stairs, waiting++) = *stairs;
            continue;
        }
        const Point near = point_moved(stairs->cell, stairs->away, 1 - stairs->length);
        const Rect far = {stairs->cell.x, stairs->cell.y, 1, 1};
        Link link = {
            .kind = LINK_STAIRS,
            .place = rect_scaled(area_at(chart, near) ? rect_union(far, (Rect){near.x, near.y, 1, 1}) : far,
                                 SQUARE),
            .down = stairs->up ? compass_opposite(stairs->away) : stairs->away,
            .levels = 1,
        };
        link.areas[stairs->up] = area->id;
        dungeon_add_link(chart->dungeon, link);
    }
    g_array_set_size(chart->stairs, waiting);
}

/* One on a grid line belongs to whichever cell beside it is floor. */
static void add_props(const Chart *chart)
{
    EACH_VALUE (Prop, prop, chart->props) {
        Area *area = NULL;
        for (int32_t nudge = 0; nudge < 4 && !area; nudge++)
            area = area_at(chart, (Point){floor_divide(prop->centre.x - nudge % 2, SQUARE),
                                          floor_divide(prop->centre.y - nudge / 2, SQUARE)});
        prop->built_in = true;
        if (area)
            g_array_append_val(area->props, *prop);
    }
}

static void add_notes(const Chart *chart)
{
    EACH_VALUE (Note, note, chart->notes) {
        Area *area = area_at(chart, note->cell);
        if (area && area->kind == AREA_PASSAGE && !area->mark) {
            area->mark = g_strdup(note->mark);
            area->name = g_strdup(note->name);
        }
        if (area) {
            chart_write(chart, &area->entry.written, note->text);
        } else if (note->text) {
            g_autofree char *mark = prose_escape(note->mark);
            g_autofree char *paragraph = g_strdup_printf("Note %s: %s", mark, note->text);
            chart_write(chart, &chart->dungeon->overview.written, paragraph);
        }
    }
}

static int32_t rooms_in_sight(const Dungeon *dungeon, const Area *start)
{
    g_autofree int32_t *depths = graph_depths(dungeon, start, way_is_overt, NULL);
    int32_t rooms = 0;
    EACH (const Area, area, dungeon->areas)
        rooms += area->kind == AREA_ROOM && depths[area->index] != UNREACHED;
    return rooms;
}

void trace_choose_entrance(Dungeon *dungeon)
{
    if (dungeon->entrance != NO_ID)
        return;
    int32_t most = -1;
    int32_t compared = 0;
    EACH (const Portal, portal, ((const Level *)dungeon->levels->pdata[0])->portals) {
        if (!portal_is_entrance(portal) || portal->secret || compared++ >= MOST_ENTRANCES_COMPARED)
            continue;
        const int32_t rooms = rooms_in_sight(dungeon, dungeon_area(dungeon, portal->areas[0]));
        if (rooms > most) {
            most = rooms;
            dungeon->entrance = portal->id;
        }
    }
}

/* Rooms keep the numbers that they came with. The rest follow the highest, in the order of exploration. */
static void number_rooms(const Chart *chart)
{
    const Dungeon *dungeon = chart->dungeon;
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) given = g_array_new(FALSE, FALSE, sizeof(int32_t));
    int32_t last = 0;
    EACH (const Area, area, dungeon->areas) {
        int32_t number = area->number;
        g_array_append_val(given, number);
        if (area->mark)
            number_parse(area->mark, 1, LIMIT_ROOMS, &number, NULL);
        g_hash_table_add(taken, GINT_TO_POINTER(number));
        last = MAX(last, number);
    }
    number_level(dungeon, chart->level);
    g_autoptr(GPtrArray) rooms = dungeon_rooms(dungeon);
    EACH (Area, room, rooms) {
        for (room->number = g_array_index(given, int32_t, room->index); !room->number;) {
            last = last % LIMIT_ROOMS + 1;
            room->number = g_hash_table_add(taken, GINT_TO_POINTER(last)) ? last : 0;
        }
    }
}

bool chart_trace(Chart *chart, GError **error)
{
    if (chart->doorways->len > CHART_MOST_DOORWAYS)
        return fail(error, "%s is past the limit of %d doors in an imported map", chart->source->name,
                    CHART_MOST_DOORWAYS);
    if (!move_to_origin(chart))
        return fail(error, "%s has no floor: there is no room or passage in it", chart->source->name);
    g_autoptr(GHashTable) doorways = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) edge_doors = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) lone_cells = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) area_cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    /* A door needs square walls to stand in. */
    const bool smooth = chart->natural && !chart->doorways->len;
    Tracing tracing = {chart, doorways, edge_doors, lone_cells, area_cells, smooth};
    EACH_VALUE (const Note, note, chart->notes)
        g_hash_table_add(lone_cells, cell_key(note->cell));
    EACH_VALUE (Doorway, doorway, chart->doorways)
        g_hash_table_insert(doorways, cell_key(doorway->cell), doorway);

    /* Twice, since only once there are passages can a door prove to have the same one on both sides. */
    for (int32_t pass = 0; pass < 2; pass++) {
        trace_settle_doorways(&tracing);
        if (!trace_passages(&tracing, error))
            return false;
    }
    trace_list_cells(&tracing);
    if (!trace_floors(&tracing, error))
        return false;
    trace_openings(&tracing);
    add_stairs(chart);
    trace_doorways(&tracing);
    add_stairs(chart);
    add_props(chart);
    add_notes(chart);
    trace_water(&tracing);
    number_rooms(chart);
    return true;
}
