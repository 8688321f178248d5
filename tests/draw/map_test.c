/* The drawing, measured from finished files. */
#include "base/geometry.h"
#include "support/printed.h"
#include "support/suite.h"

#define SYMBOLS SOURCE_DIR "/docs/symbols.json"

/* Two rooms of 4 by 4 squares side by side, with a way between them at (4, 1) to (4, 2). */
static void write_two_rooms(const char *portal, const char *west, const char *east)
{
    g_autofree char *text = g_strdup_printf(
        "{\"format\": \"undercroft-dungeon\", \"version\": 1, \"title\": \"Two\", \"recipe\": {}, "
        "\"levels\": [{\"areas\": ["
        "{\"id\": 1, \"kind\": \"room\", \"number\": 1, %s\"shapes\": [{\"rect\": [0, 0, 400, 400]}]},"
        "{\"id\": 2, \"kind\": \"room\", \"number\": 2, %s\"shapes\": [{\"rect\": [400, 0, 400, 400]}]}],"
        "\"portals\": [{\"id\": 1, \"areas\": [1, 2], \"ends\": [[400, 100], [400, 200]], %s}]}]}",
        west, east, portal);
    scratch_write("two.json", text);
}

/* The plan's (0, 0) is one square in from the corner. */
static Raster two_rooms_picture(const char *style, int32_t pixels)
{
    g_free(
        shell_ok("undercroft print two.json --bare --px-per-square %d --style %s -o two.png", pixels, style));
    return raster_of_png("two.png");
}

static int32_t count_darker(const Raster *picture, Rect part, uint8_t than)
{
    int32_t count = 0;
    for (int32_t y = part.y; y < part.y + part.height; y++)
        for (int32_t x = part.x; x < part.x + part.width; x++)
            count += raster_at(picture, x, y) < than;
    return count;
}

START_TEST(a_wall_is_eleven_pixels_on_a_grid_line_of_one)
{
    write_two_rooms("\"kind\": \"door\"", "", "");
    g_auto(Raster) picture = two_rooms_picture("plain", 100);
    ck_assert_int_eq(picture.width, 1000);
    ck_assert_int_eq(picture.height, 600);
    for (int32_t along = 0; along < 250; along++) {
        const uint8_t greys[] = {raster_at(&picture, along, 450), raster_at(&picture, 150, along)};
        for (size_t i = 0; i < G_N_ELEMENTS(greys); i++) {
            if (along == 200)
                ck_assert(greys[i] > 100 && greys[i] < 200);
            else
                ck_assert_int_eq(greys[i], ABS(along - 100) <= 5 ? 0 : 255);
        }
    }
    /* A shared wall is no wider, and a corner is square. */
    ck_assert_int_eq(count_darker(&picture, (Rect){480, 450, 40, 1}, 255), 11);
    ck_assert_int_eq(count_darker(&picture, (Rect){80, 80, 26, 26}, 1), 121);
}
END_TEST

START_TEST(no_rock_shows_on_a_floor)
{
    const char *const styles[] = {"hatched", "stippled", "blue"};
    g_autofree char *style =
        g_strdup_printf("extends = %s\ngrid = none\nshadow = none\nwear = 0\n", styles[_i]);
    scratch_write("bare.style", style);
    write_two_rooms("\"kind\": \"opening\"", "", "");
    g_auto(Raster) picture = two_rooms_picture("bare.style", 50);
    ck_assert_int_eq(count_darker(&picture, (Rect){55, 55, 190, 60}, 255), 0);
    ck_assert_int_gt(count_darker(&picture, (Rect){55, 30, 190, 15}, 160), 300);
}
END_TEST

