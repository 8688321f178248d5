#include "support/printed.h"
#include "support/suite.h"

#include "base/files.h"
#include "output/press.h"

#define SMALL "undercroft dungeon --seed 7 --rooms 5 --paper a4 -q"

static void assert_query(const char *file, const char *filter, const char *expected)
{
    g_autofree char *found = pdf_query(file, filter);
    ck_assert_str_eq(found, expected);
}

START_TEST(is_sound_vector_and_the_same_each_time)
{
    g_free(shell_ok(SMALL " -o a.pdf && TZ=Asia/Tokyo " SMALL
                          " -o b.pdf && cmp a.pdf b.pdf && qpdf --check a.pdf"));
    assert_query("a.pdf", "[$objects[] | select(.[\"/CreationDate\"] or .[\"/Subtype\"] == \"/Image\")]",
                 "[]");
    assert_query("a.pdf",
                 "[$objects[] | select(.[\"/Type\"] == \"/FontDescriptor\") | has(\"/FontFile2\")] | unique",
                 "[true]");
}
END_TEST

START_TEST(map_numbers_link_to_their_entries)
{
    g_free(shell_ok(SMALL " -o a.pdf"));
    g_autofree char *entries = pdf_query(
        "a.pdf", "[.outlines | .. | objects | select(.title | strings | test(\"^[0-9]\")) | .dest] | unique");
    g_autofree char *targets = pdf_query(
        "a.pdf", ".objects as $all | [$all[.pages[0].object][\"/Annots\"][] | $all[.][\"/Dest\"]] | unique");
    ck_assert_str_eq(targets, entries);
    ck_assert_double_eq(shell_number("echo '%s' | jq length", targets), 5);
}
END_TEST

START_TEST(black_styles_use_black_ink_only)
{
    g_free(shell_ok(SMALL " --pages map,key,player --crop-marks --title '(0.5 0.5 0.5 rg )' -o a.pdf"));
    g_autofree char *inks =
        shell_ok("gs -q -r30 -o - -sDEVICE=ink_cov a.pdf | awk '{ print $1 + $2 + $3, ($4 > 0) }' | sort -u");
    ck_assert_str_eq(inks, "0 1\n");
    g_autofree char *text = shell_ok("pdftotext a.pdf - | tr -d ' '");
    assert_contains(text, "(0.50.50.5rg)");
    g_free(shell_ok(SMALL " --pages map --style blue -o b.pdf"));
    ck_assert_double_gt(shell_number("gs -q -r30 -o - -sDEVICE=ink_cov b.pdf"), 1);
}
END_TEST

START_TEST(bleed_and_crop_marks_lie_outside_the_trim)
{
    g_free(shell_ok(SMALL " --pages map --portrait --paper 4x6in --bleed 9pt --crop-marks -o a.pdf"));
    assert_query("a.pdf",
                 ".objects[.pages[0].object] | [.[\"/MediaBox\", \"/BleedBox\", \"/TrimBox\"] | map(round)]",
                 "[[0,0,334,478],[14,14,320,464],[23,23,311,455]]");
    g_auto(Raster) page = raster_of_page("a.pdf", 1, 72);
    ck_assert_int_lt(raster_at(&page, 23, 7), 230);
    ck_assert_int_lt(raster_at(&page, 7, 23), 230);
    ck_assert_int_eq(raster_at(&page, 23, 18), 255);
}
END_TEST

START_TEST(only_a_key_carries_the_dungeon)
{
    g_free(shell_ok(SMALL
                    " -o a.pdf -o a.json && qpdf --show-attachment=dungeon.json a.pdf | cmp - a.json"
                    " && qpdf --stream-data=uncompress a.pdf plain.pdf && undercroft print a.pdf -o b.json"
                    " && undercroft print plain.pdf -o c.json && cmp a.json b.json && cmp a.json c.json"));
    g_free(shell_ok(SMALL " --pages map,player -o map.pdf && head -c 3000 a.pdf > cut.pdf"));
    assert_query("map.pdf", ".attachments", "{}");
    g_autofree char *bare = NULL;
    g_autofree char *cut = NULL;
    ck_assert_int_eq(shell(&bare, "undercroft print map.pdf -o d.svg"), 2);
    assert_contains(bare, "map.pdf has no dungeon attached");
    ck_assert_int_eq(shell(&cut, "undercroft print cut.pdf -o d.svg"), 2);
    assert_contains(cut, "cut.pdf is a damaged");
}
END_TEST

START_TEST(text_prints_as_typed)
{
    g_autofree char *said =
        shell_ok("echo '<fontconfig/>' > none.conf && env -u HOME FONTCONFIG_FILE=$PWD/none.conf " SMALL
                 " --pages map --title 'Склеп <b>&%%s office' -o a.pdf");
    ck_assert_str_eq(said, "");
    g_autofree char *text = shell_ok("pdftotext a.pdf - | tr '\\n' ' '");
    assert_contains(text, "Склеп <b>&%s office");
    g_autofree char *warning =
        shell_ok("FONTCONFIG_FILE=$PWD/none.conf " SMALL " --pages map --title 迷宮 -o b.pdf");
    assert_contains(warning, "no installed font has the characters 迷宮");
}
END_TEST

/* Pages that show only "P1", "P2" ... */
typedef struct {
    Typesetter *typesetter;
    char name[8];
} Numbered;

