/* The saved dungeon's map: levels, areas, portals and links. */
#include "formats/saved.h"
#include "model/prose.h"

#include "formats/saved/parts.h"
#include "model/area.h"

enum { LEAST_ROOM_LENGTH = HALF_SQUARE };

static const Record AREA_RECORD, PORTAL_RECORD, LINK_RECORD, LEVEL_RECORD;

static const char *const STOCKED[] = {"name", "entry", "props", "terrain", NULL};

static void add_checksum(json_t *area)
{
    checksum_add(&AREA_RECORD, STOCKED, area);
}

static json_t *write_area_name(const Field *field, const void *value)
{
    const Area *area = value;
    return area->kind == AREA_ROOM || (area->name && *area->name) ? CODEC_TEXT.write(field, &area->name)
                                                                  : NULL;
}

static bool read_area_name(Reading *reading, const Field *field, json_t *json, void *area)
{
    return CODEC_LINE.read(reading, field, json, &((Area *)area)->name);
}

static const Codec CODEC_AREA_NAME = {write_area_name, read_area_name, 0};

static bool finish_area(Reading *reading, json_t *json, void *item)
{
    const Loading *loading = reading->context;
    Area *area = item;
    const Rect bounds = area_bounds(area);
    if (!bounds.width)
        return reading_fail(reading, "\"shapes\" needs a shape that is floor");
    if (area->kind == AREA_ROOM && MAX(bounds.width, bounds.height) < LEAST_ROOM_LENGTH)
        return reading_fail(reading, "\"shapes\" is less than half a square across; a square is %d", SQUARE);
    if (area->kind != AREA_ROOM)
        area->number = 0;
    if (area->number && !g_hash_table_add(loading->room_numbers, GINT_TO_POINTER(area->number)))
        return reading_fail(reading, "another room has the same \"number\"");
    area->entry.pinned |= checksum_shows_edit(&AREA_RECORD, STOCKED, json);
    return true;
}

static bool add_area(Reading *reading, json_t *json)
{
    const Loading *loading = reading->context;
    /* A missing or unusable id is reported when the fields are read. */
    const Id id = (Id)CLAMP(json_number_value(json_object_get(json, "id")), NO_ID, MOST_ID);
    if (dungeon_area(loading->dungeon, id))
        return reading_fail(reading, "another area has the same \"id\", %d", id);
    Area *area = dungeon_add_area(loading->dungeon, loading->level, id, AREA_ROOM);
    return record_read(reading, &AREA_RECORD, json, area);
}

static const Field AREA_FIELDS[] = {
    {ID_MEMBER(Area)},
    {MEMBER(Area, kind, CODEC_CHOICE), .presence = FIELD_REQUIRED, .choices = AREA_KIND_NAMES},
    {MEMBER(Area, number, CODEC_NUMBER), .least = 1, .most = LIMIT_ROOMS},
    {.name = "name", .codec = &CODEC_AREA_NAME},
    {MEMBER(Area, mark, CODEC_LINE)},
    {MEMBER(Area, natural, CODEC_FLAG)},
    {MEMBER(Area, broken, CODEC_FLAG)},
    {MEMBER(Area, shapes, CODEC_VALUES), .presence = FIELD_REQUIRED, .record = &SHAPE_RECORD},
    {MEMBER(Area, props, CODEC_VALUES), .record = &PROP_RECORD},
    {MEMBER(Area, terrain, CODEC_VALUES), .record = &TERRAIN_RECORD},
    {MEMBER(Area, entry, CODEC_RECORD), .record = &ENTRY_RECORD},
    {.name = "pinned", .codec = &CODEC_FLAG, .offset = offsetof(Area, entry.pinned)},
    {.name = "checksum", .codec = &CODEC_DERIVED},
    {0},
};
static const Record AREA_RECORD = {"area",      "room",   AREA_FIELDS, sizeof(Area),
                                   finish_area, add_area, add_checksum};

static bool finish_portal(Reading *reading, G_GNUC_UNUSED json_t *json, void *item)
{
    const Loading *loading = reading->context;
    Portal *portal = item;
    if (dungeon_portal(loading->dungeon, portal->id))
        return reading_fail(reading, "another portal has the same \"id\"");
    if (portal->areas[0] == NO_ID) {
        portal->areas[0] = portal->areas[1];
        portal->areas[1] = NO_ID;
    }
    for (size_t side = 0; side < 2; side++) {
        const Area *area = dungeon_area(loading->dungeon, portal->areas[side]);
        if (portal->areas[side] != NO_ID && (!area || area->level != loading->level))
            return reading_fail(reading, "\"areas\": area %d is on another level", portal->areas[side]);
    }
    return portal->merged || !point_equal(portal->ends[0], portal->ends[1])
           || reading_fail(reading, "\"ends\" are the same point, so it has no width");
}

