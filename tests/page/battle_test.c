#include "support/carved.h"
#include "support/printed.h"
#include "support/suite.h"

#include "model/area.h"
#include "page/battle/packing.h"
#include "page/battle/silhouette.h"
#include "page/battle/tiling.h"

enum { DPI = 127, PIXELS_A_MILLIMETRE = 5, OVERLAP_POINTS = 28 };

/* Where a sheet shows a hall that runs right across it, in pixels. */
typedef struct {
    int32_t left, right;
    double first_line, pitch; /* of its grid */
} Crossing;

static Crossing crossing_on(const char *file, int32_t page)
{
    g_auto(Raster) sheet = raster_of_page(file, page, DPI);
    int32_t wall = 8 * PIXELS_A_MILLIMETRE;
    while (raster_at(&sheet, sheet.width / 3, wall) > 0)
        wall++;
    Crossing crossing = {sheet.width / 2, sheet.width / 2, 0, 0};
    while (raster_at(&sheet, crossing.left - 1, wall + 2) < 128)
        crossing.left--;
    while (raster_at(&sheet, crossing.right, wall + 2) < 128)
        crossing.right++;

    const int32_t floor = wall + DPI / 2;
    for (int32_t x = crossing.left + 2, lines = 0; x < crossing.right - 2; x++)
        if (raster_at(&sheet, x, floor) < 240 && raster_at(&sheet, x - 1, floor) >= 240) {
            if (lines == 0)
                crossing.first_line = x;
            else
                crossing.pitch = (x - crossing.first_line) / lines;
            lines++;
        }
    return crossing;
}

START_TEST(sheets_are_true_to_scale_and_overlap_by_10_mm)
{
    static const struct {
        const char *options;
        double millimetres;
    } cases[] = {{"--paper letter", 25.4}, {"--paper a5 --battle-scale 25mm", 25}};
    scratch_write("hall.txt", "##############################\n"
                              "#............................#\n"
                              "#............................#\n"
                              "##############################\n");
    g_free(shell_ok("undercroft print hall.txt --pages battle --style plain --portrait %s -o a.pdf",
                    cases[_i].options));
    const Crossing second = crossing_on("a.pdf", 3);
    const Crossing third = crossing_on("a.pdf", 4);
    const double pitch = cases[_i].millimetres * PIXELS_A_MILLIMETRE;
    ck_assert_double_eq_tol(second.pitch, pitch, 0.3);
    const double overlap = fmod(second.right - second.first_line + third.first_line - third.left, pitch);
    ck_assert_double_eq_tol(overlap, 10 * PIXELS_A_MILLIMETRE, 1.5);

    g_autofree char *scaling = pdf_query("a.pdf", "[$objects[][\"/ViewerPreferences\"] | objects]");
    ck_assert_str_eq(scaling, "[{\"/PrintScaling\":\"/None\"}]");
    g_autofree char *labels = shell_ok("pdftotext -f 3 -l 3 a.pdf - | grep -o '[A-Z]1' | sort | xargs");
    ck_assert_str_eq(labels, "A1 B1 C1\n");
}
END_TEST

static bool is_on_a_tile(const GArray *tiles, Vec point)
{
    EACH_VALUE (const Tile, tile, tiles)
        if (box_contains(tile->shown, point))
            return true;
    return false;
}

static void assert_overlaps_are_exact(const GArray *tiles)
{
    EACH_VALUE (const Tile, a, tiles)
        EACH_VALUE (const Tile, b, tiles) {
            const double shared =
                MIN(MIN(a->shown.right, b->shown.right) - MAX(a->shown.left, b->shown.left),
                    MIN(a->shown.bottom, b->shown.bottom) - MAX(a->shown.top, b->shown.top));
            ck_assert(a == b || (shared < OVERLAP_POINTS + 0.01 && !point_equal(a->place, b->place)));
        }
}

START_TEST(tiles_hold_every_wall)
{
    g_autoptr(Dungeon) dungeon = carved(_i, "rooms=10");
    g_autoptr(Plan) plan = plan_new(dungeon, dungeon->levels->pdata[0]);
    g_autoptr(Style) style = style_read(NULL, NULL);
    const MapSpec spec = {.plan = plan, .style = style, .scale = 72};
    g_autoptr(GArray) tiles = tiling_find(&spec, (Vec){300 + 37 * _i, 500 + 23 * _i}, _i % 3, OVERLAP_POINTS);
    int32_t missed = 0;
    EACH_VALUE (const Floor, floor, plan->floors)
        EACH_VALUE (const Line, line, floor->outlines)
            for (uint32_t i = 0; i < line->count * 16; i++) {
                const Vec from = line->points[i / 16];
                const Vec to = line->points[(i / 16 + 1) % line->count];
                missed += !is_on_a_tile(tiles, vec_scale(vec_between(from, to, i % 16 / 16.0), spec.scale));
            }
    ck_assert_int_eq(missed, 0);
    assert_overlaps_are_exact(tiles);
}
END_TEST

