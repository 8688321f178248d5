#include "output/svg_text.h"

#include "output/svg_path.h"

#include <string.h>

struct GlyphWriter {
    GString *definitions;
    SvgCache *cache;
    bool live;
    double halo;         /* that the next live text wears */
    GHashTable *numbers; /* of the outlines that are defined, by their place in the cache */
};

GlyphWriter *glyph_writer_new(GString *definitions, SvgCache *cache, bool live)
{
    GlyphWriter *writer = g_new(GlyphWriter, 1);
    *writer = (GlyphWriter){definitions, cache, live, .numbers = g_hash_table_new(NULL, NULL)};
    return writer;
}

void glyph_writer_free(GlyphWriter *writer)
{
    g_hash_table_unref(writer->numbers);
    g_free(writer);
}

/* 0 for a blank. */
static guint outline_number(GlyphWriter *writer, cairo_font_face_t *face, unsigned long glyph)
{
    const char *outline = svg_cache_outline(writer->cache, face, glyph);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(writer->numbers, outline));
    if (number || !*outline)
        return number;
    number = g_hash_table_size(writer->numbers) + 1;
    g_hash_table_insert(writer->numbers, (char *)outline, GUINT_TO_POINTER(number));
    GString *text = writer->definitions;
    svg_append_number(g_string_append(text, "<path id=\"" SVG_ID_MARK), number, 0);
    g_string_append(g_string_append(g_string_append(text, "\" d=\""), outline), "\"/>\n");
    return number;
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
    const double scale = run->size / SVG_EM_UNITS;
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