static bool add_portal(Reading *reading, json_t *json)
{
    const Loading *loading = reading->context;
    Portal portal = {0};
    if (record_read(reading, &PORTAL_RECORD, json, &portal))
        return dungeon_add_portal(loading->dungeon, portal);
    g_free(portal.material);
    return false;
}

static const Field PORTAL_FIELDS[] = {
    {ID_MEMBER(Portal)},
    {MEMBER(Portal, areas, CODEC_AREA_PAIR), .presence = FIELD_REQUIRED},
    {MEMBER(Portal, kind, CODEC_CHOICE), .presence = FIELD_REQUIRED, .choices = PORTAL_KIND_NAMES},
    {MEMBER(Portal, secret, CODEC_FLAG), .presence = FIELD_ALWAYS},
    {MEMBER(Portal, ends, CODEC_ENDS), .presence = FIELD_REQUIRED},
    {MEMBER(Portal, merged, CODEC_FLAG)},
    {MEMBER(Portal, locked, CODEC_FLAG)},
    {MEMBER(Portal, stuck, CODEC_FLAG)},
    {MEMBER(Portal, trapped, CODEC_FLAG)},
    {MEMBER(Portal, barred, CODEC_FLAG)},
    {MEMBER(Portal, one_way, CODEC_FLAG)},
    {.name = "false", .codec = &CODEC_FLAG, .offset = offsetof(Portal, is_false)},
    {MEMBER(Portal, material, CODEC_LINE)},
    {MEMBER(Portal, key_area, CODEC_AREA)},
    {MEMBER(Portal, clue_area, CODEC_AREA)},
    {0},
};
static const Record PORTAL_RECORD = {"portal", .fields = PORTAL_FIELDS, sizeof(Portal), finish_portal,
                                     add_portal};

static bool add_link(Reading *reading, json_t *json)
{
    const Loading *loading = reading->context;
    Link link = {.levels = 1};
    if (!record_read(reading, &LINK_RECORD, json, &link))
        return false;
    if (!g_hash_table_add(loading->links_met, GINT_TO_POINTER(link.id)))
        return reading_fail(reading, "another link has the same \"id\"");
    const Area *upper = dungeon_area(loading->dungeon, link.areas[0]);
    const Area *lower = dungeon_area(loading->dungeon, link.areas[1]);
    if (upper && lower && (upper == lower || upper->level->number > lower->level->number))
        return reading_fail(reading, "\"areas\" must be the upper area and then the lower");
    return dungeon_add_link(loading->dungeon, link);
}

static const Field LINK_FIELDS[] = {
    {ID_MEMBER(Link)},
    {MEMBER(Link, areas, CODEC_AREA_PAIR), .presence = FIELD_REQUIRED},
    {MEMBER(Link, kind, CODEC_CHOICE), .presence = FIELD_REQUIRED, .choices = LINK_KIND_NAMES},
    {MEMBER(Link, place, CODEC_RECT), .presence = FIELD_REQUIRED},
    {MEMBER(Link, down, CODEC_CHOICE), .presence = FIELD_ALWAYS, .choices = COMPASS_WORDS},
    {MEMBER(Link, levels, CODEC_NUMBER), .presence = FIELD_ALWAYS, .most = LIMIT_LEVELS},
    {MEMBER(Link, secret, CODEC_FLAG)},
    {0},
};
static const Record LINK_RECORD = {"link", .fields = LINK_FIELDS, sizeof(Link), .add = add_link};

static const Field ZONE_FIELDS[] = {
    {MEMBER(Zone, name, CODEC_LINE), .presence = FIELD_REQUIRED},
    {MEMBER(Zone, bounds, CODEC_RECT), .presence = FIELD_REQUIRED},
    {0},
};
static const Record ZONE_RECORD = {"zone", .fields = ZONE_FIELDS, sizeof(Zone)};

/* Levels count by their order, so that one can be deleted or moved. */
static bool finish_level(Reading *reading, G_GNUC_UNUSED json_t *json, void *level)
{
    const Loading *loading = reading->context;
    ((Level *)level)->number = (int32_t)loading->dungeon->levels->len;
    return true;
}

