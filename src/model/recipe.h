/* All that decides which dungeon is rolled. */
#pragma once

#include "base/options.h"

typedef enum { SQUARE_5_FEET, SQUARE_10_FEET, SQUARE_METRIC, SQUARE_OF_LAYOUT } SquareScale;
typedef enum { SYSTEM_NEUTRAL, SYSTEM_OSR, SYSTEM_5E } System;

extern const char *const SQUARE_SCALE_NAMES[]; /* "5ft", "10ft", "1.5m" */
extern const char *const SYSTEM_NAMES[];

/* A number left to the generator. */
enum { RECIPE_AUTOMATIC = -1 };

/* Text is NULL, and a size 0 by 0, where the choice is left to the generator. */
typedef struct {
    char *seed;
    char *layout;
    int32_t rooms; /* on each level */
    Size grid;
    int32_t loops;
    int32_t levels;
    Size zones;
    int32_t ruin;
    bool by_the_book;
    bool open_edges;
    SquareScale square;
    char *theme;
    char *title;
    int32_t party_level;
    System system;
    int32_t factions;
    char *bestiary; /* A saved file records just the names of these two, and they are never opened. */
    char *tables;
    bool altered; /* the dungeon has been restocked or extended, so this no longer rolls it */
} Recipe;

extern const Option RECIPE_OPTIONS[];

Recipe recipe_default(void);
Recipe recipe_copy(const Recipe *recipe);
void recipe_clear(Recipe *recipe);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Recipe, recipe_clear)

/* The option's value as it would be typed ("true" for a flag), or NULL while it has its default. A path is
 * cut to its last name, since this is printed and passed on. */
char *recipe_get(const Recipe *recipe, const Option *option);

/* The command that rolls it again: "undercroft dungeon --seed 7 --rooms 30". NULL when it has no seed. */
char *recipe_command(const Recipe *recipe);
