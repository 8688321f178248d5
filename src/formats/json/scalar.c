/* The codecs of record.h for single values. */
#include "formats/json/record.h"

#include "base/names.h"

#include <math.h>
#include <string.h>

static json_t *write_flag(G_GNUC_UNUSED const Field *field, const void *value)
{
    return json_boolean(*(const bool *)value);
}

static bool read_flag(Reading *reading, G_GNUC_UNUSED const Field *field, json_t *json, void *value)
{
    *(bool *)value = json_is_true(json);
    return json_is_boolean(json) || reading_fail(reading, "this must be true or false, without quotes");
}

bool reading_number(Reading *reading, const json_t *json, int32_t least, int32_t most, int32_t *number)
{
    const double value = json_number_value(json);
    if (!json_is_number(json) || value != floor(value))
        return reading_fail(reading, "this must be a whole number%s",
                            json_is_string(json) ? ", without quotes" : "");
    if (value < least)
        return reading_fail(reading, "%.10g is too small; the least is %d", value, least);
    if (value > most)
        return reading_fail(reading, "%.10g is past the limit of %d", value, most);
    *number = (int32_t)value;
    return true;
}

static json_t *write_number(G_GNUC_UNUSED const Field *field, const void *value)
{
    return json_integer(*(const int32_t *)value);
}

static bool read_number(Reading *reading, const Field *field, json_t *json, void *value)
{
    return reading_number(reading, json, field->least, field->most, value);
}

static json_t *write_text(G_GNUC_UNUSED const Field *field, const void *value)
{
    const char *text = *(char *const *)value;
    return json_string(text ? text : "");
}

static bool read_text(Reading *reading, G_GNUC_UNUSED const Field *field, json_t *json, void *value)
{
    if (!json_is_string(json))
        return reading_fail(reading, "this must be text, in quotes");
    g_free(*(char **)value);
    *(char **)value = g_strdup(json_string_value(json));
    return true;
}

static json_t *write_line(const Field *field, const void *value)
{
    const char *text = *(char *const *)value;
    return field->presence == FIELD_OPTIONAL && !*text ? NULL : write_text(field, value);
}

static bool read_line(Reading *reading, const Field *field, json_t *json, void *value)
{
    char **line = value;
    if (!read_text(reading, field, json, line))
        return false;
    for (char *letter = *line; *letter; letter++)
        if (g_ascii_iscntrl(*letter))
            *letter = ' ';
    if (!**line)
        g_clear_pointer(line, g_free);
    return *line || field->presence != FIELD_REQUIRED || reading_fail(reading, "this cannot be empty");
}

static json_t *write_choice(const Field *field, const void *value)
{
    int32_t choice = 0;
    memcpy(&choice, value, sizeof choice);
    return json_string(field->choices[choice]);
}

static bool read_choice(Reading *reading, const Field *field, json_t *json, void *value)
{
    g_autofree char *name = NULL;
    if (!read_text(reading, field, json, &name))
        return false;
    g_autoptr(GError) unknown = NULL;
    const int32_t choice = name_require(name, field->choices, "value", &unknown);
    if (choice < 0)
        return reading_fail(reading, "%s", unknown->message);
    memcpy(value, &choice, sizeof choice);
    return true;
}

const Codec CODEC_FLAG = {write_flag, read_flag, sizeof(bool)};
const Codec CODEC_NUMBER = {write_number, read_number, sizeof(int32_t)};
const Codec CODEC_TEXT = {write_text, read_text, sizeof(char *)};
const Codec CODEC_LINE = {write_line, read_line, sizeof(char *)};
const Codec CODEC_CHOICE = {write_choice, read_choice, sizeof(int32_t)};
