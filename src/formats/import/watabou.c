/* The JSON of Watabou's One Page Dungeon. Rooms, corridors and the cells of doors are all rectangles. */
#include "formats/import/chart.h"

#include "base/error.h"
#include "base/limit.h"
#include "formats/warning.h"
#include "model/prose.h"

#include <math.h>

typedef enum {
    DOOR_NONE,
    DOOR_PLAIN,
    DOOR_ARCH,
    DOOR_ENTRANCE,
    DOOR_PORTCULLIS,
    DOOR_SPECIAL,
    DOOR_SECRET,
    DOOR_BARRED,
    DOOR_EXIT,
    DOOR_STEPS,
    DOOR_TYPES
} DoorType;

static const Portal PORTALS[DOOR_TYPES] = {
    [DOOR_PLAIN] = {.kind = PORTAL_DOOR},
    [DOOR_ARCH] = {.kind = PORTAL_ARCH},
    [DOOR_PORTCULLIS] = {.kind = PORTAL_PORTCULLIS},
    [DOOR_SPECIAL] = {.kind = PORTAL_DOUBLE_DOOR, .locked = true},
    [DOOR_SECRET] = {.kind = PORTAL_DOOR, .secret = true},
    [DOOR_BARRED] = {.kind = PORTAL_DOOR, .barred = true},
};

/* Rectangles may overlap, and painting them must end. */
enum { MOST_CELLS_PAINTED = 4 * LIMIT_SQUARES_A_SIDE * LIMIT_SQUARES_A_SIDE };

typedef struct {
    Rect cells;
    bool round;
} Block;

typedef struct {
    Point cell;
    Point facing; /* away from the entrance; 0, 0 in some imitations */
    int32_t type;
} Door;

static bool recognises(const Source *source)
{
    return json_is_array(json_object_get(source->json, "rects"));
}

static bool read_cell(const json_t *object, Point *cell)
{
    return loose_whole(json_object_get(object, "x"), &cell->x)
           && loose_whole(json_object_get(object, "y"), &cell->y);
}

/* In hundredths of a cell. */
static bool read_point(const json_t *object, Point *point)
{
    double x = 0;
    double y = 0;
    if (!loose_number(json_object_get(object, "x"), &x) || !loose_number(json_object_get(object, "y"), &y))
        return false;
    *point = (Point){(int32_t)lround(x * SQUARE), (int32_t)lround(y * SQUARE)};
    return true;
}

static bool fail_item(const Source *source, const char *list, size_t index, const char *needs, GError **error)
{
    return fail(error, "%s: item %zu of \"%s\" needs %s", source->name, index + 1, list, needs);
}

static bool read_blocks(const Source *source, GArray *blocks, Rect *extent, GError **error)
{
    const json_t *rects = json_object_get(source->json, "rects");
    int64_t painted = 0;
    for (size_t i = 0; i < json_array_size(rects); i++) {
        const json_t *rect = json_array_get(rects, i);
        Point corner = {0};
        Size size = {0};
        if (!read_cell(rect, &corner) || !loose_whole(json_object_get(rect, "w"), &size.width)
            || !loose_whole(json_object_get(rect, "h"), &size.height) || MIN(size.width, size.height) < 1)
            return fail_item(source, "rects", i, "whole numbers x and y, and w and h above 0", error);
        const Block block = {{corner.x, corner.y, size.width, size.height},
                             json_is_true(json_object_get(rect, "rotunda"))};
        g_array_append_val(blocks, block);
        *extent = rect_union(*extent, block.cells);
        painted += (int64_t)size.width * size.height;
        if (painted > MOST_CELLS_PAINTED)
            return fail(error, "%s is past the limit of %d squares a side: its \"rects\" cover too much",
                        source->name, LIMIT_SQUARES_A_SIDE);
    }
    return true;
}

