#include "layout/halls/orders.h"

// clang-format off

/* A temple is all curves: apses, rotundas and radiating chapels about a colonnaded nave. */

static const Design PORCHES[] = {
    {3, FORM_RECTANGLE, .least = {5, 3}, .most = {7, 3}},
    {2, FORM_CIRCLE, .least = {5, 5}, .most = {5, 5}},
    {2, FORM_OCTAGON, .least = {5, 5}, .most = {7, 5}},
    {2, FORM_TWO_APSES, .least = {3, 7}, .most = {3, 9}, .crosswise = true},
    {0}};
static const Design NARTHEXES[] = {
    {5, FORM_TWO_APSES, .least = {3, 11}, .most = {5, 15}, .purpose = "antechamber", .crosswise = true},
    {2, FORM_FLUTED, .least = {7, 7}, .most = {9, 7}, .purpose = "antechamber"},
    {2, FORM_RECTANGLE, .least = {11, 3}, .most = {13, 5}, .purpose = "antechamber"},
    {2, FORM_QUATREFOIL, .least = {7, 7}, .most = {7, 7}, .purpose = "antechamber"},
    {0}};
static const Design NAVES[] = {
    {6, FORM_RECTANGLE, .least = {5, 9}, .most = {7, 13}, .purpose = "nave"},
    {3, FORM_SCALLOPS, .least = {9, 9}, .most = {9, 15}, .purpose = "nave"},
    {1, FORM_TWO_APSES, .least = {7, 13}, .most = {9, 15}, .purpose = "nave"},
    {0}};
static const Design CROSSINGS[] = {
    {5, FORM_CIRCLE, .least = {7, 7}, .most = {11, 11}, .purpose = "rotunda"},
    {2, FORM_OCTAGON, .least = {9, 9}, .most = {9, 9}, .purpose = "rotunda"},
    {3, FORM_QUATREFOIL, .least = {9, 9}, .most = {11, 11}, .purpose = "rotunda"},
    {0}};
static const Design CHOIRS[] = {
    {2, FORM_RECTANGLE, .least = {5, 3}, .most = {7, 5}, .purpose = "antechamber"},
    {2, FORM_SCALLOPS, .least = {5, 9}, .most = {7, 9}, .purpose = "gallery"},
    {1, FORM_CIRCLE, .least = {5, 5}, .most = {5, 5}, .purpose = "antechamber"},
    {0}};
static const Design SANCTUARIES[] = {
    {5, FORM_FAN, .least = {7, 7}, .most = {9, 9}},
    {3, FORM_APSE, .least = {7, 7}, .most = {7, 9}},
    {2, FORM_CIRCLE, .least = {7, 7}, .most = {9, 9}},
    {2, FORM_QUATREFOIL, .least = {9, 9}, .most = {9, 9}},
    {0}};
static const Design CHAPELS[] = {
    {6, FORM_FAN, .least = {3, 4}, .most = {3, 4}},
    {2, FORM_CIRCLE, .least = {3, 3}, .most = {5, 5}},
    {1, FORM_APSE, .least = {3, 5}, .most = {3, 5}},
    {0}};
static const Design TRANSEPTS[] = {
    {4, FORM_APSE, .least = {5, 7}, .most = {5, 9}},
    {3, FORM_FAN, .least = {5, 5}, .most = {7, 7}},
    {1, FORM_TREFOIL, .least = {7, 7}, .most = {7, 7}},
    {2, FORM_CIRCLE, .least = {5, 5}, .most = {7, 7}},
    {0}};
static const Design VESTRIES[] = {
    {7, FORM_RECTANGLE, .least = {3, 3}, .most = {5, 5}},
    {4, FORM_CIRCLE, .least = {5, 5}, .most = {5, 5}},
    {3, FORM_FAN, .least = {3, 4}, .most = {5, 6}},
    {2, FORM_APSE, .least = {5, 5}, .most = {5, 7}},
    {2, FORM_OCTAGON, .least = {5, 5}, .most = {5, 5}},
    {3, FORM_TWO_APSES, .least = {3, 7}, .most = {3, 9}, .crosswise = true},
    {1, FORM_QUATREFOIL, .least = {7, 7}, .most = {7, 7}},
    {0}};
