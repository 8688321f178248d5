/* Divides a dungeon into pieces that each fit a sheet. */
#pragma once

#include "page/battle/stationery.h"

/* Paper left round a piece's floor, which holds its walls and doors. */
double piece_rim(const MapSpec *spec);

/* Some areas, as players see them. */
typedef struct {
    Dungeon *view;
    Plan *plan;
    MapSpec spec;
    MapArt *art;
    const Area *first; /* in the dungeon that it was taken from: its room, if it has one */
} Fragment;

typedef struct {
    const Fragment *fragment;
    Box squares; /* all of the fragment's floor, unless that is too large for a sheet */
    Vec tag;     /* a place on that floor for its name */

    /* Set by the packing. */
    int32_t sheet;
    cairo_matrix_t placement; /* from points on the plan to points in the sheet's window */
    char name[16];
} Piece;

/* Returns Pieces for `areas`, which belong to `dungeon`. The packet's document keeps their fragments. */
GArray *pieces_new(const Packet *packet, const Dungeon *dungeon, const GPtrArray *areas, Vec window);
