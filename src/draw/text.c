#include "draw/text.h"

#include "draw/text_fonts.h"
#include "draw/text_line.h"

#include <hb.h>

/* Labels are shaped once, at this size, and scaled to each use. */
static const double LABEL_SHAPING_POINTS = 100;
static const double CAPITAL_HEIGHT_EMS = 0.66;

enum { MOST_LABELS_KEPT = 2048, MOST_MISSING_NAMED = 8 };

struct Typesetter {
    PangoContext *context;
    GHashTable *labels; /* TextLine, by Wording */
    GString *missing;
};

/* What decides the shape of a label. */
typedef struct {
    const char *text, *family;
    bool bold, italic;
    int spacing; /* in Pango units */
} Wording;

static guint hash_wording(const void *wording)
{
    return g_str_hash(((const Wording *)wording)->text);
}

static gboolean same_wording(const void *first, const void *second)
{
    const Wording *a = first;
    const Wording *b = second;
    return a->bold == b->bold && a->italic == b->italic && a->spacing == b->spacing
           && g_str_equal(a->text, b->text) && g_str_equal(a->family, b->family);
}

static void free_wording(void *data)
{
    Wording *wording = data;
    g_free((char *)wording->text);
    g_free((char *)wording->family);
    g_free(wording);
}

Typesetter *typesetter_new(void)
{
    Typesetter *typesetter = g_new0(Typesetter, 1);
    typesetter->labels =
        g_hash_table_new_full(hash_wording, same_wording, free_wording, (GDestroyNotify)text_line_free);
    typesetter->missing = g_string_new(NULL);
    return typesetter;
}

void typesetter_free(Typesetter *typesetter)
{
    if (!typesetter)
        return;
    g_hash_table_unref(typesetter->labels);
    g_clear_object(&typesetter->context);
    g_string_free(typesetter->missing, TRUE);
    g_free(typesetter);
}

char *typesetter_take_missing(Typesetter *typesetter)
{
    if (typesetter->missing->len == 0)
        return NULL;
    char *missing = g_strdup(typesetter->missing->str);
    g_string_truncate(typesetter->missing, 0);
    g_hash_table_remove_all(typesetter->labels); /* so that the next document is warned too */
    return missing;
}

static PangoContext *context_of(Typesetter *typesetter)
{
    if (!typesetter->context) {
        g_autoptr(PangoFontMap) fonts = font_map_new();
        typesetter->context = pango_font_map_create_context(fonts);
        pango_context_set_round_glyph_positions(typesetter->context, FALSE);
        pango_context_set_base_dir(typesetter->context, PANGO_DIRECTION_LTR);
        pango_context_set_language(typesetter->context, pango_language_from_string("en"));
    }
    return typesetter->context;
}

static void note_missing(GString *missing, const PangoGlyphString *glyphs)
{
    for (int i = 0; i < glyphs->num_glyphs; i++) {
        const PangoGlyph glyph = glyphs->glyphs[i].glyph;
        const gunichar character = glyph & ~(PangoGlyph)PANGO_GLYPH_UNKNOWN_FLAG;
        if (glyph != character && g_unichar_isprint(character) && !g_utf8_strchr(missing->str, -1, character)
            && g_utf8_strlen(missing->str, -1) < MOST_MISSING_NAMED)
            g_string_append_unichar(missing, character);
    }
}

/* Callers may still change a layout, so plain ASCII, which every font has, is not shaped early. */
static void look_for_missing(Typesetter *typesetter, PangoLayout *layout)
{
    const char *text = pango_layout_get_text(layout);
    PangoFont *font = NULL;
    for (; *text; text = g_utf8_next_char(text)) {
        if ((guchar)*text < 0x80)
            continue;
        if (!font)
            font = pango_context_load_font(typesetter->context, pango_layout_get_font_description(layout));
        if (!pango_font_has_char(font, g_utf8_get_char(text)))
            break;
    }
    g_clear_object(&font);
    if (!*text)
        return;
    for (const GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next)
        for (const GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next)
            note_missing(typesetter->missing, ((PangoGlyphItem *)run->data)->glyphs);
}

/* Pango goes by the first letter alone, which turns an English line round if it starts with an Arabic name.
 */
static bool is_mostly_left_to_right(const char *text)
{
    int lead = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        if ((guchar)*text < 0x80) {
            lead += g_ascii_isalpha(*text);
            continue;
        }
        const guint32 script = g_unicode_script_to_iso15924(g_unichar_get_script(g_utf8_get_char(text)));
        lead -= hb_script_get_horizontal_direction(hb_script_from_iso15924_tag(script)) == HB_DIRECTION_RTL;
    }
    return lead > 0;
}

