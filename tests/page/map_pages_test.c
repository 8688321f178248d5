#include "page/map/arrange.h"
#include "support/carved.h"
#include "support/printed.h"
#include "support/suite.h"

#define SYMBOLS SOURCE_DIR "/docs/symbols.json"

static char *map_text(const char *command)
{
    g_free(shell_ok("undercroft %s -o a.pdf", command));
    return shell_ok("pdftotext -raw a.pdf -");
}

static void assert_clear_of_floors(const Plan *plan, Box squares)
{
    EACH_VALUE (const Floor, floor, plan->floors)
        EACH_VALUE (const Line, outline, floor->outlines)
            for (uint32_t i = 0; i < outline->count; i++)
                if (box_contains(box_grown(squares, 0.9), outline->points[i]))
                    ck_abort_msg("an insert touches area %d", floor->area->id);
}

START_TEST(inserts_keep_off_the_map_and_each_other)
{
    for (int32_t seed = 1; seed <= 30; seed++) {
        g_autoptr(Dungeon) dungeon = carved(seed, seed % 2 ? "rooms=20" : "rooms=6");
        g_autoptr(Plan) plan = plan_new(dungeon, dungeon->levels->pdata[0]);
        Arrangement page = {.frame = {30, 30, 560, 800},
                            .gap = 7,
                            .squares = box_grown(plan->bounds, 1),
                            .plan = plan,
                            .margin = 1};
        const Vec sizes[MOST_INSERTS] = {{220, 50}, {90, 150}, {90, 90}};
        for (size_t i = 0; i < MOST_INSERTS; i++)
            insert_add_form(&page.inserts[i], sizes[i], 0);
        arrange(&page);
        ck_assert_double_gt(page.projection.scale, 0.75 * projection_fit(page.squares, page.frame).scale);
        for (size_t i = 0; i < MOST_INSERTS; i++) {
            ck_assert_uint_eq(page.inserts[i].form_count, 1);
            assert_clear_of_floors(plan, projection_squares(page.projection, page.inserts[i].box));
            for (size_t j = 0; j < i; j++)
                ck_assert(!box_overlaps(page.inserts[i].box, page.inserts[j].box));
        }
    }
}
END_TEST

