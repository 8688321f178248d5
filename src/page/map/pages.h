/* What the kinds of map page share. */
#pragma once

#include "page/map/surround.h"

/* One level, as the game master or the players are to see it. */
typedef struct {
    const Packet *packet;
    const Plan *plan;
    bool for_game_master;
    const char *name; /* "Level 2", "Players' map"; NULL for the game master's only level */
} Subject;

/* The least points a square at which most of the level's numbers fit their rooms. */
double legible_scale(const Plan *plan);

MapSpec subject_spec(const Subject *subject, double scale);

/* For a map that is spread over sheets of this size. */
MapSpec subject_spec_on_paper(const Subject *subject, double scale, Vec sheet, guint sheets);

Symbols subject_symbols(const Subject *subject, Box squares);

/* With its floors' bounds, its title and its footer. */
SurroundSpec subject_surround(const Subject *subject);

/* Draws over a map, with the projection that it was drawn in. */
typedef void Overlay(Canvas *canvas, Projection projection, const Lettering *lettering, void *data);

typedef struct {
    Surround *surround; /* NULL on a bare page */
    MapArt *art;
    Projection projection;
    const Style *style;
    Box window; /* the points that the map is cut to; BOX_EMPTY shows it all */
    Overlay *overlay;
    void *overlay_data;
    GDestroyNotify free_overlay_data;
} MapPage;

/* The page takes the surround, the overlay's data and a reference to the art. */
Page *add_map_page(const Packet *packet, MapPage map, Vec size);

/* An overview, and then a sheet for each part of the level at a scale that can be read. */
void add_zone_sheets(const Subject *subject);

/* A section through all the levels. */
void add_side_view(const Packet *packet);
