#include "page/typeset/heading.h"

static const double LEAST_TITLE_EMS = 1.6;
static const double HEADING_EMS = 1.26;

/* As large as keeps it on one line, within reason. */
static PangoLayout *title_layout(const Galley *galley, const char *title, const char *family, double ems)
{
    Font font = {family, fmin(ems * galley->size, galley->width / 11), .bold = true};
    PangoLayout *unwrapped = text_layout(galley->typesetter, title, font, 0, NULL);
    const double width = text_size(unwrapped).x;
    if (width <= galley->width)
        return unwrapped;
    g_object_unref(unwrapped);
    font.size = fmax(0.98 * font.size * galley->width / width, LEAST_TITLE_EMS * galley->size);
    return text_layout(galley->typesetter, title, font, 0, NULL);
}

void galley_add_title(Galley *galley, const char *title, const char *subtitle, const char *family, double ems)
{
    const Cell cell = {title_layout(galley, title, family, ems), 0, galley->width, ANCHOR_LEFT, COLOUR_BLACK};
    galley_add_cells(galley, &cell, 1);
    if (subtitle) {
        galley_limit_break(galley, BREAK_NEVER);
        galley_add_text(galley, subtitle, (Font){FONT_SERIF, galley->size, .italic = true}, ANCHOR_LEFT,
                        TEXT_GREY);
    }
    galley_space(galley, subtitle ? 0.55 : 0.2);
    galley_add_rule(galley, 0.055 * ems * galley->size, COLOUR_BLACK);
    galley_limit_break(galley, BREAK_NEVER);
}

static void underline(Galley *galley, Colour colour)
{
    galley_space(galley, 0.04);
    galley_add_rule(galley, HAIRLINE_PT, colour);
    galley_space(galley, 0.32);
    galley_limit_break(galley, BREAK_NEVER);
}

void galley_add_heading(Galley *galley, Phrase *heading, const char *aside)
{
    Cell cells[2] = {{.width = galley->width, .colour = COLOUR_BLACK},
                     {.anchor = ANCHOR_RIGHT, .colour = TEXT_GREY}};
    if (aside) {
        const Font small = {.family = FONT_SANS, .size = 0.86 * galley->size};
        cells[1].layout = text_layout(galley->typesetter, aside, small, 0, NULL);
        cells[1].width = fmin(text_size(cells[1].layout).x, 0.45 * galley->width);
        cells[1].left = galley->width - cells[1].width;
        cells[0].width = cells[1].left - galley->size;
    }
    const Font font = {FONT_SERIF, HEADING_EMS * galley->size, .bold = true};
    cells[0].layout = phrase_take_layout(heading, galley->typesetter, font);
    galley_space(galley, 1.25);
    galley_add_cells(galley, cells, aside ? 2 : 1);
    underline(galley, RULE_GREY);
}

void galley_add_subheading(Galley *galley, Phrase *heading)
{
    const Font font = {FONT_SANS, 1.2 * galley->size, .bold = true};
    PangoLayout *layout = phrase_take_layout(heading, galley->typesetter, font);
    galley_space(galley, 0.95);
    galley_add_cells(galley, &(Cell){layout, 0, galley->width, ANCHOR_LEFT, COLOUR_BLACK}, 1);
    underline(galley, RULE_GREY);
}

void galley_add_plain_subheading(Galley *galley, const char *heading)
{
    g_auto(Phrase) phrase = phrase_new();
    phrase_append(&phrase, heading, -1, EMPHASIS_SMALL_CAPITALS);
    galley_add_subheading(galley, &phrase);
}
