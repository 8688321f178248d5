#include "cli/messages.h"

static const UcOption OPTIONS[] = {
    {"tables", "DIR", "Include your own tables and themes", NULL, false},
    {0},
};

static const OptionGroup GROUP = {"Options", .table = OPTIONS};

static ExitStatus run(const Invocation *invocation, GError **error)
{
    g_auto(GStrv) lines = uc_list(invocation->operand, invocation_value(invocation, "tables"), error);
    return status_of(lines && answer_lines(lines, error));
}

const Command LIST_COMMAND = {
    .name = "list",
    .operand = "layouts|styles|themes|papers|tables",
    .summary = "List what there is to choose from, one a line",
    .examples = "undercroft list styles\n"
                "undercroft list tables --tables my-tables\n",
    .groups = {&GROUP},
    .run = run,
};