static bool read_doors(const Source *source, GArray *doors, Rect *extent, GError **error)
{
    const json_t *list = json_object_get(source->json, "doors");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *json = json_array_get(list, i);
        Door door = {.type = DOOR_PLAIN};
        if (!read_cell(json, &door.cell))
            return fail_item(source, "doors", i, "whole numbers x and y", error);
        if (!read_cell(json_object_get(json, "dir"), &door.facing)
            || ABS(door.facing.x) + ABS(door.facing.y) != 1)
            door.facing = (Point){0};
        loose_whole(json_object_get(json, "type"), &door.type);
        if (door.type < 0 || door.type >= DOOR_TYPES) {
            warning_add(source->warnings, "%s: door type %d is not known, and is drawn as a plain door",
                        source->name, door.type);
            door.type = DOOR_PLAIN;
        }
        g_array_append_val(doors, door);
        *extent = rect_union(*extent, (Rect){door.cell.x, door.cell.y, 1, 1});
    }
    return true;
}

static bool paint_block(Chart *chart, const Block *block, GError **error)
{
    const bool is_room = block->cells.width > 1 && block->cells.height > 1;
    Area *room = NULL;
    EACH_CELL (cell, block->cells) {
        if (chart_cell(chart, cell) > 0)
            continue;
        if (is_room && !room)
            room = chart_add_room(chart, 0, error);
        if (is_room && !room)
            return false;
        chart_set(chart, cell, room ? room->id : CELL_FLOOR);
    }
    if (room && block->round)
        g_hash_table_insert(chart->corners, room, NULL);
    return true;
}

static bool is_stairs(const Door *door)
{
    return door->type == DOOR_ENTRANCE || door->type == DOOR_EXIT || door->type == DOOR_STEPS;
}

static void add_steps(Chart *chart, const Door *door)
{
    const Rect place = rect_scaled((Rect){door->cell.x, door->cell.y, 1, 1}, SQUARE);
    Prop steps = prop_facing(PROP_STAIRS, rect_centre(place), compass_nearest(door->facing));
    steps.size = (Size){SQUARE, SQUARE};
    g_array_append_val(chart->props, steps);
}

/* Stairs leave the level only where there is rock at their far end. A door may share their cell. */
static void add_stairs(Chart *chart, const Door *stairs, const Door *door, bool is_first)
{
    const bool up = stairs->type == DOOR_ENTRANCE;
    const Compass facing = compass_nearest(stairs->facing);
    const Compass away = up ? compass_opposite(facing) : facing;
    const bool in_room = chart_cell(chart, stairs->cell) > 0;
    const bool leaves = stairs->type != DOOR_STEPS
                        && (in_room || chart_cell(chart, point_moved(stairs->cell, away, 1)) == CELL_ROCK);
    const bool is_link = leaves && (in_room || !up);
    if (is_link)
        g_array_append_vals(chart->stairs, &(Stairs){stairs->cell, away, 1, up}, 1);
    else
        add_steps(chart, stairs);
    if (door || (leaves && !in_room))
        chart_add_doorway(chart, (Doorway){.cell = stairs->cell,
                                           .portal = PORTALS[door ? door->type : DOOR_NONE],
                                           .facing = (door ? door : stairs)->facing,
                                           .has_steps = true,
                                           .is_recess = is_link && !door,
                                           .is_main = is_first});
}

static void add_doors(Chart *chart, const GArray *doors)
{
    g_autoptr(GHashTable) by_cell = g_hash_table_new(NULL, NULL);
    EACH_VALUE (Door, door, doors) {
        if (chart_cell(chart, door->cell) == CELL_ROCK)
            chart_set(chart, door->cell, CELL_FLOOR);
        if (door->type == DOOR_NONE || is_stairs(door))
            continue;
        g_hash_table_insert(by_cell, GSIZE_TO_POINTER(chart_index(chart, door->cell)), door);
        chart_add_doorway(
            chart, (Doorway){.cell = door->cell, .portal = PORTALS[door->type], .facing = door->facing});
    }
    EACH_VALUE (const Door, stairs, doors)
        if (is_stairs(stairs))
            add_stairs(chart, stairs,
                       g_hash_table_lookup(by_cell, GSIZE_TO_POINTER(chart_index(chart, stairs->cell))),
                       stairs_index == 0);
}

