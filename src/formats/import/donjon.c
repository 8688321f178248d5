/* The JSON of donjon's dungeon generators: a grid of bit sets, with lists that describe what is on it. */
#include "formats/import/chart.h"

#include "base/error.h"
#include "base/limit.h"
#include "base/names.h"
#include "formats/import/donjon_text.h"

#include <string.h>

typedef enum {
    BIT_ROOM,
    BIT_CORRIDOR,
    BIT_ROOM_ID,
    BIT_STAIR_DOWN,
    BIT_STAIR_UP,
    BIT_ARCH,
    BIT_DOOR,
    BIT_LOCKED,
    BIT_TRAPPED,
    BIT_SECRET,
    BIT_PORTCULLIS,
    BITS
} Bit;

/* The file names its own masks. These stand in for any that it leaves out. */
static const struct {
    const char *name;
    uint32_t mask;
} USUAL_MASKS[BITS] = {
    {"room", 0x2},          {"corridor", 0x4},    {"room_id", 0xFFC0},      {"stair_down", 0x400000},
    {"stair_up", 0x800000}, {"arch", 0x10000},    {"door", 0x20000},        {"locked", 0x40000},
    {"trapped", 0x80000},   {"secret", 0x100000}, {"portcullis", 0x200000},
};

typedef struct {
    Chart *chart;
    uint32_t masks[BITS];
    Rect map;                 /* the cells within the padding, whose corner is the origin of most lists */
    GHashTable *rooms;        /* Area, by number */
    GHashTable *descriptions; /* of doors, by chart_index */
    GHashTable *stair_ways;   /* the names of the ways from stairs into the level, likewise */
} Donjon;

static bool recognises(const Source *source)
{
    return json_is_array(json_array_get(json_object_get(source->json, "cells"), 0));
}

/* The label's byte makes the whole too large for a signed number, or negative. */
static uint32_t bits_of(const json_t *json)
{
    return json_is_string(json) ? (uint32_t)g_ascii_strtoll(json_string_value(json), NULL, 10)
                                : (uint32_t)(int64_t)CLAMP(json_number_value(json), INT32_MIN, UINT32_MAX);
}

/* A place that is not given comes out as one in the rock. */
static Point cell_of(const json_t *item, Point origin)
{
    Point cell = {0};
    if (!loose_whole(json_object_get(item, "col"), &cell.x)
        || !loose_whole(json_object_get(item, "row"), &cell.y))
        return (Point){-1, -1};
    return (Point){cell.x + origin.x, cell.y + origin.y};
}

static void list_by_cell(const Donjon *donjon, GHashTable *table, const json_t *list, const char *member)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        const Point cell = cell_of(item, (Point){donjon->map.x, donjon->map.y});
        if (rect_contains(donjon->map, cell))
            g_hash_table_insert(table, GSIZE_TO_POINTER(chart_index(donjon->chart, cell)),
                                (char *)json_string_value(json_object_get(item, member)));
    }
}

static const char *listed_at(const Donjon *donjon, GHashTable *table, Point cell)
{
    const char *text = g_hash_table_lookup(table, GSIZE_TO_POINTER(chart_index(donjon->chart, cell)));
    return text ? text : "";
}

