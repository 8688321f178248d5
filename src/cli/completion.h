/* Completion scripts for shells. */
#pragma once

char *completion_for_bash(void);
char *completion_for_zsh(void);
char *completion_for_fish(void);
