#include "layout/rooms/sizes.h"

enum { SIZES_A_CLASS = 8, CRAMPED_SQUARES = 36, SNUG_SQUARES = 50 };

/* Mostly odd, so that a door can stand on the axis. */
static const Size SIZES[][SIZES_A_CLASS] = {
    [SIZE_CLOSET] = {{3, 3}, {3, 3}, {3, 3}, {3, 3}, {3, 3}, {3, 3}, {3, 3}, {3, 3}},
    [SIZE_SMALL] = {{3, 4}, {3, 5}, {5, 3}, {3, 5}, {5, 4}, {5, 4}, {3, 4}, {5, 3}},
    [SIZE_MIDDLING] = {{5, 5}, {5, 5}, {5, 5}, {5, 6}, {5, 7}, {7, 5}, {3, 7}, {7, 4}},
    [SIZE_LARGE] = {{7, 7}, {7, 7}, {5, 7}, {5, 9}, {7, 6}, {7, 7}, {5, 9}, {3, 9}},
    [SIZE_GREAT_HALL] = {{7, 11}, {7, 9}, {9, 9}, {7, 11}, {9, 11}, {7, 13}, {9, 9}, {7, 11}},
};

static const int32_t FORM_ODDS[FORMS] = {
    [FORM_RECTANGLE] = 36,   [FORM_CIRCLE] = 24, [FORM_OCTAGON] = 12, [FORM_ELL] = 6,
    [FORM_MIRRORED_ELL] = 6, [FORM_TEE] = 8,     [FORM_CROSS] = 8,    [FORM_APSE] = 13,
    [FORM_TWO_APSES] = 5,    [FORM_BAY] = 4,     [FORM_ALCOVE] = 6,   [FORM_NICHES] = 9,
    [FORM_TREFOIL] = 7,      [FORM_DIAMOND] = 3, [FORM_STEPPED] = 5,  [FORM_QUATREFOIL] = 7,
    [FORM_PIERS] = 10,       [FORM_TURRETS] = 6, [FORM_SCALLOPS] = 7, [FORM_FAN] = 5,
    [FORM_FLUTED] = 5,
};

SizeClass size_class_roll(Random *random, int32_t squares_a_room)
{
    static const int32_t cramped[] = {42, 42, 15, 1};
    static const int32_t snug[] = {24, 42, 30, 4};
    static const int32_t roomy[] = {9, 27, 42, 22};
    const int32_t *odds = squares_a_room < CRAMPED_SQUARES ? cramped
                          : squares_a_room < SNUG_SQUARES  ? snug
                                                           : roomy;
    return (SizeClass)random_weighted(random, odds, G_N_ELEMENTS(roomy));
}

static int32_t form_odds(Form form, SizeClass size_class, Size size)
{
    const bool is_ell = form == FORM_ELL || form == FORM_MIRRORED_ELL;
    if (!form_suits(form, size) || (size_class == SIZE_GREAT_HALL && is_ell))
        return 0;
    const bool is_rare = (size_class == SIZE_CLOSET && form == FORM_CIRCLE)
                         || (size_class == SIZE_GREAT_HALL && form == FORM_RECTANGLE);
    return is_rare ? FORM_ODDS[form] / 4 : FORM_ODDS[form];
}

Pattern pattern_roll(Random *random, SizeClass size_class, int32_t longest)
{
    Size size = SIZES[size_class][random_below(random, SIZES_A_CLASS)];
    size = (Size){MIN(size.width, longest), MIN(size.height, longest)};
    int32_t odds[FORMS];
    for (Form form = 0; form < FORMS; form++)
        odds[form] = form_odds(form, size_class, size);
    return (Pattern){(Form)random_weighted(random, odds, FORMS), size};
}
