#include "model/feature.h"

const char *const TERRAIN_NAMES[] = {"water", "chasm", NULL};

const char *const PROP_NAMES[PROP_KINDS + 1] = {
    [PROP_COLUMN] = "column",
    [PROP_ALTAR] = "altar",
    [PROP_STATUE] = "statue",
    [PROP_THRONE] = "throne",
    [PROP_DAIS] = "dais",
    [PROP_SARCOPHAGUS] = "sarcophagus",
    [PROP_COFFIN] = "coffin",
    [PROP_URN] = "urn",
    [PROP_FOUNTAIN] = "fountain",
    [PROP_WELL] = "well",
    [PROP_POOL] = "pool",
    [PROP_BASIN] = "basin",
    [PROP_PIT] = "pit",
    [PROP_TABLE] = "table",
    [PROP_ROUND_TABLE] = "round-table",
    [PROP_DESK] = "desk",
    [PROP_CHAIR] = "chair",
    [PROP_BENCH] = "bench",
    [PROP_PEW] = "pew",
    [PROP_BED] = "bed",
    [PROP_BEDROLL] = "bedroll",
    [PROP_SHELVES] = "shelves",
    [PROP_WARDROBE] = "wardrobe",
    [PROP_CHEST] = "chest",
    [PROP_CRATES] = "crates",
    [PROP_BARRELS] = "barrels",
    [PROP_SACKS] = "sacks",
    [PROP_FORGE] = "forge",
    [PROP_ANVIL] = "anvil",
    [PROP_HEARTH] = "hearth",
    [PROP_CAMPFIRE] = "campfire",
    [PROP_BRAZIER] = "brazier",
    [PROP_CANDELABRUM] = "candelabrum",
    [PROP_CAULDRON] = "cauldron",
    [PROP_CAGE] = "cage",
    [PROP_RACK] = "rack",
    [PROP_WEAPON_RACK] = "weapon-rack",
    [PROP_CHAINS] = "chains",
    [PROP_CURTAIN] = "curtain",
    [PROP_RUG] = "rug",
    [PROP_LECTERN] = "lectern",
    [PROP_BELL] = "bell",
    [PROP_MIRROR] = "mirror",
    [PROP_LEVER] = "lever",
    [PROP_GEARS] = "gears",
    [PROP_CART] = "cart",
    [PROP_RAILS] = "rails",
    [PROP_TIMBERS] = "timbers",
    [PROP_OBELISK] = "obelisk",
    [PROP_GATE_RING] = "gate-ring",
    [PROP_MAGIC_CIRCLE] = "magic-circle",
    [PROP_GRATE] = "grate",
    [PROP_RUBBLE] = "rubble",
    [PROP_BOULDER] = "boulder",
    [PROP_BONES] = "bones",
    [PROP_NEST] = "nest",
    [PROP_FUNGI] = "fungi",
    [PROP_STALAGMITES] = "stalagmites",
    [PROP_CRYSTALS] = "crystals",
    [PROP_WEBS] = "webs",
    [PROP_COINS] = "coins",
    [PROP_LEDGE] = "ledge",
    [PROP_BOAT] = "boat",
    [PROP_BRIDGE] = "bridge",
    [PROP_FORD] = "ford",
    [PROP_LADDER] = "ladder",
    [PROP_TRAPDOOR] = "trapdoor",
    [PROP_SHAFT] = "shaft",
    [PROP_SPIRAL_STAIR] = "spiral-stair",
    [PROP_STAIRS] = "stairs",
    [PROP_TRAP] = "trap",
};

