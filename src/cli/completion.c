#include "cli/completion.h"

#include "cli/command.h"

#include <string.h>

/* Words such as "layouts|styles" are choices, and capitals stand for something else. */
static char *choices_in(const char *placeholder)
{
    const bool lists_choices = placeholder && strchr(placeholder, '|') && !strpbrk(placeholder, G_CSET_A_2_Z);
    return g_strdelimit(g_strdup(lists_choices ? placeholder : ""), "|", ' ');
}

/* The values that the option can take, parted by spaces; empty when they are open. */
static char *values_of(const UcOption *option)
{
    if (option->choices)
        return g_strjoinv(" ", (char **)option->choices);
    if (g_str_equal(option->name, "format"))
        return g_strjoinv(" ", (char **)uc_format_endings());
    g_autofree char *plural = g_strconcat(option->name, "s", NULL);
    g_auto(GStrv) lines = uc_list(plural, NULL, NULL);
    if (!lines)
        return choices_in(option->value);
    for (char **line = lines; *line; line++)
        (*line)[strcspn(*line, "\t")] = '\0';
    return g_strjoinv(" ", lines);
}

static bool takes_file(const char *placeholder)
{
    return placeholder
           && (strstr(placeholder, "FILE") || strstr(placeholder, "DIR") || strstr(placeholder, "SOURCE")
               || strstr(placeholder, "TABLE"));
}

/* All the command's UcOptions. */
static GArray *options_of(const Command *command)
{
    GArray *options = g_array_new(TRUE, FALSE, sizeof(UcOption));
    UcOption option;
    for (const OptionGroup *const *group = command->groups; *group; group++)
        for (size_t i = 0; group_option(*group, i, &option); i++)
            g_array_append_val(options, option);
    return options;
}

static void add_bash_command(GString *script, const Command *command)
{
    g_autoptr(GArray) options = options_of(command);
    g_autofree char *operands = choices_in(command->operand);
    g_autoptr(GString) names = g_string_new("--help");
    g_string_append_printf(script, "    %s)\n        case $previous in\n", command->name);
    for (const UcOption *option = &g_array_index(options, UcOption, 0); option->name; option++) {
        g_autofree char *values = values_of(option);
        g_string_append_printf(names, " --%s", option->name);
        if (*values)
            g_string_append_printf(script, "        --%s) words='%s' ;;\n", option->name, values);
    }
    g_string_append_printf(script,
                           "        *) [[ $word == -* ]] && words='%s' || words='%s' ;;\n        esac ;;\n",
                           names->str, operands);
}

char *completion_for_bash(void)
{
    GString *script = g_string_new(
        "_undercroft() {\n"
        "    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=\n"
        "    case ${COMP_WORDS[1]} in\n");
    g_autoptr(GString) names = g_string_new("--help --version");
    for (const Command *const *command = COMMANDS; *command; command++) {
        add_bash_command(script, *command);
        g_string_append_printf(names, " %s", (*command)->name);
    }
    g_string_append_printf(script, "    esac\n    ((COMP_CWORD == 1)) && words='%s'\n", names->str);
    g_string_append(script, "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n}\ncomplete -o default "
                            "-F _undercroft undercroft\n");
    return g_string_free(script, FALSE);
}

static void add_quoted(GString *script, const char *before, char *taken)
{
    g_autofree char *quoted = g_shell_quote(taken);
    g_string_append_printf(script, "%s%s", before, quoted);
    g_free(taken);
}

static char *zsh_action(const char *placeholder, const char *values)
{
    if (!placeholder)
        return g_strdup("");
    if (takes_file(placeholder))
        return g_strdup_printf(":value:{compadd -- %s; _files}", values);
    return g_strdup_printf(":value:(%s)", values);
}

static void add_zsh_command(GString *script, const Command *command)
{
    g_autoptr(GArray) options = options_of(command);
    g_string_append_printf(script, "%s) _arguments '--help[Show examples and options]'", command->name);
    for (const UcOption *option = &g_array_index(options, UcOption, 0); option->name; option++) {
        g_autofree char *values = values_of(option);
        g_autofree char *action = zsh_action(option->value, values);
        g_autofree char *help = g_strdelimit(g_strdup(option->help), "[]", ' ');
        const char *repeats = option->repeats ? "*" : "";
        add_quoted(script, " \\\n    ", g_strdup_printf("%s--%s[%s]%s", repeats, option->name, help, action));
        if (option_letter(option))
            add_quoted(script, " \\\n    ",
                       g_strdup_printf("%s-%c[%s]%s", repeats, option_letter(option), help, action));
    }
    g_autofree char *operands = choices_in(command->operand);
    if (command->operand)
        add_quoted(script, " \\\n    ", zsh_action(command->operand, operands));
    g_string_append(script, " ;;\n");
}

char *completion_for_zsh(void)
{
    GString *script = g_string_new("#compdef undercroft\nif ((CURRENT == 2)); then\n    local -a commands=(");
    for (const Command *const *command = COMMANDS; *command; command++)
        add_quoted(script, "\n        ", g_strdup_printf("%s:%s", (*command)->name, (*command)->summary));
    g_string_append(
        script,
        ")\n    _describe command commands\n    return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n");
    for (const Command *const *command = COMMANDS; *command; command++)
        add_zsh_command(script, *command);
    return g_string_free(g_string_append(script, "esac\n"), FALSE);
}

static void add_fish_command(GString *script, const Command *command)
{
    g_string_append_printf(script, "complete -c undercroft -n __fish_use_subcommand -f -a %s", command->name);
    add_quoted(script, " -d ", g_strdup(command->summary));
    g_autofree char *start =
        g_strdup_printf("\ncomplete -c undercroft -n '__fish_seen_subcommand_from %s'", command->name);
    g_autofree char *operands = choices_in(command->operand);
    if (!takes_file(command->operand))
        g_string_append_printf(script, "%s -f -a '%s'", start, operands);
    g_autoptr(GArray) options = options_of(command);
    for (const UcOption *option = &g_array_index(options, UcOption, 0); option->name; option++) {
        g_string_append_printf(script, "%s -l %s", start, option->name);
        if (option_letter(option))
            g_string_append_printf(script, " -s %c", option_letter(option));
        if (option->value)
            add_quoted(script, takes_file(option->value) ? " -r -F -a " : " -x -a ", values_of(option));
        add_quoted(script, " -d ", g_strdup(option->help));
    }
    g_string_append_c(script, '\n');
}

char *completion_for_fish(void)
{
    GString *script = g_string_new(NULL);
    for (const Command *const *command = COMMANDS; *command; command++)
        add_fish_command(script, *command);
    return g_string_free(script, FALSE);
}
