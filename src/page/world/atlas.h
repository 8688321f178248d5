/* A world's pages. */
#pragma once

#include "draw/world/chart.h"
#include "page/document.h"
#include "page/settings.h"

/* Which part of the world is looked at. */
typedef struct {
    Address at; /* none for the whole planet */
    bool grid;
} WorldView;

extern const Option WORLD_VIEW_OPTIONS[];

/* What the pages are made from. All of it outlives the document. */
typedef struct {
    WorldLore *lore;
    WorldView view;
    const PrintSettings *settings;
    const Style *style;
    Typesetter *typesetter;
    Document *document;
} Atlas;

typedef enum { ATLAS_MAP, ATLAS_KEY, ATLAS_PLAYER, ATLAS_GLOBE, ATLAS_PAGE_KINDS } AtlasPageKind;

typedef struct {
    AtlasPageKind kinds[ATLAS_PAGE_KINDS];
    int32_t count;
} AtlasPages;

/* Reads a list such as "map,key". "all" has the players' map only if there is a route. */
bool atlas_pages_parse(const char *text, const World *world, AtlasPages *pages, GError **error);
bool atlas_pages_have(const AtlasPages *pages, AtlasPageKind kind);
bool atlas_add_pages(const Atlas *atlas, const AtlasPages *pages, GError **error);

void atlas_add_map(const Atlas *atlas);
void atlas_add_player_map(const Atlas *atlas);
void atlas_add_globe(const Atlas *atlas);
void atlas_add_gazetteer(const Atlas *atlas);

/* The gazetteer as a Markdown file. */
GBytes *atlas_markdown(WorldLore *lore, Address at);

/* The name that the user gave the triangle, or else the world's. */
char *atlas_title(WorldLore *lore, Address at);

/* "19:2:1 · level 22 · 794 miles to an edge", or for no address "3 continents, 2 oceans and 5 straits". */
char *atlas_subtitle(const World *world, Address at);

/* The command that makes the page again. */
char *atlas_command(const World *world, Address at);
