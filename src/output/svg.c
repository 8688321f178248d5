/* Cairo cannot name groups, so it draws each layer as an SVG of its own, and these are spliced together. */
#include "output/output.h"

#include "base/each.h"
#include "output/svg_path.h"
#include "output/svg_pieces.h"
#include "output/svg_shapes.h"
#include "output/svg_text.h"

#include <string.h>
#include <zlib.h>

static const char *const LAYER_NAMES[LAYERS] = {"paper", "hatching", "floor",   "grid",    "props",
                                                "walls", "doors",    "secrets", "numbers", "text"};

typedef struct {
    GString *below; /* its shapes */
    cairo_t *cr;    /* the piece being drawn */
    GString *above; /* its text and stamps */
} SvgLayer;

/* A stamp as one file has it. */
typedef struct {
    const GString *shapes; /* in the cache, and whole only once the pieces are finished */
    double scale;
    double pen_widths[STAMP_PENS];
} Imprint;

typedef struct {
    const Page *page;
    SvgLayer layers[LAYERS];
    Definitions definitions;
    SvgPieces *pieces;
    guint layer_pieces;
    SvgCache *cache;
    GlyphWriter *glyphs;
    GArray *imprints;    /* Imprint */
    GHashTable *numbers; /* of the last imprint of each stamp, by its shapes */
} Drawing;

static cairo_t *open_layer(Layer layer, void *data)
{
    Drawing *drawing = data;
    return drawing->layers[layer].cr = svg_context_new(drawing->page->size, SVG_MANY_SHAPES);
}

