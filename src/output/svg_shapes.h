/* Takes the shapes out of an SVG that Cairo wrote, at a fraction of the size and the same for every release.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* What the layers of one file refer to. */
typedef struct {
    GString *text;
    GHashTable *clips; /* the number of each, by its content */
} Definitions;

/* Opens a group that is clipped to the shapes in `content`. */
void svg_open_clipped(GString *svg, Definitions *definitions, const char *content);

/* Attributes that the shapes leave out, for the root element to carry. */
#define SVG_INHERITED                                                                                        \
    "fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" stroke-miterlimit=\"10\""

/* Leaves out the first shape, which is only a backdrop. */
bool svg_append_shapes(GString *svg, Definitions *definitions, const GString *drawn, GError **error);
