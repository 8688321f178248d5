/* Lists of creatures: the built-in one, or a user's spreadsheet. */
#pragma once

#include "base/dice.h"

typedef enum { ALIGNMENT_LAWFUL, ALIGNMENT_NEUTRAL, ALIGNMENT_CHAOTIC } Alignment;

/* Cunning creatures talk, own things and can lead a faction. */
typedef enum { MIND_NONE, MIND_ANIMAL, MIND_CUNNING } Mind;

/* Strength is in eighths, so that a challenge of 1/8 is a whole number. */
enum { EIGHTHS = 8 };

/* Text members are NULL, lists empty and numbers 0 where a user's list does not say. Names are as they
 * would stand inside a sentence: "giant ant", never "Ant, Giant". */
typedef struct {
    char *name, *plural;       /* never NULL */
    int32_t rank;              /* the party level that it suits, 1 to 20; always known */
    int32_t hit_dice_eighths;  /* always known, from whatever strength the list gives */
    int32_t challenge_eighths; /* likewise */
    char *hit_dice;            /* as written: "3+1*" */
    int32_t experience;
    int32_t hit_points;
    char *armour;   /* as written; the built-in list has ascending armour class */
    char *movement; /* feet a round: "30", "10, fly 60" */
    char *attack;   /* "bite 1d6" */
    char *special;  /* one short clause */
    int32_t morale; /* 2 to 12 */
    Dice appearing; /* met in one room; at least 1 */
    Alignment alignment;
    Mind mind;
    /* Each of these is one block, from cell_split. */
    GStrv tags;   /* themes that it suits, and its sort: "undead", "vermin", "aquatic", "cave" ... */
    GStrv habits; /* what it is found doing; each fits one or many: "sorting teeth by size" */
    GStrv wants;  /* each follows "wants" or "want": "a door that shuts" */
    GStrv signs;  /* traces that it leaves, as noun phrases: "three-toed prints in tallow" */
} Creature;

typedef struct {
    GPtrArray *creatures; /* Creature, in the file's order */
    GPtrArray *skipped;   /* char *: a line for each row left out, with the reason */
} Bestiary;

/* A NULL path gives the built-in list. */
Bestiary *bestiary_read(const char *path, GError **error);
/* As bestiary_read, for text already in hand. `path` is for messages. */
Bestiary *bestiary_parse(const char *text, const char *path, GError **error);
void bestiary_free(Bestiary *bestiary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bestiary, bestiary_free)

bool creature_has_tag(const Creature *creature, const char *tag);
