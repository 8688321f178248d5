/* What the tables of the saved dungeon share. */
#pragma once

#include "base/limit.h"
#include "formats/json/record.h"
#include "model/dungeon.h"

enum {
    MOST_ID = 100000000,
    MOST_LENGTH = LIMIT_SQUARES_A_SIDE * SQUARE,
    MOST_COORDINATE = 2 * MOST_LENGTH, /* either side of zero */
};

/* The context of a Reading. */
typedef struct {
    Dungeon *dungeon;
    Level *level;
    /* Sets of the ids anywhere in the file, since a reference may come before what it refers to. */
    GHashTable *areas, *portals, *factions;
    /* Sets of what has been met so far. */
    GHashTable *room_numbers, *links_met, *factions_met;
} Loading;

void loading_init(Loading *loading, Dungeon *dungeon, const json_t *root);
void loading_clear(Loading *loading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Loading, loading_clear)

/* Ids that are forgotten, with a warning, when what they refer to has been deleted. */
extern const Codec CODEC_AREA, CODEC_PORTAL, CODEC_FACTION;

/* Text of the key, in which the same goes for "{#12}"; and a GPtrArray of such texts. */
extern const Codec CODEC_PROSE, CODEC_PROSE_LIST;

/* The two Ids that a portal or a link joins, which must exist. */
extern const Codec CODEC_AREA_PAIR;

extern const Codec CODEC_POINT, CODEC_ENDS, CODEC_RECT, CODEC_SIZE, CODEC_RECIPE;

extern const Record SHAPE_RECORD, PROP_RECORD, TERRAIN_RECORD, ENTRY_RECORD, OVERVIEW_RECORD;

/* The "checksum" of the named members of an object, which its table lists with CODEC_DERIVED. */
void checksum_add(const Record *record, const char *const *members, json_t *json);
bool checksum_shows_edit(const Record *record, const char *const *members, json_t *json);
extern const Codec CODEC_DERIVED;

/* The start of a Field for the member of `Type` that has the same name. */
#define MEMBER(Type, member, CODEC) .name = #member, .codec = &(CODEC), .offset = offsetof(Type, member)
#define ID_MEMBER(Type)                                                                                      \
    MEMBER(Type, id, CODEC_NUMBER), .presence = FIELD_REQUIRED, .least = 1, .most = MOST_ID

void necks_follow_doors(Area *area);
