/* Style files are read line by line, not by GKeyFile, which cannot say what line a key is on. */
#include "draw/style.h"

#include "base/each.h"
#include "base/error.h"
#include "base/files.h"
#include "base/names.h"
#include "base/options.h"

#include <pango/pango.h>
#include <string.h>

static const char DEFAULT_STYLE[] = "hatched";
static const char ENDING[] = ".style";

enum { MOST_ANCESTORS = 16, LONGEST_LINE_BYTES = 400, THOUSANDTHS = 1000 };

/* The option's limits are in thousandths. */
static bool read_decimal(const Option *option, void *field, const char *text, GError **error)
{
    char *end = NULL;
    const double value = g_ascii_strtod(text, &end);
    if (*end || !isfinite(value))
        return fail(error, "'%s' is not a number; write one such as 0.15", text);
    const double least = (double)option->least / THOUSANDTHS;
    const double most = (double)option->most / THOUSANDTHS;
    if (value < least || value > most) {
        char from[G_ASCII_DTOSTR_BUF_SIZE];
        char to[G_ASCII_DTOSTR_BUF_SIZE];
        return fail(error, "%s is not between %s and %s", text,
                    g_ascii_formatd(from, sizeof from, "%g", least),
                    g_ascii_formatd(to, sizeof to, "%g", most));
    }
    *(double *)field = value;
    return true;
}

static bool read_colour(G_GNUC_UNUSED const Option *option, void *field, const char *text, GError **error)
{
    PangoColor colour;
    if (!pango_color_parse(&colour, g_ascii_strcasecmp(text, "none") == 0 ? "white" : text))
        return fail(error, "'%s' is not a colour; write one such as #336699, navy or none", text);
    const double full = G_MAXUINT16;
    *(Colour *)field = (Colour){colour.red / full, colour.green / full, colour.blue / full};
    return true;
}

static bool read_font(const Option *option, void *field, const char *text, GError **error)
{
    if (strpbrk(text, "/\\"))
        return fail(error, "'%s' is a path; write the name of an installed font family", text);
    return option_read_text(option, field, text, error);
}

static bool read_every_font(const Option *option, void *field, const char *text, GError **error)
{
    Style *style = field;
    return read_font(option, &style->title_font, text, error)
           && read_font(option, &style->text_font, text, error)
           && read_font(option, &style->number_font, text, error);
}

static const char *const ROCK_NAMES[] = {"none", "hatch", "stipple", NULL};
static const char *const GRID_NAMES[] = {"none", "dots", "lines", "hex", NULL};
static const char *const NUMBER_NAMES[] = {"halo", "circled", NULL};

#define KEY(key, reader, member) .name = (key), .read = (reader), .offset = offsetof(Style, member)

/* Keys take effect in this order, the general before the particular. */
static const Option KEYS[] = {
    {.name = "extends"},
    {KEY("description", option_read_text, description)},
    {KEY("ink", read_colour, ink)},
    {KEY("wall-width", read_decimal, wall_width), .least = 10, .most = 400},
    {KEY("prop-width", read_decimal, prop_width), .least = 5, .most = 150},
    {KEY("wobble", read_decimal, wobble), .most = 100},
    {KEY("rock", option_read_choice, rock), .choices = ROCK_NAMES},
    {KEY("hatch-width", read_decimal, hatch_width), .least = 10, .most = 150},
    {KEY("hatch-spacing", read_decimal, hatch_spacing), .least = 80, .most = 500},
    {KEY("band", read_colour, band)},
    {KEY("band-width", read_decimal, band_width), .least = 100, .most = 2000},
    {KEY("field", read_colour, field)},
    {KEY("grid", option_read_choice, grid), .choices = GRID_NAMES},
    {KEY("grid-colour", read_colour, grid_colour)},
    {KEY("grid-width", read_decimal, grid_width), .least = 5, .most = 150},
    {KEY("shadow", read_colour, shadow)},
    {KEY("shadow-width", read_decimal, shadow_width), .most = 500},
    {KEY("water", read_colour, shade)},
    {KEY("chasm", read_colour, chasm)},
    {KEY("wear", read_decimal, wear), .most = 5000},
    {KEY("numbers", option_read_choice, numbers), .choices = NUMBER_NAMES},
    {.name = "font", .read = read_every_font},
    {KEY("title-font", read_font, title_font)},
    {KEY("text-font", read_font, text_font)},
    {KEY("number-font", read_font, number_font)},
};

