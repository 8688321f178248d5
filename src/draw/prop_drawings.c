/* Every prop's drawing, in the notation of prop_sketch.h. */
#include "draw/prop_sketch.h"

/* Motifs, for use after a @ or a *. */
#define FLAME "P0 -50 14 -20 32 -34 30 -6 50 4 26 18 28 42 4 30 -18 48 -22 20 -48 12 -28 -8 -36 -34 -12 -24;"
#define CRATE "R-50 -50 50 50;"
#define BRACE "R-32 -32 32 32L-32 -32 32 32L-32 32 32 -32;"
#define STAVES "O0 0 36L-13 -33 -13 33L13 -33 13 33;"
#define SACK "S-9 -30 -46 -8 -40 46 40 46 46 -8 9 -30P-9 -30 -20 -50 20 -50 9 -30;"
#define BONE "P-36 -5 36 -5 45 -14 53 -8 48 0 53 8 45 14 36 5 -36 5 -45 14 -53 8 -48 0 -53 -8 -45 -14;"
#define SKULL "C-44 -46 44 -46 46 16 22 24 26 50 -26 50 -22 24 -46 16w{O18 -2 12}P0 14 7 28 -7 28k;"
#define SPOTS "O-20 -14 11O18 -18 8O6 20 12;"
#define SHARD "P-12 0 -19 -78 0 -100 19 -78 12 0fP2 0 4 -74 0 -100 19 -78 12 0k;"
#define COG "[8L-15 -36 -9 -50 9 -50 15 -36]"

