/* Turning tables into the words of a key. Rows are dealt like cards, so that none comes up twice while
 * another that suits the place is left. docs/key.md lists the tags and the words. */
#pragma once

#include "stock/stocker.h"

/* Markdown to stand for "{name}". */
typedef struct {
    const char *name;
    const char *text;
} Word;

#define WORDS(...) ((const Word[]){__VA_ARGS__, {0}})

/* A request for a row. */
typedef struct {
    const char *table;        /* one with no "/" is looked for in the theme, and then in the general theme */
    const char *tag;          /* the row must have it */
    Traits traits;            /* beyond the site's own */
    const Creature *creature; /* for {creatures}, {habit} and the like */
    int32_t count;            /* for {n} and {is/are} */
    const Faction *faction;   /* in place of the site's */
    const Faction *rival;
    const Site *there;   /* for {there} and {room} */
    const Word *words;   /* ends with an empty one */
    const char *subject; /* the bullet's, when the row has no bold noun */
    bool plain;          /* a name, not Markdown */
    bool fresh_only;     /* give nothing rather than a row that has been used */
} Cue;

Voice *voice_new(void);
void voice_free(Voice *voice);

/* Notes text that is already in the key, so that its rows are dealt last. */
void voice_remember(Voice *voice, const char *text);

/* The same, for the rows that start "Label: ". */
void voice_remember_label(Voice *voice, const char *label);

/* Whether the key lacks this phrase so far. From now on it has it. */
bool voice_claim(Voice *voice, const char *phrase);

/* Claims each sentence of the text, and says whether all are new to the key and its subject is new to the
 * entry. A vast key cannot help repeating its sentences, so there they are not counted. */
bool voice_is_new(const Site *site, const char *text);

/* NULL, with the stocker's error set, when it cannot be read. */
const Table *voice_table(Stocker *stocker, const char *name);

/* NULL when no row suits. */
const TableRow *deal_row(Site *site, const Cue *cue, const Table *table);

/* These return NULL when no row suits or a table is faulty. The caller frees the text. */
char *say_row(Site *site, const Cue *cue, const Table *table, const TableRow *row);
char *say(Site *site, Cue cue);

/* Adds a detail from a row, and whatever its tags put on the map. What follows "&&" in the row goes to
 * `there`, or else to the neighbours. NULL when no row suits. */
Detail *tell(Site *site, DetailKind kind, Cue cue);

/* Adds a detail from "glance >> closer". */
Detail *site_add_detail(Site *site, DetailKind kind, const char *text, const char *subject);

/* Puts on the map what the row's tags ask for. False when there is no place for it. */
bool site_stage_row(Site *site, const TableRow *row);

/* Cuts "Label: rest" in two, and returns the rest. NULL, with the text left whole, when it has no label. */
char *split_label(char *text);

/* The "{word}" callback for a site and a cue. */
bool words_fill(Site *site, const Cue *cue, const char *word, GString *into);

/* The same, for the words that depend on the rules system: {dodge}, {damage} and so on. */
bool rules_fill(const Site *site, const char *word, GString *into);

/* Settles "a/an", and turns feet into metres where the squares are metric. */
void words_polish(GString *text, SquareScale scale);

/* "three", or "a" or "an" to suit the noun that follows. */
void words_append_count(GString *into, int32_t count, const char *noun);

/* "1,200" */
void words_append_number(GString *into, int64_t number);

/* Changes the first letter, looking past any asterisks. Returns the text, which may be NULL. */
char *words_capitalise(char *text);

/* A copy of the first words in bold type, or NULL. */
char *words_first_bold(const char *text);

/* Takes out the marks of bold type. Returns the text, which may be NULL. */
char *words_unbold(char *text);

/* NULL for a word that the dungeon's lore lacks. */
const char *lore_text(const Dungeon *dungeon, const char *word);

/* "an **altar**", "six **pews**" or "**rubble**". The caller frees it. */
char *prop_phrase(Site *site, PropKind kind, int32_t count);

/* The kind's place in the table of names, where those that catch the eye come first. */
int32_t prop_prominence(Stocker *stocker, PropKind kind);
