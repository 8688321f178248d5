#include "output/svg_shapes.h"

#include "base/error.h"
#include "output/stream.h"
#include "output/svg_path.h"

#include <cairo-svg.h>
#include <string.h>

enum { PAGE_DECIMALS = 2, TRANSFORMED_DECIMALS = 4, MOST_MERGED_BYTES = 1 << 16, UNITS_TO_A_PAGE = 6 };

/* Either SVG's own defaults or SVG_INHERITED. */
static const char *const NEEDLESS[][2] = {
    {"fill", "none"},
    {"stroke", "none"},
    {"fill-opacity", "1"},
    {"stroke-opacity", "1"},
    {"fill-rule", "nonzero"},
    {"clip-rule", "nonzero"},
    {"stroke-linecap", "round"},
    {"stroke-linejoin", "round"},
    {"stroke-miterlimit", "10"},
};

typedef struct {
    GString *svg;
    Definitions *definitions;
    GHashTable *clips;    /* the content of each, by Cairo's reference to it */
    char *clip_reference; /* of the clip being read; or NULL */
    GString *clip;
    GString *paint;      /* the attributes of the shape being read */
    GString *last_paint; /* of a stroke that ends the output, and that the next may join; else empty */
    double unit;         /* of the shape being read, where svg_stroke_long_path has set one; else 0 */
    PathWriter path;
    size_t path_start;
    bool past_backdrop;
    GString *groups; /* for each open group, whether it was written */
} Reader;

Definitions definitions_new(guint part)
{
    return (Definitions){g_string_new(NULL), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         part};
}

GString *definitions_finish(Definitions *definitions)
{
    g_hash_table_unref(definitions->clips);
    return definitions->text;
}

void svg_move_text(GString *svg, GString *text)
{
    /* The longer stays where it is, since it may be most of the memory in use. */
    if (text->len > svg->len) {
        const GString shorter = *svg;
        *svg = *g_string_prepend_len(text, shorter.str, (gssize)shorter.len);
        *text = shorter;
    } else {
        g_string_append_len(svg, text->str, (gssize)text->len);
    }
    g_string_free(text, TRUE);
}

static guint clip_number(Definitions *definitions, const char *content)
{
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(definitions->clips, content));
    if (number)
        return number;
    number = g_hash_table_size(definitions->clips) + 1;
    g_hash_table_insert(definitions->clips, g_strdup(content), GUINT_TO_POINTER(number));
    g_string_append_printf(definitions->text, "<clipPath id=\"" SVG_ID_MARK "-%u-%u\">%s</clipPath>\n",
                           definitions->part, number, content);
    return number;
}

void svg_open_clipped(GString *svg, Definitions *definitions, const char *content)
{
    g_string_append_printf(svg, "<g clip-path=\"url(#" SVG_ID_MARK "-%u-%u)\">\n", definitions->part,
                           clip_number(definitions, content));
}

/* Reads the numbers of a list such as "rgb(0%, 50%, 0%)". Returns how many. */
static int read_numbers(const char *text, double *numbers, int most)
{
    int count = 0;
    while (count < most && *(text += strcspn(text, "-0123456789"))) {
        char *end = NULL;
        numbers[count++] = g_ascii_strtod(text, &end);
        text = MAX(end, text + 1);
    }
    return count;
}

static cairo_matrix_t read_matrix(const char *text)
{
    double parts[6] = {0};
    read_numbers(text, parts, G_N_ELEMENTS(parts));
    return (cairo_matrix_t){parts[0], parts[1], parts[2], parts[3], parts[4], parts[5]};
}

static bool scales_and_shifts(const cairo_matrix_t *matrix, double scale, double shift)
{
    return matrix->xx == scale && matrix->yx == 0 && matrix->xy == 0 && matrix->yy == scale
           && matrix->x0 == shift && matrix->y0 == shift;
}

static void add_paint(Reader *reader, const char *name, const char *value)
{
    GString *paint = reader->paint;
    for (size_t i = 0; i < G_N_ELEMENTS(NEEDLESS); i++)
        if (g_str_equal(value, NEEDLESS[i][1]) && g_str_equal(name, NEEDLESS[i][0]))
            return;
    double numbers[16] = {0};
    const int count = g_ascii_isdigit(*value) || *value == '-' || strchr(value, '(')
                          ? read_numbers(value, numbers, G_N_ELEMENTS(numbers))
                          : 0;
    if (reader->unit > 0 && g_str_equal(name, "stroke-width"))
        numbers[0] *= reader->unit;
    g_string_append(g_string_append(g_string_append_c(paint, ' '), name), "=\"");
    if (g_str_has_prefix(value, "rgb("))
        svg_append_colour(paint, (Colour){numbers[0] / 100, numbers[1] / 100, numbers[2] / 100});
    else if (count == 0)
        g_string_append(paint, value);
    else
        for (int i = 0; i < count; i++)
            svg_append_number(i ? g_string_append_c(paint, ' ') : paint, numbers[i], TRANSFORMED_DECIMALS);
    g_string_append_c(paint, '"');
}