// clang-format off
static const Drawing DRAWINGS[PROP_KINDS] = {
    /* Stonework and worship */
    [PROP_COLUMN] = {"Column", FIT_SCALED, "O0 0 16w~O0 0 9t"},
    [PROP_ALTAR] = {"Altar", FIT_STRETCHED,
        "R-68 -28 68 26wP-24 -28 24 -28 24 30 -24 30gX0 0 20 6 4{O47 -1 6}k~{O47 -1 12}t"},
    [PROP_STATUE] = {"Statue", FIT_UPRIGHT, "O0 0 33wX0 0 28 11 5k"},
    [PROP_THRONE] = {"Throne", FIT_SCALED,
        "R-26 -18 26 32g{R24 -18 37 37}wP-39 -14 -39 -40 -20 -29 0 -42 20 -29 39 -40 39 -14k~X0 8 13 6 4f"},
    [PROP_DAIS] = {"Dais", FIT_STRETCHED,
        "P-122 -100 122 -100 150 -72 150 72 122 100 -122 100 -150 72 -150 -72"
        "P-115 -83 115 -83 133 -65 133 65 115 83 -115 83 -133 65 -133 -65f"},
    [PROP_SARCOPHAGUS] = {"Sarcophagus", FIT_SCALED,
        "R-38 -83 38 83wC-27 -42 27 -42 20 10 13 72 -13 72 -20 10O0 -55 13g~{L18 -22 -8 -6}L0 12 0 60t"},
    [PROP_COFFIN] = {"Coffin", FIT_SCALED,
        "P-15 -73 15 -73 29 -36 16 73 -16 73 -29 -36wL0 -50 0 14L-12 -32 12 -32t"},
    [PROP_URN] = {"Urn", FIT_SCALED, "{R14 -5 23 5}fO0 0 17wO0 0 8k"},
    [PROP_FOUNTAIN] = {"Fountain", FIT_SCALED, "O0 0 68wO0 0 54g[8L0 -25 0 -41]tO0 0 14w~O0 0 5k"},
    [PROP_WELL] = {"Well", FIT_SCALED,
        "O0 0 48w[10L0 -30 0 -48]tO0 0 30kR-55 -6 55 6f~L-8 -6 -8 6L0 -6 0 6L8 -6 8 6t"},
    [PROP_POOL] = {"Pool", FIT_STRETCHED,
        "P-76 -98 76 -98 98 -76 98 76 76 98 -76 98 -98 76 -98 -76w"
        "P-69 -82 69 -82 82 -69 82 69 69 82 -69 82 -82 69 -82 -69g"
        "[2@-22 -34 100 0S-30 0 -15 -12 0 0 15 12 30 0;]t"},
    [PROP_BASIN] = {"Basin", FIT_SCALED, "@0 0 100 22X0 0 29 29 4;wO0 0 18g~S-10 0 -5 -6 0 0 5 6 10 0t"},
    [PROP_LECTERN] = {"Lectern", FIT_SCALED,
        "P-26 -20 26 -20 21 21 -21 21w{P0 -8 16 -12 15 9 0 13}t~{L5 -2 11 -4L5 5 11 3}t"},
    [PROP_BELL] = {"Bell", FIT_UPRIGHT,
        "O0 29 8kS-33 24 -19 10 -24 -32 24 -32 19 10 33 24L-33 24 33 24wR-38 -38 38 -30k~L-19 12 19 12t"},
    [PROP_OBELISK] = {"Obelisk", FIT_SCALED, "R-33 -33 33 33wR-22 -22 22 22L-22 -22 0 0tP22 -22 22 22 -22 22k"},
    [PROP_GATE_RING] = {"Ring gate", FIT_SCALED,
        "C-100 -24 100 -24 100 24 -100 24gS-64 0 -42 -16 -21 0 0 16 21 0 42 -16 64 0t"
        "{P72 -22 88 -33 108 -26 108 26 88 33 72 22}w{X90 0 16 5 4}k"},
    [PROP_MAGIC_CIRCLE] = {"Magic circle", FIT_SCALED,
        "O0 0 107O0 0 88[7L0 -88 86 20]t~[7@0 0 100 26L-6 -93 0 -102 6 -93;L0 -93 0 -102]t"},

    /* Furniture */
    [PROP_TABLE] = {"Table", FIT_STRETCHED, "R-83 -38 83 38wL-83 -13 83 -13L-83 13 83 13t"},
    [PROP_ROUND_TABLE] = {"Round table", FIT_SCALED, "O0 0 48w{L16 -45 16 45}t"},
    [PROP_DESK] = {"Desk", FIT_SCALED,
        "R-58 -28 58 28w@-12 2 100 -10R-20 -15 20 15L0 -15 0 15;L36 -8 48 14tO35 -11 6k"},
    [PROP_CHAIR] = {"Chair", FIT_SCALED, "P-15 -15 15 -15 18 17 -18 17fR-18 -20 18 -9k"},
    [PROP_BENCH] = {"Bench", FIT_STRETCHED, "R-73 -14 73 14w~{L58 -14 58 14}t"},
    [PROP_PEW] = {"Pew", FIT_STRETCHED, "R-82 -16 82 15fP-85 19 -85 -20 85 -20 85 19 78 19 78 -10 -78 -10 -78 19k"},
    [PROP_BED] = {"Bed", FIT_SCALED,
        "R-33 -68 33 68wR-21 -57 21 -36fP-33 -24 33 -24 33 68 -33 68gP-33 -24 33 -24 33 -2 -33 -12f"},
    [PROP_BEDROLL] = {"Bedroll", FIT_SCALED,
        "P-23 -57 22 -58 24 0 22 57 -23 58 -24 4fP-24 -26 0 -26 24 -2 22 57 -23 58gP0 -26 24 -2 -2 0f"
        "L-13 -44 12 -45b~L-23 38 22 37L-23 46 22 45t"},
    [PROP_SHELVES] = {"Shelves", FIT_STRETCHED,
        "R-84 -18 84 18w<56L-19 -18 -19 8L-8 -18 -8 4L3 -18 3 8L11 -18 19 6L28 -18 28 18>t"},
    [PROP_WARDROBE] = {"Wardrobe", FIT_SCALED, "R-48 -23 48 21wL-48 9 48 9L0 -23 0 21t{O10 24 4}k"},
    [PROP_CHEST] = {"Chest", FIT_SCALED, "R-33 -21 33 19w{R15 -21 22 19}R-6 10 6 24k~L-33 -7 33 -7L-33 6 33 6t"},
    [PROP_CURTAIN] = {"Curtain", FIT_STRETCHED, "<34S-17 0 -9 -22 0 0S0 0 9 22 17 0>b"},
    [PROP_RUG] = {"Rug", FIT_STRETCHED,
        "R-100 -73 100 73gR-85 -58 85 58{(18L100 0 110 0)}f~[2{@72 45 100 0X0 0 9 4 4;}]k"},
    [PROP_MIRROR] = {"Mirror", FIT_SCALED, "R-34 -8 34 8wL-14 8 -4 -8L2 8 12 -8t{O34 0 8}k"},

    /* Stores */
    [PROP_CRATES] = {"Crates", FIT_SHUFFLED,
        "@-22 -22 48 0" CRATE "@27 -20 36 8" CRATE "@-14 27 35 -14" CRATE "w"
        "@-22 -22 48 0" BRACE "@27 -20 36 8" BRACE "@-14 27 35 -14" BRACE "t"},
    [PROP_BARRELS] = {"Barrels", FIT_SHUFFLED,
        "O-23 -23 22O24 -19 21O-5 22 23w*-23 -23 42" STAVES "*24 -19 40" STAVES "*-5 22 44" STAVES "t"},
    [PROP_SACKS] = {"Sacks", FIT_SHUFFLED, "@-20 -18 48 -35" SACK "@21 -14 44 30" SACK "w@-2 19 48 -110" SACK "w"},
    [PROP_COINS] = {"Coins", FIT_SHUFFLED,
        "O-14 -4 10O10 -12 10O8 16 10O-24 26 7O0 -1 10fX-24 -24 12 3 4k~O28 -26 6O29 24 6O-12 12 9f"},

    /* Fire */
    [PROP_FORGE] = {"Forge", FIT_SCALED,
        "P-68 -48 40 -48 40 30 22 48 -50 48 -68 30P40 -4 58 -30 69 -4 58 22wR-52 -32 24 30k*-14 -1 56" FLAME "f"},
    [PROP_ANVIL] = {"Anvil", FIT_SCALED, "R-22 -17 8 17fP-32 -11 10 -11 34 0 10 11 -32 11k"},
    [PROP_HEARTH] = {"Hearth", FIT_SCALED,
        "R-50 -20 50 28gP-68 -28 68 -28 68 28 46 28 36 -14 -36 -14 -46 28 -68 28w*0 7 40" FLAME "k"
        "~{L68 0 41 6L44 -28 36 -14}L0 -28 0 -14t"},
    [PROP_CAMPFIRE] = {"Campfire", FIT_SHUFFLED, "[8B0 -31 10]f*0 0 40" FLAME "k"},
    [PROP_BRAZIER] = {"Brazier", FIT_SCALED, "[3L0 20 0 28]O0 0 22w*0 0 34" FLAME "k"},
    [PROP_CANDELABRUM] = {"Candelabrum", FIT_SCALED, "L-16 0 16 0L0 -16 0 16b[4O0 -16 6]f~O0 0 5k"},
    [PROP_CAULDRON] = {"Cauldron", FIT_SCALED, "{O28 0 7}tO0 0 29kO0 0 20g~O-6 -5 5O8 3 4O-3 10 3f"},

    /* Prisons and arms */
    [PROP_CAGE] = {"Cage", FIT_STRETCHED, "R-46 -46 46 46w<19L0 -46 0 46>t[2{R39 39 50 50}]k"},
    [PROP_RACK] = {"Rack", FIT_SCALED,
        "R-26 -78 26 78w[2{L12 -58 12 -32O12 -26 6}]L-26 -9 26 -9L-26 9 26 9t[2R-35 -68 35 -56]k"},
    [PROP_WEAPON_RACK] = {"Weapon rack", FIT_STRETCHED, "R-74 -13 74 -3f<30L0 -17 0 6>t<30P0 -1 6 6 0 20 -6 6>k"},
    [PROP_CHAINS] = {"Chains", FIT_SCALED, "{O12 -11 5O19 -3 5}t{O29 8 9}bR-9 -18 9 -10k"},

    /* Works and mines */
    [PROP_LEVER] = {"Lever", FIT_SCALED, "R-18 -18 18 -2wL0 -10 10 12bO10 12 8k"},
    [PROP_GEARS] = {"Gears", FIT_SHUFFLED,
        "@-18 -18 80 0O0 0 38" COG ";@32 32 54 22O0 0 38" COG ";w@-18 -18 80 0[4L0 0 0 -38];tO-18 -18 9O32 32 7k"},
    [PROP_CART] = {"Cart", FIT_SCALED,
        "[2{R29 16 40 46}]kR-30 -56 30 56wR-21 -46 21 46gB-5 -24 13B6 2 13B-4 27 12f"},
    [PROP_RAILS] = {"Rails", FIT_STRETCHED, "(34R-34 -5 34 5)f{L20 -150 20 150}b"},
    [PROP_TIMBERS] = {"Timbers", FIT_STRETCHED, "R-46 -6 46 6f{R30 -10 50 10}k"},
    [PROP_GRATE] = {"Grate", FIT_SCALED, "R-33 -33 33 33w[2L-16 -33 -16 33L-33 -16 33 -16]L0 -33 0 33L-33 0 33 0t"},
    [PROP_BOAT] = {"Boat", FIT_SCALED,
        "S0 94 42 50 40 -50 26 -92 26 -92 -26 -92 -26 -92 -40 -50 -42 50 0 94w"
        "R-37 -22 37 -6R-34 30 34 44L-31 -72 31 -72tL-14 -56 10 66b"},

    /* Caves and ruin */
    [PROP_RUBBLE] = {"Rubble", FIT_SHUFFLED,
        "B-16 -14 25B25 8 18B-10 29 14wB22 -30 12B-46 16 9B50 -14 7B24 44 9B-44 -44 7B-36 48 5B2 -52 6f"
        "~B52 34 4B-56 -14 4B46 -48 4B2 54 3k"},
    [PROP_BOULDER] = {"Boulder", FIT_SHUFFLED, "B0 0 42 8w*0 0 100L-18 14 2 20 20 4L2 20 4 28;t"},
    [PROP_BONES] = {"Bones", FIT_SHUFFLED, "*10 18 54" BONE "f*22 -6 46" BONE "f*-20 -18 46" SKULL},
    [PROP_NEST] = {"Nest", FIT_SHUFFLED,
        "B0 0 44f[11L-30 -44 26 -36L-8 -57 28 -44]t"
        "[3*0 -15 100C-6 -10 6 -10 9 10 -9 10;]g"},
    [PROP_FUNGI] = {"Fungi", FIT_SHUFFLED,
        "C-46 -40 -14 -54 16 -34 14 2 -16 14 -48 -4O28 20 21O-18 34 14g*-16 -19 64" SPOTS "O31 16 7O32 -26 9f~O20 28 4O-18 34 4O-44 22 6O8 48 5f"},
    [PROP_STALAGMITES] = {"Stalagmites", FIT_SHUFFLED,
        "B-18 -16 31 11B29 20 21 9B-18 36 13 7wB-21 -19 18 8B27 18 10 6B32 -30 8tB-23 -21 7 5B-19 35 4 4k"},
    [PROP_CRYSTALS] = {"Crystals", FIT_SHUFFLED,
        "@-4 34 52 -40" SHARD "@6 34 58 38" SHARD "@0 38 82 -3" SHARD "~X-30 -32 10 2 4X32 -30 7 2 4k"},
    [PROP_WEBS] = {"Webs", FIT_SHUFFLED,
        "[7L0 0 0 -55S0 -46 15 -31 36 -29L0 -24 19 -15]t~[7L0 -11 9 -7]t"},
    [PROP_LEDGE] = {"Ledge", FIT_STRETCHED,
        "<60L-30 -18 -12 -22 10 -15 30 -18>b<60L-22 -20 -23 20L-7 -21 -7 2L8 -15 9 16L23 -17 23 0>t"},

    /* Ways up, down and over */
    [PROP_BRIDGE] = {"Bridge", FIT_STRETCHED,
        "R-42 -146 42 146f(22L-42 0 42 0)t{L42 -146 42 146}b[2{R35 136 50 150}]k"},
    [PROP_FORD] = {"Stepping stones", FIT_STRETCHED, "(80B-13 -20 20B14 20 19)w"},
    [PROP_LADDER] = {"Ladder", FIT_STRETCHED, "R-19 -36 19 36f(18L-19 0 19 0){L19 -44 19 44}b"},
    [PROP_TRAPDOOR] = {"Trapdoor", FIT_SCALED,
        "R-35 -35 35 35w{L12 -35 12 35}O0 18 7t{R19 -38 28 -12}k"},
    [PROP_SHAFT] = {"Shaft", FIT_SCALED, "O0 0 43w[14L0 -43 0 -33]tO0 0 26k"},
    [PROP_PIT] = {"Pit", FIT_STRETCHED, "R-46 -46 46 46w[2{L46 46 26 26}]tR-27 -27 27 27k"},
    [PROP_SPIRAL_STAIR] = {"Spiral stair", FIT_SCALED,
        "O0 0 87wL0 0 0 -87L0 0 43 -75L0 0 75 -43L0 0 83 0L0 0 67 39L0 0 35 61L0 0 0 64L0 0 -28 49L0 0 -42 24"
        "L0 0 -40 0bO0 0 14k"},
    [PROP_STAIRS] = {"Stairs", FIT_SCALED, NULL},
    [PROP_TRAP] = {"Trap", FIT_UPRIGHT, "P0 -32 35 30 -35 30wP-5 -11 5 -11 3 11 -3 11O0 19 4k"},
};
// clang-format on

const Drawing *prop_drawing(PropKind kind)
{
    return &DRAWINGS[kind];
}
