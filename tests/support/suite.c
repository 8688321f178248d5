#include "support/suite.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Only there to end a hang: tests never assert on time. */
enum { TIMEOUT_SECONDS = 600 };

static char *scratch;

void scratch_write(const char *name, const char *text)
{
    ck_assert(g_file_set_contents_full(name, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL));
}

char *scratch_read(const char *name)
{
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(name, &text, NULL, NULL), "cannot read %s", name);
    return text;
}

static int run(char *command, char **said)
{
    char *arguments[] = {"/bin/bash", "-o", "pipefail", "-c", command, NULL};
    g_autofree char *output = NULL;
    g_autofree char *errors = NULL;
    int status = 0;
    ck_assert(g_spawn_sync(NULL, arguments, NULL, 0, NULL, NULL, &output, &errors, &status, NULL));
    if (said)
        *said = g_strconcat(output, errors, NULL);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int shell(char **said, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return run(command, said);
}

char *shell_ok(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    char *said = NULL;
    const int status = run(command, &said);
    ck_assert_msg(status == 0, "`%.1000s` exited %d: %.2000s", command, status, said);
    return said;
}

void assert_contains(const char *text, const char *part)
{
    ck_assert_msg(text && strstr(text, part), "\"%s\" is not in: %.2000s", part, text ? text : "(nothing)");
}

void assert_no_error(const GError *error)
{
    ck_assert_msg(!error, "%s", error ? error->message : "");
}

static void enter_scratch(void)
{
    scratch = g_dir_make_tmp("undercroft-test-XXXXXX", NULL);
    ck_assert(scratch && g_chdir(scratch) == 0);
}

static void remove_scratch(void)
{
    ck_assert_int_eq(shell(NULL, "rm -rf '%s'", scratch), 0);
    g_free(scratch);
}

int main(G_GNUC_UNUSED int count, char **arguments)
{
    /* The library finds its data from the program's name, which must still hold in the scratch folders. */
    if (!g_path_is_absolute(arguments[0])) {
        arguments[0] = g_canonicalize_filename(arguments[0], NULL);
        return execv(arguments[0], arguments);
    }
    g_autofree char *path = g_strconcat(BUILD_DIR ":", g_getenv("PATH"), NULL);
    g_setenv("PATH", path, TRUE);

    Suite *suite = suite_create("undercroft");
    TCase *tests = tcase_create("tests");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, enter_scratch, remove_scratch);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