/* One "key = value" line. The value points into the file's text. */
typedef struct {
    const Option *key;
    const char *value;
    int32_t line;
} Setting;

static const Option *find_key(char *name, GError **error)
{
    const char *names[G_N_ELEMENTS(KEYS) + 1] = {NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++)
        names[i] = KEYS[i].name;
    const bool american = g_ascii_strcasecmp(g_strdelimit(name, "_ ", '-'), "grid-color") == 0;
    const int32_t index = name_require(american ? "grid-colour" : name, names, "key", error);
    return index < 0 ? NULL : &KEYS[index];
}

static char *unquoted(char *value)
{
    const size_t length = strlen(value);
    if (length < 2 || !strchr("\"'", value[0]) || value[length - 1] != value[0])
        return value;
    value[length - 1] = '\0';
    return value + 1;
}

static bool parse_line(char *line, int32_t number, GArray *settings, GError **error)
{
    /* The space tells a remark from a colour. */
    char *remark = strstr(g_strdelimit(line, "\t", ' '), " # ");
    if (remark)
        *remark = '\0';
    g_strstrip(line);
    if (!*line || *line == '#' || g_ascii_strcasecmp(line, "[style]") == 0)
        return true;
    if (strlen(line) > LONGEST_LINE_BYTES)
        return fail(error, "the line is past the limit of %d bytes", LONGEST_LINE_BYTES);
    char *equals = strchr(line, '=');
    if (!equals)
        return fail(error, "expected a line such as 'grid = hex'");
    *equals = '\0';
    const Setting setting = {find_key(g_strchomp(line), error), unquoted(g_strstrip(equals + 1)), number};
    if (!setting.key)
        return false;
    if (!*setting.value)
        return fail(error, "%s has no value", setting.key->name);
    EACH_VALUE (const Setting, earlier, settings)
        if (earlier->key == setting.key)
            return fail(error, "%s is already set on line %d", setting.key->name, earlier->line);
    g_array_append_val(settings, setting);
    return true;
}

static GArray *parse_settings(char *text, const char *path, GError **error)
{
    g_autoptr(GArray) settings = g_array_new(FALSE, FALSE, sizeof(Setting));
    for (int32_t number = 1; text; number++) {
        if (!parse_line(strsep(&text, "\n"), number, settings, error)) {
            g_prefix_error(error, "%s:%d: ", path, number);
            return NULL;
        }
    }
    return g_steal_pointer(&settings);
}

static GStrv built_in_names(GError **error)
{
    g_autofree char *folder = data_path("styles");
    g_auto(GStrv) files = folder_list(folder, error);
    if (!files)
        return NULL;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (char **file = files; *file; file++) {
        if (g_str_has_suffix(*file, ENDING)) {
            *strrchr(*file, '.') = '\0';
            g_strv_builder_add(names, *file);
        }
    }
    return g_strv_builder_end(names);
}

static char *built_in_path(const char *name, GError **error)
{
    g_auto(GStrv) names = built_in_names(error);
    const int32_t index = names ? name_require(name, (const char *const *)names, "style", error) : -1;
    if (index < 0)
        return NULL;
    g_autofree char *file = g_strconcat("styles/", names[index], ENDING, NULL);
    return data_path(file);
}

/* A style from a stranger must not reach the user's other files, so it names no folder and follows no link.
 */