START_TEST(every_door_is_distinct_in_black_and_white)
{
    const char *const portals[] = {"opening\"",
                                   "arch\"",
                                   "door\"",
                                   "double-door\"",
                                   "portcullis\"",
                                   "door\", \"secret\": true",
                                   "door\", \"locked\": true",
                                   "door\", \"barred\": true",
                                   "door\", \"stuck\": true",
                                   "door\", \"trapped\": true",
                                   "door\", \"one_way\": true"};
    Raster pictures[G_N_ELEMENTS(portals)];
    for (size_t i = 0; i < G_N_ELEMENTS(portals); i++) {
        g_autofree char *portal = g_strconcat("\"kind\": \"", portals[i], NULL);
        write_two_rooms(portal, "", "");
        pictures[i] = two_rooms_picture("photocopy", 40);
        for (size_t j = 0; j < i; j++) {
            int32_t differing = 0;
            for (int32_t at = 0; at < pictures[i].width * pictures[i].height; at++)
                differing += (pictures[i].grey[at] < 128) != (pictures[j].grey[at] < 128);
            ck_assert_msg(differing > 15, "%s is like %s", portals[i], portals[j]);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(portals); i++)
        raster_clear(&pictures[i]);
}
END_TEST

START_TEST(without_the_secrets_layer_a_secret_door_is_unbroken_wall)
{
    write_two_rooms(
        "\"kind\": \"door\", \"secret\": true, \"locked\": true, \"trapped\": true",
        "\"props\": [{\"kind\": \"trap\", \"centre\": [350, 250], \"size\": [70, 70], \"hidden\": true}], ",
        "");
    scratch_write("hide.css", "[id$=secrets] { display: none }");
    scratch_write("bare.style", "extends = plain\ngrid = none\n");
    g_free(shell_ok("undercroft print two.json --bare --style bare.style -o two.svg && rsvg-convert -w 1000 "
                    "two.svg -o all.png"
                    " && rsvg-convert -w 1000 -s hide.css two.svg -o overt.png"));
    g_auto(Raster) all = raster_of_png("all.png");
    g_auto(Raster) overt = raster_of_png("overt.png");
    const Rect beside = {400, 120, 90, 360};
    ck_assert_int_gt(count_darker(&all, beside, 128), 500);
    ck_assert_int_eq(count_darker(&overt, beside, 255), 0);
    ck_assert_int_eq(count_darker(&overt, (Rect){496, 120, 8, 360}, 1), 2880);
}
END_TEST

START_TEST(water_runs_through_a_doorway_without_a_seam_and_stays_off_the_rock)
{
    write_two_rooms("\"kind\": \"opening\"",
                    "\"terrain\": [{\"kind\": \"water\", \"shape\": {\"rect\": [200, -300, 200, 600]}}], ",
                    "\"terrain\": [{\"kind\": \"water\", \"shape\": {\"rect\": [400, -300, 200, 600]}}], ");
    scratch_write("bare.style", "extends = plain\ngrid = none\nwater = #c0c0c0\n");
    g_auto(Raster) picture = two_rooms_picture("bare.style", 70);
    for (int32_t x = 342; x < 358; x++)
        ck_assert_int_eq(raster_at(&picture, x, 150), 0xC0);
    ck_assert_int_eq(count_darker(&picture, (Rect){0, 0, picture.width, 60}, 255), 0);
    ck_assert_int_gt(count_darker(&picture, (Rect){207, 100, 7, 1}, 100), 0); /* the shore */
}
END_TEST

START_TEST(a_grid_may_be_hexes_or_absent)
{
    write_two_rooms("\"kind\": \"door\"", "", "");
    scratch_write("hex.style", "extends = plain\ngrid = hex\n");
    scratch_write("none.style", "extends = plain\ngrid = none\n");
    g_auto(Raster) hex = two_rooms_picture("hex.style", 100);
    g_auto(Raster) none = two_rooms_picture("none.style", 100);
    const Rect floor = {110, 110, 360, 140};
    ck_assert_int_eq(count_darker(&none, floor, 255), 0);
    ck_assert_int_gt(count_darker(&hex, floor, 255), 900);
    ck_assert_int_lt(count_darker(&hex, (Rect){110, 200, 380, 1}, 255), 40);
    ck_assert_int_eq(count_darker(&hex, (Rect){0, 0, hex.width, 90}, 255), 0);
}
END_TEST

static double ink_percent(const char *png)
{
    return shell_number("convert %s -colorspace gray -format '%%[fx:100*(1-mean)]' info:", png);
}

START_TEST(ink_and_bytes_are_within_budget)
{
    g_free(shell_ok("undercroft dungeon --seed %d -o a.json -o a.svg && for style in hatched plain; do "
                    "undercroft print a.json --paper a4 --dpi 60 --style $style -o $style.png; done",
                    _i));
    ck_assert_double_le(ink_percent("hatched.png"), 12);
    ck_assert_double_le(ink_percent("plain.png"), 5);
    ck_assert_double_le(shell_number("wc -c < a.svg"), 20 * 13000);
}
END_TEST

START_TEST(photocopy_has_no_greys)
{
    g_free(shell_ok("undercroft print " SYMBOLS " --style photocopy -o a.svg"));
    g_autofree char *colours =
        shell_ok("grep -oE '(fill|stroke)=\"#[0-9a-f]+' a.svg | cut -d'#' -f2 | sort -u | xargs");
    ck_assert_str_eq(colours, "000 fff\n");
}
END_TEST

/* Viewers differ in how they smooth an edge, so the pictures are compared blurred. */
START_TEST(viewers_show_the_same_picture)
{
    const char *const styles[] = {"hatched", "pen", "stippled"};
    g_free(shell_ok("undercroft print " SYMBOLS " --bare --pages map --style %s -o a.pdf -o a.svg && "
                    "undercroft print " SYMBOLS " --bare --style %s --dpi 144 -o own.png && "
                    "pdftoppm -r 144 -gray -png -singlefile a.pdf poppler && mutool draw -q -r 144 -c gray "
                    "-o mupdf.png a.pdf && "
                    "rsvg-convert -d 144 -p 144 a.svg -o rsvg.png",
                    styles[_i], styles[_i]));
    const char *const others[] = {"poppler.png", "mupdf.png", "rsvg.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        const double worst =
            shell_number("convert own.png %s -colorspace gray -crop 1100x900+0+0 +repage -scale 4%% "
                         "-compose difference -composite -format '%%[fx:maxima]' info:",
                         others[i]);
        ck_assert_msg(worst < 0.1, "%s differs by %g", others[i], worst);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_wall_is_eleven_pixels_on_a_grid_line_of_one);
    tcase_add_loop_test(tests, no_rock_shows_on_a_floor, 0, 3);
    tcase_add_test(tests, every_door_is_distinct_in_black_and_white);
    tcase_add_test(tests, without_the_secrets_layer_a_secret_door_is_unbroken_wall);
    tcase_add_test(tests, water_runs_through_a_doorway_without_a_seam_and_stays_off_the_rock);
    tcase_add_test(tests, a_grid_may_be_hexes_or_absent);
    tcase_add_loop_test(tests, ink_and_bytes_are_within_budget, 1, 4);
    tcase_add_test(tests, photocopy_has_no_greys);
    tcase_add_loop_test(tests, viewers_show_the_same_picture, 0, 3);
}