/* A cell has one kind of door, and only the description says that a secret one is also locked. */
static Portal portal_of(const Donjon *donjon, Point cell, uint32_t bits)
{
    static const char *const materials[] = {"iron", "stone", "wooden"};
    g_autofree char *words = g_ascii_strdown(listed_at(donjon, donjon->descriptions, cell), -1);
    Portal portal = {
        .kind = bits & donjon->masks[BIT_PORTCULLIS] ? PORTAL_PORTCULLIS
                : bits & donjon->masks[BIT_ARCH]     ? PORTAL_ARCH
                                                     : PORTAL_DOOR,
        .secret = bits & donjon->masks[BIT_SECRET],
        .locked = bits & donjon->masks[BIT_LOCKED] || (strstr(words, "locked") && !strstr(words, "unlocked")),
        .trapped = bits & donjon->masks[BIT_TRAPPED] || strstr(words, "trapped"),
        .stuck = strstr(words, "stuck"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(materials) && !portal.material; i++)
        portal.material = strstr(words, materials[i]) ? (char *)materials[i] : NULL;
    return portal;
}

static void add_stairs(const Donjon *donjon, Point cell, bool up)
{
    const int32_t inward = name_index(listed_at(donjon, donjon->stair_ways, cell), COMPASS_WORDS);
    const bool known = inward >= 0 && inward % 2 == 0;
    const Stairs stairs = {cell, known ? compass_opposite((Compass)inward) : NORTH, known ? 2 : 1, up};
    g_array_append_val(donjon->chart->stairs, stairs);
}

static Area *room_of(const Donjon *donjon, int32_t number, GError **error)
{
    Area *room = g_hash_table_lookup(donjon->rooms, GINT_TO_POINTER(number));
    if (!room) {
        room = chart_add_room(donjon->chart, number, error);
        g_hash_table_insert(donjon->rooms, GINT_TO_POINTER(number), room);
    }
    return room;
}

static bool read_cell(const Donjon *donjon, Point cell, uint32_t bits, GError **error)
{
    const uint32_t *masks = donjon->masks;
    uint32_t doors = 0;
    for (Bit bit = BIT_ARCH; bit < BITS; bit++)
        doors |= bits & masks[bit];
    const uint32_t lowest_id_bit = masks[BIT_ROOM_ID] & -masks[BIT_ROOM_ID];
    const uint32_t number = (bits & masks[BIT_ROOM_ID]) / lowest_id_bit;
    const bool in_map = rect_contains(donjon->map, cell);
    if (!doors && !(bits & (masks[BIT_ROOM] | masks[BIT_CORRIDOR])))
        return true;

    /* Only the ways out run on into the padding. */
    chart_set(donjon->chart, cell, in_map ? CELL_FLOOR : CELL_OUTSIDE);
    if (!in_map)
        return true;
    if (bits & (masks[BIT_STAIR_DOWN] | masks[BIT_STAIR_UP]))
        add_stairs(donjon, cell, bits & masks[BIT_STAIR_UP]);
    if (doors) {
        chart_add_doorway(donjon->chart, (Doorway){.cell = cell, .portal = portal_of(donjon, cell, bits)});
    } else if (bits & masks[BIT_ROOM] && number > 0 && number <= LIMIT_ROOMS) {
        const Area *room = room_of(donjon, (int32_t)number, error);
        if (!room)
            return false;
        chart_set(donjon->chart, cell, room->id);
    }
    return true;
}

static bool read_cells(const Donjon *donjon, const json_t *rows, GError **error)
{
    for (size_t y = 0; y < json_array_size(rows); y++) {
        const json_t *row = json_array_get(rows, y);
        for (size_t x = 0; x < json_array_size(row); x++)
            if (!read_cell(donjon, (Point){(int32_t)x, (int32_t)y}, bits_of(json_array_get(row, x)), error))
                return false;
    }
    return true;
}

static void describe_room(const Donjon *donjon, const json_t *json, int32_t number)
{
    loose_whole(json_object_get(json, "id"), &number);
    Area *room = g_hash_table_lookup(donjon->rooms, GINT_TO_POINTER(number));
    g_autofree char *text = donjon_room_text(json);
    if (!room) {
        g_autofree char *mark = g_strdup_printf("%d", number);
        chart_add_note(donjon->chart, (Point){-1, -1}, mark, NULL, text);
        return;
    }
    chart_write(donjon->chart, &room->entry.written, text);
    if (!room->name)
        room->name = donjon_room_name(json);

    /* A room that was not made a polygon in the end may still have its number of sides. */
    const char *shape = json_string_value(json_object_get(json, "shape"));
    int32_t corners = 0;
    if (g_strcmp0(shape, "circle") == 0
        || (g_strcmp0(shape, "polygon") == 0 && loose_whole(json_object_get(json, "polygon"), &corners)))
        g_hash_table_insert(donjon->chart->corners, room, GINT_TO_POINTER(corners));
}

/* Unlike all else, the marks count from the corner of the padding. */
static void add_corridor_features(Chart *chart, json_t *features)
{
    const char *letter = NULL;
    const json_t *feature = NULL;
    json_object_foreach (features, letter, feature) {
        const json_t *marks = json_object_get(feature, "marks");
        g_autofree char *mark = plain_line(letter);
        g_autofree char *text = donjon_feature_text(feature);
        for (size_t i = 0; i == 0 || i < json_array_size(marks); i++)
            chart_add_note(chart, cell_of(json_array_get(marks, i), (Point){0}), mark, "Corridor",
                           i == 0 ? text : NULL);
    }
}

static void read_lists(Donjon *donjon, const json_t *root)
{
    for (Bit bit = 0; bit < BITS; bit++) {
        const uint32_t given =
            bits_of(json_object_get(json_object_get(root, "cell_bit"), USUAL_MASKS[bit].name));
        donjon->masks[bit] = given ? given : USUAL_MASKS[bit].mask;
    }
    list_by_cell(donjon, donjon->stair_ways, json_object_get(root, "stairs"), "dir");
    const json_t *rooms = json_object_get(root, "rooms");
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        const json_t *room = json_array_get(rooms, i);
        EACH_SIDE (side)
            list_by_cell(donjon, donjon->descriptions,
                         json_object_get(json_object_get(room, "doors"), COMPASS_WORDS[side]), "desc");
    }
}

