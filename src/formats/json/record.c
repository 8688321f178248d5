#include "formats/json/record.h"

#include "base/error.h"
#include "base/names.h"
#include "base/random.h"
#include "formats/json/foreign.h"
#include "formats/warning.h"

#include <stdlib.h>
#include <string.h>

/* A member of an object or an item of a list, on the way from the root to what is being read. */
struct Place {
    Place *outer;
    const char *member;
    const Record *record; /* of an item, with the next two */
    const json_t *item;
    size_t index;
    json_t *foreign;
};

/* Shorter names are a slip away from too many honest words. */
enum { SHORTEST_MISSPELLING = 5 };

static void describe_item(GString *out, const Place *place)
{
    const json_int_t number = json_integer_value(json_object_get(place->item, "number"));
    const json_int_t id = json_integer_value(json_object_get(place->item, "id"));
    if (number && place->record->numbered)
        g_string_append_printf(out, "%s %" JSON_INTEGER_FORMAT, place->record->numbered, number);
    else
        g_string_append_printf(out, "%s %" JSON_INTEGER_FORMAT, place->record->noun,
                               id ? id : (json_int_t)place->index + 1);
}

/* `level 1, room 7, prop 2, "kind"`. An item's noun makes the name of its list needless. */
static void describe_place(GString *out, const Place *place, bool holds_item)
{
    if (!place)
        return;
    describe_place(out, place->outer, place->record);
    if (!place->record && (!place->member || holds_item))
        return;
    g_string_append(out, out->len ? ", " : "");
    if (place->record)
        describe_item(out, place);
    else
        g_string_append_printf(out, "\"%s\"", place->member);
}

G_GNUC_PRINTF(2, 0) static char *placed_message(const Reading *reading, const char *format, va_list arguments)
{
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    g_autoptr(GString) place = g_string_new(NULL);
    describe_place(place, reading->place, false);
    return g_strdup_printf("%s: %s%s%s", reading->name, place->str, place->len ? ": " : "", message);
}

bool reading_fail(Reading *reading, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = placed_message(reading, format, arguments);
    va_end(arguments);
    return fail(reading->error, "%s", message);
}

void reading_warn(Reading *reading, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = placed_message(reading, format, arguments);
    va_end(arguments);
    warning_add(reading->warnings, "%s", message);
}

void reading_keep_foreign(Reading *reading, const char *name, json_t *value)
{
    foreign_keep(&reading->place->foreign, name, value);
}

static bool is_all_zero(const char *bytes, size_t size)
{
    return size && !bytes[0] && memcmp(bytes, bytes + 1, size - 1) == 0;
}

json_t *record_write(const Record *record, const void *item)
{
    json_t *object = json_object();
    for (const Field *field = record->fields; field->name; field++) {
        const char *value = (const char *)item + field->offset;
        if (field->presence == FIELD_OPTIONAL && is_all_zero(value, field->codec->size))
            continue;
        json_t *member = field->codec->write(field, value);
        const bool hollow = (json_is_array(member) && !json_array_size(member))
                            || (json_is_object(member) && !json_object_size(member));
        if (hollow && field->presence == FIELD_OPTIONAL)
            json_decref(member);
        else if (member)
            json_object_set_new_nocheck(object, field->name, member);
    }
    if (record->amend)
        record->amend(object);
    return object;
}

static bool read_member(Reading *reading, const Field *field, json_t *member, void *item)
{
    Place place = {.outer = reading->place, .member = field->name};
    reading->place = &place;
    const bool read =
        member && !json_is_null(member)
            ? field->codec->read(reading, field, member, (char *)item + field->offset)
            : field->presence != FIELD_REQUIRED || reading_fail(reading, "this member is missing");
    reading->place = place.outer;
    foreign_nest(&reading->place->foreign, field->name, place.foreign);
    return read;
}

static void keep_if_unknown(Reading *reading, const Record *record, json_t *object, const char *name)
{
    const char *meant = NULL;
    for (const Field *field = record->fields; field->name; field++) {
        if (g_str_equal(field->name, name))
            return;
        if (strlen(name) >= SHORTEST_MISSPELLING && !json_object_get(object, field->name)
            && name_distance(name, field->name) <= 1)
            meant = field->name;
    }
    if (meant)
        reading_warn(reading, "\"%s\" is kept but has no effect; did you mean \"%s\"?", name, meant);
    reading_keep_foreign(reading, name, json_object_get(object, name));
}

bool record_read(Reading *reading, const Record *record, json_t *json, void *item)
{
    if (!json_is_object(json))
        return reading_fail(reading, "this must be an object, in { }");
    size_t known = 0;
    for (const Field *field = record->fields; field->name; field++) {
        json_t *member = json_object_get(json, field->name);
        known += member != NULL;
        if (!read_member(reading, field, member, item))
            return false;
    }
    if (known < json_object_size(json))
        for (void *each = json_object_iter(json); each; each = json_object_iter_next(json, each))
            keep_if_unknown(reading, record, json, json_object_iter_key(each));
    return !record->finish || record->finish(reading, json, item);
}

