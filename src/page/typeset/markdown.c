#include "page/typeset/markdown.h"

#include "formats/markdown.h"
#include "page/typeset/heading.h"
#include "page/typeset/table.h"

#include <md4c.h>

/* Pango's time grows with the square of a paragraph's length, so one past this starts a new line. */
enum { LONGEST_PARAGRAPH_BYTES = 4000 };
enum { MOST_UNBROKEN_ITEM_LINES = 6, MOST_UNBROKEN_SECTION_ROWS = 12 };

static const double PARAGRAPH_SPACE_EMS = 0.45, ITEM_SPACE_EMS = 0.18;
static const double BULLET_INDENT_EMS = 1, NUMBER_INDENT_EMS = 1.7, QUOTE_INDENT_EMS = 1;
static const double SMALL_TYPE = 0.94;

/* A list or a quotation. */
typedef struct {
    MD_BLOCKTYPE kind;
    double indent;   /* of its text */
    unsigned number; /* of a numbered list's next item */
    uint32_t first_row, last_item_row;
    unsigned items;
} Container;

typedef struct {
    Galley *galley;
    Voice voice;
    Phrase phrase;
    GArray *containers;   /* Container, outermost first; the document is the first */
    bool item_starts;     /* the next paragraph takes a bullet or a number */
    unsigned heading;     /* its level, while in one */
    uint32_t section_row; /* where the last heading starts, if there was one */
    bool in_section;
    bool in_code;
    int bold, italic, sans; /* how many spans of each are open */
    GArray *cells;          /* Cell: the table so far */
    uint32_t columns;       /* 0 outside a table, and in one too wide to set as one */
} Setter;

static Container *innermost(const Setter *setter)
{
    return &g_array_index(setter->containers, Container, setter->containers->len - 1);
}

static unsigned emphasis(const Setter *setter)
{
    return (setter->bold ? EMPHASIS_BOLD : 0U) | (setter->italic ? EMPHASIS_ITALIC : 0U)
           | (setter->sans ? EMPHASIS_SANS : 0U) | (setter->heading > 2 ? EMPHASIS_SMALL_CAPITALS : 0U);
}

static Font small_sans(const Setter *setter)
{
    return (Font){.family = FONT_SANS, .size = SMALL_TYPE * setter->voice.font.size};
}

/* The number ends a little before the text, or after it where that runs from right to left. */
static Cell number_cell(Setter *setter, const Cell *text, bool mirrored)
{
    char number[16];
    g_snprintf(number, sizeof number, "%u.", innermost(setter)->number++);
    const char *marker = setter->containers->len == 1 ? setter->voice.marker : number;
    const Font font = {FONT_SANS, setter->voice.font.size, .bold = true};
    PangoLayout *layout = text_layout(setter->galley->typesetter, marker, font, 0, NULL);
    const double gap = 0.36 * font.size;
    return (Cell){layout, mirrored ? text->width + gap : text->left - gap, 0,
                  mirrored ? ANCHOR_LEFT : ANCHOR_RIGHT, setter->voice.colour};
}

static void add_paragraph(Setter *setter)
{
    Galley *galley = setter->galley;
    const Container *container = innermost(setter);
    const Font font = setter->in_code ? small_sans(setter) : setter->voice.font;
    Cell text = {.width = galley->width - container->indent, .colour = setter->voice.colour};
    text.layout = phrase_take_layout(&setter->phrase, galley->typesetter, font);
    const bool mirrored = pango_layout_get_line_readonly(text.layout, 0)->resolved_dir == PANGO_DIRECTION_RTL;
    text.left = mirrored ? 0 : container->indent;

    const uint32_t row = galley->rows->len;
    if (setter->item_starts && container->kind == MD_BLOCK_OL)
        galley_add_cells(galley, (Cell[]){number_cell(setter, &text, mirrored), text}, 2);
    else
        galley_add_cells(galley, &text, 1);
    if (setter->item_starts && container->kind == MD_BLOCK_UL) {
        const double x = container->indent - 0.72 * font.size;
        galley_add_dot(galley, row, (Vec){mirrored ? galley->width - x : x, 0.7 * font.size},
                       0.13 * font.size);
    }
    if (setter->item_starts && galley->rows->len - row <= MOST_UNBROKEN_ITEM_LINES)
        galley_keep_together(galley, (Rows){row, galley->rows->len});
    setter->item_starts = false;
}

