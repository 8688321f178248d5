/* Cairo cannot name groups, so it draws each layer as an SVG of its own, and these are spliced together. */
#include "output/output.h"

#include "output/svg_path.h"
#include "output/svg_text.h"

#include <string.h>
#include <zlib.h>

static const char *const LAYER_NAMES[LAYERS] = {"paper", "hatching", "floor",   "grid",    "props",
                                                "walls", "doors",    "secrets", "numbers", "text"};

typedef struct {
    GString *below; /* the shapes from earlier contexts */
    cairo_t *cr;    /* NULL until a shape is drawn */
    GString *above; /* its text and stamps */
} SvgLayer;

typedef struct {
    Vec size;
    SvgLayer layers[LAYERS];
    Definitions definitions;
    GlyphWriter *glyphs;
    GHashTable *stamps; /* the number of each, by name */
    GError *error;      /* the first */
} Drawing;

static void append_shapes(GString *svg, Drawing *drawing, cairo_t *cr)
{
    svg_append_shapes(svg, &drawing->definitions, cr, drawing->error ? NULL : &drawing->error);
}

static cairo_t *open_layer(Layer layer, void *data)
{
    Drawing *drawing = data;
    SvgLayer *part = &drawing->layers[layer];
    if (part->cr)
        append_shapes(part->below, drawing, part->cr);
    part->cr = svg_context_new(drawing->size);
    return part->cr;
}

static void move_text(GString *svg, GString *text)
{
    g_string_append_len(svg, text->str, (gssize)text->len);
    g_string_free(text, TRUE);
}

static void append_rectangle(GString *svg, Box box)
{
    svg_append_attribute(g_string_append(svg, "<rect"), "x", box.left, 2);
    svg_append_attribute(svg, "y", box.top, 2);
    svg_append_attribute(svg, "width", box_width(box), 2);
    svg_append_attribute(svg, "height", box_height(box), 2);
}

/* Opens a clipped group, and says so, only if the ink crosses the edge of the clip. */
static bool open_if_clipped(GString *svg, Drawing *drawing, Box ink, Box clip)
{
    if (box_contains(clip, (Vec){ink.left, ink.top}) && box_contains(clip, (Vec){ink.right, ink.bottom}))
        return false;
    g_autoptr(GString) content = g_string_new(NULL);
    append_rectangle(content, clip);
    svg_open_clipped(svg, &drawing->definitions, g_string_append(content, "/>")->str);
    return true;
}

static void take_text(Layer layer, const GlyphRun *run, const cairo_matrix_t *matrix, Box clip, void *data)
{
    Drawing *drawing = data;
    GString *svg = drawing->layers[layer].above;
    const cairo_glyph_t *last = &run->glyphs[run->glyph_count - 1];
    const Box letters = {run->glyphs->x, last->y - run->size * 0.7, last->x + run->size / 2, last->y};
    const bool clipped = open_if_clipped(svg, drawing, box_transformed(letters, matrix), clip);
    glyph_writer_append(drawing->glyphs, svg, run, matrix);
    if (clipped)
        g_string_append(svg, "</g>\n");
}

static guint stamp_number(Drawing *drawing, const Stamp *stamp)
{
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(drawing->stamps, stamp->name));
    if (number)
        return number;
    number = g_hash_table_size(drawing->stamps) + 1;
    g_hash_table_insert(drawing->stamps, g_strdup(stamp->name), GUINT_TO_POINTER(number));
    cairo_t *cr = svg_context_new(stamp->size);
    stamp->paint(cr, stamp->data);
    g_autoptr(GString) shapes = g_string_new(NULL);
    append_shapes(shapes, drawing, cr);
    g_string_append_printf(drawing->definitions.text, "<g id=\"" SVG_ID_MARK "s%u\">\n%s</g>\n", number,
                           shapes->str);
    return number;
}

