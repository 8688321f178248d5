#include "cli/command.h"

const Command *const COMMANDS[] = {
    &DUNGEON_COMMAND, &PRINT_COMMAND, &STOCK_COMMAND,    &CHECK_COMMAND, &WORLD_COMMAND,
    &ROLL_COMMAND,    &LIST_COMMAND,  &DESCRIBE_COMMAND, NULL,
};

static const UcOption FILE_OPTIONS[] = {
    {"output", "FILE",
     "Where to write; repeatable. The ending picks the format: .pdf .svg .png .json .md .dd2vtt",
     .repeats = true},
    {"format", "ENDING",
     "The format for `-o -`, which is standard output, or for a name with no known ending", NULL, false},
    {"force", NULL, "Replace an existing .json or .md, or the source", NULL, false},
    {"quiet", NULL, "Say nothing unless something is wrong", NULL, false},
    {0},
};

const OptionGroup RECIPE_GROUP = {"Recipe", .describe = uc_recipe_option};
const OptionGroup PRINT_GROUP = {"Pages", .describe = uc_printer_option};
const OptionGroup FILES_GROUP = {"Files", .table = FILE_OPTIONS};

bool group_option(const OptionGroup *group, size_t index, UcOption *option)
{
    if (group->describe)
        return group->describe(index, option);
    *option = group->table[index];
    return option->name != NULL;
}

char option_letter(const UcOption *option)
{
    return g_str_equal(option->name, "output") ? 'o' : g_str_equal(option->name, "quiet") ? 'q' : '\0';
}
