#include "cli/completion.h"
#include "cli/help.h"
#include "cli/messages.h"

static const char *const NAMES[] = {"man", "bash", "zsh", "fish", NULL};
static char *(*const WRITERS[])(void) = {help_man_page, completion_for_bash, completion_for_zsh,
                                         completion_for_fish};

static ExitStatus run(const Invocation *invocation, GError **error)
{
    for (size_t i = 0; NAMES[i]; i++) {
        if (g_str_equal(invocation->operand, NAMES[i])) {
            g_autofree char *text = WRITERS[i]();
            return status_of(answer(text, error));
        }
    }
    return status_of(refuse(error, "cannot describe itself to '%s'; did you mean '%s'?", invocation->operand,
                            uc_nearest_name(invocation->operand, NAMES)));
}

const Command DESCRIBE_COMMAND = {
    .name = "describe",
    .operand = "man|bash|zsh|fish",
    .summary = "Write the man page, or a shell's completion script",
    .examples = "undercroft describe man | man -l -\n"
                "source <(undercroft describe bash)\n",
    .run = run,
};
