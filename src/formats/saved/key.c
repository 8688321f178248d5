/* The key in the saved dungeon. */
#include "formats/saved/parts.h"

static const Field DETAIL_FIELDS[] = {
    {MEMBER(Detail, kind, CODEC_CHOICE), .choices = DETAIL_KIND_NAMES},
    {MEMBER(Detail, glance, CODEC_PROSE)},
    {MEMBER(Detail, subject, CODEC_PROSE)},
    {MEMBER(Detail, closer, CODEC_PROSE)},
    {MEMBER(Detail, portal, CODEC_PORTAL)},
    {MEMBER(Detail, about, CODEC_AREA)},
    {MEMBER(Detail, creature, CODEC_LINE)},
    {MEMBER(Detail, amount, CODEC_NUMBER), .most = INT32_MAX},
    {0},
};
static const Record DETAIL_RECORD = {"detail", .fields = DETAIL_FIELDS, sizeof(Detail)};

static const Field ENTRY_FIELDS[] = {
    {MEMBER(Entry, purpose, CODEC_LINE)},
    {MEMBER(Entry, contents, CODEC_CHOICE), .choices = CONTENTS_NAMES},
    {MEMBER(Entry, has_treasure, CODEC_FLAG)},
    {MEMBER(Entry, faction, CODEC_FACTION)},
    {MEMBER(Entry, written, CODEC_TEXT)},
    {MEMBER(Entry, details, CODEC_POINTERS), .record = &DETAIL_RECORD},
    {0},
};
const Record ENTRY_RECORD = {"entry", .fields = ENTRY_FIELDS, sizeof(Entry)};

static bool finish_faction(Reading *reading, G_GNUC_UNUSED json_t *json, void *faction)
{
    const Loading *loading = reading->context;
    return g_hash_table_add(loading->factions_met, GINT_TO_POINTER(((Faction *)faction)->id))
           || reading_fail(reading, "another faction has the same \"id\"");
}

static const Field FACTION_FIELDS[] = {
    {ID_MEMBER(Faction)},
    {MEMBER(Faction, name, CODEC_LINE), .presence = FIELD_REQUIRED},
    {MEMBER(Faction, creature, CODEC_LINE)},
    {MEMBER(Faction, species, CODEC_LINE)},
    {MEMBER(Faction, leader, CODEC_PROSE)},
    {MEMBER(Faction, want, CODEC_PROSE)},
    {MEMBER(Faction, seat, CODEC_AREA)},
    {0},
};
static const Record FACTION_RECORD = {"faction", .fields = FACTION_FIELDS, sizeof(Faction),
                                      .finish = finish_faction};

static const Field RELATION_FIELDS[] = {
    {MEMBER(Relation, from, CODEC_FACTION), .presence = FIELD_REQUIRED},
    {MEMBER(Relation, to, CODEC_FACTION), .presence = FIELD_REQUIRED},
    {MEMBER(Relation, friendship, CODEC_NUMBER), .least = -1, .most = 1},
    {MEMBER(Relation, dominance, CODEC_NUMBER), .least = -1, .most = 1},
    {MEMBER(Relation, label, CODEC_LINE)},
    {MEMBER(Relation, text, CODEC_PROSE)},
    {0},
};
static const Record RELATION_RECORD = {"relation", .fields = RELATION_FIELDS, sizeof(Relation)};

static const Field RUMOUR_FIELDS[] = {
    {MEMBER(Rumour, text, CODEC_PROSE), .presence = FIELD_REQUIRED},
    {"true", &CODEC_FLAG, offsetof(Rumour, is_true), .presence = FIELD_ALWAYS},
    {MEMBER(Rumour, about, CODEC_AREA)},
    {MEMBER(Rumour, room_name, CODEC_LINE)},
    {0},
};
static const Record RUMOUR_RECORD = {"rumour", .fields = RUMOUR_FIELDS, sizeof(Rumour)};

static const Field STAT_LINE_FIELDS[] = {
    {MEMBER(StatLine, creature, CODEC_LINE), .presence = FIELD_REQUIRED},
    {MEMBER(StatLine, text, CODEC_PROSE)},
    {0},
};
static const Record STAT_LINE_RECORD = {"stat line", .fields = STAT_LINE_FIELDS, sizeof(StatLine)};

