/* Every member is read by the option of the same meaning, so a file can hold only what could be typed. */
#include "base/each.h"
#include "base/error.h"
#include "base/files.h"
#include "formats/json/record.h"
#include "formats/world.h"

#include <math.h>

/* A field's value is the whole recipe, and its one choice names the option. */
static bool read_typed(Reading *reading, const Field *field, const char *typed, void *recipe)
{
    const Option *option = WORLD_OPTIONS;
    while (!g_str_equal(option->name, field->choices[0]))
        option++;
    g_autoptr(GError) fault = NULL;
    return option->read(option, (char *)recipe + option->offset, typed, &fault)
           || reading_fail(reading, "%s", fault->message);
}

/* Text, or a whole number such as a face or a seed; otherwise NULL. */
static char *as_typed(const json_t *json)
{
    const double number = json_number_value(json);
    if (json_is_real(json) && number == trunc(number) && fabs(number) < INT32_MAX)
        return g_strdup_printf("%d", (int32_t)number);
    return json_is_integer(json) ? g_strdup_printf("%" JSON_INTEGER_FORMAT, json_integer_value(json))
                                 : g_strdup(json_string_value(json));
}

static bool read_scalar(Reading *reading, const Field *field, json_t *json, void *recipe)
{
    g_autofree char *typed = as_typed(json);
    return typed ? read_typed(reading, field, typed, recipe)
                 : reading_fail(reading, "this must be text, in quotes");
}

static bool read_list(Reading *reading, const Field *field, json_t *json, void *recipe)
{
    if (!json_is_array(json))
        return reading_fail(reading, "this must be a list, in [ ]");
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(json); i++) {
        g_autofree char *typed = as_typed(json_array_get(json, i));
        if (!typed)
            return reading_fail(reading, "item %zu must be a whole number or an address", i + 1);
        g_string_append_printf(list, "%s%s", i ? "," : "", typed);
    }
    return json_array_size(json) == 0 || read_typed(reading, field, list->str, recipe);
}

static bool read_pairs(Reading *reading, const Field *field, json_t *json, void *recipe)
{
    if (!json_is_object(json))
        return reading_fail(reading, "this must be an object, such as { \"19:2:1\": \"ocean\" }");
    const char *address = NULL;
    json_t *value = NULL;
    json_object_foreach (json, address, value) {
        g_autofree char *typed = as_typed(value);
        if (!typed)
            return reading_fail(reading, "\"%s\" must be text, in quotes", address);
        g_autofree char *pair = g_strconcat(address, "=", typed, NULL);
        if (!read_typed(reading, field, pair, recipe))
            return false;
    }
    return true;
}

static json_t *write_seed(G_GNUC_UNUSED const Field *field, const void *recipe)
{
    return json_string(((const WorldRecipe *)recipe)->seed);
}

static json_t *write_title(G_GNUC_UNUSED const Field *field, const void *recipe)
{
    return json_string(((const WorldRecipe *)recipe)->title);
}

static json_t *write_rolls(G_GNUC_UNUSED const Field *field, const void *recipe)
{
    json_t *rolls = json_array();
    EACH_VALUE (const int32_t, roll, ((const WorldRecipe *)recipe)->rolls)
        json_array_append_new(rolls, json_integer(*roll));
    return rolls;
}

static void set_at(json_t *object, Address address, const char *text)
{
    g_autofree char *key = address_to_text(address);
    json_object_set_new(object, key, json_string(text));
}

static json_t *write_edits(G_GNUC_UNUSED const Field *field, const void *recipe)
{
    json_t *edits = json_object();
    EACH_VALUE (const Edit, edit, ((const WorldRecipe *)recipe)->edits)
        set_at(edits, edit->address, WORLD_TERRAIN_NAMES[edit->terrain]);
    return edits;
}

static json_t *write_names(G_GNUC_UNUSED const Field *field, const void *recipe)
{
    json_t *names = json_object();
    EACH_VALUE (const GivenName, name, ((const WorldRecipe *)recipe)->names)
        set_at(names, name->address, name->text);
    return names;
}

static json_t *write_route(G_GNUC_UNUSED const Field *field, const void *recipe)
{
    json_t *route = json_array();
    EACH_VALUE (const Address, step, ((const WorldRecipe *)recipe)->route) {
        g_autofree char *text = address_to_text(*step);
        json_array_append_new(route, json_string(text));
    }
    return route;
}

/* A file has no order to rely on, so the larger of two nested edits is always taken as the earlier. */
static bool read_edits(Reading *reading, const Field *field, json_t *json, void *recipe)
{
    if (!json_is_object(json))
        return read_pairs(reading, field, json, recipe);
    g_autoptr(json_t) ordered = json_object();
    for (int32_t level = FACE_LEVEL; level >= 0; level--) {
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach (json, key, value) {
            Address address = address_of_face(1);
            address_parse(key, &address, NULL);
            if (address.level == level)
                json_object_set(ordered, key, value);
        }
    }
    return read_pairs(reading, field, ordered, recipe);
}

#define MEMBER(name, option, write, read, presence)                                                          \
    {                                                                                                        \
        name, &(const Codec){write, read, 0}, 0, presence, .choices = (const char *const[])                  \
        {                                                                                                    \
            option                                                                                           \
        }                                                                                                    \
    }

static const Field FIELDS[] = {
    MEMBER("title", "title", write_title, read_scalar, FIELD_OPTIONAL),
    MEMBER("seed", "seed", write_seed, read_scalar, FIELD_REQUIRED),
    MEMBER("rolls", "rolls", write_rolls, read_list, FIELD_ALWAYS),
    MEMBER("edits", "set", write_edits, read_edits, FIELD_ALWAYS),
    MEMBER("names", "name", write_names, read_pairs, FIELD_ALWAYS),
    MEMBER("route", "explore", write_route, read_list, FIELD_ALWAYS),
    {0},
};

static const Record RECORD = {"world", .fields = FIELDS, .size = sizeof(WorldRecipe)};
static const SavedForm FORM = {"undercroft-world", 1, &RECORD};

GBytes *world_saved_write(const WorldRecipe *recipe, const char *foreign)
{
    return saved_form_write(&FORM, recipe, foreign);
}

bool world_saved_read(GBytes *bytes, const char *name, WorldRecipe *recipe, char **foreign, GError **error)
{
    g_autofree char *text = text_from_bytes(bytes, name, error);
    if (!text)
        return false;
    g_autoptr(json_t) root = json_text_begins(text) ? json_text_parse(text, name, error) : json_null();
    if (!root)
        return false;
    if (g_strcmp0(json_string_value(json_object_get(root, "format")), "undercroft-dungeon") == 0)
        return fail(error, "%s is a saved dungeon, not a world; open it with `undercroft print`", name);
    if (!saved_form_matches(&FORM, root))
        return fail(error, "%s is not a saved world; make one with `undercroft world -o world.json`", name);
    return saved_form_read(&(Reading){.name = name, .error = error}, &FORM, root, recipe, foreign);
}
