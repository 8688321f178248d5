#include "support/suite.h"

#include <undercroft/undercroft.h>

static UcDungeon *rolled(const char *seed, const char *rooms)
{
    g_autoptr(UcRecipe) recipe = uc_recipe_new();
    ck_assert(uc_recipe_set(recipe, "rooms", rooms, NULL));
    UcDungeon *dungeon = uc_dungeon_roll(recipe, seed, NULL);
    ck_assert_ptr_nonnull(dungeon);
    return dungeon;
}

static GBytes *svg_of(UcDungeon *dungeon, UcPrinter *printer, const char *style, const char *paper)
{
    ck_assert(uc_printer_set(printer, "style", style, NULL) && uc_printer_set(printer, "paper", paper, NULL));
    ck_assert(uc_printer_expect(printer, UC_FORMAT_SVG, NULL));
    g_autoptr(GPtrArray) files = uc_dungeon_print(dungeon, printer, UC_FORMAT_SVG, NULL);
    ck_assert_ptr_nonnull(files);
    return g_bytes_ref(files->pdata[0]);
}

START_TEST(what_a_printer_has_printed_does_not_show_in_the_next_file)
{
    static const char *const styles[] = {"hatched", "blue", "plain", "photocopy"};
    static const char *const papers[] = {"a4", "a5", "a2"};
    g_autoptr(UcDungeon) dungeon = rolled("7", "8");
    g_autoptr(UcPrinter) used = uc_printer_new();
    uc_printer_use_threads(used, 3);
    for (size_t i = 0; i < G_N_ELEMENTS(styles) * G_N_ELEMENTS(papers); i++) {
        const char *style = styles[i % G_N_ELEMENTS(styles)];
        const char *paper = papers[i % G_N_ELEMENTS(papers)];
        g_autoptr(UcPrinter) fresh = uc_printer_new();
        uc_printer_use_threads(fresh, 1);
        g_autoptr(GBytes) expected = svg_of(dungeon, fresh, style, paper);
        g_autoptr(GBytes) got = svg_of(dungeon, used, style, paper);
        ck_assert_msg(g_bytes_equal(expected, got), "%s on %s", style, paper);
    }
}
END_TEST

static void note_progress(int32_t done, int32_t pages, void *heard)
{
    g_string_append_printf(heard, "%d/%d ", done, pages);
}

START_TEST(progress_counts_each_page_once)
{
    g_autoptr(UcDungeon) dungeon = rolled("7", "3");
    g_autoptr(UcPrinter) printer = uc_printer_new();
    g_autoptr(GString) heard = g_string_new(NULL);
    ck_assert(uc_printer_set(printer, "pages", "map,player", NULL));
    uc_printer_on_progress(printer, note_progress, heard);
    g_autoptr(GPtrArray) files = uc_dungeon_print(dungeon, printer, _i ? UC_FORMAT_SVG : UC_FORMAT_PDF, NULL);
    ck_assert_ptr_nonnull(files);
    ck_assert_str_eq(heard->str, "0/0 0/2 1/2 ");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_a_printer_has_printed_does_not_show_in_the_next_file);
    tcase_add_loop_test(tests, progress_counts_each_page_once, 0, 2);
}