static const Design CLOISTERS[] = {
    {1, FORM_CLOISTER, .least = {7, 7}, .most = {9, 9}, .purpose = "gallery"},
    {0}};

/* A tomb is cut from the rock: narrow, angular and full of niches, with steps down between its chambers. */

static const Design TOMB_PORCHES[] = {
    {3, FORM_RECTANGLE, .least = {3, 3}, .most = {5, 3}},
    {2, FORM_TEE, .least = {7, 5}, .most = {7, 5}},
    {2, FORM_DIAMOND, .least = {5, 5}, .most = {5, 5}},
    {0}};
static const Design TOMB_HALLS[] = {
    {3, FORM_PIERS, .least = {9, 7}, .most = {9, 11}, .purpose = "great-hall"},
    {3, FORM_STEPPED, .least = {7, 7}, .most = {9, 9}, .purpose = "crypt"},
    {2, FORM_CROSS, .least = {7, 7}, .most = {9, 9}, .purpose = "crypt"},
    {2, FORM_DIAMOND, .least = {9, 9}, .most = {9, 9}, .purpose = "crypt"},
    {0}};
static const Design GALLERIES[] = {
    {3, FORM_NICHES, .least = {5, 7}, .most = {5, 11}, .purpose = "gallery"},
    {0}};
static const Design CROSS_GALLERIES[] = {
    {3, FORM_NICHES, .least = {5, 11}, .most = {5, 11}, .purpose = "gallery", .crosswise = true},
    {2, FORM_NICHES, .least = {5, 15}, .most = {5, 15}, .purpose = "gallery", .crosswise = true},
    {2, FORM_DIAMOND, .least = {7, 7}, .most = {7, 7}, .purpose = "antechamber"},
    {0}};
static const Design WELLS[] = {
    {2, FORM_RECTANGLE, .least = {3, 3}, .most = {5, 3}, .purpose = "antechamber"},
    {2, FORM_DIAMOND, .least = {5, 5}, .most = {7, 7}, .purpose = "antechamber"},
    {1, FORM_TEE, .least = {7, 5}, .most = {7, 5}, .purpose = "antechamber"},
    {0}};
static const Design BURIALS[] = {
    {3, FORM_COFFIN, .least = {7, 9}, .most = {7, 9}},
    {3, FORM_STEPPED, .least = {7, 7}, .most = {9, 9}},
    {2, FORM_NICHES, .least = {7, 7}, .most = {9, 7}},
    {2, FORM_CROSS, .least = {7, 9}, .most = {9, 9}},
    {1, FORM_PIERS, .least = {9, 7}, .most = {9, 7}},
    {0}};
static const Design LOCULI[] = {
    {3, FORM_RECTANGLE, .least = {3, 3}, .most = {3, 3}, .purpose = "crypt"},
    {2, FORM_BAY, .least = {3, 4}, .most = {3, 4}, .purpose = "crypt"},
    {0}};
static const Design SLANTED_GALLERIES[] = {
    {3, FORM_NICHES, .least = {5, 7}, .most = {5, 7}, .purpose = "gallery"},
    {2, FORM_COFFIN, .least = {5, 7}, .most = {5, 7}, .purpose = "crypt"},
    {1, FORM_BAY, .least = {3, 4}, .most = {3, 6}, .purpose = "crypt"},
    {0}};
static const Design CRYPTS[] = {
    {5, FORM_RECTANGLE, .least = {3, 3}, .most = {5, 5}},
    {4, FORM_NICHES, .least = {5, 5}, .most = {5, 7}, .purpose = "crypt"},
    {2, FORM_COFFIN, .least = {5, 7}, .most = {5, 7}, .purpose = "crypt"},
    {3, FORM_NICHES, .least = {5, 7}, .most = {5, 7}, .purpose = "gallery", .crosswise = true},
    {2, FORM_DIAMOND, .least = {5, 5}, .most = {5, 5}},
    {2, FORM_ALCOVE, .least = {5, 4}, .most = {5, 4}},
    {2, FORM_BAY, .least = {3, 4}, .most = {5, 4}},
    {1, FORM_STEPPED, .least = {7, 7}, .most = {7, 7}},
    {0}};

