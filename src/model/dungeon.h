/* The dungeon: levels of areas, joined by portals and links. Lengths are in hundredths of a square. */
#pragma once

#include "base/each.h"
#include "model/feature.h"
#include "model/key.h"
#include "model/recipe.h"

typedef enum { AREA_ROOM, AREA_PASSAGE } AreaKind;

typedef enum { PORTAL_OPENING, PORTAL_ARCH, PORTAL_DOOR, PORTAL_DOUBLE_DOOR, PORTAL_PORTCULLIS } PortalKind;

typedef enum {
    LINK_STAIRS,
    LINK_SPIRAL_STAIR,
    LINK_LADDER,
    LINK_SHAFT,
    LINK_CHIMNEY,
    LINK_TRAPDOOR
} LinkKind;

extern const char *const AREA_KIND_NAMES[];
extern const char *const PORTAL_KIND_NAMES[];
extern const char *const LINK_KIND_NAMES[];

typedef struct Level Level;

typedef struct {
    Id id;
    AreaKind kind;
    int32_t number; /* a room's, counted through the whole dungeon; 0 for a passage */
    char *name;
    char *mark;      /* a passage with an entry is marked by a letter; else NULL */
    bool natural;    /* a cave, not masonry */
    bool broken;     /* masonry that a cave or a collapse has broken into */
    GArray *shapes;  /* Shape. The floor is the union of the bodies and necks, less the rock. */
    GArray *props;   /* Prop, drawn in order */
    GArray *terrain; /* Terrain */
    Entry entry;

    /* Kept by the dungeon. */
    uint32_t index; /* in Dungeon.areas, for arrays that hold something about each area */
    Level *level;
    GPtrArray *portals; /* Portal */
    GPtrArray *links;   /* Link */
} Area;

/* A way between two areas. The line between its ends lies on the outline of both, and is cut from their
 * walls. */
typedef struct {
    Id id;
    Id areas[2]; /* the second is NO_ID for an entrance or a false door */
    Point ends[2];
    PortalKind kind;
    /* An opening with no straight threshold, as in caves: the two floors overlap or touch, and become one
     * with no wall between them. Its ends then only say roughly where the mouth is. */
    bool merged;
    bool secret, locked, stuck, trapped;
    bool barred;    /* the bar is on the side of areas[0] */
    bool one_way;   /* passable only from areas[0] */
    bool is_false;  /* a door with solid wall behind it */
    char *material; /* "iron", or NULL */
    Id key_area;    /* where a lock's key lies; NO_ID for a lock that must be picked or forced */
    Id clue_area;   /* where a secret door is given away */
} Portal;

/* A way between levels. It has the same place on both. */
typedef struct {
    Id id;
    LinkKind kind;
    Id areas[2]; /* the upper end, then the lower; NO_ID at an end that is not mapped */
    Rect place;
    Compass down;   /* the way that one faces when descending */
    int32_t levels; /* how many it spans; 0 for one that comes to a dead end */
    bool secret;
} Link;

typedef struct {
    char *name; /* "A" */
    Rect bounds;
} Zone;

struct Level {
    int32_t number;          /* from 1, downward */
    Size grid;               /* the squares that were available; 0 by 0 when unknown */
    int32_t rooms_requested; /* 0 when unknown */
    GPtrArray *areas;        /* Area */
    GPtrArray *portals;      /* Portal */
    GArray *zones;           /* Zone; empty unless it was built in zones */
};

typedef struct {
    char *title;
    Recipe recipe;
    SquareScale square;
    Id entrance;       /* the portal that is the main entrance; NO_ID when a map has none */
    GPtrArray *levels; /* Level */
    GPtrArray *links;  /* Link */
    Overview overview;
    GPtrArray *log; /* char *: Markdown lines that show the rolls and the working; NULL when not kept */
    char *foreign;  /* members of a saved file that Undercroft does not know, as JSON; or NULL */

    /* Kept by the dungeon. */
    GPtrArray *areas; /* every Area, in the order added */
    GHashTable *areas_by_id, *portals_by_id;
    Id last_area, last_portal, last_link;
} Dungeon;

Dungeon *dungeon_new(void);
void dungeon_free(Dungeon *dungeon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dungeon, dungeon_free)

Level *dungeon_add_level(Dungeon *dungeon);

/* An id of NO_ID takes the next free one; any other must be unused. The areas that a portal or link names
 * must exist. The dungeon owns what these return, and a portal's material. */
Area *dungeon_add_area(Dungeon *dungeon, Level *level, Id id, AreaKind kind);
Portal *dungeon_add_portal(Dungeon *dungeon, Portal portal);
Link *dungeon_add_link(Dungeon *dungeon, Link link);

/* NULL for an id that is not in use. */
Area *dungeon_area(const Dungeon *dungeon, Id id);
Portal *dungeon_portal(const Dungeon *dungeon, Id id);

/* Where a party starts: inside the main entrance, at the foot of stairs from above the map, or else in the
 * lowest-numbered room. NULL with no areas. */
Area *dungeon_start(const Dungeon *dungeon);

/* The rooms by their numbers. The caller frees the array. */
GPtrArray *dungeon_rooms(const Dungeon *dungeon);

/* Adds a line to the log, if one is kept. */
void dungeon_log(Dungeon *dungeon, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline Id portal_other_side(const Portal *portal, Id area)
{
    return portal->areas[portal->areas[0] == area];
}

static inline Id link_other_end(const Link *link, Id area)
{
    return link->areas[link->areas[0] == area];
}

static inline Point portal_centre(const Portal *portal)
{
    return point_midway(portal->ends[0], portal->ends[1]);
}

static inline bool portal_is_entrance(const Portal *portal)
{
    return portal->areas[1] == NO_ID && !portal->is_false;
}