static const Field LORE_FIELDS[] = {
    {MEMBER(Lore, word, CODEC_LINE), .presence = FIELD_REQUIRED},
    {MEMBER(Lore, text, CODEC_PROSE), .presence = FIELD_REQUIRED},
    {0},
};
static const Record LORE_RECORD = {"lore", .fields = LORE_FIELDS, sizeof(Lore)};

static const Field HANDOUT_FIELDS[] = {
    {MEMBER(Handout, kind, CODEC_CHOICE), .presence = FIELD_REQUIRED, .choices = HANDOUT_KIND_NAMES},
    {MEMBER(Handout, found_in, CODEC_AREA), .presence = FIELD_REQUIRED},
    {MEMBER(Handout, about, CODEC_AREA)},
    {MEMBER(Handout, text, CODEC_PROSE)},
    {MEMBER(Handout, room_name, CODEC_LINE)},
    {0},
};
static const Record HANDOUT_RECORD = {"handout", .fields = HANDOUT_FIELDS, sizeof(Handout)};

enum { MOST_FACTIONS = 100, MOST_RELATIONS = MOST_FACTIONS * MOST_FACTIONS, MOST_HANDOUTS = 1000 };

static const char *const STOCKED[] = {"history",   "hooks",      "rumours",  "factions", "relations",
                                      "wandering", "stat_lines", "handouts", NULL};

static void add_checksum(json_t *overview)
{
    checksum_add(&OVERVIEW_RECORD, STOCKED, overview);
}

/* Also drops the relations and handouts that have lost what they were about. */
static bool finish_overview(G_GNUC_UNUSED Reading *reading, json_t *json, void *item)
{
    Overview *overview = item;
    overview->pinned |= checksum_shows_edit(&OVERVIEW_RECORD, STOCKED, json);
    for (guint i = overview->relations->len; i-- > 0;) {
        const Relation *relation = overview->relations->pdata[i];
        if (relation->from == NO_ID || relation->to == NO_ID)
            g_ptr_array_remove_index(overview->relations, i);
    }
    for (guint i = overview->handouts->len; i-- > 0;) {
        const Handout *handout = overview->handouts->pdata[i];
        if (handout->found_in == NO_ID || (handout->kind == HANDOUT_SKETCH && handout->about == NO_ID))
            g_ptr_array_remove_index(overview->handouts, i);
    }
    return true;
}

static const Field OVERVIEW_FIELDS[] = {
    {MEMBER(Overview, theme, CODEC_LINE)},
    {MEMBER(Overview, written, CODEC_TEXT)},
    {MEMBER(Overview, history, CODEC_PROSE)},
    {MEMBER(Overview, goal, CODEC_AREA)},
    {MEMBER(Overview, hooks, CODEC_PROSE_LIST)},
    {MEMBER(Overview, rumours, CODEC_POINTERS), .record = &RUMOUR_RECORD},
    {MEMBER(Overview, factions, CODEC_POINTERS), .record = &FACTION_RECORD, .most = MOST_FACTIONS},
    {MEMBER(Overview, relations, CODEC_POINTERS), .record = &RELATION_RECORD, .most = MOST_RELATIONS},
    {MEMBER(Overview, wandering, CODEC_PROSE_LIST)},
    {MEMBER(Overview, stat_lines, CODEC_POINTERS), .record = &STAT_LINE_RECORD},
    {MEMBER(Overview, handouts, CODEC_POINTERS), .record = &HANDOUT_RECORD, .most = MOST_HANDOUTS},
    {MEMBER(Overview, lore, CODEC_POINTERS), .record = &LORE_RECORD},
    {MEMBER(Overview, pinned, CODEC_FLAG)},
    {.name = "checksum", .codec = &CODEC_DERIVED},
    {0},
};
const Record OVERVIEW_RECORD = {"overview", .fields = OVERVIEW_FIELDS, sizeof(Overview),
                                .finish = finish_overview, .amend = add_checksum};
