#include "cli/invocation.h"

#include "cli/messages.h"

#include <string.h>

/* `typed` is "--name" or "-n". */
static bool find_option(const Command *command, const char *typed, UcOption *option,
                        const OptionGroup **group)
{
    for (const OptionGroup *const *next = command->groups; *next; next++) {
        *group = *next;
        for (size_t i = 0; group_option(*group, i, option); i++)
            if (typed[1] == '-' ? g_str_equal(typed + 2, option->name) : typed[1] == option_letter(option))
                return true;
    }
    return false;
}

static gboolean take_option(const char *typed, const char *value, void *data, G_GNUC_UNUSED GError **error)
{
    Invocation *invocation = data;
    UcOption option = {0};
    Given given = {.value = g_strdup(value)};
    find_option(invocation->command, typed, &option, &given.group);
    given.name = option.name;
    g_array_append_val(invocation->given, given);
    return TRUE;
}

static GOptionGroup *parser_for(Invocation *invocation)
{
    GOptionGroup *parser = g_option_group_new(NULL, NULL, NULL, invocation, NULL);
    UcOption option;
    for (const OptionGroup *const *group = invocation->command->groups; *group; group++) {
        for (size_t i = 0; group_option(*group, i, &option); i++) {
            /* As a file name, a value comes through as the bytes that were typed, whatever the locale. */
            const GOptionEntry entries[2] = {{
                .long_name = option.name,
                .short_name = option_letter(&option),
                .flags = option.value ? G_OPTION_FLAG_FILENAME : G_OPTION_FLAG_NO_ARG,
                .arg = G_OPTION_ARG_CALLBACK,
                .arg_data = G_GNUC_EXTENSION(void *) take_option,
            }};
            g_option_group_add_entries(parser, entries);
        }
    }
    return parser;
}

static bool refuse_option(const Command *command, const char *typed, GError **error)
{
    g_autofree char *name = g_strndup(typed, strcspn(typed, "="));
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    UcOption option;
    for (const OptionGroup *const *group = command->groups; *group; group++)
        for (size_t i = 0; group_option(*group, i, &option); i++)
            g_ptr_array_add(known, (char *)option.name);
    g_ptr_array_add(known, (char *)"help");
    g_ptr_array_add(known, NULL);

    const OptionGroup *group = NULL;
    for (const Command *const *other = COMMANDS; *other && name[1] == '-'; other++)
        if (*other != command && find_option(*other, name, &option, &group))
            return refuse(error, "%s is an option of `%s`, not of `%s`", name, (*other)->name, command->name);
    return refuse(error, "unknown option '%s'; did you mean '--%s'?", name,
                  uc_nearest_name(name + strspn(name, "-"), (const char *const *)known->pdata));
}

static bool take_operand(Invocation *invocation, char **rest, GError **error)
{
    const Command *command = invocation->command;
    bool options_ended = false;
    for (; *rest; rest++) {
        if (!options_ended && g_str_equal(*rest, "--"))
            options_ended = true;
        else if (!options_ended && (g_str_equal(*rest, "--help") || g_str_equal(*rest, "-h")))
            invocation->wants_help = true;
        else if (!options_ended && (*rest)[0] == '-' && (*rest)[1])
            return refuse_option(command, *rest, error);
        else if (invocation->operand || !command->operand)
            return refuse(error, "`%s` did not expect '%s'; put quotes round a value that has spaces",
                          command->name, *rest);
        else
            invocation->operand = g_strdup(*rest);
    }
    if (!invocation->operand && command->operand && command->operand[0] != '[' && !invocation->wants_help)
        return refuse(error, "`%s` needs %s; see `undercroft %s --help`", command->name, command->operand,
                      command->name);
    return true;
}

static void clear_given(void *given)
{
    g_free(((Given *)given)->value);
}

bool invocation_parse(Invocation *invocation, const Command *command, char **arguments, GError **error)
{
    *invocation = (Invocation){.command = command,
                               .start = g_get_monotonic_time(),
                               .given = g_array_new(FALSE, FALSE, sizeof(Given))};
    g_array_set_clear_func(invocation->given, clear_given);

    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_ignore_unknown_options(context, TRUE);
    g_option_context_set_main_group(context, parser_for(invocation));
    g_auto(GStrv) rest = g_strdupv(arguments);
    return g_option_context_parse_strv(context, &rest, error) && take_operand(invocation, rest + 1, error);
}

void invocation_clear(Invocation *invocation)
{
    g_free(invocation->operand);
    g_clear_pointer(&invocation->given, g_array_unref);
}

static const Given *last_given(const Invocation *invocation, const char *name)
{
    for (guint i = invocation->given->len; i > 0; i--)
        if (g_str_equal(g_array_index(invocation->given, Given, i - 1).name, name))
            return &g_array_index(invocation->given, Given, i - 1);
    return NULL;
}

bool invocation_has(const Invocation *invocation, const char *name)
{
    return last_given(invocation, name) != NULL;
}

const char *invocation_value(const Invocation *invocation, const char *name)
{
    const Given *given = last_given(invocation, name);
    return given ? given->value : NULL;
}

bool invocation_number(const Invocation *invocation, const char *name, int32_t least, int32_t most,
                       int32_t *number, GError **error)
{
    const char *text = invocation_value(invocation, name);
    gint64 value = *number;
    if (text && !g_ascii_string_to_signed(text, 10, least, most, &value, NULL))
        return refuse(error, "--%s: '%s' is not a whole number from %d to the limit of %d", name, text, least,
                      most);
    *number = (int32_t)value;
    return true;
}

bool invocation_apply(const Invocation *invocation, const OptionGroup *group, OptionSetter *set, void *object,
                      GError **error)
{
    for (guint i = 0; i < invocation->given->len; i++) {
        const Given *given = &g_array_index(invocation->given, Given, i);
        if (given->group == group && !set(object, given->name, given->value, error))
            return false;
    }
    return true;
}

static bool set_in_recipe(void *recipe, const char *name, const char *value, GError **error)
{
    return uc_recipe_set(recipe, name, value, error);
}

static bool set_in_printer(void *printer, const char *name, const char *value, GError **error)
{
    return uc_printer_set(printer, name, value, error);
}

bool invocation_recipe(const Invocation *invocation, const OptionGroup *group, UcRecipe *recipe,
                       GError **error)
{
    return invocation_apply(invocation, group, set_in_recipe, recipe, error);
}

UcPrinter *invocation_printer(const Invocation *invocation, GError **error)
{
    g_autoptr(UcPrinter) printer = uc_printer_new();
    return invocation_apply(invocation, &PRINT_GROUP, set_in_printer, printer, error)
               ? g_steal_pointer(&printer)
               : NULL;
}