/* Cairo 1.16 gathers in one attribute what 1.18 writes as several. */
static void add_style(Reader *reader, const char *style)
{
    g_autofree char *copy = g_strdup(style);
    char *rest = NULL;
    for (char *name = strtok_r(copy, ";", &rest); name; name = strtok_r(NULL, ";", &rest)) {
        char *colon = strchr(name, ':');
        if (colon) {
            *colon = '\0';
            add_paint(reader, g_strchug(name), g_strchug(colon + 1));
        }
    }
}

static void write_path(Reader *reader, GString *svg, const char *data)
{
    const char *paint = reader->paint->str;
    const bool joins = reader->last_paint->len && g_str_equal(paint, reader->last_paint->str)
                       && svg->len - reader->path_start < MOST_MERGED_BYTES;
    if (joins) {
        g_string_truncate(svg, svg->len - strlen("\"/>\n"));
    } else {
        reader->path_start = svg->len;
        g_string_append(g_string_append(g_string_append(svg, "<path"), paint), " d=\"");
        reader->path =
            (PathWriter){svg, .decimals = strstr(paint, "matrix") ? TRANSFORMED_DECIMALS : PAGE_DECIMALS};
    }
    path_writer_add_text(&reader->path, data, reader->unit > 0 ? reader->unit : 1, -reader->unit);
    g_string_append(svg, "\"/>\n");
    const bool only_stroked = strstr(paint, " stroke=") && !strstr(paint, " fill=");
    g_string_assign(reader->last_paint, only_stroked ? paint : "");
}

static const char *attribute(const char **names, const char **values, const char *name)
{
    while (*names && !g_str_equal(*names, name)) {
        names++;
        values++;
    }
    return *values;
}

static void read_transform(Reader *reader, const char *transform)
{
    reader->unit = 0;
    if (!transform)
        return;
    const cairo_matrix_t matrix = read_matrix(transform);
    if (matrix.xx > 0 && scales_and_shifts(&matrix, matrix.xx, -matrix.xx))
        reader->unit = matrix.xx;
    else if (!scales_and_shifts(&matrix, 1, 0))
        svg_append_matrix(reader->paint, &matrix);
}

static void read_shape(Reader *reader, const char *element, const char **names, const char **values)
{
    if (!reader->clip_reference && !reader->past_backdrop) {
        reader->past_backdrop = true;
        return;
    }
    const char *data = NULL;
    g_string_truncate(reader->paint, 0);
    read_transform(reader, attribute(names, values, "transform"));
    for (; *names; names++, values++)
        if (g_str_equal(*names, "d"))
            data = *values;
        else if (g_str_equal(*names, "style"))
            add_style(reader, *values);
        else if (!g_str_equal(*names, "transform"))
            add_paint(reader, *names, *values);
    GString *svg = reader->clip_reference ? reader->clip : reader->svg;
    if (data) {
        write_path(reader, svg, data);
        return;
    }
    g_string_append_printf(svg, "<%s%s/>\n", element, reader->paint->str);
    g_string_truncate(reader->last_paint, 0);
}

static void open_group(Reader *reader, const char **names, const char **values)
{
    const char *clip = attribute(names, values, "clip-path");
    g_string_append_c(reader->groups, clip != NULL);
    if (!clip)
        return;
    const char *rule = attribute(names, values, "clip-rule"); /* where Cairo 1.16 puts it, to no effect */
    const char *content = g_hash_table_lookup(reader->clips, clip);
    g_autoptr(GString) ruled = g_string_new(content);
    if (rule && g_str_equal(rule, "evenodd"))
        g_string_replace(ruled, "<path", "<path clip-rule=\"evenodd\"", 0);
    svg_open_clipped(reader->svg, reader->definitions, ruled->str);
    g_string_truncate(reader->last_paint, 0);
}