/* A keep is a block of plain rooms that share their walls, with a tower on each corner. */

static const Design GATEHOUSES[] = {
    {1, FORM_RECTANGLE, .least = {3, 5}, .most = {5, 5}, .purpose = "gatehouse"},
    {0}};
static const Design GATE_TOWERS[] = {
    {3, FORM_FAN, .least = {5, 7}, .most = {5, 7}, .crosswise = true},
    {2, FORM_FAN, .least = {3, 6}, .most = {3, 6}, .crosswise = true},
    {2, FORM_BAY, .least = {5, 6}, .most = {5, 6}, .crosswise = true},
    {0}};
static const Design WARDS[] = {
    {5, FORM_RECTANGLE, .least = {9, 5}, .most = {15, 9}, .purpose = "great-hall"},
    {1, FORM_OCTAGON, .least = {11, 9}, .most = {13, 11}, .purpose = "great-hall"},
    {1, FORM_CLOISTER, .least = {9, 7}, .most = {13, 9}, .purpose = "gallery"},
    {0}};
static const Design GREAT_HALLS[] = {
    {5, FORM_RECTANGLE, .least = {7, 9}, .most = {9, 13}, .purpose = "great-hall"},
    {1, FORM_PIERS, .least = {9, 11}, .most = {11, 11}, .purpose = "great-hall"},
    {2, FORM_RECTANGLE, .least = {13, 7}, .most = {17, 7}, .purpose = "great-hall"},
    {0}};
static const Design SCREENS[] = {
    {1, FORM_RECTANGLE, .least = {5, 3}, .most = {11, 5}, .purpose = "antechamber"},
    {0}};
static const Design THRONE_ROOMS[] = {
    {3, FORM_TURRETS, .least = {9, 9}, .most = {11, 11}},
    {3, FORM_RECTANGLE, .least = {7, 7}, .most = {9, 7}},
    {2, FORM_BAY, .least = {7, 7}, .most = {9, 9}},
    {1, FORM_ALCOVE, .least = {7, 8}, .most = {9, 8}},
    {2, FORM_OCTAGON, .least = {9, 9}, .most = {11, 11}},
    {2, FORM_FAN, .least = {9, 8}, .most = {11, 8}},
    {0}};
static const Design QUARTERS[] = {
    {5, FORM_RECTANGLE, .least = {3, 3}, .most = {7, 5}},
    {1, FORM_FAN, .least = {5, 4}, .most = {5, 4}},
    {0}};
static const Design BASTIONS[] = {
    {2, FORM_FAN, .least = {5, 4}, .most = {7, 6}},
    {1, FORM_BAY, .least = {5, 4}, .most = {7, 6}},
    {0}};
static const Design TOWERS[] = {
    {4, FORM_CIRCLE, .least = {5, 5}, .most = {5, 5}},
    {2, FORM_OCTAGON, .least = {5, 5}, .most = {5, 5}},
    {1, FORM_CIRCLE, .least = {7, 7}, .most = {7, 7}},
    {2, FORM_RECTANGLE, .least = {4, 4}, .most = {4, 4}},
    {1, FORM_DIAMOND, .least = {5, 5}, .most = {7, 7}},
    {0}};

/* A vault is a crystal: octagons with wings on their diagonals. */

static const Design FACETED_PORCHES[] = {
    {2, FORM_OCTAGON, .least = {5, 5}, .most = {7, 5}},
    {1, FORM_DIAMOND, .least = {5, 5}, .most = {5, 5}},
    {1, FORM_BAY, .least = {5, 4}, .most = {7, 4}},
    {0}};
static const Design HUBS[] = {
    {4, FORM_OCTAGON, .least = {9, 9}, .most = {9, 9}, .purpose = "rotunda"},
    {2, FORM_OCTAGON, .least = {11, 11}, .most = {11, 11}, .purpose = "rotunda"},
    {3, FORM_CIRCLE, .least = {9, 9}, .most = {11, 11}, .purpose = "rotunda"},
    {1, FORM_DIAMOND, .least = {11, 11}, .most = {11, 11}, .purpose = "great-hall"},
    {0}};
