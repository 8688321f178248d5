/* How a map looks: a key file in styles/, or the user's own. Lengths are in squares. */
#pragma once

#include "draw/canvas.h"

typedef struct {
    char *name;
    char *description;
    Colour ink;
    Colour shade; /* the flat grey of water and shadows */
    char *title_font, *text_font, *number_font;
    double wall_width, prop_width, hatch_width;
} Style;

/* A built-in style's name, or the path of a file. */
Style *style_read(const char *name, GError **error);
void style_free(Style *style);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Style, style_free)

/* A line for each built-in style: its name, a tab and its description. */
GStrv style_list(void);
