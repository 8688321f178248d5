#include "formats/json/text.h"

#include "base/error.h"
#include "base/numeral.h"

#include <float.h>
#include <stdint.h>
#include <string.h>

enum { INDENT = 2, LINE_BYTES = 130 };

static const char BLANKS[] = " \t\n";

bool json_text_begins(const char *text)
{
    text += strspn(text, BLANKS);
    return *text == '{' || g_str_has_prefix(text, "```json") || (*text == '/' && strstr(text, "\n{"));
}

/* The commonest slip, left by deleting the last item of a list. `end` is just past the parser's complaint. */
static bool closes_after_comma(const char *text, size_t end)
{
    if (end < 2 || !strchr("]}", text[--end]))
        return false;
    while (end > 1 && g_ascii_isspace(text[end - 1]))
        end--;
    return text[end - 1] == ',';
}

json_t *json_text_parse(const char *text, const char *name, GError **error)
{
    json_error_t fault;
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, &fault);
    if (root)
        return root;
    const size_t end = MIN((size_t)fault.position, strlen(text));
    g_autofree char *cause = g_utf8_make_valid(fault.text, -1);
    fail(error, "%s:%d: broken JSON: %s", name, fault.line,
         closes_after_comma(text, end) ? "a comma comes just before the closing bracket" : cause);
    return NULL;
}

static void print_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    while (*text) {
        const char *plain = text;
        while ((guchar)*text >= ' ' && *text != '"' && *text != '\\')
            text++;
        g_string_append_len(out, plain, text - plain);
        if (!*text)
            break;
        if (*text == '\n')
            g_string_append(out, "\\n");
        else if ((guchar)*text < ' ')
            g_string_append_printf(out, "\\u%04x", (guint)*text);
        else
            g_string_append_len(g_string_append_c(out, '\\'), text, 1);
        text++;
    }
    g_string_append_c(out, '"');
}

/* Jansson would turn a user's 0.1 into 0.10000000000000001. */
static void print_real(GString *out, double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, "%." G_STRINGIFY(DBL_DIG) "g", value);
    if (g_ascii_strtod(digits, NULL) != value)
        g_ascii_dtostr(digits, sizeof digits, value);
    g_string_append(out, digits);
    if (!strpbrk(digits, ".e"))
        g_string_append(out, ".0");
}

static void print_scalar(GString *out, const json_t *value)
{
    if (json_is_string(value)) {
        print_string(out, json_string_value(value));
    } else if (json_is_real(value)) {
        print_real(out, json_real_value(value));
    } else if (json_is_integer(value)) {
        numeral_append(out, json_integer_value(value));
    } else {
        g_string_append(out, json_is_null(value) ? "null" : json_is_true(value) ? "true" : "false");
    }
}

static void print_comma(GString *out)
{
    g_string_append_c(out, ',');
    g_string_append_c(out, ' ');
}

static void print_key(GString *out, const char *key)
{
    print_string(out, key);
    g_string_append_c(out, ':');
    g_string_append_c(out, ' ');
}

/* Gives up once the text is longer than `limit`. */
static bool print_flat(GString *out, json_t *value, size_t limit)
{
    const char *key = NULL;
    json_t *item = NULL;
    size_t index = 0;
    if (json_is_object(value)) {
        g_string_append_c(out, '{');
        json_object_foreach (value, key, item) {
            if (index++)
                print_comma(out);
            print_key(out, key);
            if (out->len > limit || !print_flat(out, item, limit))
                return false;
        }
        g_string_append_c(out, '}');
    } else if (json_is_array(value)) {
        g_string_append_c(out, '[');
        json_array_foreach (value, index, item) {
            if (index)
                print_comma(out);
            if (out->len > limit || !print_flat(out, item, limit))
                return false;
        }
        g_string_append_c(out, ']');
    } else {
        print_scalar(out, value);
    }
    return out->len <= limit;
}

static void start_line(GString *out, bool after_comma, int32_t depth)
{
    g_string_append(out, after_comma ? ",\n" : "\n");
    const size_t start = out->len;
    g_string_set_size(out, start + (size_t)depth * INDENT);
    memset(out->str + start, ' ', out->len - start);
}

static void print_value(GString *out, json_t *value, int32_t depth);

static void print_members(GString *out, json_t *object, int32_t depth)
{
    const char *key = NULL;
    json_t *member = NULL;
    size_t count = 0;
    g_string_append_c(out, '{');
    json_object_foreach (object, key, member) {
        start_line(out, count++, depth + 1);
        print_key(out, key);
        print_value(out, member, depth + 1);
    }
    start_line(out, false, depth);
    g_string_append_c(out, '}');
}

/* Numbers and points fill their lines; anything else has a line to itself. */
static void print_items(GString *out, json_t *array, int32_t depth)
{
    json_t *item = NULL;
    size_t index = 0;
    size_t line_start = 0;
    g_string_append_c(out, '[');
    json_array_foreach (array, index, item) {
        const bool small = json_is_number(item) || json_is_number(json_array_get(item, 0));
        if (index && small && out->len - line_start < LINE_BYTES * 2 / 3) {
            print_comma(out);
        } else {
            start_line(out, index, depth + 1);
            line_start = out->len;
        }
        print_value(out, item, depth + 1);
    }
    start_line(out, false, depth);
    g_string_append_c(out, ']');
}

static void print_value(GString *out, json_t *value, int32_t depth)
{
    const size_t start = out->len;
    if (print_flat(out, value, start + LINE_BYTES) || !(json_is_object(value) || json_is_array(value)))
        return;
    g_string_truncate(out, start);
    (json_is_object(value) ? print_members : print_items)(out, value, depth);
}

GBytes *json_text_print(json_t *root)
{
    GString *out = g_string_new(NULL);
    print_value(out, root, 0);
    g_string_append_c(out, '\n');
    return g_string_free_to_bytes(out);
}