static const Design LONG_HALLS[] = {
    {3, FORM_OCTAGON, .least = {7, 9}, .most = {7, 11}, .purpose = "great-hall"},
    {2, FORM_FLUTED, .least = {7, 7}, .most = {9, 11}, .purpose = "great-hall"},
    {2, FORM_DIAMOND, .least = {5, 9}, .most = {7, 11}, .purpose = "gallery"},
    {2, FORM_OCTAGON, .least = {11, 5}, .most = {13, 5}, .purpose = "gallery"},
    {0}};
static const Design STRONGROOMS[] = {
    {3, FORM_OCTAGON, .least = {7, 7}, .most = {7, 7}},
    {2, FORM_FLUTED, .least = {7, 7}, .most = {9, 9}},
    {2, FORM_DIAMOND, .least = {9, 9}, .most = {9, 9}},
    {1, FORM_TURRETS, .least = {9, 9}, .most = {9, 9}},
    {0}};
static const Design CELLS[] = {
    {3, FORM_RECTANGLE, .least = {3, 3}, .most = {3, 3}, .purpose = "cell"},
    {2, FORM_BAY, .least = {3, 4}, .most = {3, 4}, .purpose = "cell"},
    {1, FORM_FAN, .least = {3, 4}, .most = {3, 4}, .purpose = "cell"},
    {0}};
static const Design SPOKES[] = {
    {2, FORM_RECTANGLE, .least = {3, 5}, .most = {3, 7}, .purpose = "gallery"},
    {1, FORM_BAY, .least = {5, 5}, .most = {5, 7}},
    {1, FORM_OCTAGON, .least = {5, 7}, .most = {5, 7}},
    {0}};
static const Design CABINETS[] = {
    {5, FORM_RECTANGLE, .least = {3, 3}, .most = {5, 5}},
    {4, FORM_OCTAGON, .least = {5, 5}, .most = {7, 5}},
    {2, FORM_DIAMOND, .least = {5, 5}, .most = {7, 7}},
    {3, FORM_BAY, .least = {3, 4}, .most = {5, 6}},
    {1, FORM_FLUTED, .least = {7, 7}, .most = {7, 7}},
    {0}};

