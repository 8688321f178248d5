#include "page/typeset/phrase.h"

#include <string.h>

static const double SMALL_CAPITALS_TRACKING_PT = 0.5;

Phrase phrase_new(void)
{
    return (Phrase){g_string_new(NULL), pango_attr_list_new()};
}

void phrase_clear(Phrase *phrase)
{
    g_string_free(phrase->text, true);
    pango_attr_list_unref(phrase->attributes);
}

static void mark_from(Phrase *phrase, size_t start, PangoAttribute *attribute)
{
    attribute->start_index = (guint)start;
    attribute->end_index = (guint)phrase->text->len;
    pango_attr_list_change(phrase->attributes, attribute);
}

static bool is_number_after_word(const GString *text, size_t start)
{
    const char *at = text->str + start;
    return start > 1 && g_ascii_isdigit(at[0]) && at[-1] == ' ' && g_ascii_isalpha(at[-2]);
}

/* Keeps a word from starting a line. Pango can abort on a long unbreakable stretch, so this one covers only
 * the space and the first character. */
static void tie_to_word_before(Phrase *phrase, size_t start)
{
    PangoAttribute *tie = pango_attr_allow_breaks_new(false);
    tie->start_index = (guint)start - 1;
    tie->end_index = (guint)start + 1;
    pango_attr_list_insert(phrase->attributes, tie);
}

static bool starts_with_unit(const char *text)
{
    static const char *const UNITS[] = {"cp", "sp", "ep", "gp", "pp", "ft", "m", "HD"};
    for (size_t i = 0; i < G_N_ELEMENTS(UNITS); i++)
        if (g_str_has_prefix(text, UNITS[i]) && !g_ascii_isalnum(text[strlen(UNITS[i])]))
            return true;
    return false;
}

/* Whether the word that ends at `end` says what the figure after it is, as in "morale 12". */
static bool ends_with_label(const char *text, size_t end)
{
    static const char *const LABELS[] = {"AC",  "CR", "DC",     "HD",   "burrow", "climb",
                                         "fly", "hp", "morale", "move", "speed",  "swim"};
    size_t start = end;
    while (start > 0 && g_ascii_isalpha(text[start - 1]))
        start--;
    for (size_t i = 0; i < G_N_ELEMENTS(LABELS); i++)
        if (end - start == strlen(LABELS[i]) && memcmp(text + start, LABELS[i], end - start) == 0)
            return true;
    return false;
}

static void tie_figures(Phrase *phrase, size_t start)
{
    const char *text = phrase->text->str;
    for (size_t at = MAX(start, 2); at < phrase->text->len; at++) {
        if (text[at - 1] == ' '
            && (g_ascii_isdigit(text[at]) ? ends_with_label(text, at - 1)
                                          : g_ascii_isdigit(text[at - 2]) && starts_with_unit(text + at)))
            tie_to_word_before(phrase, at);
    }
}

void phrase_append(Phrase *phrase, const char *text, gssize length, unsigned emphasis)
{
    const size_t start = phrase->text->len;
    g_string_append_len(phrase->text, text, length);
    tie_figures(phrase, start);
    if (emphasis & EMPHASIS_BOLD)
        mark_from(phrase, start, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    if (emphasis & EMPHASIS_BOLD && is_number_after_word(phrase->text, start))
        tie_to_word_before(phrase, start);
    if (emphasis & EMPHASIS_ITALIC)
        mark_from(phrase, start, pango_attr_style_new(PANGO_STYLE_ITALIC));
    if (emphasis & EMPHASIS_SANS)
        mark_from(phrase, start, pango_attr_family_new(FONT_SANS));
    if (emphasis & EMPHASIS_SMALL_CAPITALS) {
        mark_from(phrase, start, pango_attr_font_features_new("smcp, c2sc"));
        mark_from(phrase, start,
                  pango_attr_letter_spacing_new(pango_units_from_double(SMALL_CAPITALS_TRACKING_PT)));
    }
}

PangoLayout *phrase_take_layout(Phrase *phrase, Typesetter *typesetter, Font font)
{
    PangoLayout *layout = text_layout(typesetter, phrase->text->str, font, 0, phrase->attributes);
    g_string_truncate(phrase->text, 0);
    pango_attr_list_unref(phrase->attributes);
    phrase->attributes = pango_attr_list_new();
    return layout;
}
