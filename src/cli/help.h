#pragma once

#include "cli/command.h"

char *help_for_program(void);
char *help_for_command(const Command *command);

/* The man page, in roff. */
char *help_man_page(void);