static const Order ORDERS[] = {
    {
        .themes = {"temple"},
        .stages = {
            {42, PORCHES, {{1, SUITE_WING, CHAPELS}, {3, SUITE_NONE, NULL}}},
            {22, NARTHEXES, {{2, SUITE_WING, VESTRIES}, {1, SUITE_WING, CLOISTERS}, {2, SUITE_NONE, NULL}}},
            {10, NAVES, {{6, SUITE_AISLE, TRANSEPTS}, {1, SUITE_COMB, CHAPELS}}},
            {30, CROSSINGS,
             {{4, SUITE_WING, TRANSEPTS}, {2, SUITE_CHEVET, CHAPELS},
              {2, SUITE_SPLAY, TRANSEPTS}, {3, SUITE_RING, CHAPELS}}},
            {66, NAVES, {{2, SUITE_AISLE, TRANSEPTS}, {1, SUITE_WING, TRANSEPTS}}},
            {48, CHOIRS, {{3, SUITE_WING, VESTRIES}, {1, SUITE_NONE, NULL}}},
            {0, SANCTUARIES, {{5, SUITE_CHEVET, CHAPELS}, {2, SUITE_WING, VESTRIES}, {2, SUITE_NONE, NULL}}},
        },
        .wings = VESTRIES, .axis_gaps = {0, 6, 3}, .wing_gaps = {0, 8, 1, 2},
        .grand_percent = 80, .squares_a_room = 76,
    },
    {
        .themes = {"tomb", "death-trap"},
        .stages = {
            {20, TOMB_PORCHES, {{1, SUITE_WING, CRYPTS}, {2, SUITE_NONE, NULL}}},
            {44, CROSS_GALLERIES,
             {{3, SUITE_WING, CRYPTS}, {1, SUITE_SPLAY, SLANTED_GALLERIES},
              {1, SUITE_NONE, NULL}}},
            {12, TOMB_HALLS,
             {{4, SUITE_GALLERY, LOCULI}, {2, SUITE_LONG_WING, CRYPTS},
              {2, SUITE_SPLAY, SLANTED_GALLERIES}}},
            {34, GALLERIES, {{3, SUITE_COMB, LOCULI}, {2, SUITE_WING, CRYPTS}, {1, SUITE_NONE, NULL}}},
            {56, CROSS_GALLERIES, {{3, SUITE_WING, CRYPTS}, {1, SUITE_SPLAY, SLANTED_GALLERIES}}},
            {44, WELLS,
             {{2, SUITE_WING, GALLERIES}, {2, SUITE_SPLAY, SLANTED_GALLERIES},
              {1, SUITE_GALLERY, LOCULI}}},
            {0, BURIALS, {{2, SUITE_WING, LOCULI}, {1, SUITE_NONE, NULL}}},
        },
        .wings = CRYPTS, .axis_gaps = {0, 2, 3, 4, 1}, .wing_gaps = {0, 5, 2, 3, 1},
        .grand_percent = 0, .squares_a_room = 74,
    },
    {
        .themes = {"stronghold", "lair", "mine"},
        .stages = {
            {10, GATEHOUSES, {{4, SUITE_WING, GATE_TOWERS}, {1, SUITE_RANGE, NULL}, {1, SUITE_NONE, NULL}}},
            {30, WARDS, {{3, SUITE_RANGE, NULL}, {1, SUITE_WING, BASTIONS}}},
            {54, SCREENS, {{1, SUITE_RANGE, NULL}}},
            {20, GREAT_HALLS,
             {{6, SUITE_RANGE, NULL}, {1, SUITE_AISLE, QUARTERS},
              {1, SUITE_WING, BASTIONS}}},
            {42, SCREENS, {{1, SUITE_RANGE, NULL}}},
            {0, THRONE_ROOMS, {{2, SUITE_RANGE, NULL}, {1, SUITE_NONE, NULL}}},
        },
        .wings = QUARTERS, .towers = TOWERS, .axis_gaps = {2, 5}, .wing_gaps = {5, 2},
        .grand_percent = 60, .squares_a_room = 66,
    },
    {
        .themes = {"treasure-vault", "planar-gate"},
        .stages = {
            {20, FACETED_PORCHES, {{1, SUITE_WING, CABINETS}, {2, SUITE_NONE, NULL}}},
            {38, LONG_HALLS, {{3, SUITE_WING, CABINETS}, {1, SUITE_LONG_WING, CABINETS}}},
            {10, HUBS, {{5, SUITE_RING, CELLS}, {3, SUITE_SPLAY, SPOKES}, {1, SUITE_CHEVET, SPOKES}}},
            {44, LONG_HALLS, {{3, SUITE_WING, CABINETS}, {1, SUITE_COMB, CELLS}}},
            {62, HUBS, {{1, SUITE_RING, CELLS}, {2, SUITE_SPLAY, SPOKES}}},
            {36, WELLS, {{3, SUITE_WING, CABINETS}, {1, SUITE_SPLAY, SPOKES}}},
            {0, STRONGROOMS, {{2, SUITE_CHEVET, CELLS}, {2, SUITE_WING, CABINETS}, {1, SUITE_NONE, NULL}}},
        },
        .wings = CABINETS, .axis_gaps = {0, 5, 2, 2}, .wing_gaps = {0, 6, 1, 2},
        .grand_percent = 45, .squares_a_room = 74,
    },
};

// clang-format on

const Order *order_for(const Site *site)
{
    const char *theme = site->dungeon->overview.theme;
    for (const Order *order = ORDERS; theme && order < ORDERS + G_N_ELEMENTS(ORDERS); order++)
        if (g_strv_contains(order->themes, theme))
            return order;
    /* The same builders made every level. */
    Random random = random_stream(site->recipe->seed, "order", 0, 0);
    return &ORDERS[random_below(&random, G_N_ELEMENTS(ORDERS))];
}
