#include "draw/prop_sketch.h"
#include "support/suite.h"

enum { SIDE_PIXELS = 220, PIXELS_A_SQUARE = 40 };

typedef struct {
    char *digest;
    Rect ink; /* in hundredths of a square, from the middle */
} Picture;

static Picture picture_of(const Prop *prop, double scale)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE_PIXELS, SIDE_PIXELS);
    cairo_t *cr = cairo_create(surface);
    const PropPen pen = {
        .shade = {1, 1, 1}, .line_width = scale / 20, .fine_width = scale / 33, .scale = scale};
    prop_draw(cr, prop, (Vec){SIDE_PIXELS / 2.0, SIDE_PIXELS / 2.0}, &pen);
    ck_assert_int_eq(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    const uint8_t *bytes = cairo_image_surface_get_data(surface);
    const uint32_t *pixels = (const void *)bytes;
    Picture picture = {.digest = g_compute_checksum_for_data(G_CHECKSUM_MD5, bytes,
                                                             sizeof *pixels * SIDE_PIXELS * SIDE_PIXELS)};
    for (int32_t i = 0; i < SIDE_PIXELS * SIDE_PIXELS; i++) {
        const Point at = {i % SIDE_PIXELS - SIDE_PIXELS / 2, i / SIDE_PIXELS - SIDE_PIXELS / 2};
        if (pixels[i])
            picture.ink = rect_union(
                picture.ink, (Rect){at.x * SQUARE / (int32_t)scale, at.y * SQUARE / (int32_t)scale, 1, 1});
    }
    cairo_surface_destroy(surface);
    return picture;
}

START_TEST(every_prop_is_distinct_in_black_and_white_on_small_squares)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (PropKind kind = 0; kind < PROP_KINDS; kind++) {
        Prop prop = prop_facing(kind, (Point){0, 0}, SOUTH);
        prop.size = (Size){SQUARE, SQUARE};
        ck_assert(g_ascii_isupper(*prop_caption(kind)));
        ck_assert_msg(g_hash_table_add(seen, picture_of(&prop, 12).digest), "%s", PROP_NAMES[kind]);
    }
}
END_TEST

START_TEST(every_prop_fills_its_place_and_keeps_to_it)
{
    for (PropKind kind = 0; kind < PROP_KINDS; kind++) {
        Prop prop = prop_facing(kind, (Point){0, 0}, _i % 2 ? EAST : SOUTH);
        prop.size = (Size){prop.size.width * (2 + _i) / 3, prop.size.height * (2 + _i) / 3};
        const Picture picture = picture_of(&prop, PIXELS_A_SQUARE);
        g_free(picture.digest);
        const Rect place = prop_bounds(&prop);
        ck_assert_msg(rect_encloses(rect_grown(place, 10), picture.ink), "%s strays", PROP_NAMES[kind]);
        ck_assert_msg(2 * picture.ink.width > place.width && 2 * picture.ink.height > place.height,
                      "%s is too small", PROP_NAMES[kind]);
    }
}
END_TEST

START_TEST(rubble_varies_by_where_it_lies_and_by_nothing_else)
{
    const Prop here = prop_facing(PROP_RUBBLE, (Point){0, 0}, SOUTH);
    const Prop there = prop_facing(PROP_RUBBLE, (Point){SQUARE, 0}, SOUTH);
    g_autofree char *first = picture_of(&here, PIXELS_A_SQUARE).digest;
    g_autofree char *other = picture_of(&there, PIXELS_A_SQUARE).digest;
    g_autofree char *again = picture_of(&here, PIXELS_A_SQUARE).digest;
    ck_assert_str_eq(first, again);
    ck_assert_str_ne(first, other);
}
END_TEST

START_TEST(no_script_leaves_a_shape_unpainted)
{
    for (PropKind kind = 0; kind < PROP_KINDS; kind++) {
        const char *script = prop_drawing(kind)->script;
        ck_assert_msg(!script || !g_regex_match_simple("[A-Z][^a-z]*(~|$)", script, 0, 0), "%s",
                      PROP_NAMES[kind]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, no_script_leaves_a_shape_unpainted);
    tcase_add_test(tests, every_prop_is_distinct_in_black_and_white_on_small_squares);
    tcase_add_loop_test(tests, every_prop_fills_its_place_and_keeps_to_it, 0, 3);
    tcase_add_test(tests, rubble_varies_by_where_it_lies_and_by_nothing_else);
}
