#include "output/svg_text.h"

#include "output/stream.h"
#include "output/svg_path.h"

#include <string.h>

/* Outlines are defined at the size at which the bundled fonts are drawn, in whole units. */
static const double EM_UNITS = 1000;

struct GlyphWriter {
    Definitions *definitions;
    bool live;
    double halo;        /* that the next live text wears */
    GPtrArray *faces;   /* cairo_font_face_t */
    GHashTable *glyphs; /* the number of each outline, or 0 for a blank, by face and glyph */
    guint outline_count;
    cairo_t *tracer;
    const cairo_font_face_t *traced; /* the font that it is set to */
};

GlyphWriter *glyph_writer_new(Definitions *definitions, bool live)
{
    GlyphWriter *writer = g_new(GlyphWriter, 1);
    *writer = (GlyphWriter){
        .definitions = definitions,
        .live = live,
        .faces = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_font_face_destroy),
        .glyphs = g_hash_table_new(NULL, NULL),
        .tracer = context_owning(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1)),
    };
    return writer;
}

void glyph_writer_free(GlyphWriter *writer)
{
    g_ptr_array_unref(writer->faces);
    g_hash_table_unref(writer->glyphs);
    cairo_destroy(writer->tracer);
    g_free(writer);
}

static void append_path(GString *svg, const cairo_path_t *path)
{
    PathWriter data = {.svg = svg};
    for (const cairo_path_data_t *step = path->data; step < path->data + path->num_data;
         step += step->header.length) {
        Vec points[3] = {0};
        for (int i = 1; i < step->header.length; i++)
            points[i - 1] = (Vec){step[i].point.x, step[i].point.y};
        path_writer_add(&data, "MLCZ"[step->header.type], points);
    }
}

static guint define_outline(GlyphWriter *writer, cairo_font_face_t *face, unsigned long glyph)
{
    cairo_t *cr = writer->tracer;
    if (writer->traced != face)
        set_unhinted_font(cr, face, EM_UNITS);
    writer->traced = face;
    cairo_new_path(cr);
    cairo_glyph_path(cr, &(cairo_glyph_t){.index = glyph}, 1);
    cairo_path_t *path = cairo_copy_path(cr);
    const guint number = path->num_data > 2 ? ++writer->outline_count : 0;
    if (number) {
        GString *text = writer->definitions->text;
        svg_append_number(g_string_append(text, "<path id=\"" SVG_ID_MARK), number, 0);
        append_path(g_string_append(text, "\" d=\""), path);
        g_string_append(text, "\"/>\n");
    }
    cairo_path_destroy(path);
    return number;
}

static guint outline_number(GlyphWriter *writer, cairo_font_face_t *face, unsigned long glyph)
{
    guint face_index = writer->faces->len;
    if (!g_ptr_array_find(writer->faces, face, &face_index))
        g_ptr_array_add(writer->faces, cairo_font_face_reference(face));
    void *key = GSIZE_TO_POINTER((gsize)face_index << 16 | glyph);
    void *number = NULL;
    if (!g_hash_table_lookup_extended(writer->glyphs, key, NULL, &number)) {
        number = GUINT_TO_POINTER(define_outline(writer, face, glyph));
        g_hash_table_insert(writer->glyphs, key, number);
    }
    return GPOINTER_TO_UINT(number);
}

static void append_fill(GString *svg, Colour colour)
{
    svg_append_colour(g_string_append(svg, " fill=\""), colour);
    g_string_append_c(svg, '"');
}

static void append_halo(GString *svg, double halo)
{
    svg_append_attribute(g_string_append(svg, " stroke=\"#fff\""), "stroke-width", 2 * halo, 2);
}

static void append_outlines(GlyphWriter *writer, GString *svg, const GlyphRun *run, cairo_matrix_t matrix)
{
    const double scale = run->size / EM_UNITS;
    const cairo_glyph_t *first = run->glyphs;
    cairo_matrix_translate(&matrix, first->x, first->y);
    cairo_matrix_scale(&matrix, scale, scale);
    svg_append_matrix(g_string_append(svg, "<g"), &matrix);
    if (run->halo > 0)
        append_halo(svg, run->halo / scale);
    else
        append_fill(svg, run->colour);
    g_string_append_c(svg, '>');
    for (const cairo_glyph_t *glyph = first; glyph < first + run->glyph_count; glyph++) {
        const guint number = outline_number(writer, run->face, glyph->index);
        if (!number)
            continue;
        svg_append_number(g_string_append(svg, "<use xlink:href=\"#" SVG_ID_MARK), number, 0);
        g_string_append_c(svg, '"');
        if (glyph->x != first->x)
            svg_append_attribute(svg, "x", (glyph->x - first->x) / scale, 0);
        if (glyph->y != first->y)
            svg_append_attribute(svg, "y", (glyph->y - first->y) / scale, 0);
        g_string_append(svg, "/>");
    }
    g_string_append(svg, "</g>\n");
}

static void append_live(GString *svg, const GlyphRun *run, cairo_matrix_t matrix, double halo)
{
    g_autoptr(PangoFontDescription) font = pango_font_describe(run->font);
    const char *family = pango_font_description_get_family(font);
    cairo_matrix_translate(&matrix, run->glyphs->x, run->glyphs->y);
    svg_append_matrix(g_string_append(svg, "<text xml:space=\"preserve\""), &matrix);
    svg_append_text(g_string_append(svg, " font-family=\"'"), family, -1);
    g_string_append(svg, strstr(family, "Serif") ? "', serif\"" : "', sans-serif\"");
    svg_append_attribute(svg, "font-size", run->size, 2);
    if (pango_font_description_get_weight(font) >= PANGO_WEIGHT_SEMIBOLD)
        g_string_append(svg, " font-weight=\"bold\"");
    if (pango_font_description_get_style(font) != PANGO_STYLE_NORMAL)
        g_string_append(svg, " font-style=\"italic\"");
    append_fill(svg, run->colour);
    if (halo > 0)
        append_halo(g_string_append(svg, " paint-order=\"stroke\""), halo);
    svg_append_text(g_string_append_c(svg, '>'), run->text, run->text_length);
    g_string_append(svg, "</text>\n");
}

void glyph_writer_append(GlyphWriter *writer, GString *svg, const GlyphRun *run, const cairo_matrix_t *matrix)
{
    if (!writer->live)
        append_outlines(writer, svg, run, *matrix);
    else if (run->halo <= 0)
        append_live(svg, run, *matrix, writer->halo);
    writer->halo = run->halo;
}
