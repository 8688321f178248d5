#include "draw/text_line.h"

#include "draw/canvas_target.h"
#include "draw/text_fonts.h"

#include <string.h>

typedef struct {
    PangoGlyph index;
    int32_t cluster; /* the first byte of the run's text that it stands for */
    int32_t x, y;    /* from the start of the baseline, in Pango units */
} Glyph;

/* Glyphs in one font, from left to right. Their text follows them in the same block of memory. */
struct TextRun {
    TextRun *next;
    PangoFont *font;
    int32_t glyph_count, text_length;
    bool right_to_left;
    Glyph glyphs[];
};

/* Bytes of a layout's text. */
typedef struct {
    int start, end;
    bool drops_space; /* the line was wrapped at its last character, which takes no room */
} Span;

/* The part of the item in the span, from `*x` on, which it advances; or NULL. Only an item that runs from
 * left to right may lie partly outside. */
static TextRun *copy_run(const PangoGlyphItem *source, const char *text, Span span, int *x)
{
    const PangoItem *item = source->item;
    const PangoGlyphString *shaped = source->glyphs;
    const int start = MAX(span.start - item->offset, 0);
    const int end = MIN(span.end - item->offset, item->length);
    if (start >= end || shaped->num_glyphs == 0 || !item->analysis.font)
        return NULL;
    int first = 0;
    while (first < shaped->num_glyphs && shaped->log_clusters[first] < start)
        first++;
    int count = 0;
    while (first + count < shaped->num_glyphs && shaped->log_clusters[first + count] < end)
        count++;

    TextRun *run = g_malloc(sizeof(TextRun) + (size_t)count * sizeof(Glyph) + (size_t)(end - start));
    *run = (TextRun){NULL, g_object_ref(item->analysis.font), count, end - start, item->analysis.level % 2};
    memcpy(run->glyphs + count, text + item->offset + start, (size_t)run->text_length);
    for (int i = 0; i < count; i++) {
        const bool dropped = span.drops_space && i == count - 1 && item->offset + end == span.end;
        const PangoGlyphInfo info =
            dropped ? (PangoGlyphInfo){.glyph = PANGO_GLYPH_EMPTY} : shaped->glyphs[first + i];
        run->glyphs[i] = (Glyph){info.glyph, shaped->log_clusters[first + i] - start,
                                 *x + info.geometry.x_offset, info.geometry.y_offset - source->y_offset};
        *x += info.geometry.width;
    }
    return run;
}

static void make_room(TextLine *line, PangoRectangle extent)
{
    line->ascent = fmax(line->ascent, pango_units_to_double(PANGO_ASCENT(extent)));
    line->descent = fmax(line->descent, pango_units_to_double(PANGO_DESCENT(extent)));
}

static TextLine *copy_line(PangoLayoutLine *source, Span span)
{
    TextLine *line = g_new0(TextLine, 1);
    TextRun **link = &line->runs;
    PangoRectangle extent;
    int x = 0;
    for (const GSList *each = source->runs; each; each = each->next) {
        const PangoGlyphItem *item = each->data;
        *link = copy_run(item, pango_layout_get_text(source->layout), span, &x);
        if (!*link)
            continue;
        pango_font_get_glyph_extents((*link)->font, PANGO_GLYPH_EMPTY, NULL, &extent);
        extent.y -= item->y_offset;
        make_room(line, extent);
        link = &(*link)->next;
    }
    if (!line->runs) {
        pango_layout_line_get_extents(source, NULL, &extent);
        make_room(line, extent);
    }
    line->width = pango_units_to_double(x);
    line->right_to_left = source->resolved_dir == PANGO_DIRECTION_RTL;
    return line;
}

TextLine *text_line_new(PangoLayoutLine *source)
{
    return copy_line(source, (Span){0, INT_MAX, false});
}

void text_line_free(TextLine *line)
{
    while (line && line->runs) {
        TextRun *run = line->runs;
        line->runs = run->next;
        g_object_unref(run->font);
        g_free(run);
    }
    g_free(line);
}

/* Cuts an unwrapped line into lines as it is told of each place where one may end. */
typedef struct {
    PangoLayoutLine *source;
    GPtrArray *lines;
    int measure;
    Span fitting;    /* the next line, as far as it is known to fit */
    int left, right; /* where that starts and ends along the source */
} Cutter;

/* `space` is the width of the space that ends at `x`, or 0. False when a word is wider than the measure. */
static bool offer_break(Cutter *cutter, int byte, int x, int space)
{
    if (x - space - cutter->left > cutter->measure) {
        g_ptr_array_add(cutter->lines, copy_line(cutter->source, cutter->fitting));
        cutter->fitting.start = cutter->fitting.end;
        cutter->left = cutter->right;
    }
    cutter->fitting.end = byte;
    cutter->fitting.drops_space = space > 0;
    cutter->right = x;
    return x - space - cutter->left <= cutter->measure;
}

/* False for what must be set anew once wrapped: text from right to left, scripts on different baselines,
 * tabs, hyphens and split words. */