static void close_layer(Layer layer, void *data)
{
    Drawing *drawing = data;
    SvgLayer *part = &drawing->layers[layer];
    svg_pieces_add(drawing->pieces, part->cr, ++drawing->layer_pieces, part->below);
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

static bool is_imprint_of(const Imprint *imprint, const Stamp *stamp)
{
    bool same = imprint->scale == stamp->scale;
    for (int pen = 0; pen < STAMP_PENS; pen++)
        same &= imprint->pen_widths[pen] == stamp->pen_widths[pen];
    return same;
}

static guint stamp_number(Drawing *drawing, const Stamp *stamp)
{
    bool is_new = false;
    GString *shapes = svg_cache_stamp(drawing->cache, stamp->identity, &is_new);
    if (is_new)
        svg_pieces_add_stamp(drawing->pieces, stamp, shapes);
    const guint number = GPOINTER_TO_UINT(g_hash_table_lookup(drawing->numbers, shapes));
    if (number && is_imprint_of(&g_array_index(drawing->imprints, Imprint, number - 1), stamp))
        return number;
    Imprint imprint = {.shapes = shapes, .scale = stamp->scale};
    memcpy(imprint.pen_widths, stamp->pen_widths, sizeof imprint.pen_widths);
    g_array_append_val(drawing->imprints, imprint);
    g_hash_table_insert(drawing->numbers, shapes, GUINT_TO_POINTER(drawing->imprints->len));
    return drawing->imprints->len;
}

static void define_imprint(GString *svg, const Imprint *imprint, guint number)
{
    static const char WIDTH[] = "stroke-width=\"";
    svg_append_number(g_string_append(svg, "<g id=\"" SVG_ID_MARK "s"), number, 0);
    svg_append_number(g_string_append(svg, "\" transform=\"scale("), imprint->scale, 3);
    g_string_append(svg, ")\">\n");
    const char *rest = imprint->shapes->str;
    for (const char *pen; (pen = strstr(rest, WIDTH)); rest = pen + 1) {
        pen += strlen(WIDTH);
        svg_append_number(g_string_append_len(svg, rest, pen - rest),
                          imprint->pen_widths[*pen - '1'] / imprint->scale, 4);
    }
    g_string_append(g_string_append(svg, rest), "</g>\n");
}

static void take_stamp(Layer layer, const Stamp *stamp, const cairo_matrix_t *matrix, Box clip, void *data)
{
    Drawing *drawing = data;
    GString *svg = drawing->layers[layer].above;
    const Vec size = vec_scale(stamp->size, stamp->scale);
    const Box ink = box_transformed((Box){0, 0, size.x, size.y}, matrix);
    if (!box_overlaps(ink, clip))
        return;
    const bool clipped = open_if_clipped(svg, drawing, ink, clip);
    svg_append_number(g_string_append(svg, "<use xlink:href=\"#" SVG_ID_MARK "s"),
                      stamp_number(drawing, stamp), 0);
    svg_append_matrix(g_string_append_c(svg, '"'), matrix);
    g_string_append(svg, clipped ? "/></g>\n" : "/>\n");
}

/* Every layer is there even when empty, so that all our files open alike. */
static void append_layers(GString *svg, const Drawing *drawing, bool transparent)
{
    for (int layer = 0; layer < LAYERS; layer++) {
        const SvgLayer *part = &drawing->layers[layer];
        g_string_append_printf(
            svg, "<g id=\"" SVG_ID_MARK "-%s\" inkscape:groupmode=\"layer\" inkscape:label=\"%s\">\n",
            LAYER_NAMES[layer], LAYER_NAMES[layer]);
        if (layer == LAYER_PAPER && !transparent) {
            append_rectangle(svg, (Box){0, 0, drawing->page->size.x, drawing->page->size.y});
            g_string_append(svg, " fill=\"#fff\"/>\n");
        }
        svg_move_text(svg, part->below);
        svg_move_text(svg, part->above);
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

static void draw(SvgPieces *pieces, void *data)
{
    Drawing *drawing = data;
    const Page *page = drawing->page;
    drawing->pieces = pieces;
    for (int layer = 0; layer < LAYERS; layer++)
        drawing->layers[layer] = (SvgLayer){.below = g_string_new(NULL), .above = g_string_new(NULL)};
    g_autoptr(Canvas) canvas = canvas_new(&(CanvasTarget){.open_layer = open_layer,
                                                          .close_layer = close_layer,
                                                          .stroke_long_path = svg_stroke_long_path,
                                                          .take_text = take_text,
                                                          .take_stamp = take_stamp,
                                                          .data = drawing,
                                                          .visible = {0, 0, page->size.x, page->size.y}});
    page->paint(canvas, page->data);
    for (int layer = 0; layer < LAYERS; layer++)
        canvas_release_layer(canvas, (Layer)layer);
}

GBytes *svg_write(const Page *page, const char *title, const PrintSettings *settings, SvgCache *cache,
                  GError **error)
{
    const Definitions definitions = definitions_new(0);
    g_autoptr(GArray) imprints = g_array_new(FALSE, FALSE, sizeof(Imprint));
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    g_autoptr(GlyphWriter) glyphs = glyph_writer_new(definitions.text, cache, settings->live_text);
    Drawing drawing = {.page = page,
                       .definitions = definitions,
                       .cache = cache,
                       .glyphs = glyphs,
                       .imprints = imprints,
                       .numbers = numbers};
    const bool sound = svg_pieces_draw(settings->threads, draw, &drawing, definitions.text, error);
    EACH_VALUE (const Imprint, imprint, imprints)
        define_imprint(definitions.text, imprint, imprint_index + 1);
    /* A failure may have left a stamp half made. */
    svg_cache_trim(cache, !sound);

    g_autoptr(GString) svg = g_string_new(NULL);
    append_root(svg, page->size, title);
    svg_move_text(g_string_append(svg, "<defs>\n"), definitions_finish(&drawing.definitions));
    append_layers(g_string_append(svg, "</defs>\n"), &drawing, settings->transparent);
    fill_in_ids(g_string_append(svg, "</svg>\n"));
    return sound ? g_string_free_to_bytes(g_steal_pointer(&svg)) : NULL;
}
