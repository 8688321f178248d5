#include "formats/import/importer.h"

#include <math.h>

static const double MOST_NUMBER = 1e7;

bool loose_number(const json_t *json, double *number)
{
    const char *text = json_string_value(json);
    char *end = NULL;
    const double value = text ? g_ascii_strtod(text, &end) : json_number_value(json);
    if (!(text ? *text && !*end : json_is_number(json)) || !(fabs(value) <= MOST_NUMBER))
        return false;
    *number = value;
    return true;
}

bool loose_whole(const json_t *json, int32_t *number)
{
    double value = 0;
    if (!loose_number(json, &value) || value != floor(value))
        return false;
    *number = (int32_t)value;
    return true;
}

char *loose_line(const json_t *json)
{
    return json_is_integer(json) ? g_strdup_printf("%" JSON_INTEGER_FORMAT, json_integer_value(json))
                                 : plain_line(json_string_value(json));
}