static bool cut_line(PangoLayoutLine *source, const PangoLogAttr *letter, int measure, GPtrArray *lines)
{
    const char *text = pango_layout_get_text(source->layout);
    const int start = source->start_index;
    Cutter cutter = {source, lines, measure, .fitting = {start, start, false}};
    const char *at = text + start;
    int x = 0;
    int space = 0;
    for (const GSList *each = source->runs; each; each = each->next) {
        const PangoGlyphItem *run = each->data;
        if (run->item->analysis.level > 0 || run->y_offset != 0 || text[run->item->offset] == '\t')
            return false;
        for (int i = 0; i < run->glyphs->num_glyphs; i++) {
            const int byte = run->item->offset + run->glyphs->log_clusters[i];
            const bool starts_cluster = at < text + byte;
            for (; at < text + byte; at = g_utf8_next_char(at))
                letter++;
            if (starts_cluster && letter->is_line_break
                && (letter->break_inserts_hyphen || !offer_break(&cutter, byte, x, space)))
                return false;
            const int width = run->glyphs->glyphs[i].geometry.width;
            space = letter->is_white ? width : 0;
            x += width;
        }
    }
    if (!offer_break(&cutter, start + source->length, x, 0))
        return false;
    g_ptr_array_add(lines, copy_line(source, cutter.fitting));
    return true;
}

/* Pango shapes a text nearly three times over to wrap it. Most text can be shaped once and then cut. */
static bool cut_lines(PangoLayout *layout, int measure, GPtrArray *lines)
{
    const PangoLogAttr *letter = pango_layout_get_log_attrs_readonly(layout, NULL);
    const char *text = pango_layout_get_text(layout);
    int start = 0;
    for (const GSList *each = pango_layout_get_lines_readonly(layout); each; each = each->next) {
        PangoLayoutLine *source = each->data;
        letter += g_utf8_pointer_to_offset(text + start, text + source->start_index);
        start = source->start_index;
        if (!cut_line(source, letter, measure, lines))
            return false;
    }
    return true;
}

GPtrArray *text_lines(PangoLayout *layout, double width)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)text_line_free);
    if (width > 0) {
        const int measure = pango_units_from_double(width);
        if (pango_layout_get_width(layout) < 0 && cut_lines(layout, measure, lines))
            return lines;
        g_ptr_array_set_size(lines, 0);
        pango_layout_set_width(layout, measure);
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    }
    for (const GSList *each = pango_layout_get_lines_readonly(layout); each; each = each->next)
        g_ptr_array_add(lines, text_line_new(each->data));
    return lines;
}

/* Which bytes each group of glyphs stands for, so that a PDF can be searched through its ligatures. */
static void add_clusters(GlyphRun *drawn, const TextRun *run)
{
    int start = 0;
    int glyphs = 0;
    const int last = run->glyph_count - 1;
    for (int i = 0; i <= last; i++) {
        const Glyph *glyph = &run->glyphs[run->right_to_left ? last - i : i];
        const int end = i == last ? run->text_length : glyph[run->right_to_left ? -1 : 1].cluster;
        glyphs += glyph->index != PANGO_GLYPH_EMPTY;
        if (end > start) {
            drawn->clusters[drawn->cluster_count++] = (cairo_text_cluster_t){end - start, glyphs};
            start = end;
            glyphs = 0;
        }
    }
}

static void draw_run(Canvas *canvas, Layer layer, const TextRun *run, const TextPen *pen)
{
    g_autofree cairo_glyph_t *glyphs = g_new(cairo_glyph_t, (gsize)run->glyph_count);
    g_autofree cairo_text_cluster_t *clusters = g_new(cairo_text_cluster_t, (gsize)run->glyph_count);
    GlyphRun drawn = {.font = run->font,
                      .face = font_cairo_face(run->font),
                      .size = font_size(run->font) * pen->scale,
                      .glyphs = glyphs,
                      .text = (const char *)(run->glyphs + run->glyph_count),
                      .text_length = run->text_length,
                      .clusters = clusters,
                      .right_to_left = run->right_to_left,
                      .colour = pen->colour,
                      .halo = pen->halo};
    const double unit = pen->scale / PANGO_SCALE;
    for (const Glyph *glyph = run->glyphs; glyph < run->glyphs + run->glyph_count; glyph++)
        if (glyph->index != PANGO_GLYPH_EMPTY)
            glyphs[drawn.glyph_count++] =
                (cairo_glyph_t){glyph->index & PANGO_GLYPH_UNKNOWN_FLAG ? 0 : glyph->index,
                                pen->at.x + glyph->x * unit, pen->at.y + glyph->y * unit};
    add_clusters(&drawn, run);
    canvas_draw_glyphs(canvas, layer, &drawn);
}

void text_line_draw(Canvas *canvas, Layer layer, const TextLine *line, TextPen pen)
{
    for (const TextRun *run = line->runs; run; run = run->next)
        draw_run(canvas, layer, run, &pen);
}
