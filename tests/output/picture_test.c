/* SVG, PNG and Universal VTT. */
#include "support/carved.h"
#include "support/printed.h"
#include "support/suite.h"

#include "base/files.h"
#include "draw/map.h"
#include "output/output.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SMALL "undercroft dungeon --seed 7 --rooms 5 --paper a5 --portrait -q"

/* The share of the pixels that both have which differ plainly. */
static double share_unlike(const Raster *a, const Raster *b)
{
    const int32_t width = MIN(a->width, b->width);
    const int32_t height = MIN(a->height, b->height);
    int32_t different = 0;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            different += abs(raster_at(a, x, y) - raster_at(b, x, y)) > 110;
    return (double)different / width / height;
}

static double unlikeness(const char *file, const char *other_file)
{
    g_auto(Raster) a = raster_of_png(file);
    g_auto(Raster) b = raster_of_png(other_file);
    ck_assert(abs(a.width - b.width) <= 1 && abs(a.height - b.height) <= 1);
    return share_unlike(&a, &b);
}

/* The PDF is drawn larger and scaled down, since viewers thicken a hairline to a whole pixel. */
START_TEST(all_three_formats_show_the_same_page)
{
    g_free(shell_ok(SMALL " --paper 6x8in --pages map --style %s --dpi 100 -o a.svg -o a.png -o a.pdf"
                          " && rsvg-convert -d 100 -p 100 a.svg -o svg.png"
                          " && gs -q -r400 -dDownScaleFactor=4 -sDEVICE=png16m -o pdf.png a.pdf",
                    _i ? "blue" : "hatched"));
    ck_assert_double_lt(unlikeness("a.png", "svg.png"), 0.0002);
    ck_assert_double_lt(unlikeness("a.png", "pdf.png"), 0.003);
}
END_TEST

START_TEST(an_svg_has_a_size_layers_and_nothing_foreign)
{
    g_free(shell_ok(SMALL " --bare --width 120mm -o a.svg"));
    g_autofree char *width = shell_ok("xmllint --xpath 'string(/*/@width)' a.svg");
    ck_assert_str_eq(g_strchomp(width), "120mm");
    g_autofree char *layers =
        shell_ok("xmllint --xpath '/*/*/@*[local-name()=\"label\"]' a.svg | cut -d'\"' -f2 | xargs");
    ck_assert_str_eq(layers, "paper hatching floor grid props walls doors secrets numbers text\n");
    g_autofree char *elements = shell_ok(
        "grep -o '<[a-zA-Z]\\+' a.svg | grep -vE '<(svg|title|defs|clipPath|g|path|rect|use)$'; true");
    ck_assert_str_eq(elements, "");
    ck_assert_int_eq(shell(NULL, "grep 'href=\"[^#]' a.svg"), 1);
}
END_TEST

/* Large enough for its hatching to be written in several parts, and for props to repeat. */
START_TEST(a_large_svg_shows_what_its_png_does)
{
    g_free(
        shell_ok("undercroft dungeon --seed 7 --rooms 90 --bare --width 14in --dpi 100 -q -o a.svg -o a.png"
                 " && rsvg-convert -d 100 -p 100 a.svg -o svg.png"));
    ck_assert_double_lt(unlikeness("a.png", "svg.png"), 0.001);
    ck_assert_double_gt(shell_number("grep -c '^<use' a.svg"),
                        shell_number("grep -c '^<g id=\"[^-]*\">' a.svg"));
}
END_TEST

START_TEST(live_text_stays_text)
{
    g_free(shell_ok(SMALL " --live-text --title \"$(printf '<b>&\\001x')\" -o a.svg"));
    ck_assert_double_eq(
        shell_number("xmllint --xpath 'count(//*[local-name()=\"text\"][.=\"<b>& x\"])' a.svg"), 1);
    ck_assert_double_eq(
        shell_number("xmllint --xpath 'count(//*[@*=\"numbers\"]/*[local-name()=\"text\"][.=\"5\"])' a.svg"),
        1);
}
END_TEST

START_TEST(transparent_leaves_out_the_paper)
{
    g_free(shell_ok(
        SMALL
        " --transparent --dpi 40 -o a.svg -o a.png && rsvg-convert -b black -d 40 -p 40 a.svg -o svg.png"
        " && echo '<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\" height=\"9\">"
        "<image href=\"a.png\" width=\"9\" height=\"9\"/></svg>' > b.svg && rsvg-convert -b black b.svg -o "
        "png.png"));
    g_auto(Raster) svg = raster_of_png("svg.png");
    g_auto(Raster) png = raster_of_png("png.png");
    ck_assert_int_eq(raster_at(&svg, 1, 1), 0);
    ck_assert_int_lt(raster_at(&png, 4, 8), 128);
    ck_assert_ptr_nonnull(memchr(svg.grey, 255, (size_t)svg.width * (size_t)svg.height));
}
END_TEST

