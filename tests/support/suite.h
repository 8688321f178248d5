/* What every test program shares: its main function, a scratch folder and a shell. */
#pragma once

#include <check.h>
#include <glib.h>

/* Each test program defines this, and adds its tests to the case. */
void add_tests(TCase *tests);

/* Every test starts in an empty folder of its own, which is removed afterwards. */
void scratch_write(const char *name, const char *text);
char *scratch_read(const char *name);

/* Runs a shell command with `undercroft` on the PATH, and returns its exit status. `said` (optional)
 * receives standard output followed by standard error. */
int shell(char **said, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* As `shell`, for a command that must succeed. Returns what it said. */
char *shell_ok(const char *format, ...) G_GNUC_PRINTF(1, 2);

void assert_contains(const char *text, const char *part);
void assert_no_error(const GError *error);
