/* A page with a chart on it. It is laid out at a size that suits the pen, and then scaled to the paper. */
#pragma once

#include "page/world/atlas.h"

typedef struct Plate Plate;

struct Plate {
    Lettering lettering;
    Vec paper;
    cairo_matrix_t placement;
    Box frame;
    Chart *chart;
    TitleBlock *title; /* or NULL */
    Vec title_at;
    char *footer;                                       /* or NULL */
    Box strip;                                          /* for the legend, the scale and the locator */
    Mapping locator;                                    /* its edge is 0 when there is none */
    GArray *locator_coasts;                             /* Line; NULL for players */
    void (*finish)(const Plate *plate, Canvas *canvas); /* draws what surrounds the chart; or NULL */
};

Plate *plate_new(const Atlas *atlas, Sheet sheet);

/* Takes the text. The frame gives up its foot. */
void plate_set_footer(Plate *plate, char *footer);

/* The document takes the plate. */
void plate_add_page(Plate *plate, const Atlas *atlas, const char *bookmark);

void plate_write(const Plate *plate, Canvas *canvas, const char *text, Font font, Vec at, Anchor anchor);

/* In furniture.c: the border, the legend, the scale bars and the locator. */
void plate_draw_furniture(const Plate *plate, Canvas *canvas);

#define PLATE_STRIP_HEIGHT 54.0
#define PLATE_LOCATOR_WIDTH 112.0