static void paint_numbered(Canvas *canvas, void *data)
{
    const Numbered *page = data;
    const Label label = {.text = page->name, .font = {.family = FONT_SANS, .size = 20}, .at = {30, 30}};
    label_draw(canvas, LAYER_TEXT, page->typesetter, &label);
}

/* Gives each side's pages from left to right and top to bottom, with ^ after those that are upside down. */
static char *imposed_order(Imposition impose, Duplex duplex, int32_t count, int32_t rows)
{
    const PrintSettings settings = {.paper = {600, 800}, .margin = -1, .impose = impose, .duplex = duplex};
    g_autoptr(Typesetter) typesetter = typesetter_new();
    g_autoptr(Document) document = document_new("Order");
    for (int32_t number = 1; number <= count; number++) {
        Numbered *page = g_new(Numbered, 1);
        page->typesetter = typesetter;
        g_snprintf(page->name, sizeof page->name, "P%d", number);
        document_add_page(document, sheet_for(&settings, false).size, paint_numbered, page, g_free);
    }
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    const Press press = {.settings = &settings, .typesetter = typesetter, .warnings = warnings};
    g_autoptr(GPtrArray) files = press_document(&press, document, FORMAT_PDF, NULL);
    ck_assert(file_write("a.pdf", files->pdata[0], NULL));
    return shell_ok("pdftotext -bbox a.pdf - | awk -F'[\"<>]' -v height=%d '/<page/ { side++ } /<word/ "
                    "{ print side, int($5 / height), $3, $11 ($5 %% height > height / 2 ? \"^\" : \"\") }'"
                    " | sort -n -k1,1 -k2,2 -k3,3 | awk '{ printf \"%%s%%s\", $1 != side ? \"|\" : \" \", "
                    "$4; side = $1 }'",
                    600 / rows);
}

START_TEST(pages_are_imposed_in_folding_order)
{
    g_autofree char *booklet = imposed_order(IMPOSE_BOOKLET, DUPLEX_SHORT_EDGE, 8, 1);
    ck_assert_str_eq(booklet, "|P8 P1|P2 P7|P6 P3|P4 P5");
    g_autofree char *padded = imposed_order(IMPOSE_BOOKLET, DUPLEX_LONG_EDGE, 6, 1);
    ck_assert_str_eq(padded, "|P1|P2^|P6 P3|P5^ P4^");
    g_autofree char *zine = imposed_order(IMPOSE_MINI_ZINE, DUPLEX_SHORT_EDGE, 8, 2);
    ck_assert_str_eq(zine, "|P5^ P4^ P3^ P2^ P6 P7 P8 P1");
}
END_TEST

START_TEST(a_mini_zine_has_its_map_on_the_back)
{
    g_free(shell_ok(SMALL " --impose mini-zine -o a.pdf"));
    assert_query("a.pdf", "[.outlines[1].kids[].title, (.pages | length)]", "[\"Map\",2]");
}
END_TEST

static const char *const MISTAKES[][2] = {
    {"--pages mpa", "map"},
    {"--paper a9", "unknown paper"},
    {"--paper 300x10in", "limit of 200 inches"},
    {"--paper 10x10", "not a paper size"},
    {"--margin 3", "not a length"},
    {"--margin 100mm", "between its margins"},
    {"--width 120mm", "add --bare"},
    {"--reveal 99", "no room 99"},
    {"--reveal 1 --pages map", "show everything"},
    {"--pages battle --impose booklet", "cannot fold"},
    {"--pages map --cutouts", "add battle"},
    {"--pages player -o a.json", "secrets"},
    {"--paper a0 --dpi 1200 -o a.png", "limit of 32000 pixels"},
};

START_TEST(a_mistake_is_named_and_writes_nothing)
{
    g_autofree char *said = NULL;
    ck_assert_int_eq(shell(&said, SMALL " %s -o a.pdf", MISTAKES[_i][0]), 2);
    assert_contains(said, MISTAKES[_i][1]);
    ck_assert(!g_file_test("a.pdf", G_FILE_TEST_EXISTS));
}
END_TEST

START_TEST(an_idle_option_is_pointed_out)
{
    g_autofree char *said = shell_ok(SMALL " --bleed 3mm -o a.svg");
    assert_contains(said, "--bleed has no effect");
}
END_TEST

START_TEST(paper_follows_the_locale)
{
    const char *const command = "undercroft dungeon --rooms 2 --pages map -q -o a.pdf && pdfinfo a.pdf";
    g_autofree char *american = shell_ok("export LC_ALL= LC_PAPER=en_US.UTF-8 LANG=de_DE.UTF-8; %s", command);
    assert_contains(american, "(letter)");
    g_autofree char *plain = shell_ok("export LC_ALL=C; %s", command);
    assert_contains(plain, "(A4)");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, is_sound_vector_and_the_same_each_time);
    tcase_add_test(tests, map_numbers_link_to_their_entries);
    tcase_add_test(tests, black_styles_use_black_ink_only);
    tcase_add_test(tests, bleed_and_crop_marks_lie_outside_the_trim);
    tcase_add_test(tests, only_a_key_carries_the_dungeon);
    tcase_add_test(tests, text_prints_as_typed);
    tcase_add_test(tests, pages_are_imposed_in_folding_order);
    tcase_add_test(tests, a_mini_zine_has_its_map_on_the_back);
    tcase_add_loop_test(tests, a_mistake_is_named_and_writes_nothing, 0, G_N_ELEMENTS(MISTAKES));
    tcase_add_test(tests, an_idle_option_is_pointed_out);
    tcase_add_test(tests, paper_follows_the_locale);
}
