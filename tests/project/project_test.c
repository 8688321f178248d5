/* The rules of the project itself: which folder may include which, and that the manual is true. */
#include "base/files.h"
#include "base/names.h"
#include "support/suite.h"

/* In the order in which data flows. */
static const char *const FOLDERS[] = {"base",   "tables",     "model",   "world", "plan",
                                      "layout", "stock",      "formats", "draw",  "page",
                                      "output", "undercroft", "api",     "cli",   NULL};

START_TEST(a_folder_includes_only_those_above_it)
{
    g_autofree char *pairs = shell_ok("cd '%s/src' && grep -r '^#include \"' . | sed "
                                      "'s|^./\\([a-z]*\\)/.*\"\\([a-z]*\\)/.*|\\1 \\2|' | sort -u",
                                      SOURCE_DIR);
    g_auto(GStrv) words = g_strsplit_set(g_strchomp(pairs), " \n", -1);
    ck_assert_uint_gt(g_strv_length(words), 20);
    for (char **pair = words; *pair; pair += 2) {
        const int32_t included = name_index(pair[1], FOLDERS);
        const bool is_allowed = g_str_equal(pair[0], "cli")
                                    ? g_str_equal(pair[1], "cli") || g_str_equal(pair[1], "undercroft")
                                    : included >= 0 && included <= name_index(pair[0], FOLDERS);
        ck_assert_msg(is_allowed, "src/%s includes %s", pair[0], pair[1]);
    }
}
END_TEST

static GStrv manual_pages(void)
{
    g_autoptr(GStrvBuilder) pages = g_strv_builder_new();
    g_auto(GStrv) names = folder_list(SOURCE_DIR "/docs", NULL);
    g_strv_builder_add(pages, "README.md");
    for (char **name = names; name && *name; name++) {
        g_autofree char *page = g_strconcat("docs/", *name, NULL);
        if (g_str_has_suffix(page, ".md"))
            g_strv_builder_add(pages, page);
    }
    return g_strv_builder_end(pages);
}

/* Blocks marked `sh` run in order in an empty folder. Those that install, build or never end are marked
 * `console`. */
START_TEST(the_commands_in_the_manual_work)
{
    g_auto(GStrv) pages = manual_pages();
    g_free(shell_ok("ln -s '%1$s/samples' samples; script=$(sed -n '/^```sh$/,/^```$/{/^```/!p}' "
                    "'%1$s/%2$s'); bash -e -c \"$script\" </dev/null >/dev/null",
                    SOURCE_DIR, pages[_i]));
}
END_TEST

START_TEST(the_links_in_the_manual_lead_somewhere)
{
    g_auto(GStrv) pages = manual_pages();
    for (char **page = pages; *page; page++)
        g_free(shell_ok("cd '%1$s'; links=$(grep -oP '(\\]\\(|src=\")\\K(?!https?:)[^)\"#]+' %2$s); cd "
                        "$(dirname %2$s); ls -d . $links >/dev/null",
                        SOURCE_DIR, *page));
}
END_TEST

void add_tests(TCase *tests)
{
    g_auto(GStrv) pages = manual_pages();
    tcase_add_test(tests, a_folder_includes_only_those_above_it);
    tcase_add_loop_test(tests, the_commands_in_the_manual_work, 0, (int)g_strv_length(pages));
    tcase_add_test(tests, the_links_in_the_manual_lead_somewhere);
}