static bool add_level(Reading *reading, json_t *json)
{
    Loading *loading = reading->context;
    loading->level = dungeon_add_level(loading->dungeon);
    return record_read(reading, &LEVEL_RECORD, json, loading->level);
}

static const Field LEVEL_FIELDS[] = {
    {MEMBER(Level, number, CODEC_NUMBER), .least = 1, .most = LIMIT_LEVELS},
    {MEMBER(Level, grid, CODEC_SIZE), .most = LIMIT_SQUARES_A_SIDE},
    {MEMBER(Level, rooms_requested, CODEC_NUMBER), .most = LIMIT_ROOMS_A_LEVEL},
    {MEMBER(Level, zones, CODEC_VALUES), .record = &ZONE_RECORD},
    {MEMBER(Level, areas, CODEC_POINTERS), .presence = FIELD_REQUIRED, .record = &AREA_RECORD},
    {MEMBER(Level, portals, CODEC_POINTERS), .presence = FIELD_ALWAYS, .record = &PORTAL_RECORD},
    {0},
};
static const Record LEVEL_RECORD = {"level", .fields = LEVEL_FIELDS, sizeof(Level), finish_level, add_level};

/* Rooms added by hand take the numbers after the highest, or failing that the lowest that are free. */
static void number_new_rooms(const Loading *loading)
{
    int32_t number = 0;
    EACH (const Area, area, loading->dungeon->areas)
        number = MAX(number, area->number);
    EACH (Area, area, loading->dungeon->areas) {
        if (area->kind != AREA_ROOM || area->number)
            continue;
        while (g_hash_table_size(loading->room_numbers) < LIMIT_ROOMS && !area->number) {
            number = number % LIMIT_ROOMS + 1;
            if (g_hash_table_add(loading->room_numbers, GINT_TO_POINTER(number)))
                area->number = number;
        }
    }
}

static bool finish_dungeon(Reading *reading, G_GNUC_UNUSED json_t *json, void *item)
{
    Dungeon *dungeon = item;
    number_new_rooms(reading->context);
    EACH (Area, area, dungeon->areas)
        necks_follow_doors(area);
    const Portal *entrance = dungeon_portal(dungeon, dungeon->entrance);
    if (entrance && !portal_is_entrance(entrance)) {
        reading_warn(reading, "\"entrance\" is portal %d, which does not lead outside", entrance->id);
        dungeon->entrance = NO_ID;
    }
    return true;
}

static const Field DUNGEON_FIELDS[] = {
    {MEMBER(Dungeon, title, CODEC_LINE), .presence = FIELD_ALWAYS},
    {MEMBER(Dungeon, recipe, CODEC_RECIPE), .presence = FIELD_ALWAYS},
    {"altered", &CODEC_FLAG, offsetof(Dungeon, recipe.altered), .presence = FIELD_OPTIONAL},
    {MEMBER(Dungeon, square, CODEC_CHOICE), .presence = FIELD_ALWAYS, .choices = SQUARE_SCALE_NAMES},
    {MEMBER(Dungeon, entrance, CODEC_PORTAL)},
    {MEMBER(Dungeon, overview, CODEC_RECORD), .record = &OVERVIEW_RECORD},
    {MEMBER(Dungeon, levels, CODEC_POINTERS), .presence = FIELD_REQUIRED, .record = &LEVEL_RECORD,
     .most = LIMIT_LEVELS},
    {MEMBER(Dungeon, links, CODEC_POINTERS), .record = &LINK_RECORD},
    {0},
};
static const Record DUNGEON_RECORD = {"dungeon", .fields = DUNGEON_FIELDS, sizeof(Dungeon), finish_dungeon};

static const SavedForm SAVED_DUNGEON = {"undercroft-dungeon", 1, &DUNGEON_RECORD};

GBytes *saved_write(const Dungeon *dungeon)
{
    return saved_form_write(&SAVED_DUNGEON, dungeon, dungeon->foreign);
}

bool saved_recognises(const json_t *root)
{
    return saved_form_matches(&SAVED_DUNGEON, root);
}

Dungeon *saved_read(json_t *root, const char *name, GPtrArray *warnings, GError **error)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    g_auto(Loading) loading;
    loading_init(&loading, dungeon, root);
    Reading reading = {.name = name, .warnings = warnings, .error = error, .context = &loading};
    if (!saved_form_read(&reading, &SAVED_DUNGEON, root, dungeon, &dungeon->foreign))
        return NULL;
    prose_follow_renames(dungeon);
    return g_steal_pointer(&dungeon);
}