static Rect extent_of(const json_t *rows)
{
    size_t width = 0;
    for (size_t y = 0; y < json_array_size(rows); y++)
        width = MAX(width, json_array_size(json_array_get(rows, y)));
    return (Rect){0, 0, (int32_t)width, (int32_t)json_array_size(rows)};
}

/* So that what stocking adds suits the party that the map was made for. */
static void read_recipe(const json_t *settings, Recipe *recipe)
{
    g_autofree char *level = loose_line(json_object_get(settings, "level"));
    option_set(RECIPE_OPTIONS, recipe, "party-level", level, NULL);
    if (g_strcmp0(json_string_value(json_object_get(settings, "infest")), "dnd_5e") == 0)
        recipe->system = SYSTEM_5E;
}

static Dungeon *read_donjon(const Source *source, GError **error)
{
    const json_t *root = source->json;
    const json_t *rows = json_object_get(root, "cells");
    const json_t *settings = json_object_get(root, "settings");
    g_autoptr(Chart) chart = chart_new(source, extent_of(rows), SQUARE_10_FEET, error);
    if (!chart)
        return NULL;
    int32_t padding = 0;
    loose_whole(json_object_get(settings, "bleed"), &padding);
    g_autoptr(GHashTable) rooms = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) descriptions = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) stair_ways = g_hash_table_new(NULL, NULL);
    Donjon donjon = {chart, {0},          rect_grown(extent_of(rows), -MAX(padding, 0)),
                     rooms, descriptions, stair_ways};
    read_lists(&donjon, root);
    const char *layout = json_string_value(json_object_get(settings, "dungeon_layout"));
    chart->natural = g_strcmp0(layout, "Cavernous") == 0;
    if (!read_cells(&donjon, rows, error))
        return NULL;

    read_recipe(settings, &chart->dungeon->recipe);
    chart->dungeon->title = loose_line(json_object_get(settings, "name"));
    g_autofree char *overview = donjon_overview_text(root);
    chart_write(chart, &chart->dungeon->overview.written, overview);
    const json_t *listed = json_object_get(root, "rooms");
    for (size_t i = 0; i < json_array_size(listed); i++)
        describe_room(&donjon, json_array_get(listed, i), (int32_t)i);
    add_corridor_features(chart, json_object_get(root, "corridor_features"));
    return chart_trace(chart, error) ? chart_release(chart) : NULL;
}

const Importer DONJON_IMPORTER = {"donjon JSON", recognises, read_donjon};
