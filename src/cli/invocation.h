/* A command as it was typed. */
#pragma once

#include "cli/command.h"

typedef struct {
    const OptionGroup *group;
    const char *name;
    char *value; /* NULL for a flag */
} Given;

struct Invocation {
    const Command *command;
    char *operand; /* NULL when there is none */
    GArray *given; /* Given, in the order typed */
    bool wants_help;
    gint64 start; /* by g_get_monotonic_time */
};

/* `arguments` are those from the command's name on, ending in NULL. */
bool invocation_parse(Invocation *invocation, const Command *command, char **arguments, GError **error);
void invocation_clear(Invocation *invocation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, invocation_clear)

bool invocation_has(const Invocation *invocation, const char *name);

/* The last value given, or NULL. */
const char *invocation_value(const Invocation *invocation, const char *name);

/* Leaves `number` as it is when the option was not given. */
bool invocation_number(const Invocation *invocation, const char *name, int32_t least, int32_t most,
                       int32_t *number, GError **error);

/* Passes each option of the group to `set`, in the order typed. */
typedef bool OptionSetter(void *object, const char *name, const char *value, GError **error);
bool invocation_apply(const Invocation *invocation, const OptionGroup *group, OptionSetter *set, void *object,
                      GError **error);

/* Sets the options of `group` in the recipe. */
bool invocation_recipe(const Invocation *invocation, const OptionGroup *group, UcRecipe *recipe,
                       GError **error);
UcPrinter *invocation_printer(const Invocation *invocation, GError **error);
