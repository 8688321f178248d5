/* The key, as structure. model/prose.h composes its words.
 *
 * Text here is inline Markdown, in which "{#12}" stands for the number of the room whose area id is 12.
 * Names and titles are plain text. Any text may be NULL. */
#pragma once

#include "model/id.h"

#include <glib.h>
#include <stdbool.h>

typedef enum {
    CONTENTS_UNDECIDED,
    CONTENTS_EMPTY,
    CONTENTS_MONSTER,
    CONTENTS_PET,
    CONTENTS_STRAY,
    CONTENTS_HAZARD,
    CONTENTS_OBSTACLE,
    CONTENTS_TRAP,
    CONTENTS_TRICK,
    CONTENTS_STAIRS,
} Contents;

typedef enum {
    DETAIL_FEATURE,
    DETAIL_OCCUPANTS,
    DETAIL_TREASURE,
    DETAIL_TRAP,
    DETAIL_KEY,
    DETAIL_CLUE,
    DETAIL_GOAL,
    DETAIL_HANDOUT,
    DETAIL_ENTRANCE,
    DETAIL_ODDITY,
    DETAIL_THREAD, /* one half of something whose other half is in `about` */
    DETAIL_SIGN,   /* gives away what is in `about` */
    DETAIL_ALARM,  /* who comes from `about` when a fight is heard */
} DetailKind;

extern const char *const CONTENTS_NAMES[];
extern const char *const DETAIL_KIND_NAMES[];

/* One thing in a room: a sentence for the first glance, a bullet for a closer look, or both. */
typedef struct {
    DetailKind kind;
    char *glance;   /* "A **wardrobe** swollen shut." */
    char *subject;  /* "Wardrobe" */
    char *closer;   /* "mouldy robes, and the bronze key to {#12}." */
    Id portal;      /* the door that a key opens, a clue gives away or a trap guards */
    Id about;       /* the other area that makes it true, so that rerolling that area can mend it */
    char *creature; /* occupants: the name in Overview.stat_lines */
    int32_t amount; /* occupants: how many; treasure: gold pieces */
} Detail;

typedef struct {
    char *purpose;     /* "vestry". A layout may set it, and stocking keeps to it. */
    Contents contents; /* A layout with a contents table of its own sets these two. */
    bool has_treasure;
    Id faction;
    GPtrArray *details; /* Detail */
    char *written;      /* Markdown from the user or an import, printed as it is in place of the details */
    bool pinned;
} Entry;

typedef struct {
    Id id;
    char *name;     /* "the Tallow Court" */
    char *creature; /* the plural */
    char *species;  /* the singular, as in Overview.stat_lines */
    char *leader;
    char *want;
    Id seat; /* the leader's room */
} Faction;

typedef struct {
    Id from, to;        /* factions */
    int32_t friendship; /* -1, 0 or 1 */
    int32_t dominance;  /* 1 when `from` has the upper hand, -1 when `to` has */
    char *label;        /* a word or two for the diagram, read from `from` to `to`: "tax" */
    char *text;         /* a sentence for the key */
} Relation;

typedef struct {
    char *text;
    bool is_true;
    Id about;
    char *room_name; /* what the text calls that room, so that it can follow a change of name */
} Rumour;

typedef struct {
    char *creature;
    char *text;
} StatLine;

/* A fact about the place that tables use as "{founder}". Kept so that a rerolled room agrees with the rest.
 */
typedef struct {
    char *word;
    char *text;
} Lore;

typedef enum { HANDOUT_SKETCH, HANDOUT_LETTER } HandoutKind;

extern const char *const HANDOUT_KIND_NAMES[];

/* Something that the players find and are given. Its text has no room numbers. */
typedef struct {
    HandoutKind kind;
    Id found_in;
    Id about; /* the hoard that a sketch leads to, or the room with the secret that a letter hints at */
    char *text;
    char *room_name; /* as for a rumour */
} Handout;

/* The first page of the key. */
typedef struct {
    char *theme;
    char *history;
    Id goal;
    GPtrArray *lore;       /* Lore */
    GPtrArray *hooks;      /* char * */
    GPtrArray *rumours;    /* Rumour */
    GPtrArray *factions;   /* Faction */
    GPtrArray *relations;  /* Relation */
    GPtrArray *wandering;  /* char * */
    GPtrArray *stat_lines; /* StatLine */
    GPtrArray *handouts;   /* Handout */
    char *written;         /* Markdown from the user or an import, printed as it is in place of the rest */
    bool pinned;           /* edited by hand, so that restocking keeps it and agrees with it */
} Overview;

/* The arrays own what is added to them, which comes from g_new0. */
void entry_init(Entry *entry);
void entry_clear(Entry *entry);
void overview_init(Overview *overview);
void overview_clear(Overview *overview);