PangoLayout *text_layout(Typesetter *typesetter, const char *text, Font font, double width,
                         PangoAttrList *attributes)
{
    g_autoptr(PangoFontDescription) description = pango_font_description_new();
    pango_font_description_set_family_static(description, font.family);
    pango_font_description_set_absolute_size(description, MAX(1, font.size * PANGO_SCALE));
    pango_font_description_set_weight(description, font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(description, font.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);

    PangoLayout *layout = pango_layout_new(context_of(typesetter));
    pango_layout_set_font_description(layout, description);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_auto_dir(layout, !is_mostly_left_to_right(pango_layout_get_text(layout)));
    pango_layout_set_attributes(layout, attributes);
    if (width > 0) {
        pango_layout_set_width(layout, pango_units_from_double(width));
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    }
    look_for_missing(typesetter, layout);
    return layout;
}

Vec text_size(PangoLayout *layout)
{
    int width = 0;
    int height = 0;
    pango_layout_get_size(layout, &width, &height);
    return (Vec){pango_units_to_double(width), pango_units_to_double(height)};
}

void text_draw_line(Canvas *canvas, Layer layer, PangoLayoutLine *line, Vec baseline_left, Colour colour)
{
    g_autoptr(TextLine) shaped = text_line_new(line);
    text_line_draw(canvas, layer, shaped, (TextPen){baseline_left, 1, colour, 0});
}

void text_draw(Canvas *canvas, Layer layer, PangoLayout *layout, Vec top_left, Colour colour)
{
    g_autoptr(PangoLayoutIter) iter = pango_layout_get_iter(layout);
    do {
        PangoRectangle logical;
        pango_layout_iter_get_line_extents(iter, NULL, &logical);
        const Vec offset = {pango_units_to_double(logical.x),
                            pango_units_to_double(pango_layout_iter_get_baseline(iter))};
        text_draw_line(canvas, layer, pango_layout_iter_get_line_readonly(iter), vec_add(top_left, offset),
                       colour);
    } while (pango_layout_iter_next_line(iter));
}

/* The typesetter owns the line, until the next label. */
static const TextLine *shaped_label(Typesetter *typesetter, const Label *label)
{
    Font font = label->font;
    const int spacing = pango_units_from_double(label->tracking * LABEL_SHAPING_POINTS);
    Wording wording = {label->text, font.family, font.bold, font.italic, spacing};
    TextLine *line = g_hash_table_lookup(typesetter->labels, &wording);
    if (line)
        return line;
    if (g_hash_table_size(typesetter->labels) >= MOST_LABELS_KEPT)
        g_hash_table_remove_all(typesetter->labels);
    font.size = LABEL_SHAPING_POINTS;
    g_autofree char *text = g_strdelimit(g_strdup(label->text), "\n\r\t", ' ');
    g_autoptr(PangoAttrList) attributes = spacing ? pango_attr_list_new() : NULL;
    if (spacing)
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(spacing));
    g_autoptr(PangoLayout) layout = text_layout(typesetter, text, font, 0, attributes);
    line = text_line_new(pango_layout_get_line_readonly(layout, 0));
    wording.text = g_strdup(wording.text);
    wording.family = g_strdup(wording.family);
    g_hash_table_insert(typesetter->labels, g_memdup2(&wording, sizeof wording), line);
    return line;
}

static Box letters_box(const TextLine *line, const Label *label)
{
    const double width = line->width * label->font.size / LABEL_SHAPING_POINTS;
    const double left = label->at.x - width * label->anchor / ANCHOR_RIGHT;
    const double half_height = label->font.size * CAPITAL_HEIGHT_EMS / 2;
    return (Box){left, label->at.y - half_height, left + width, label->at.y + half_height};
}

Box label_bounds(Typesetter *typesetter, const Label *label)
{
    return box_grown(letters_box(shaped_label(typesetter, label), label), label->halo);
}

void label_draw(Canvas *canvas, Layer layer, Typesetter *typesetter, const Label *label)
{
    const TextLine *line = shaped_label(typesetter, label);
    const Box box = letters_box(line, label);
    TextPen pen = {
        {box.left, box.bottom}, label->font.size / LABEL_SHAPING_POINTS, label->colour, label->halo};
    if (label->halo > 0)
        text_line_draw(canvas, layer, line, pen);
    pen.halo = 0;
    text_line_draw(canvas, layer, line, pen);
}
