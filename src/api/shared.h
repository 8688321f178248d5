/* The insides of the public types, for the files of the API alone. */
#pragma once

#include "output/press.h"
#include "plan/audit.h"
#include "stock/stock.h"
#include "undercroft/dungeon.h"

#include <pthread.h>

struct UcRecipe {
    Recipe recipe;
    GHashTable *given; /* from the name of each option that has been set to its value, or NULL */
    bool keeps_log;
    pthread_mutex_t reading; /* guards what follows, which is read on first use */
    Tables *tables;
    Bestiary *bestiary;
};

struct UcDungeon {
    Dungeon *dungeon;
    char *seed;
    bool is_saved_file;
    GPtrArray *warnings;
    GPtrArray *plans; /* with the audit, made on first use and dropped by any change */
    Audit audit;
};

/* For the uc_*_option calls. */
bool api_describe_option(const Option *table, size_t index, UcOption *option);

/* Empties the array of lines into the result. */
GStrv api_take_lines(GPtrArray *lines);

Tables *api_tables(UcRecipe *recipe, GError **error);

/* Adds to `warnings` what there is to say of the user's files, when it is the first to read them. */
bool api_sources(UcRecipe *recipe, Sources *sources, GPtrArray *warnings, GError **error);

/* What the printer holds, ready to print with. */
bool api_press(UcPrinter *printer, Press *press, GError **error);

const GPtrArray *api_plans(UcDungeon *dungeon);

/* To be called before any change. */
void api_drop_plans(UcDungeon *dungeon);