static const Size USUAL_SIZES[PROP_KINDS] = {
    [PROP_COLUMN] = {33, 33},        [PROP_ALTAR] = {140, 60},     [PROP_STATUE] = {70, 70},
    [PROP_THRONE] = {80, 80},        [PROP_DAIS] = {300, 200},     [PROP_SARCOPHAGUS] = {80, 170},
    [PROP_COFFIN] = {60, 150},       [PROP_URN] = {45, 45},        [PROP_FOUNTAIN] = {140, 140},
    [PROP_WELL] = {110, 110},        [PROP_POOL] = {200, 200},     [PROP_BASIN] = {60, 60},
    [PROP_PIT] = {100, 100},         [PROP_TABLE] = {170, 80},     [PROP_ROUND_TABLE] = {100, 100},
    [PROP_DESK] = {120, 60},         [PROP_CHAIR] = {40, 40},      [PROP_BENCH] = {150, 35},
    [PROP_PEW] = {170, 40},          [PROP_BED] = {70, 140},       [PROP_BEDROLL] = {50, 120},
    [PROP_SHELVES] = {170, 40},      [PROP_WARDROBE] = {100, 50},  [PROP_CHEST] = {70, 45},
    [PROP_CRATES] = {95, 95},        [PROP_BARRELS] = {95, 95},    [PROP_SACKS] = {85, 85},
    [PROP_FORGE] = {140, 100},       [PROP_ANVIL] = {65, 35},      [PROP_HEARTH] = {140, 60},
    [PROP_CAMPFIRE] = {80, 80},      [PROP_BRAZIER] = {55, 55},    [PROP_CANDELABRUM] = {45, 45},
    [PROP_CAULDRON] = {70, 70},      [PROP_CAGE] = {100, 100},     [PROP_RACK] = {70, 160},
    [PROP_WEAPON_RACK] = {150, 35},  [PROP_CHAINS] = {80, 35},     [PROP_CURTAIN] = {200, 25},
    [PROP_RUG] = {220, 150},         [PROP_LECTERN] = {55, 45},    [PROP_BELL] = {80, 80},
    [PROP_MIRROR] = {80, 20},        [PROP_LEVER] = {40, 40},      [PROP_GEARS] = {120, 120},
    [PROP_CART] = {80, 120},         [PROP_RAILS] = {70, 300},     [PROP_TIMBERS] = {100, 20},
    [PROP_OBELISK] = {70, 70},       [PROP_GATE_RING] = {220, 70}, [PROP_MAGIC_CIRCLE] = {220, 220},
    [PROP_GRATE] = {70, 70},         [PROP_RUBBLE] = {130, 130},   [PROP_BOULDER] = {90, 90},
    [PROP_BONES] = {90, 90},         [PROP_NEST] = {120, 120},     [PROP_FUNGI] = {110, 110},
    [PROP_STALAGMITES] = {110, 110}, [PROP_CRYSTALS] = {90, 90},   [PROP_WEBS] = {110, 110},
    [PROP_COINS] = {70, 70},         [PROP_LEDGE] = {300, 50},     [PROP_BOAT] = {80, 190},
    [PROP_BRIDGE] = {100, 300},      [PROP_FORD] = {100, 200},     [PROP_LADDER] = {50, 90},
    [PROP_TRAPDOOR] = {75, 75},      [PROP_SHAFT] = {90, 90},      [PROP_SPIRAL_STAIR] = {180, 180},
    [PROP_STAIRS] = {100, 200},      [PROP_TRAP] = {70, 70},
};

Size prop_usual_size(PropKind kind)
{
    return USUAL_SIZES[kind];
}

Prop prop_facing(PropKind kind, Point centre, Compass front)
{
    return (Prop){.kind = kind,
                  .centre = centre,
                  .size = USUAL_SIZES[kind],
                  .degrees = 45 * (int32_t)compass_opposite(front)};
}

Rect prop_bounds(const Prop *prop)
{
    const Point one = point_rotated((Point){prop->size.width, prop->size.height}, prop->degrees);
    const Point other = point_rotated((Point){prop->size.width, -prop->size.height}, prop->degrees);
    const int32_t width = MAX(ABS(one.x), ABS(other.x));
    const int32_t height = MAX(ABS(one.y), ABS(other.y));
    return (Rect){prop->centre.x - width / 2, prop->centre.y - height / 2, width, height};
}