static void write_two_maps(void)
{
    g_free(
        shell_ok(SMALL " --style plain -o a.svg && " SMALL " --style plain --seed 8 --title Other -o b.svg"));
}

START_TEST(two_maps_share_no_id)
{
    write_two_maps();
    ck_assert_double_eq(shell_number("grep -oh ' id=\"[^\"]*' a.svg b.svg | sort | uniq -d | wc -l"), 0);
}
END_TEST

/* The second map looks the same whether or not the first comes before it, out of sight. */
START_TEST(two_maps_in_one_web_page_keep_their_own_numbers)
{
    write_two_maps();
    g_free(shell_ok("{ echo '<div style=\"position: absolute; left: -9999px\">'; tail -n +2 a.svg; echo "
                    "'</div>'; } > first"
                    " && tail -n +2 b.svg > alone.html && cat first alone.html > both.html"));
    g_free(shell_ok("for page in alone both; do HOME=$PWD chromium --headless $( ((EUID)) || echo "
                    "--no-sandbox) --disable-gpu --no-first-run"
                    " --disable-background-networking --disable-component-update --user-data-dir=$PWD/profile"
                    " --window-size=600,900 --screenshot=$page.png file://$PWD/$page.html || exit; done"));
    g_auto(Raster) alone = raster_of_png("alone.png");
    ck_assert_ptr_nonnull(memchr(alone.grey, 0, (size_t)alone.width * (size_t)alone.height));
    ck_assert_double_eq(unlikeness("alone.png", "both.png"), 0);
}
END_TEST

static uint32_t big_endian(const char *bytes)
{
    uint32_t value = 0;
    memcpy(&value, bytes, sizeof value);
    return GUINT32_FROM_BE(value);
}

START_TEST(a_png_records_its_resolution_and_is_grey_when_it_can_be)
{
    enum { COLOUR_TYPE_AT = 25, HEADER_BYTES = 64 };
    g_free(shell_ok(SMALL " --dpi 127 --style %s -o a.png", _i ? "blue" : "plain"));
    g_autofree char *file = scratch_read("a.png");
    ck_assert_int_eq(file[COLOUR_TYPE_AT], _i ? 2 : 0);
    const char *resolution = memmem(file, HEADER_BYTES, "pHYs", 4);
    ck_assert_ptr_nonnull(resolution);
    ck_assert_uint_eq(big_endian(resolution + 4), 5000);
    g_auto(Raster) picture = raster_of_png("a.png");
    ck_assert_int_eq(picture.width, 740); /* 148 mm */
}
END_TEST

static void paint_art(Canvas *canvas, void *art)
{
    map_art_draw(art, canvas, (Vec){0, 0});
}

START_TEST(the_bands_of_a_png_leave_no_seam)
{
    enum { WIDTH = 12000, HEIGHT = 600 }; /* so wide that the bands are shallow */
    g_autoptr(Dungeon) dungeon = carved(7, "rooms=5");
    g_autoptr(Plan) plan = plan_new(dungeon, dungeon->levels->pdata[0]);
    g_autoptr(Style) style = style_read("hatched", NULL);
    g_autoptr(MapArt) art = map_art_new(&(MapSpec){.plan = plan, .style = style, .scale = 25});
    const char *const names[] = {"banded.png", "whole.png"};
    for (int i = 0; i < 2; i++) {
        const Page page = {.size = {i ? HEIGHT : WIDTH, HEIGHT}, .paint = paint_art, .data = art};
        g_autoptr(GBytes) file = png_write(&page, &(PrintSettings){.dpi = 72}, NULL);
        ck_assert(file_write(names[i], file, NULL));
    }
    g_auto(Raster) banded = raster_of_png(names[0]);
    g_auto(Raster) whole = raster_of_png(names[1]);
    ck_assert_ptr_nonnull(memchr(whole.grey, 0, (size_t)HEIGHT * HEIGHT));
    ck_assert_double_eq(share_unlike(&banded, &whole), 0);
}
END_TEST

static const char TWO_ROOMS_AND_A_SECRET[] = "###############\n"
                                             "#...#....#....#\n"
                                             "#.1.+..2.S..3.#\n"
                                             "#...#....#....#\n"
                                             "###############\n";