/* Sets the text gathered so far, if there is any. */
static void flush(Setter *setter)
{
    GString *text = setter->phrase.text;
    if (setter->in_code && g_str_has_suffix(text->str, "\n"))
        g_string_truncate(text, text->len - 1);
    if (text->len == 0 && !setter->item_starts)
        return;
    if (setter->heading == 0) {
        add_paragraph(setter);
    } else if (setter->heading > 2) {
        galley_add_subheading(setter->galley, &setter->phrase);
    } else {
        if (setter->voice.bookmarks)
            galley_bookmark(setter->galley, text->str, 0, true);
        galley_add_heading(setter->galley, &setter->phrase, NULL);
    }
}

/* As flush, before a block that may itself be the start of a list item. */
static void flush_text(Setter *setter)
{
    if (setter->phrase.text->len > 0)
        flush(setter);
}

/* Headings set their own space below, and a block that follows one keeps to it. */
static void space_block(Setter *setter, double ems)
{
    if (setter->galley->next.before != BREAK_NEVER)
        galley_space(setter->galley, ems);
}

static void open_container(Setter *setter, MD_BLOCKTYPE kind, double indent_ems, unsigned number)
{
    flush(setter);
    const double indent = innermost(setter)->indent + indent_ems * setter->voice.font.size;
    const Container container = {kind, fmin(indent, setter->galley->width / 2), number,
                                 .first_row = setter->galley->rows->len};
    g_array_append_val(setter->containers, container);
}

static void add_side_bar(Setter *setter, const Container *container)
{
    Galley *galley = setter->galley;
    const double left = container->indent - 0.8 * setter->voice.font.size;
    for (uint32_t i = container->first_row; i < galley->rows->len; i++) {
        const Row *row = galley_row(galley, i);
        const Box bar = {left, i > container->first_row ? -row->space : 0, left + 1, row->height};
        galley_add_bar(galley, i, bar, RULE_GREY);
    }
}

static void close_container(Setter *setter)
{
    flush(setter);
    const Container *container = innermost(setter);
    const bool is_list = container->kind == MD_BLOCK_UL || container->kind == MD_BLOCK_OL;
    /* The last item of a long list does not stand alone at the head of a column. */
    if (container->items > 3)
        galley_keep_together(setter->galley,
                             (Rows){container->last_item_row - 1, container->last_item_row + 1});
    if (!is_list && container->indent < setter->galley->width / 2)
        add_side_bar(setter, container);
    g_array_set_size(setter->containers, setter->containers->len - 1);
}

/* Markers of up to three characters share one indent. */
static double marker_indent_ems(size_t length)
{
    return NUMBER_INDENT_EMS + 0.53 * (double)(MAX(length, 3) - 3);
}

/* With room for a list that runs on to one more digit. */
static void open_numbered_list(Setter *setter, unsigned start)
{
    char marker[16];
    const int length = g_snprintf(marker, sizeof marker, "%u.", start + 20);
    open_container(setter, MD_BLOCK_OL, marker_indent_ems((size_t)length), start);
}

/* A list leaves no single item at the foot of a column. */
static void open_item(Setter *setter)
{
    space_block(setter, ITEM_SPACE_EMS);
    innermost(setter)->last_item_row = setter->galley->rows->len;
    if (++innermost(setter)->items == 2)
        galley_limit_break(setter->galley, BREAK_IF_TALL);
    setter->item_starts = true;
}

static void add_break_rule(Setter *setter)
{
    galley_space(setter->galley, 0.7);
    galley_add_rule(setter->galley, HAIRLINE_PT, RULE_GREY);
    galley_space(setter->galley, 0.7);
}

