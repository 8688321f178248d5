/* What stands or lies on a floor. Features are in the model so that the key can name what the map draws. */
#pragma once

#include "base/options.h"
#include "model/shape.h"

typedef enum {
    PROP_COLUMN,
    PROP_ALTAR,
    PROP_STATUE,
    PROP_THRONE,
    PROP_DAIS,
    PROP_SARCOPHAGUS,
    PROP_COFFIN,
    PROP_URN,
    PROP_FOUNTAIN,
    PROP_WELL,
    PROP_POOL,
    PROP_BASIN,
    PROP_PIT,
    PROP_TABLE,
    PROP_ROUND_TABLE,
    PROP_DESK,
    PROP_CHAIR,
    PROP_BENCH,
    PROP_PEW,
    PROP_BED,
    PROP_BEDROLL,
    PROP_SHELVES,
    PROP_WARDROBE,
    PROP_CHEST,
    PROP_CRATES,
    PROP_BARRELS,
    PROP_SACKS,
    PROP_FORGE,
    PROP_ANVIL,
    PROP_HEARTH,
    PROP_CAMPFIRE,
    PROP_BRAZIER,
    PROP_CANDELABRUM,
    PROP_CAULDRON,
    PROP_CAGE,
    PROP_RACK,
    PROP_WEAPON_RACK,
    PROP_CHAINS,
    PROP_CURTAIN,
    PROP_RUG,
    PROP_LECTERN,
    PROP_BELL,
    PROP_MIRROR,
    PROP_LEVER,
    PROP_GEARS,
    PROP_CART,
    PROP_RAILS,
    PROP_TIMBERS,
    PROP_OBELISK,
    PROP_GATE_RING,
    PROP_MAGIC_CIRCLE,
    PROP_GRATE,
    PROP_RUBBLE,
    PROP_BOULDER,
    PROP_BONES,
    PROP_NEST,
    PROP_FUNGI,
    PROP_STALAGMITES,
    PROP_CRYSTALS,
    PROP_WEBS,
    PROP_COINS,
    PROP_LEDGE,
    PROP_BOAT,
    PROP_BRIDGE,
    PROP_FORD,
    PROP_LADDER,
    PROP_TRAPDOOR,
    PROP_SHAFT,
    PROP_SPIRAL_STAIR,
    PROP_STAIRS,
    PROP_TRAP,
    PROP_KINDS
} PropKind;

extern const char *const PROP_NAMES[]; /* "spiral-stair" */

/* Its width across and its depth from back to front. */
Size prop_usual_size(PropKind kind);

/* Unturned, a prop has its back to the north and faces south. Stairs descend toward their front. */
typedef struct {
    PropKind kind;
    Point centre;
    Size size;
    int32_t degrees; /* clockwise */
    bool hidden;     /* left off the players' map */
    bool built_in;   /* part of the architecture or of an imported map, so that restocking keeps it */
} Prop;

/* A prop of the usual size. */
Prop prop_facing(PropKind kind, Point centre, Compass front);
Rect prop_bounds(const Prop *prop);

typedef enum { TERRAIN_WATER, TERRAIN_CHASM } TerrainKind;

extern const char *const TERRAIN_NAMES[];

/* Drawn clipped to the floor of the area that holds it, so the shape may run on into the rock. Each area
 * that a stream crosses holds its own stretch. */
typedef struct {
    TerrainKind kind;
    Shape shape;
    bool built_in;
} Terrain;