static void start_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *element, const char **names,
                          const char **values, void *data, GError **error)
{
    Reader *reader = data;
    if (g_str_equal(element, "path") || g_str_equal(element, "rect"))
        read_shape(reader, element, names, values);
    else if (g_str_equal(element, "g"))
        open_group(reader, names, values);
    else if (g_str_equal(element, "clipPath"))
        reader->clip_reference = g_strconcat("url(#", attribute(names, values, "id"), ")", NULL);
    else if (!g_str_equal(element, "svg") && !g_str_equal(element, "defs"))
        fail(error, "cannot write the drawing as plain shapes: it needs <%s>", element);
}

static void end_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *element, void *data,
                        G_GNUC_UNUSED GError **error)
{
    Reader *reader = data;
    if (g_str_equal(element, "clipPath")) {
        g_hash_table_insert(reader->clips, g_steal_pointer(&reader->clip_reference),
                            g_strdup(reader->clip->str));
        g_string_truncate(reader->clip, 0);
    } else if (g_str_equal(element, "g")) {
        if (reader->groups->str[reader->groups->len - 1]) {
            g_string_append(reader->svg, "</g>\n");
            g_string_truncate(reader->last_paint, 0);
        }
        g_string_truncate(reader->groups, reader->groups->len - 1);
    }
}

/* Cairo writes when it finishes, and what it writes is read at once, since it is many times what is kept. */
typedef struct {
    Vec size;
    bool has_backdrop;
    GMarkupParseContext *parser;
    GError **error;
} Pipe;

static const cairo_user_data_key_t PIPE_KEY;

static Pipe *pipe_of(cairo_t *cr)
{
    return cairo_surface_get_user_data(cairo_get_target(cr), &PIPE_KEY);
}

static cairo_status_t read_written(void *data, const unsigned char *text, unsigned int length)
{
    const Pipe *pipe = data;
    return length == 0 || g_markup_parse_context_parse(pipe->parser, (const char *)text, length, pipe->error)
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_WRITE_ERROR;
}

cairo_t *svg_context_new(Vec size, SvgLoad load)
{
    Pipe *pipe = g_new0(Pipe, 1);
    *pipe = (Pipe){size, .has_backdrop = load == SVG_MANY_SHAPES};
    cairo_t *cr = context_owning(cairo_svg_surface_create_for_stream(read_written, pipe, size.x, size.y));
    cairo_surface_set_user_data(cairo_get_target(cr), &PIPE_KEY, pipe, g_free);
    /* Cairo tracks the region drawn on, in time that is quadratic unless a backdrop already covers it all. */
    if (pipe->has_backdrop)
        cairo_paint(cr);
    return cr;
}

/* Cairo prints a stroke's points in the units of its pen, and printf is twice as quick between 0.1 and 8. So
 * the pen is given units that put the whole page in that range, and reading turns them back to points. */
void svg_stroke_long_path(cairo_t *cr)
{
    const Pipe *pipe = pipe_of(cr);
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    if (!scales_and_shifts(&matrix, 1, 0) || cairo_get_dash_count(cr) > 0) {
        cairo_stroke(cr);
        return;
    }
    const double unit = ceil(MAX(pipe->size.x, pipe->size.y) / UNITS_TO_A_PAGE);
    cairo_save(cr);
    cairo_set_matrix(cr, &(cairo_matrix_t){unit, 0, 0, unit, -unit, -unit});
    cairo_set_line_width(cr, cairo_get_line_width(cr) / unit);
    cairo_stroke(cr);
    cairo_restore(cr);
}

bool svg_append_shapes(GString *svg, Definitions *definitions, cairo_t *cr, GError **error)
{
    static const GMarkupParser parser = {.start_element = start_element, .end_element = end_element};
    g_autoptr(GHashTable) clips = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) clip = g_string_new(NULL);
    g_autoptr(GString) paint = g_string_new(NULL);
    g_autoptr(GString) last_paint = g_string_new(NULL);
    g_autoptr(GString) groups = g_string_new(NULL);
    Pipe *pipe = pipe_of(cr);
    Reader reader = {svg,
                     definitions,
                     clips,
                     .clip = clip,
                     .paint = paint,
                     .last_paint = last_paint,
                     .past_backdrop = !pipe->has_backdrop,
                     .groups = groups};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &reader, NULL);
    GError *cause = NULL;
    pipe->parser = context;
    pipe->error = &cause;
    const bool sound = context_finish(cr, error);
    if (!cause)
        return sound;
    g_clear_error(error); /* Cairo's word for it says less */
    g_propagate_error(error, cause);
    return false;
}
