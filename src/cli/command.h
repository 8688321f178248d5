/* The one description of the command line. Parsing, --help, the man page and the completions all walk it. */
#pragma once

#include "undercroft/undercroft.h"

typedef enum { EXIT_DONE = 0, EXIT_FAULT_FOUND = 1, EXIT_BAD_INPUT = 2 } ExitStatus;

/* Options of the library, which it describes in turn; or else a table of our own, ending in {0}. */
typedef struct {
    const char *title;
    bool (*describe)(size_t index, UcOption *option);
    const UcOption *table;
} OptionGroup;

enum { MOST_GROUPS = 6 };

typedef struct Invocation Invocation;

typedef struct {
    const char *name;
    const char *operand; /* "SOURCE", "[SOURCE]" when it may be left out, or NULL */
    const char *summary;
    const char *examples; /* lines, each ending in a line break */
    const OptionGroup *groups[MOST_GROUPS + 1];
    /* Sets the error only when it returns EXIT_BAD_INPUT. */
    ExitStatus (*run)(const Invocation *invocation, GError **error);
} Command;

extern const Command *const COMMANDS[]; /* ends in NULL */
extern const Command DUNGEON_COMMAND, PRINT_COMMAND, STOCK_COMMAND, CHECK_COMMAND, WORLD_COMMAND,
    ROLL_COMMAND, LIST_COMMAND, DESCRIBE_COMMAND;

extern const OptionGroup RECIPE_GROUP; /* for uc_recipe_set */
extern const OptionGroup PRINT_GROUP;  /* for uc_printer_set */
extern const OptionGroup FILES_GROUP;  /* read by cli/deliver.h */

/* Returns false past the last. */
bool group_option(const OptionGroup *group, size_t index, UcOption *option);

/* The option's one-letter name, or 0. */
char option_letter(const UcOption *option);
