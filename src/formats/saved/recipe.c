/* The recipe in the saved dungeon: its options by their names on the command line. */
#include "formats/saved/parts.h"

static json_t *write_recipe(G_GNUC_UNUSED const Field *field, const void *recipe)
{
    json_t *object = json_object();
    for (const Option *option = RECIPE_OPTIONS; option->name; option++) {
        g_autofree char *value = recipe_get(recipe, option);
        const bool bare = option->read == option_read_number || option->read == option_read_flag;
        if (value)
            json_object_set_new(object, option->name,
                                bare ? json_loads(value, JSON_DECODE_ANY, NULL) : json_string(value));
    }
    return object;
}

static bool read_option(Reading *reading, const Option *option, const json_t *value, Recipe *recipe)
{
    if (json_is_null(value))
        return true;
    if (json_is_array(value) || json_is_object(value))
        return reading_fail(reading, "\"%s\" must be as it is typed after --%s", option->name, option->name);
    g_autofree char *typed = json_is_string(value)    ? g_strdup(json_string_value(value))
                             : json_is_boolean(value) ? g_strdup(json_is_true(value) ? "true" : "false")
                             : json_is_integer(value)
                                 ? g_strdup_printf("%" JSON_INTEGER_FORMAT, json_integer_value(value))
                                 : g_strdup_printf("%.17g", json_real_value(value));
    g_autoptr(GError) fault = NULL;
    return option->read(option, (char *)recipe + option->offset, typed, &fault)
           || reading_fail(reading, "\"%s\": %s", option->name, fault->message);
}

static bool read_recipe(Reading *reading, G_GNUC_UNUSED const Field *field, json_t *json, void *recipe)
{
    if (!json_is_object(json))
        return reading_fail(reading, "this must be an object, in { }");
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (json, name, value) {
        const Option *option = RECIPE_OPTIONS;
        while (option->name && !g_str_equal(option->name, name))
            option++;
        if (!option->name)
            reading_keep_foreign(reading, name, value);
        else if (!read_option(reading, option, value, recipe))
            return false;
    }
    return true;
}

const Codec CODEC_RECIPE = {write_recipe, read_recipe, 0};