START_TEST(the_legend_lists_just_what_its_map_shows)
{
    g_autofree char *master = map_text("print " SYMBOLS " --pages map");
    g_autofree char *players = map_text("print " SYMBOLS " --pages player");
    const char *const overt[] = {"Symbol", "Entrance", "Arch",         "Double door",    "Portcullis",
                                 "Water",  "Chasm",    "Spiral stair", "1 square = 5 ft"};
    const char *const secret[] = {"Secret door", "Locked",     "Barred",     "Stuck", "Trapped door",
                                  "One way",     "False door", "not mapped", "13"};
    for (size_t i = 0; i < G_N_ELEMENTS(overt); i++) {
        assert_contains(master, overt[i]);
        assert_contains(players, overt[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(secret); i++) {
        assert_contains(master, secret[i]);
        ck_assert_ptr_null(strstr(players, secret[i]));
    }
    ck_assert_ptr_null(strstr(master, "Ladder"));
}
END_TEST

START_TEST(a_shaft_that_runs_both_ways_has_one_caption)
{
    g_autofree char *text = map_text("dungeon --layout modern --seed 13208897 --rooms 21 --pages map");
    assert_contains(text, "up and down");
    ck_assert_ptr_null(strstr(text, "up, not mapped"));
}
END_TEST

START_TEST(the_recipe_and_codes_are_for_the_game_master)
{
    g_autofree char *master = map_text("dungeon --seed 77 --style plain --codes --pages map");
    assert_contains(master, "undercroft dungeon --seed 77");
    assert_contains(master, "Monster");
    g_autofree char *players = map_text("dungeon --seed 77 --style plain --codes --pages map,player");
    ck_assert_ptr_null(strstr(strchr(players, '\f'), "seed"));
    ck_assert_ptr_null(strstr(strchr(players, '\f'), "Monster"));
}
END_TEST

/* Numbers are the only bold sans type on a hatched page. */
static void assert_rooms_numbered_in_8_points(int32_t rooms)
{
    g_free(shell_ok("mutool draw -q -F stext -o text.xml a.pdf"));
    ck_assert_double_ge(shell_number("grep -o 'name=\"[^\"]*SourceSans3-Bold\" size=\"[0-9.]*' text.xml | "
                                     "sed 's/.*\"//' | sort -n | head -1"),
                        8);
    ck_assert_int_eq(
        (int)shell_number(
            "pdftotext -raw a.pdf - | tr -cs 0-9 '\\n' | awk '$1 >= 1 && $1 <= %d' | sort -un | wc -l",
            rooms),
        rooms);
}

START_TEST(a_large_level_goes_to_an_overview_and_sheets)
{
    g_autofree char *text = map_text("dungeon --seed 3 --rooms 110 --paper a5 --pages map");
    assert_contains(text, "Overview");
    assert_contains(text, "Sheet B");
    assert_rooms_numbered_in_8_points(110);
    g_autofree char *outline = shell_ok("mutool show a.pdf outline");
    assert_contains(outline, "Sheet A");
}
END_TEST

START_TEST(a_level_built_in_zones_has_a_sheet_for_each)
{
    g_free(shell_ok("jq '.levels[0].zones = [{name: \"P\", bounds: [0, 0, 1100, 1800]}, {name: \"Q\", "
                    "bounds: [1100, 0, 1100, 1800]}]' " SYMBOLS " > zoned.json"));
    g_autofree char *text = map_text("print zoned.json --style plain --pages map");
    g_auto(GStrv) pages = g_strsplit(text, "\f", -1);
    ck_assert_uint_eq(g_strv_length(pages), 4);
    assert_contains(pages[1], "Sheet P");
    assert_contains(pages[1], "Q"); /* at its edge */
    assert_contains(pages[2], "Sheet Q");
}
END_TEST

START_TEST(levels_have_a_page_each_and_a_side_view)
{
    g_autofree char *text = map_text("dungeon --seed 3 --rooms 6 --levels 3 --style plain --pages map");
    g_auto(GStrv) pages = g_strsplit(text, "\f", -1);
    ck_assert_uint_eq(g_strv_length(pages), 5);
    assert_contains(pages[0], "down to");
    assert_contains(pages[1], "Level 2");
    assert_contains(pages[2], "up to");
    assert_contains(pages[3], "Side view");
    assert_contains(pages[3], "Level 3");
}
END_TEST

START_TEST(any_title_stays_on_any_paper)
{
    const char *const papers[] = {"a6", "a0", "80x300mm"};
    g_free(shell_ok("undercroft dungeon --seed 3 --rooms 5 --style plain --paper %s --pages map -o a.pdf "
                    "--title \"$(printf 'Unpronounceable %%.0s' $(seq 12))$(printf 'W%%.0s' $(seq 40))\"",
                    papers[_i]));
    g_auto(Raster) page = raster_of_page("a.pdf", 1, _i == 1 ? 10 : 50);
    for (int32_t y = 0; y < page.height; y++)
        if (raster_at(&page, 2, y) < 255 || raster_at(&page, page.width - 3, y) < 255)
            ck_abort_msg("ink in the margin");
    g_autofree char *text = shell_ok("pdftotext a.pdf -");
    assert_contains(text, "Unpronounceable");
}
END_TEST

START_TEST(a_bare_map_is_as_wide_as_asked)
{
    g_autofree char *text = map_text("print " SYMBOLS " --bare --width 120mm --pages map");
    ck_assert_ptr_null(strstr(text, "Symbol"));
    ck_assert_double_eq_tol(shell_number("pdfinfo a.pdf | awk '/Page size/ {print $3}'"), 120 * 72 / 25.4,
                            0.01);
}
END_TEST

START_TEST(a_contact_sheet_names_every_seed)
{
    g_autofree char *text =
        map_text("dungeon --seed 100 --rooms 5 --count 23 --style plain --paper a4 --contact-sheet");
    for (int32_t seed = 100; seed < 123; seed++) {
        g_autofree char *option = g_strdup_printf("--seed %d", seed);
        assert_contains(text, option);
    }
    ck_assert_int_eq((int)shell_number("qpdf --show-npages a.pdf"), 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, inserts_keep_off_the_map_and_each_other);
    tcase_add_test(tests, the_legend_lists_just_what_its_map_shows);
    tcase_add_test(tests, a_shaft_that_runs_both_ways_has_one_caption);
    tcase_add_test(tests, the_recipe_and_codes_are_for_the_game_master);
    tcase_add_test(tests, a_large_level_goes_to_an_overview_and_sheets);
    tcase_add_test(tests, a_level_built_in_zones_has_a_sheet_for_each);
    tcase_add_test(tests, levels_have_a_page_each_and_a_side_view);
    tcase_add_loop_test(tests, any_title_stays_on_any_paper, 0, 3);
    tcase_add_test(tests, a_bare_map_is_as_wide_as_asked);
    tcase_add_test(tests, a_contact_sheet_names_every_seed);
}
