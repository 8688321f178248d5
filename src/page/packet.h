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
PageMaker add_cutout_pages; /* is given the whole dungeon, and takes a players' view of each piece */
PageMaker add_handout_pages;
PageMaker add_log_pages;
PageMaker add_one_page; /* fails, saying what would fit, when it cannot */

typedef enum {
    PAGES_MAP,
    PAGES_KEY,
    PAGES_ONE_PAGE,
    PAGES_PLAYER,
    PAGES_BATTLE,
    PAGES_HANDOUTS,
    PAGES_LOG,
    PAGE_KINDS
} PageKind;

extern const char *const PAGE_KIND_NAMES[]; /* and then "all" */

/* The kinds of page asked for, in the order asked. */
typedef struct {
    PageKind kinds[PAGE_KINDS];
    int32_t count;
    bool all; /* so a kind that cannot be made is left out with a note */
} PageList;

/* Reads a list such as "map,key". */
bool page_list_parse(const char *text, PageList *list, GError **error);
bool page_list_has(const PageList *list, PageKind kind);

/* Whether every page on the list is one that players may be given. */
bool page_list_is_for_players(const PageList *list);

/* The rooms that --reveal names, as int32_t; `*revealed` is left NULL when it is not given. */
bool revealed_rooms(const Dungeon *dungeon, const PrintSettings *settings, GArray **revealed, GError **error);

/* A copy that has the players' view and its plans in place of the dungeon's. The document keeps it. */
Packet *packet_for_players(const Packet *packet, GError **error);

/* Adds the pages on the list, giving each kind the view that it may see. `packet` holds the whole dungeon. */
bool packet_add_pages(const Packet *packet, const PageList *list, GError **error);
