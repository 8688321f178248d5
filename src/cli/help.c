#include "cli/help.h"

#include <string.h>

enum { HELP_COLUMN = 28, LINE_WIDTH = 100 };

static const char ABOUT[] = "rolls tabletop dungeons and worlds, and prints their maps and keys";
static const char EXIT_STATUSES[] =
    "0 when done, 1 when check finds a fault, 2 for bad usage, input or output.";

static void add_wrapped(GString *help, const char *term, const char *text)
{
    g_string_append_printf(help, "  %-*s", HELP_COLUMN - 3, term);
    if (strlen(term) > HELP_COLUMN - 3)
        g_string_append_printf(help, "\n%*s", HELP_COLUMN - 1, "");
    size_t column = HELP_COLUMN - 1;
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++) {
        if (column + strlen(*word) >= LINE_WIDTH) {
            g_string_append_printf(help, "\n%*s", HELP_COLUMN - 1, "");
            column = HELP_COLUMN - 1;
        }
        g_string_append_printf(help, " %s", *word);
        column += 1 + strlen(*word);
    }
    g_string_append_c(help, '\n');
}

static char *option_term(const UcOption *option)
{
    GString *term = g_string_new(NULL);
    if (option_letter(option))
        g_string_append_printf(term, "-%c, ", option_letter(option));
    g_string_append_printf(term, "--%s%s%s", option->name, option->value ? " " : "",
                           option->value ? option->value : "");
    return g_string_free(term, FALSE);
}

static char *command_usage(const Command *command)
{
    return g_strdup_printf("undercroft %s%s%s%s", command->name, command->operand ? " " : "",
                           command->operand ? command->operand : "", command->groups[0] ? " [options]" : "");
}

char *help_for_program(void)
{
    GString *help = g_string_new("Examples:\n  undercroft dungeon\n  undercroft dungeon --seed 7\n\n");
    g_string_append_printf(help, "Undercroft %s.\n\nUsage: undercroft COMMAND [options]\n\n", ABOUT);
    for (const Command *const *command = COMMANDS; *command; command++)
        g_string_append_printf(help, "  %-9s %s\n", (*command)->name, (*command)->summary);
    g_string_append_printf(help,
                           "\n`undercroft COMMAND --help` gives a command's options, and `undercroft "
                           "--version` the version.\nThe exit status is %s\n",
                           EXIT_STATUSES);
    return g_string_free(help, FALSE);
}

char *help_for_command(const Command *command)
{
    GString *help = g_string_new("Examples:\n");
    g_auto(GStrv) examples = g_strsplit(command->examples, "\n", -1);
    for (char **example = examples; *example && **example; example++)
        g_string_append_printf(help, "  %s\n", *example);
    g_autofree char *usage = command_usage(command);
    g_string_append_printf(help, "\nUsage: %s\n%s.\n", usage, command->summary);
    UcOption option;
    for (const OptionGroup *const *group = command->groups; *group; group++) {
        g_string_append_printf(help, "\n%s:\n", (*group)->title);
        for (size_t i = 0; group_option(*group, i, &option); i++) {
            g_autofree char *term = option_term(&option);
            add_wrapped(help, term, option.help);
        }
    }
    return g_string_free(help, FALSE);
}

static void add_roff(GString *page, const char *request, const char *text)
{
    g_autoptr(GString) escaped = g_string_new(text);
    g_string_replace(escaped, "\\", "\\e", 0);
    g_string_replace(escaped, "-", "\\-", 0);
    g_string_append_printf(page, "%s\\&%s\n", request, escaped->str);
}

static void add_roff_group(GString *page, const OptionGroup *group)
{
    UcOption option;
    for (size_t i = 0; group_option(group, i, &option); i++) {
        g_autofree char *term = option_term(&option);
        add_roff(page, ".TP\n.B ", term);
        add_roff(page, "", option.help);
    }
}

static bool is_shared(const OptionGroup *group)
{
    return group == &PRINT_GROUP || group == &FILES_GROUP;
}

char *help_man_page(void)
{
    GString *page = g_string_new(NULL);
    g_string_append_printf(page, ".TH UNDERCROFT 1 \"\" \"Undercroft %s\"\n.SH NAME\nundercroft \\- %s\n",
                           uc_version(), ABOUT);
    g_string_append(page, ".SH SYNOPSIS\n.B undercroft\nCOMMAND [options]\n.SH COMMANDS\n");
    for (const Command *const *command = COMMANDS; *command; command++) {
        g_autofree char *usage = command_usage(*command);
        add_roff(page, ".SS ", usage);
        add_roff(page, "", (*command)->summary);
        add_roff(page, ".PP\n.EX\n", (*command)->examples);
        g_string_truncate(page, page->len - 1);
        g_string_append(page, ".EE\n");
        for (const OptionGroup *const *group = (*command)->groups; *group; group++)
            if (!is_shared(*group))
                add_roff_group(page, *group);
    }
    g_string_append(page, ".SH OUTPUT OPTIONS\nFor the commands that print.\n");
    add_roff_group(page, &FILES_GROUP);
    add_roff_group(page, &PRINT_GROUP);
    add_roff(page, ".SH EXIT STATUS\n", EXIT_STATUSES);
    return g_string_free(page, FALSE);
}