static char *parent_path(const char *path, const char *name, GError **error)
{
    if (!strpbrk(name, "./\\"))
        return built_in_path(name, error);
    if (strpbrk(name, "/\\") || !g_str_has_suffix(name, ENDING)) {
        fail(error, "a style can extend only a built-in style or a %s file in its own folder", ENDING);
        return NULL;
    }
    const char *slash = strrchr(path, '/');
    g_autofree char *parent = g_strdup_printf("%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, name);
    if (g_file_test(parent, G_FILE_TEST_IS_REGULAR) && !g_file_test(parent, G_FILE_TEST_IS_SYMLINK))
        return g_steal_pointer(&parent);
    fail(error, "%s is missing, or is not an ordinary file", parent);
    return NULL;
}

/* The files being read, from the one that extends the rest. */
typedef struct Lineage {
    const char *path;
    const struct Lineage *child;
} Lineage;

static bool may_extend(const Lineage *lineage, const char *parent, GError **error)
{
    for (int32_t depth = 1; lineage; lineage = lineage->child, depth++) {
        if (g_str_equal(lineage->path, parent))
            return fail(error, "styles extend each other in a cycle, back to %s", parent);
        if (depth > MOST_ANCESTORS)
            return fail(error, "styles extend each other past the limit of %d deep", MOST_ANCESTORS);
    }
    return true;
}

static bool apply_file(Style *style, const Lineage *file, GError **error);

static bool apply_parent(Style *style, const Lineage *file, const Setting *extends, GError **error)
{
    g_autofree char *parent = parent_path(file->path, extends->value, error);
    if (parent && may_extend(file, parent, error))
        return apply_file(style, &(Lineage){parent, file}, error);
    g_prefix_error(error, "%s:%d: ", file->path, extends->line);
    return false;
}

static int compare_settings(const void *a, const void *b)
{
    return (int)(((const Setting *)a)->key - ((const Setting *)b)->key);
}

static bool apply_file(Style *style, const Lineage *file, GError **error)
{
    g_autofree char *text = file_read_text(file->path, error);
    g_autoptr(GArray) settings = text ? parse_settings(text, file->path, error) : NULL;
    if (!settings)
        return false;
    if (settings->len == 0)
        return fail(error, "%s sets nothing; a style has lines such as 'grid = hex'", file->path);
    g_array_sort(settings, compare_settings);
    EACH_VALUE (const Setting, setting, settings) {
        const Option *key = setting->key;
        if (!key->read && !apply_parent(style, file, setting, error))
            return false;
        if (key->read && !key->read(key, (char *)style + key->offset, setting->value, error)) {
            g_prefix_error(error, "%s:%d: %s: ", file->path, setting->line, key->name);
            return false;
        }
    }
    return true;
}

static char *style_path(const char *name, GError **error)
{
    const bool is_file = strpbrk(name, "./") || g_file_test(name, G_FILE_TEST_IS_REGULAR);
    char *built_in = built_in_path(name, is_file ? NULL : error);
    return !built_in && is_file ? g_strdup(name) : built_in;
}

/* The default style sets every key, so any other may leave keys out. */
static bool apply_over_default(Style *style, GError **error)
{
    g_autofree char *base = built_in_path(DEFAULT_STYLE, error);
    g_autofree char *path = base ? style_path(style->name, error) : NULL;
    return path && apply_file(style, &(Lineage){.path = base}, error)
           && (g_str_equal(path, base) || apply_file(style, &(Lineage){.path = path}, error));
}

Style *style_read(const char *name, GError **error)
{
    Style *style = g_new0(Style, 1);
    style->name = g_strdup(name ? name : DEFAULT_STYLE);
    if (apply_over_default(style, error))
        return style;
    style_free(style);
    return NULL;
}

void style_free(Style *style)
{
    if (!style)
        return;
    g_free(style->name);
    g_free(style->description);
    g_free(style->title_font);
    g_free(style->text_font);
    g_free(style->number_font);
    g_free(style);
}

GStrv style_list(void)
{
    g_auto(GStrv) names = built_in_names(NULL);
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (char **name = names; name && *name; name++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Style) style = style_read(*name, &error);
        g_autofree char *line = g_strconcat(*name, "\t", style ? style->description : error->message, NULL);
        g_strv_builder_add(lines, line);
    }
    return g_strv_builder_end(lines);
}