/* A heading with only a few lines under it is an entry, and is not split between columns. */
static void close_section(Setter *setter)
{
    const Rows rows = {setter->section_row, setter->galley->rows->len};
    if (setter->in_section && rows.end - rows.first <= MOST_UNBROKEN_SECTION_ROWS)
        galley_keep_together(setter->galley, rows);
}

static void open_heading(Setter *setter, unsigned level)
{
    close_section(setter);
    setter->section_row = setter->galley->rows->len;
    setter->in_section = level <= 2;
    setter->heading = level;
    setter->item_starts = false;
}

static int enter_block(MD_BLOCKTYPE kind, void *detail, void *data)
{
    Setter *setter = data;
    if (kind == MD_BLOCK_DOC || (kind == MD_BLOCK_P && setter->voice.lead))
        return 0;
    if (kind == MD_BLOCK_TH || kind == MD_BLOCK_TD) {
        if (setter->columns == 0 && setter->phrase.text->len > 0)
            phrase_append(&setter->phrase, " · ", -1, 0);
        setter->bold += kind == MD_BLOCK_TH;
        return 0;
    }
    flush_text(setter);
    if (kind == MD_BLOCK_UL) {
        open_container(setter, kind, BULLET_INDENT_EMS, 0);
    } else if (kind == MD_BLOCK_OL) {
        open_numbered_list(setter, ((const MD_BLOCK_OL_DETAIL *)detail)->start);
    } else if (kind == MD_BLOCK_QUOTE || kind == MD_BLOCK_CODE) {
        open_container(setter, kind, QUOTE_INDENT_EMS, 0);
        space_block(setter, PARAGRAPH_SPACE_EMS);
        setter->in_code = kind == MD_BLOCK_CODE;
    } else if (kind == MD_BLOCK_LI) {
        open_item(setter);
    } else if (kind == MD_BLOCK_H) {
        open_heading(setter, ((const MD_BLOCK_H_DETAIL *)detail)->level);
    } else if (kind == MD_BLOCK_HR) {
        add_break_rule(setter);
    } else if (kind == MD_BLOCK_TABLE) {
        const uint32_t columns = ((const MD_BLOCK_TABLE_DETAIL *)detail)->col_count;
        setter->columns = table_fits(setter->galley, columns) ? columns : 0;
        space_block(setter, PARAGRAPH_SPACE_EMS);
    } else if (kind == MD_BLOCK_P) {
        space_block(setter, PARAGRAPH_SPACE_EMS);
    }
    return 0;
}

static void add_table_cell(Setter *setter, MD_ALIGN align)
{
    const Cell cell = {
        .layout = phrase_take_layout(&setter->phrase, setter->galley->typesetter, small_sans(setter)),
        .anchor = align == MD_ALIGN_RIGHT    ? ANCHOR_RIGHT
                  : align == MD_ALIGN_CENTER ? ANCHOR_CENTRE
                                             : ANCHOR_LEFT,
        .colour = setter->voice.colour,
    };
    g_array_append_val(setter->cells, cell);
}

static void close_table(Setter *setter)
{
    if (setter->columns > 0)
        galley_add_table(setter->galley, setter->cells, setter->columns);
    g_array_set_size(setter->cells, 0);
    setter->columns = 0;
    galley_space(setter->galley, PARAGRAPH_SPACE_EMS);
}

static int leave_block(MD_BLOCKTYPE kind, void *detail, void *data)
{
    Setter *setter = data;
    setter->voice.lead = NULL;
    if (kind == MD_BLOCK_TH || kind == MD_BLOCK_TD) {
        setter->bold -= kind == MD_BLOCK_TH;
        if (setter->columns > 0)
            add_table_cell(setter, ((const MD_BLOCK_TD_DETAIL *)detail)->align);
    } else if (kind == MD_BLOCK_TABLE) {
        close_table(setter);
    } else if (kind == MD_BLOCK_UL || kind == MD_BLOCK_OL || kind == MD_BLOCK_QUOTE
               || kind == MD_BLOCK_CODE) {
        close_container(setter);
        setter->in_code = false;
    } else if (kind == MD_BLOCK_LI) {
        flush(setter);
    } else {
        flush_text(setter);
        setter->heading = 0;
    }
    return 0;
}