static void take_stamp(Layer layer, const Stamp *stamp, const cairo_matrix_t *matrix, Box clip, void *data)
{
    Drawing *drawing = data;
    GString *svg = drawing->layers[layer].above;
    const Box ink = box_transformed((Box){0, 0, stamp->size.x, stamp->size.y}, matrix);
    if (!box_overlaps(ink, clip))
        return;
    const bool clipped = open_if_clipped(svg, drawing, ink, clip);
    svg_append_number(g_string_append(svg, "<use xlink:href=\"#" SVG_ID_MARK "s"),
                      stamp_number(drawing, stamp), 0);
    svg_append_matrix(g_string_append_c(svg, '"'), matrix);
    g_string_append(svg, clipped ? "/></g>\n" : "/>\n");
}

/* Every layer is there even when empty, so that all our files open alike. */
static void append_layers(GString *svg, Drawing *drawing, bool transparent)
{
    for (int layer = 0; layer < LAYERS; layer++) {
        const SvgLayer *part = &drawing->layers[layer];
        g_string_append_printf(
            svg, "<g id=\"" SVG_ID_MARK "-%s\" inkscape:groupmode=\"layer\" inkscape:label=\"%s\">\n",
            LAYER_NAMES[layer], LAYER_NAMES[layer]);
        if (layer == LAYER_PAPER && !transparent) {
            append_rectangle(svg, (Box){0, 0, drawing->size.x, drawing->size.y});
            g_string_append(svg, " fill=\"#fff\"/>\n");
        }
        move_text(svg, part->below);
        if (part->cr)
            append_shapes(svg, drawing, part->cr);
        move_text(svg, part->above);
        g_string_append(svg, "</g>\n");
    }
}

static void append_root(GString *svg, Vec size, const char *title)
{
    g_string_append(svg,
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\""
                    " xmlns:xlink=\"http://www.w3.org/1999/xlink\""
                    " xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"");
    svg_append_number(g_string_append(svg, " width=\""), size.x / POINTS_A_MILLIMETRE, 3);
    svg_append_number(g_string_append(svg, "mm\" height=\""), size.y / POINTS_A_MILLIMETRE, 3);
    svg_append_number(g_string_append(svg, "mm\" viewBox=\"0 0 "), size.x, 3);
    svg_append_number(g_string_append_c(svg, ' '), size.y, 3);
    svg_append_text(g_string_append(svg, "\" " SVG_INHERITED ">\n<title>"), title, -1);
    g_string_append(svg, "</title>\n");
}

/* Ids start with a hash of the drawing, so that two maps in one web page do not share any. */
static void fill_in_ids(GString *svg)
{
    const size_t length = strlen(SVG_ID_MARK);
    /* A name cannot start with a digit. */
    g_autofree char *hash = g_strdup_printf("u%08lx", crc32_z(0, (const Bytef *)svg->str, svg->len));
    for (char *mark = svg->str; (mark = strchr(mark, SVG_ID_MARK[0])); mark += length)
        memcpy(mark, hash, length);
}

GBytes *svg_write(const Page *page, const char *title, const PrintSettings *settings, GError **error)
{
    g_autoptr(GString) defined = g_string_new("<defs>\n");
    g_autoptr(GHashTable) clips = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Drawing drawing = {.size = page->size, .definitions = {defined, clips}, .stamps = stamps};
    g_autoptr(GlyphWriter) glyphs = glyph_writer_new(&drawing.definitions, settings->live_text);
    drawing.glyphs = glyphs;
    for (int layer = 0; layer < LAYERS; layer++)
        drawing.layers[layer] = (SvgLayer){.below = g_string_new(NULL), .above = g_string_new(NULL)};
    g_autoptr(Canvas) canvas = canvas_new(&(CanvasTarget){.open_layer = open_layer,
                                                          .take_text = take_text,
                                                          .take_stamp = take_stamp,
                                                          .data = &drawing,
                                                          .visible = {0, 0, page->size.x, page->size.y}});
    page->paint(canvas, page->data);

    g_autoptr(GString) svg = g_string_new(NULL);
    append_root(svg, page->size, title);
    const gssize layers_start = (gssize)svg->len;
    append_layers(svg, &drawing, settings->transparent);
    if (drawing.error) {
        g_propagate_error(error, drawing.error);
        return NULL;
    }
    g_string_insert(svg, layers_start, g_string_append(defined, "</defs>\n")->str);
    fill_in_ids(g_string_append(svg, "</svg>\n"));
    return g_string_free_to_bytes(g_steal_pointer(&svg));
}
