/* How a map looks: a key file in styles/, or the user's own. Lengths are in squares. */
#pragma once

#include "draw/canvas.h"

typedef enum { ROCK_BLANK, ROCK_HATCHED, ROCK_STIPPLED } RockStyle;
typedef enum { GRID_NONE, GRID_DOTS, GRID_LINES, GRID_HEX } GridStyle;
typedef enum { NUMBERS_HALO, NUMBERS_CIRCLED } NumberStyle;

/* Whatever has the colour white is not drawn. */
typedef struct {
    char *name;
    char *description;
    Colour ink;
    Colour shade; /* the flat grey of water */
    Colour chasm;
    Colour shadow;
    Colour band;  /* under the hatching */
    Colour field; /* all the rock, out to the margins of the page */
    Colour grid_colour;
    char *title_font, *text_font, *number_font;
    RockStyle rock;
    GridStyle grid;
    NumberStyle numbers;
    double wall_width, prop_width, hatch_width, grid_width;
    double band_width, hatch_spacing, shadow_width;
    double wobble; /* how far a line strays from true */
    double wear;   /* pebbles and cracks: 0 for none, 1 for the usual */
} Style;

static inline bool colour_shows(Colour colour)
{
    return colour.red < 1 || colour.green < 1 || colour.blue < 1;
}

/* A built-in style's name, or the path of a file; NULL for the default. */
Style *style_read(const char *name, GError **error);
void style_free(Style *style);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Style, style_free)

/* A line for each built-in style: its name, a tab and its description. */
GStrv style_list(void);