/* Adds up the floors on a sheet, a pixel to two points. Returns how many pixels there are. */
static int32_t paint_sheet(const GArray *pieces, int32_t sheet, Vec window)
{
    const Size size = {(int32_t)window.x / 2, (int32_t)window.y / 2};
    cairo_t *cr = silhouette_context(size);
    cairo_scale(cr, 0.5, 0.5);
    EACH_VALUE (const Piece, piece, pieces) {
        const MapSpec *spec = &piece->fragment->spec;
        cairo_save(cr);
        cairo_transform(cr, &piece->placement);
        path_add_box(cr, project_box((Projection){.scale = spec->scale}, piece->squares));
        cairo_clip(cr);
        if (piece->sheet == sheet)
            silhouette_paint(cr, spec->plan, (Projection){.scale = spec->scale}, 0);
        cairo_restore(cr);
    }
    int32_t ink = 0;
    for (int32_t y = 0; y < size.height; y++) {
        const unsigned char *row = silhouette_row(cr, y);
        for (int32_t x = 0; x < size.width; x++)
            ink += row[x];
    }
    cairo_destroy(cr);
    return ink / 255;
}

static bool is_on_one_piece(const GArray *pieces, const Area *room, Box body)
{
    EACH_VALUE (const Piece, piece, pieces)
        if (piece->fragment->first == room && box_contains(piece->squares, (Vec){body.left, body.top})
            && box_contains(piece->squares, (Vec){body.right, body.bottom}))
            return true;
    return false;
}

/* Were any two to overlap, or one to run off its sheet, the floor on the sheets would come to less. */
START_TEST(pieces_hold_all_the_floor_and_rooms_that_fit_are_whole)
{
    const Vec window = {400 + 40 * _i, 600 + 40 * _i};
    g_autoptr(Dungeon) dungeon = carved(_i, "rooms=8");
    g_autoptr(Plan) plan = plan_new(dungeon, dungeon->levels->pdata[0]);
    g_autoptr(Style) style = style_read("plain", NULL);
    g_autoptr(Document) document = document_new("");
    const Packet packet = {
        .dungeon = dungeon, .settings = &(PrintSettings){0}, .style = style, .document = document};
    g_autoptr(GArray) pieces = pieces_new(&packet, dungeon, dungeon->areas, window);
    double squares = 0;
    for (int32_t sheet = pack_pieces(pieces, window, 0) - 1; sheet >= 0; sheet--)
        squares += paint_sheet(pieces, sheet, window) / (36.0 * 36.0);

    double expected = 0;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    EACH_VALUE (const Piece, piece, pieces)
        if (g_hash_table_add(seen, (Fragment *)piece->fragment))
            expected += piece->fragment->plan->floor_squares;
    EACH (const Area, area, dungeon->areas) {
        const Box body = box_from_rect(area_body_bounds(area));
        if (area->kind == AREA_ROOM && MIN(box_width(body), box_height(body)) * 72 < window.x - 10
            && MAX(box_width(body), box_height(body)) * 72 < window.y - 10)
            ck_assert(is_on_one_piece(pieces, area, box_grown(body, -0.01)));
    }
    ck_assert_double_eq_tol(squares, expected, 0.5);
    ck_assert_double_eq_tol(squares, plan->floor_squares,
                            0.03 * squares); /* less the necks of secret doors */
}
END_TEST

START_TEST(secret_pieces_come_last_on_their_own_sheet)
{
    scratch_write("map.txt", "#########\n"
                             "#...#...#\n"
                             "#.1.S.2.#\n"
                             "#...#...#\n"
                             "#########\n");
    g_free(shell_ok("undercroft print map.txt --cutouts --paper a4 -o a.pdf"));
    ck_assert_double_eq(shell_number("qpdf --show-npages a.pdf"), 3);
    ck_assert_int_eq(shell(NULL, "pdftotext -l 2 a.pdf - | grep -E 'Secret|2a'"), 1);
    g_autofree char *last = shell_ok("pdftotext -f 3 a.pdf -");
    assert_contains(last, "2a is room 2");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, sheets_are_true_to_scale_and_overlap_by_10_mm, 0, 2);
    tcase_add_loop_test(tests, tiles_hold_every_wall, 0, 12);
    tcase_add_loop_test(tests, pieces_hold_all_the_floor_and_rooms_that_fit_are_whole, 0, 6);
    tcase_add_test(tests, secret_pieces_come_last_on_their_own_sheet);
}
