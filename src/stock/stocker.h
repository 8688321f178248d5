/* What the steps of stocking share: the work in hand, and what is known of each level and area. */
#pragma once

#include "stock/stock.h"

typedef struct Stocker Stocker;
typedef struct Storey Storey;
typedef struct Site Site;
typedef struct Voice Voice;

/* What a row of a table may ask of the place where it is used, by the tags in TRAIT_TAGS. */
typedef enum {
    TRAIT_SMALL,
    TRAIT_ROOMY, /* not small */
    TRAIT_LARGE,
    TRAIT_MODEST, /* not large */
    TRAIT_ROUND,
    TRAIT_LONG,
    TRAIT_BUILT,
    TRAIT_CAVE,
    TRAIT_ROOM,
    TRAIT_PASSAGE,
    TRAIT_ENTRANCE,
    TRAIT_NEAR,
    TRAIT_DEEP,
    TRAIT_DEAD_END,
    TRAIT_THROUGH,
    TRAIT_GOAL,
    TRAIT_DRY,
    TRAIT_WET,
    TRAIT_VACANT,
    TRAIT_HELD, /* a faction's ground */
    TRAIT_WILD,
    TRAIT_MINDLESS,
    TRAIT_ANIMAL,
    TRAIT_CUNNING,
    TRAIT_LOWLY,
    TRAIT_MIGHTY, /* too grand for slops and dice */
    TRAIT_ONE,
    TRAIT_MANY,
    TRAIT_KEY, /* what is being hidden is only a key */
    /* These are asked for by using a word or a tag that has no meaning without them. */
    TRAIT_UNFURNISHED,
    TRAIT_NAMES_FACTION,
    TRAIT_NAMES_RIVAL,
    TRAIT_NAMES_GOAL,
    TRAIT_NAMES_CREATURE,
    TRAIT_NEVER,
} Trait;

typedef uint64_t Traits;

static inline Traits trait_bit(Trait trait)
{
    return (Traits)1 << trait;
}

typedef enum { ROLE_NONE, ROLE_SEAT, ROLE_POST, ROLE_GOAL, ROLE_SLEEPER } Role;
typedef enum { SEVERITY_SETBACK, SEVERITY_DANGEROUS, SEVERITY_DEADLY } Severity;
typedef enum { TIE_PET, TIE_SLAVE, TIE_PREY, TIE_PARASITE, TIE_PREDATOR } Tie;

/* How far the entry has dealt with a kind of prop. */
typedef enum { MENTION_NONE, MENTION_BULLET, MENTION_DESCRIBED } Mention;

/* One kind of creature in a level's population. */
typedef struct {
    const Creature *creature;
    int32_t occurrences;
    int32_t heads;          /* occurrences times the number appearing */
    const Faction *faction; /* the one that it is, or that it is tied to */
    bool is_faction;
    Tie tie;
} Group;

typedef struct {
    Site *site;
    bool overt; /* reached with no secret */
} Neighbour;

struct Site {
    Stocker *stocker;
    Storey *storey;
    Area *area;
    Random random;
    bool open;       /* being stocked */
    bool mended;     /* not being stocked, but it referred to a room that is */
    bool anchored;   /* the user's own text elsewhere speaks of what is in it */
    bool stays_dry;  /* its scene speaks of dust or the like */
    bool signposted; /* a neighbour gives away what is in it */
    bool named;      /* by the user, so that the name stays */
    bool secret;     /* no way to it from the start is overt */
    int32_t depth;
    int32_t squares;
    Traits traits; /* those that the map decides */
    Role role;
    const Faction *faction; /* the one whose ground it is, or else the nearest */
    const Creature *creature;
    uint64_t former;    /* a hash of who was here before it was reopened */
    const Group *group; /* of a pet or a stray */
    Severity severity;
    int32_t promised; /* keys and clues that are yet to be written into it */
    char *scene;      /* what its purpose has to show, if the entry has room for it */
    uint8_t mentions[PROP_KINDS];
    GArray *neighbours; /* Neighbour; see site_neighbours */

    /* Scratch for walks and sorts. */
    uint32_t looked, walked;
    int32_t steps, words;
};

/* A level. */
struct Storey {
    Level *level;
    bool fresh; /* its factions and doors are yet to be decided */
    bool open;  /* some area of it is being stocked */
    int32_t danger;
    GPtrArray *rooms;    /* Site, by number */
    GPtrArray *factions; /* Faction */
    GArray *groups;      /* Group, densest first */
    GPtrArray *strays;   /* Group: those met so far */
};

struct Stocker {
    Dungeon *dungeon;
    const Sources *sources;
    const char *seed;
    Site *sites;        /* by Area.index */
    GPtrArray *storeys; /* Storey */
    Site whole;         /* stands for the whole dungeon, and has no area */
    Voice *voice;
    GHashTable *creatures; /* by name */
    GPtrArray *stand_ins;  /* Creature, for a saved faction that the bestiary lacks */
    uint32_t walks;
    GError *error; /* the first; once it is set, tables give nothing */
};

Stocker *stocker_new(Dungeon *dungeon, const Sources *sources, const char *seed);
void stocker_free(Stocker *stocker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stocker, stocker_free)

/* NULL for an id that is not in use. */
Site *stocker_site(const Stocker *stocker, Id area);

/* NULL for a creature that neither the bestiary nor a faction knows. */
const Creature *stocker_creature(const Stocker *stocker, const char *name);

Random storey_random(const Stocker *stocker, const Storey *storey, const char *stage);

static inline Site *site_of(const Stocker *stocker, const Area *area)
{
    return &stocker->sites[area->index];
}

static inline bool site_is(const Site *site, Trait trait)
{
    return site->traits & trait_bit(trait);
}

static inline bool contents_are_alive(Contents contents)
{
    return contents == CONTENTS_MONSTER || contents == CONTENTS_PET || contents == CONTENTS_STRAY;
}

/* A third of a level's rooms have creatures, and this many of those are left for strays and pets. */
static inline guint storey_least_strays(const Storey *storey)
{
    return storey->rooms->len < 7 ? 0 : 1 + storey->rooms->len / 16;
}

/* Finds each area's depth and traits. */
void survey_sites(Stocker *stocker);

/* The rooms that one comes to first on leaving, nearest first. Neighbour. */
const GArray *site_neighbours(Site *site);

/* The nearest rooms, up to about `most`, each with its `steps` set. The caller frees the array. */
GPtrArray *site_vicinity(Site *site, guint most);

/* The site itself if it is a room or has none near, and else the nearest room. */
Site *site_nearest_room(Site *site);

/* The first detail of a kind, or NULL. */
Detail *site_detail(const Site *site, DetailKind kind);

int32_t site_count_props(const Site *site, PropKind kind);
bool site_has_terrain(const Site *site, TerrainKind kind);

/* An imported note so full that the room needs nothing more in it. */
bool site_is_told(const Site *site);

/* Whether an imported note has put a key in the room already. */
bool site_has_noted_key(const Site *site);

/* Whether every way in is locked, barred or secret. */
bool site_is_shut_in(const Site *site);

/* In any letter case. `text` may be NULL. */
bool holds_word(const char *text, const char *word);

int32_t count_words(const char *text);