/* Keeps the user's line breaks, each as a paragraph. */
static char *paragraphs_of(const json_t *json)
{
    g_auto(GStrv) lines = g_strsplit(json_is_string(json) ? json_string_value(json) : "", "\n", -1);
    GString *text = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        g_autofree char *plain = plain_line(*line);
        g_autofree char *escaped = prose_escape(plain);
        g_string_append(g_string_append(text, plain && text->len ? "\n\n" : ""), escaped);
    }
    return g_string_free(text, !text->len);
}

/* A note's reference is the number of its room. */
static void add_note(Chart *chart, const json_t *note, size_t index, GHashTable *numbers)
{
    Point place = {INT32_MIN / 2, INT32_MIN / 2};
    read_point(json_object_get(note, "pos"), &place);
    const Point cell = {floor_divide(place.x, SQUARE), floor_divide(place.y, SQUARE)};
    g_autofree char *given = loose_line(json_object_get(note, "ref"));
    g_autofree char *mark = given ? g_strdup(given) : g_strdup_printf("%zu", index + 1);
    g_autofree char *text = paragraphs_of(json_object_get(note, "text"));

    Area *room = dungeon_area(chart->dungeon, chart_cell(chart, cell));
    int32_t number = 0;
    if (room && !room->number && number_parse(mark, 1, LIMIT_ROOMS, &number, NULL)
        && g_hash_table_add(numbers, GINT_TO_POINTER(number))) {
        room->number = number;
    } else if (room && given && text) {
        g_autofree char *escaped = prose_escape(given);
        g_autofree char *bare = text;
        text = g_strdup_printf("Note %s: %s", escaped, bare);
    }
    chart_add_note(chart, cell, mark, NULL, text);
}

static bool add_features(Chart *chart, GError **error)
{
    const Source *source = chart->source;
    const json_t *columns = json_object_get(source->json, "columns");
    for (size_t i = 0; i < json_array_size(columns); i++) {
        Prop column = prop_facing(PROP_COLUMN, (Point){0}, SOUTH);
        if (!read_point(json_array_get(columns, i), &column.centre))
            return fail_item(source, "columns", i, "numbers x and y", error);
        g_array_append_val(chart->props, column);
    }
    const json_t *water = json_object_get(source->json, "water");
    for (size_t i = 0; i < json_array_size(water); i++) {
        Point cell = {0};
        if (!read_cell(json_array_get(water, i), &cell))
            return fail_item(source, "water", i, "whole numbers x and y", error);
        g_array_append_val(chart->water, cell);
    }
    const json_t *notes = json_object_get(source->json, "notes");
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < json_array_size(notes); i++)
        add_note(chart, json_array_get(notes, i), i, numbers);
    return true;
}

static Dungeon *read_watabou(const Source *source, GError **error)
{
    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_autoptr(GArray) doors = g_array_new(FALSE, FALSE, sizeof(Door));
    Rect extent = {0};
    if (!read_blocks(source, blocks, &extent, error) || !read_doors(source, doors, &extent, error))
        return NULL;
    g_autoptr(Chart) chart = chart_new(source, extent, SQUARE_5_FEET, error);
    if (!chart)
        return NULL;
    EACH_VALUE (const Block, block, blocks)
        if (!paint_block(chart, block, error))
            return NULL;
    add_doors(chart, doors);
    chart->dungeon->title = loose_line(json_object_get(source->json, "title"));
    g_autofree char *story = paragraphs_of(json_object_get(source->json, "story"));
    chart_write(chart, &chart->dungeon->overview.written, story);
    return add_features(chart, error) && chart_trace(chart, error) ? chart_release(chart) : NULL;
}

const Importer WATABOU_IMPORTER = {"Watabou One Page Dungeon JSON", recognises, read_watabou};
