/* A dungeon's pages. Each kind of page is one file, and one line in the table in packet.c. */
#pragma once

#include "draw/map.h"
#include "page/document.h"
#include "page/settings.h"

/* What a kind of page is made from. All of it outlives the document. */
typedef struct {
    const Dungeon *dungeon; /* for a players' page, this is already the players' view */
    const GPtrArray *plans; /* its Plans, level by level */
    const PrintSettings *settings;
    const Style *style;
    Typesetter *typesetter;
    Document *document;
} Packet;

/* Adds its pages to the packet's document. */
typedef bool PageMaker(const Packet *packet, GError **error);

PageMaker add_map_pages; /* with zone sheets and a side view where needed; or bare */
PageMaker add_key_pages;
PageMaker add_player_pages; /* or bare */
PageMaker add_battle_pages;
PageMaker add_cutout_pages;
PageMaker add_handout_pages;
PageMaker add_log_pages;
PageMaker add_one_page; /* fails, saying what would fit, when it cannot */
