/* What the user is told. Only a command's answer goes to standard output. */
#pragma once

#include "cli/invocation.h"

/* Sets the error and returns false. */
bool refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A line on standard error, unless --quiet was given. */
void say(const Invocation *invocation, const char *format, ...) G_GNUC_PRINTF(2, 3);

void say_error(const GError *error);

/* Takes the lines, and says each once. */
void say_warnings(GStrv lines);

/* The title, the rooms asked for and fitted, the floor and whether all can be reached; then any warnings. */
void say_summary(const Invocation *invocation, UcDungeon *dungeon);

/* The warnings alone. */
void say_troubles(UcDungeon *dungeon);

/* Writes to standard output. */
bool answer(const char *text, GError **error);
bool answer_lines(char **lines, GError **error);

static inline ExitStatus status_of(bool done)
{
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