/* Adds text to the paragraph, ending a line wherever that has grown too long. */
static void append(Setter *setter, const char *text, size_t length)
{
    while (setter->phrase.text->len + length > LONGEST_PARAGRAPH_BYTES) {
        const size_t room = LONGEST_PARAGRAPH_BYTES - setter->phrase.text->len;
        const char *space = memrchr(text, ' ', room);
        const char *cut = space ? space + 1 : g_utf8_find_prev_char(text, text + room + 1);
        const size_t taken = cut ? (size_t)(cut - text) : 0;
        phrase_append(&setter->phrase, text, (gssize)taken, emphasis(setter));
        flush(setter);
        text += taken;
        length -= taken;
    }
    phrase_append(&setter->phrase, text, (gssize)length, emphasis(setter));
}

static void count_span(Setter *setter, MD_SPANTYPE kind, int step)
{
    setter->bold += kind == MD_SPAN_STRONG ? step : 0;
    setter->italic += kind == MD_SPAN_EM || kind == MD_SPAN_IMG ? step : 0;
    setter->sans += kind == MD_SPAN_CODE ? step : 0;
}

static int enter_span(MD_SPANTYPE kind, G_GNUC_UNUSED void *detail, void *data)
{
    count_span(data, kind, 1);
    return 0;
}

/* Paper cannot be clicked, so a link's address follows its words. */
static void append_address(Setter *setter, const MD_ATTRIBUTE *address)
{
    if (address->size == 0 || address->text[0] == '#')
        return;
    g_autofree char *plain = g_strndup(address->text, address->size);
    g_autofree char *aside = g_strdup_printf(" (%s)", plain);
    if (!g_str_has_suffix(setter->phrase.text->str, plain))
        append(setter, aside, strlen(aside));
}

static int leave_span(MD_SPANTYPE kind, void *detail, void *data)
{
    count_span(data, kind, -1);
    if (kind == MD_SPAN_A)
        append_address(data, &((const MD_SPAN_A_DETAIL *)detail)->href);
    return 0;
}

static int take_text(MD_TEXTTYPE kind, const char *text, MD_SIZE length, void *data)
{
    const gunichar character = kind == MD_TEXT_BR       ? '\n'
                               : kind == MD_TEXT_SOFTBR ? ' '
                               : kind == MD_TEXT_ENTITY ? markdown_entity(text, length)
                                                        : 0;
    char encoded[6];
    if (character)
        append(data, encoded, (size_t)g_unichar_to_utf8(character, encoded));
    else
        append(data, text, length);
    return 0;
}

void galley_add_markdown(Galley *galley, const char *markdown, Voice voice)
{
    static const MD_PARSER PARSER = {
        .flags = MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_COLLAPSEWHITESPACE,
        .enter_block = enter_block,
        .leave_block = leave_block,
        .enter_span = enter_span,
        .leave_span = leave_span,
        .text = take_text,
    };
    if (!voice.font.family)
        voice.font = (Font){.family = FONT_SERIF, .size = galley->size};
    g_autoptr(GArray) containers = g_array_set_size(g_array_new(false, true, sizeof(Container)), 1);
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(Cell));
    Setter setter = {
        .galley = galley, .voice = voice, .phrase = phrase_new(), .containers = containers, .cells = cells};
    if (voice.marker) {
        const double indent =
            fmin(marker_indent_ems(strlen(voice.marker)) * voice.font.size, galley->width / 2);
        *innermost(&setter) = (Container){.kind = MD_BLOCK_OL, .indent = indent};
        setter.item_starts = true;
    }
    if (voice.lead) {
        setter.bold = setter.sans = 1;
        append(&setter, voice.lead, strlen(voice.lead));
        setter.bold = setter.sans = 0;
        append(&setter, " ", 1);
    }
    md_parse(markdown, (MD_SIZE)strlen(markdown), &PARSER, &setter);
    close_section(&setter);
    phrase_clear(&setter.phrase);
}
