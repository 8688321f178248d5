#include "cli/help.h"
#include "cli/interrupt.h"
#include "cli/messages.h"

static const Command *command_named(const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Command *const *command = COMMANDS; *command; command++) {
        if (g_str_equal(name, (*command)->name))
            return *command;
        g_ptr_array_add(names, (char *)(*command)->name);
    }
    g_ptr_array_add(names, NULL);
    if (name[0] == '-')
        refuse(error,
               "a command comes before '%s', as in `undercroft dungeon --seed 7`; see `undercroft --help`",
               name);
    else
        refuse(error, "unknown command '%s'; did you mean '%s'?", name,
               uc_nearest_name(name, (const char *const *)names->pdata));
    return NULL;
}

static ExitStatus answer_with(char *taken, GError **error)
{
    g_autofree char *text = taken;
    return status_of(answer(text, error));
}

static ExitStatus run(char **arguments, GError **error)
{
    const char *first = arguments[0];
    if (!first)
        return status_of(refuse(error, "try `undercroft dungeon` to roll a dungeon, or `undercroft --help`"));
    if (g_str_equal(first, "--version"))
        return answer_with(g_strdup_printf("undercroft %s\n", uc_version()), error);
    const bool asks_help = g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, first);
    if (asks_help && !arguments[1])
        return answer_with(help_for_program(), error);

    const Command *command = command_named(arguments[asks_help], error);
    g_auto(Invocation) invocation = {.wants_help = asks_help};
    if (!command || (!asks_help && !invocation_parse(&invocation, command, arguments, error)))
        return EXIT_BAD_INPUT;
    return invocation.wants_help ? answer_with(help_for_command(command), error)
                                 : command->run(&invocation, error);
}

int main(int count, char **arguments)
{
    interrupt_watch();
    g_autoptr(GError) error = NULL;
    const ExitStatus status = run(arguments + MIN(count, 1), &error);
    if (error)
        say_error(error);
    return (int)status;
}
