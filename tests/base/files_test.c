#include "base/files.h"

#include "support/suite.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BYTES_ALLOWED = 4096 };

/* The system kills a process at the moment that its file passes the limit. */
static void die_while_writing(const char *path)
{
    const pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){BYTES_ALLOWED, BYTES_ALLOWED});
        signal(SIGXFSZ, SIG_DFL);
        const size_t size = (size_t)2 * BYTES_ALLOWED;
        _exit(file_write(path, g_bytes_new_take(g_malloc0(size), size), NULL));
    }
    int status = 0;
    waitpid(child, &status, 0);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
}

static guint files_here(void)
{
    g_auto(GStrv) names = folder_list(".", NULL);
    return g_strv_length(names);
}

/* Elsewhere a kill can leave a partial copy, as the manual says. */
static bool disk_has_unnamed_files(void)
{
#ifdef O_TMPFILE
    const int file = open(".", O_TMPFILE | O_WRONLY, 0600);
    return file >= 0 && close(file) == 0;
#else
    return false;
#endif
}

START_TEST(a_kill_in_mid_write_leaves_the_old_file_whole)
{
    scratch_write("key.md", "hours of edits");
    die_while_writing("key.md");
    g_autofree char *text = scratch_read("key.md");
    ck_assert_str_eq(text, "hours of edits");
    ck_assert_uint_le(files_here(), disk_has_unnamed_files() ? 1 : 2);
}
END_TEST

START_TEST(a_kill_in_mid_write_leaves_nothing_under_a_new_name)
{
    die_while_writing("key.md");
    ck_assert(!g_file_test("key.md", G_FILE_TEST_EXISTS));
    ck_assert_uint_le(files_here(), disk_has_unnamed_files() ? 0 : 1);
}
END_TEST

START_TEST(a_replaced_file_stays_private_and_leaves_no_copy)
{
    scratch_write("key.md", "old");
    chmod("key.md", 0600);
    g_autoptr(GBytes) bytes = g_bytes_new_static("new", 3);
    ck_assert(file_write("key.md", bytes, NULL));
    g_autofree char *text = scratch_read("key.md");
    ck_assert_str_eq(text, "new");
    struct stat status;
    ck_assert(stat("key.md", &status) == 0 && (status.st_mode & 0777) == 0600);
    ck_assert_uint_eq(files_here(), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_kill_in_mid_write_leaves_the_old_file_whole);
    tcase_add_test(tests, a_kill_in_mid_write_leaves_nothing_under_a_new_name);
    tcase_add_test(tests, a_replaced_file_stays_private_and_leaves_no_copy);
}
