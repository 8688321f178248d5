/* References by id, which a person's edits can leave dangling. */
#include "formats/saved/parts.h"

#include <string.h>

static const char LOST_ROOM[] = "a room not on the map";

static void gather_ids(GHashTable *ids, const json_t *object, const char *list)
{
    size_t index = 0;
    const json_t *item = NULL;
    const json_t *items = json_object_get(object, list);
    json_array_foreach (items, index, item) {
        const double id = json_number_value(json_object_get(item, "id"));
        if (id >= 1 && id <= MOST_ID)
            g_hash_table_add(ids, GINT_TO_POINTER((Id)id));
    }
}

void loading_init(Loading *loading, Dungeon *dungeon, const json_t *root)
{
    *loading = (Loading){
        .dungeon = dungeon,
        .areas = g_hash_table_new(NULL, NULL),
        .portals = g_hash_table_new(NULL, NULL),
        .factions = g_hash_table_new(NULL, NULL),
        .room_numbers = g_hash_table_new(NULL, NULL),
        .links_met = g_hash_table_new(NULL, NULL),
        .factions_met = g_hash_table_new(NULL, NULL),
    };
    const json_t *levels = json_object_get(root, "levels");
    for (size_t i = 0; i < json_array_size(levels); i++) {
        gather_ids(loading->areas, json_array_get(levels, i), "areas");
        gather_ids(loading->portals, json_array_get(levels, i), "portals");
    }
    gather_ids(loading->factions, json_object_get(root, "overview"), "factions");
}

void loading_clear(Loading *loading)
{
    g_hash_table_unref(loading->areas);
    g_hash_table_unref(loading->portals);
    g_hash_table_unref(loading->factions);
    g_hash_table_unref(loading->room_numbers);
    g_hash_table_unref(loading->links_met);
    g_hash_table_unref(loading->factions_met);
}

static json_t *write_id(G_GNUC_UNUSED const Field *field, const void *value)
{
    const Id id = *(const Id *)value;
    return id == NO_ID ? json_null() : json_integer(id);
}

static bool read_reference(Reading *reading, const Field *field, json_t *json, void *value)
{
    const Loading *loading = reading->context;
    const bool is_area = field->codec == &CODEC_AREA;
    const bool is_portal = field->codec == &CODEC_PORTAL;
    GHashTable *ids = is_area ? loading->areas : is_portal ? loading->portals : loading->factions;
    Id *id = value;
    if (!reading_number(reading, json, 1, MOST_ID, id))
        return false;
    if (!g_hash_table_contains(ids, GINT_TO_POINTER(*id))) {
        reading_warn(reading, "there is no %s %d, so this reference is dropped",
                     is_area     ? "area"
                     : is_portal ? "portal"
                                 : "faction",
                     *id);
        *id = NO_ID;
    }
    return true;
}

static json_t *write_pair(const Field *field, const void *value)
{
    const Id *pair = value;
    return json_pack("[oo]", write_id(field, &pair[0]), write_id(field, &pair[1]));
}

static bool read_pair(Reading *reading, G_GNUC_UNUSED const Field *field, json_t *json, void *value)
{
    const Loading *loading = reading->context;
    Id *pair = value;
    if (json_array_size(json) != 2)
        return reading_fail(reading, "this must be two area ids, such as [1, 2], with null for the outside");
    for (size_t end = 0; end < 2; end++) {
        if (json_is_null(json_array_get(json, end)))
            continue;
        if (!reading_number(reading, json_array_get(json, end), 1, MOST_ID, &pair[end]))
            return false;
        if (!g_hash_table_contains(loading->areas, GINT_TO_POINTER(pair[end])))
            return reading_fail(reading, "there is no area %d; if it was deleted, delete this too",
                                pair[end]);
    }
    return pair[0] != NO_ID || pair[1] != NO_ID || reading_fail(reading, "at least one must be an area's id");
}

/* Left as it is, such a citation would come to mean whichever area next takes the id. */
static char *without_lost_citations(Reading *reading, const char *text)
{
    const Loading *loading = reading->context;
    GString *kept = g_string_new(NULL);
    for (const char *mark; (mark = strstr(text, "{#"));) {
        const size_t digits = strspn(mark + 2, G_CSET_DIGITS);
        const Id id = (Id)MIN(g_ascii_strtoull(mark + 2, NULL, 10), MOST_ID + 1);
        const bool lost =
            digits && mark[2 + digits] == '}' && !g_hash_table_contains(loading->areas, GINT_TO_POINTER(id));
        g_string_append_len(kept, text, mark - text);
        g_string_append(kept, lost ? LOST_ROOM : "{#");
        text = mark + 2 + (lost ? digits + 1 : 0);
        if (lost)
            reading_warn(reading, "there is no area %d, so the text now says \"%s\"", id, LOST_ROOM);
    }
    return g_string_free(g_string_append(kept, text), FALSE);
}

static json_t *write_prose(const Field *field, const void *value)
{
    return CODEC_TEXT.write(field, value);
}

static bool read_prose(Reading *reading, const Field *field, json_t *json, void *value)
{
    g_autofree char *text = NULL;
    if (!CODEC_TEXT.read(reading, field, json, &text))
        return false;
    *(char **)value = without_lost_citations(reading, text);
    return true;
}

static json_t *write_prose_list(const Field *field, const void *value)
{
    json_t *array = json_array();
    EACH (const char, text, *(GPtrArray *const *)value)
        json_array_append_new(array, write_prose(field, &text));
    return array;
}

static bool read_prose_list(Reading *reading, const Field *field, json_t *json, void *value)
{
    if (!json_is_array(json))
        return reading_fail(reading, "this must be a list of texts, in [ ]");
    for (size_t i = 0; i < json_array_size(json); i++) {
        char *text = NULL;
        if (!read_prose(reading, field, json_array_get(json, i), &text))
            return false;
        g_ptr_array_add(*(GPtrArray **)value, text);
    }
    return true;
}

const Codec CODEC_AREA = {write_id, read_reference, sizeof(Id)};
const Codec CODEC_PORTAL = {write_id, read_reference, sizeof(Id)};
const Codec CODEC_FACTION = {write_id, read_reference, sizeof(Id)};
const Codec CODEC_AREA_PAIR = {write_pair, read_pair, 0};
const Codec CODEC_PROSE = {write_prose, read_prose, sizeof(char *)};
const Codec CODEC_PROSE_LIST = {write_prose_list, read_prose_list, 0};