START_TEST(a_vtt_file_has_doors_and_hides_secret_ones)
{
    scratch_write("map.txt", TWO_ROOMS_AND_A_SECRET);
    g_free(shell_ok("undercroft print map.txt --px-per-square 20 -o a.dd2vtt"
                    " && undercroft print map.txt --px-per-square 20 --reveal all -o b.dd2vtt"));
    g_autofree char *shape =
        shell_ok("jq -c '[.format, .resolution.map_origin, keys, [.portals[].closed]]' a.dd2vtt");
    ck_assert_str_eq(
        shape, "[0.3,{\"x\":0,\"y\":0},[\"environment\",\"format\",\"image\",\"lights\",\"line_of_sight\","
               "\"objects_line_of_sight\",\"portals\",\"resolution\"],[true]]\n");
    ck_assert_double_eq(shell_number("jq '.portals | length' b.dd2vtt"), 2);
    /* The secret room is a ring of four corners, and the walls round the other two meet both ends of the
     * door. */
    ck_assert_double_eq(
        shell_number("jq '[.line_of_sight[] | select(length == 5 and first == last)] | length' a.dd2vtt"), 1);
    const double meetings = shell_number(
        "jq '[.portals[0].bounds[] as $at | .line_of_sight[] | [.[:-1], .[1:]] | transpose[]"
        " | select(all(.y == $at.y) and any(.x < $at.x) and any(.x > $at.x))] | length' a.dd2vtt");
    ck_assert_double_eq(meetings, 2);
}
END_TEST

START_TEST(vtt_walls_lie_on_the_picture)
{
    enum { PIXELS = 30 };
    g_free(shell_ok(
        "undercroft dungeon --seed 7 --rooms 12 --levels 2 --style plain --px-per-square %d -o a.dd2vtt"
        " && test -e a-2.dd2vtt && jq -r .image a-1.dd2vtt | base64 -d > a.png",
        PIXELS));
    g_auto(Raster) picture = raster_of_png("a.png");
    ck_assert_double_eq(shell_number("jq '.resolution | .map_size.x * .pixels_per_grid' a-1.dd2vtt"),
                        picture.width);
    ck_assert_double_eq(shell_number("jq '.resolution | .map_size.y * .pixels_per_grid' a-1.dd2vtt"),
                        picture.height);
    g_autofree char *middles = shell_ok("jq '.line_of_sight[] | [.[:-1], .[1:]] | transpose[]"
                                        " | (.[0].x + .[1].x) / 2, (.[0].y + .[1].y) / 2' a-1.dd2vtt");
    g_auto(GStrv) numbers = g_strsplit(g_strchomp(middles), "\n", -1);
    ck_assert_uint_gt(g_strv_length(numbers), 100);
    for (char **pair = numbers; *pair; pair += 2) {
        const int32_t x = (int32_t)lround(g_ascii_strtod(pair[0], NULL) * PIXELS);
        const int32_t y = (int32_t)lround(g_ascii_strtod(pair[1], NULL) * PIXELS);
        ck_assert_msg(raster_at(&picture, x, y) < 100, "no wall at %s, %s", pair[0], pair[1]);
    }
}
END_TEST

START_TEST(each_fire_is_a_vtt_light)
{
    g_free(shell_ok(
        "undercroft dungeon --seed 7 --rooms 40 --style plain --px-per-square 4 -o a.dd2vtt -o a.json"));
    const double fires =
        shell_number("jq '[.. | objects | select(.hidden | not) | .kind | strings"
                     " | select(test(\"^(brazier|hearth|forge|campfire|candelabrum)$\"))] | length' a.json");
    ck_assert_double_gt(fires, 0);
    ck_assert_double_eq(shell_number("jq '[.lights[] | select(.range > 0)] | length' a.dd2vtt"), fires);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, all_three_formats_show_the_same_page, 0, 2);
    tcase_add_test(tests, an_svg_has_a_size_layers_and_nothing_foreign);
    tcase_add_test(tests, a_large_svg_shows_what_its_png_does);
    tcase_add_test(tests, live_text_stays_text);
    tcase_add_test(tests, transparent_leaves_out_the_paper);
    tcase_add_test(tests, two_maps_share_no_id);
    g_autofree char *browser = g_find_program_in_path("chromium");
    if (browser)
        tcase_add_test(tests, two_maps_in_one_web_page_keep_their_own_numbers);
    tcase_add_loop_test(tests, a_png_records_its_resolution_and_is_grey_when_it_can_be, 0, 2);
    tcase_add_test(tests, the_bands_of_a_png_leave_no_seam);
    tcase_add_test(tests, a_vtt_file_has_doors_and_hides_secret_ones);
    tcase_add_test(tests, vtt_walls_lie_on_the_picture);
    tcase_add_test(tests, each_fire_is_a_vtt_light);
}