uint64_t record_hash(uint64_t hash, const Field *field, json_t *json)
{
    if (json_is_string(json))
        return hash_text(hash, json_string_value(json));
    if (json_is_number(json))
        return hash_mix(hash, (uint64_t)(int64_t)CLAMP(json_number_value(json), INT32_MIN, INT32_MAX));
    for (size_t i = 0; i < json_array_size(json); i++)
        hash = record_hash(hash, field, json_array_get(json, i));
    if (json_is_object(json) && field->record) {
        for (const Field *inner = field->record->fields; inner->name; inner++) {
            json_t *member = json_object_get(json, inner->name);
            if (member)
                hash = record_hash(hash_text(hash, inner->name), inner, member);
        }
    }
    return hash_mix(hash, json_is_true(json));
}

static json_t *write_record(const Field *field, const void *value)
{
    return record_write(field->record, value);
}

static bool read_record(Reading *reading, const Field *field, json_t *json, void *value)
{
    return record_read(reading, field->record, json, value);
}

static guint list_length(const Field *field, const void *list)
{
    return field->codec == &CODEC_VALUES ? (*(GArray *const *)list)->len : (*(GPtrArray *const *)list)->len;
}

static void *list_item(const Field *field, const void *list, guint index)
{
    return field->codec == &CODEC_VALUES ? (*(GArray *const *)list)->data + index * field->record->size
                                         : (*(GPtrArray *const *)list)->pdata[index];
}

static void *list_grow(const Field *field, void *list)
{
    const guint length = list_length(field, list);
    if (field->codec == &CODEC_VALUES)
        g_array_set_size(*(GArray **)list, length + 1);
    else
        g_ptr_array_add(*(GPtrArray **)list, g_malloc(field->record->size));
    return memset(list_item(field, list, length), 0, field->record->size);
}

static json_t *write_list(const Field *field, const void *list)
{
    json_t *array = json_array();
    for (guint i = 0; i < list_length(field, list); i++)
        json_array_append_new(array, record_write(field->record, list_item(field, list, i)));
    return array;
}

static bool read_item(Reading *reading, const Field *field, json_t *array, size_t index, void *list)
{
    const Record *record = field->record;
    json_t *json = json_array_get(array, index);
    Place place = {.outer = reading->place, .record = record, .item = json, .index = index};
    reading->place = &place;
    const bool read =
        record->add ? record->add(reading, json) : record_read(reading, record, json, list_grow(field, list));
    reading->place = place.outer;
    if (read && place.foreign) {
        g_autoptr(json_t) saved = record_write(record, list_item(field, list, list_length(field, list) - 1));
        g_autofree char *identity = foreign_identity(saved);
        foreign_nest(&reading->place->foreign, identity, g_steal_pointer(&place.foreign));
    }
    json_decref(place.foreign);
    return read;
}

static bool read_list(Reading *reading, const Field *field, json_t *json, void *list)
{
    if (!json_is_array(json))
        return reading_fail(reading, "this must be a list, in [ ]");
    if (field->most && json_array_size(json) > (size_t)field->most)
        return reading_fail(reading, "the list is past the limit of %d %s", field->most, field->name);
    for (size_t i = 0; i < json_array_size(json); i++)
        if (!read_item(reading, field, json, i, list))
            return false;
    return true;
}

const Codec CODEC_RECORD = {write_record, read_record, 0};
const Codec CODEC_POINTERS = {write_list, read_list, 0};
const Codec CODEC_VALUES = {write_list, read_list, 0};

GBytes *saved_form_write(const SavedForm *form, const void *item, const char *foreign)
{
    g_autoptr(json_t) root = json_pack("{sssi}", "format", form->format, "version", form->version);
    json_object_update_new(root, record_write(form->record, item));
    g_autoptr(json_t) unknown = foreign ? json_loads(foreign, 0, NULL) : NULL;
    foreign_restore(root, unknown);
    return json_text_print(root);
}

bool saved_form_matches(const SavedForm *form, const json_t *root)
{
    return g_strcmp0(json_string_value(json_object_get(root, "format")), form->format) == 0;
}

static bool read_version(Reading *reading, const SavedForm *form, const json_t *root)
{
    const double version = json_number_value(json_object_get(root, "version"));
    if (version > form->version)
        return reading_fail(reading,
                            "this file is version %.0f, and this Undercroft reads version %d; "
                            "use a newer Undercroft",
                            version, form->version);
    return version >= 1 || reading_fail(reading, "\"version\" must be the number %d", form->version);
}

bool saved_form_read(Reading *reading, const SavedForm *form, json_t *root, void *item, char **foreign)
{
    if (!read_version(reading, form, root))
        return false;
    g_autoptr(json_t) body = json_copy(root);
    json_object_del(body, "format");
    json_object_del(body, "version");

    Place place = {0};
    reading->place = &place;
    const bool read = record_read(reading, form->record, body, item);
    reading->place = NULL;
    char *dumped = json_dumps(place.foreign, JSON_COMPACT);
    *foreign = g_strdup(dumped);
    free(dumped);
    json_decref(place.foreign);
    return read;
}
