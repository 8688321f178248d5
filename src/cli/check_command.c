#include "cli/messages.h"

static const UcOption OPTIONS[] = {
    {"json", NULL, "Print the figures as JSON on standard output", NULL, false},
    {"quiet", NULL, "Say nothing unless something is wrong", NULL, false},
    {0},
};

static const OptionGroup GROUP = {"Options", .table = OPTIONS};

static void say_figures(const Invocation *invocation, const UcAudit *audit)
{
    say(invocation, "Levels %d, entrances %d, loops %d, dead ends %d.", audit->levels, audit->entrances,
        audit->loops, audit->dead_end_rooms);
    say(invocation, "Doors %d, of which secret %d (%d without a clue) and locked %d.", audit->doors,
        audit->secret_doors, audit->secret_doors_without_clue, audit->locked_doors);
}

static ExitStatus run(const Invocation *invocation, GError **error)
{
    g_autoptr(UcDungeon) dungeon = uc_dungeon_open(invocation->operand, error);
    if (!dungeon)
        return EXIT_BAD_INPUT;
    const UcAudit audit = uc_dungeon_audit(dungeon);
    if (invocation_has(invocation, "json")) {
        g_autofree char *json = uc_dungeon_audit_json(dungeon);
        say_troubles(dungeon);
        if (!answer_lines((char *[]){json, NULL}, error))
            return EXIT_BAD_INPUT;
    } else {
        say_summary(invocation, dungeon);
        say_figures(invocation, &audit);
    }
    return audit.connected && audit.locks_solvable ? EXIT_DONE : EXIT_FAULT_FOUND;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operand = "SOURCE",
    .summary = "Audit a map as it is drawn; exits 1 if a room cannot be reached or a lock opened",
    .examples = "undercroft check crypt.json\n"
                "undercroft check crypt.json --json\n",
    .groups = {&GROUP},
    .run = run,
};
