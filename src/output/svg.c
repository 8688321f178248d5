/* Cairo cannot name groups, so it draws each layer as an SVG of its own, and these are spliced together. */
#include "output/output.h"

#include "output/stream.h"
#include "output/svg_path.h"
#include "output/svg_text.h"

#include <cairo-svg.h>
#include <string.h>

static const char *const LAYER_NAMES[LAYERS] = {"paper", "hatching", "floor",   "grid",    "props",
                                                "walls", "doors",    "secrets", "numbers", "text"};

typedef struct {
    cairo_t *cr; /* NULL until a shape is drawn */
    GString *drawn;
    GString *text;
} SvgLayer;

typedef struct {
    Vec size;
    SvgLayer layers[LAYERS];
    Definitions definitions;
    GlyphWriter *glyphs;
} Drawing;

static cairo_t *open_layer(Layer layer, void *data)
{
    Drawing *drawing = data;
    SvgLayer *part = &drawing->layers[layer];
    part->cr = context_owning(
        cairo_svg_surface_create_for_stream(stream_append, part->drawn, drawing->size.x, drawing->size.y));
    /* Cairo tracks the region drawn on, in time that is quadratic unless something already covers it all. */
    cairo_paint(part->cr);
    return part->cr;
}

static bool crosses_edge(const GlyphRun *run, const cairo_matrix_t *matrix, Box clip)
{
    const cairo_glyph_t *last = &run->glyphs[run->glyph_count - 1];
    const Box letters = {run->glyphs->x, last->y - run->size * 0.7, last->x + run->size / 2, last->y};
    const Box placed = box_transformed(letters, matrix);
    return !box_contains(clip, (Vec){placed.left, placed.top})
           || !box_contains(clip, (Vec){placed.right, placed.bottom});
}

static void append_rectangle(GString *svg, Box box)
{
    svg_append_attribute(g_string_append(svg, "<rect"), "x", box.left, 2);
    svg_append_attribute(svg, "y", box.top, 2);
    svg_append_attribute(svg, "width", box_width(box), 2);
    svg_append_attribute(svg, "height", box_height(box), 2);
}

static void take_text(Layer layer, const GlyphRun *run, const cairo_matrix_t *matrix, Box clip, void *data)
{
    Drawing *drawing = data;
    GString *text = drawing->layers[layer].text;
    const bool clipped = crosses_edge(run, matrix, clip);
    if (clipped) {
        g_autoptr(GString) content = g_string_new(NULL);
        append_rectangle(content, clip);
        svg_open_clipped(text, &drawing->definitions, g_string_append(content, "/>")->str);
    }
    glyph_writer_append(drawing->glyphs, text, run, matrix);
    if (clipped)
        g_string_append(text, "</g>\n");
}

/* Every layer is there even when empty, so that all our files open alike. */
static bool append_layers(GString *svg, Drawing *drawing, bool transparent, GError **error)
{
    bool sound = true;
    for (int layer = 0; layer < LAYERS; layer++) {
        const SvgLayer *part = &drawing->layers[layer];
        g_string_append_printf(
            svg, "<g id=\"" SVG_ID_MARK "-%s\" inkscape:groupmode=\"layer\" inkscape:label=\"%s\">\n",
            LAYER_NAMES[layer], LAYER_NAMES[layer]);
        if (layer == LAYER_PAPER && !transparent) {
            append_rectangle(svg, (Box){0, 0, drawing->size.x, drawing->size.y});
            g_string_append(svg, " fill=\"#fff\"/>\n");
        }
        if (part->cr)
            sound = context_finish(part->cr, sound ? error : NULL) && sound
                    && svg_append_shapes(svg, &drawing->definitions, part->drawn, error);
        g_string_append(g_string_append(svg, part->text->str), "</g>\n");
        g_string_free(part->drawn, TRUE);
        g_string_free(part->text, TRUE);
    }
    return sound;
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
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_MD5, svg->str, (gssize)svg->len);
    hash[0] = 'u'; /* a name cannot start with a digit */
    for (char *mark = svg->str; (mark = strchr(mark, SVG_ID_MARK[0])); mark += length)
        memcpy(mark, hash, length);
}

GBytes *svg_write(const Page *page, const char *title, const PrintSettings *settings, GError **error)
{
    g_autoptr(GString) defined = g_string_new("<defs>\n");
    g_autoptr(GHashTable) clips = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Drawing drawing = {.size = page->size, .definitions = {defined, clips}};
    g_autoptr(GlyphWriter) glyphs = glyph_writer_new(&drawing.definitions, settings->live_text);
    drawing.glyphs = glyphs;
    for (int layer = 0; layer < LAYERS; layer++)
        drawing.layers[layer] = (SvgLayer){.drawn = g_string_new(NULL), .text = g_string_new(NULL)};
    g_autoptr(Canvas) canvas = canvas_new(&(CanvasTarget){.open_layer = open_layer,
                                                          .take_text = take_text,
                                                          .data = &drawing,
                                                          .visible = {0, 0, page->size.x, page->size.y}});
    page->paint(canvas, page->data);

    g_autoptr(GString) svg = g_string_new(NULL);
    append_root(svg, page->size, title);
    const gssize layers_start = (gssize)svg->len;
    if (!append_layers(svg, &drawing, settings->transparent, error))
        return NULL;
    g_string_insert(svg, layers_start, g_string_append(defined, "</defs>\n")->str);
    fill_in_ids(g_string_append(svg, "</svg>\n"));
    return g_string_free_to_bytes(g_steal_pointer(&svg));
}
