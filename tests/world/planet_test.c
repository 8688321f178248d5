#include "base/each.h"
#include "support/suite.h"
#include "support/worlds.h"
#include "world/measure.h"

static void assert_bodies(const Planet *planet, bool land, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int32_t body = 1; body <= FACES; body++) {
        g_autoptr(GArray) faces = planet_faces_of(planet, body);
        for (guint i = 0; i < faces->len && planet->land[body] == land; i++)
            g_string_append_printf(text, "%s%d",
                                   i           ? ","
                                   : text->len ? " "
                                               : "",
                                   g_array_index(faces, int32_t, i));
    }
    ck_assert_str_eq(text->str, expected);
}

static void assert_straits(const Planet *planet, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    EACH_VALUE (const Strait, strait, planet->straits)
        g_string_append_printf(text, "%s%d-%d", text->len ? " " : "", strait->faces[0], strait->faces[1]);
    ck_assert_str_eq(text->str, expected);
}

START_TEST(ten_dice_give_three_continents_two_oceans_and_five_straits)
{
    g_autoptr(World) world = world_from("seed 1 rolls " ARTICLE_ROLLS);
    assert_bodies(&world->planet, true, "3,16,19 4,11,18 10,12,15");
    assert_bodies(&world->planet, false, "1,5,7,13,17 2,6,8,9,14,20");
    assert_straits(&world->planet, "3-10 10-16 11-19 12-18 15-18");
    ck_assert_uint_eq(world->planet.repeats->len, 1);
    ck_assert_int_eq(g_array_index(world->planet.repeats, Repeat, 0).face, 3);
}
END_TEST

START_TEST(six_dice_give_one_ocean_and_three_islands)
{
    g_autoptr(World) world = world_from("seed 1 rolls 8,12,4,1,19,7");
    assert_bodies(&world->planet, true, "1,7,19 4 8 12");
    assert_bodies(&world->planet, false, "2,3,5,6,9,10,11,13,14,15,16,17,18,20");
    assert_straits(&world->planet, "7-12 8-12");
}
END_TEST

START_TEST(opposite_faces_add_up_to_21)
{
    for (int32_t face = 1; face <= FACES; face++) {
        const Position near = spot_position(face_centre(face));
        const Position far = spot_position(face_centre(FACES + 1 - face));
        ck_assert_int_lt(position_gap(near, (Position){-far.x, -far.y, -far.z}), level_edge(0));
    }
}
END_TEST

START_TEST(the_land_bridge_of_8_4_4_touches_10_and_16)
{
    const Address bridge = address_from("8:4:4");
    ck_assert_int_eq(address_neighbour(bridge, 0).face, 10);
    ck_assert_int_eq(address_neighbour(bridge, 1).face, 16);
    ck_assert(address_equal(address_neighbour(bridge, 2), address_from("8:4:3")));
}
END_TEST

static int32_t corners_shared(Address a, Address b)
{
    const Triangle first = address_triangle(a), second = address_triangle(b);
    int32_t shared = 0;
    for (int32_t i = 0; i < CORNERS * CORNERS; i++)
        shared +=
            position_gap(spot_position(first.corner[i / CORNERS]), spot_position(second.corner[i % CORNERS]))
            == 0;
    return shared;
}

START_TEST(neighbours_share_an_edge_and_each_other)
{
    Random random = random_stream("neighbours", "test", 0, 0);
    for (int32_t i = 0; i < 3000; i++) {
        const Address address = random_address(&random, (Address){0}, i % (FACE_LEVEL + 1));
        for (int32_t corner = 0; corner < CORNERS; corner++) {
            const Address next = address_neighbour(address, corner);
            int32_t ways_back = 0;
            for (int32_t back = 0; back < CORNERS; back++)
                ways_back += address_equal(address_neighbour(next, back), address);
            ck_assert(next.level == address.level && corners_shared(address, next) == 2 && ways_back == 1);
        }
    }
}
END_TEST

START_TEST(five_one_foot_triangles_meet_at_each_pole)
{
    for (int32_t face = 6; face <= 7; face++) {
        Address first = address_of_face(face);
        while (first.level > 0)
            first = address_child(first, 1);
        int32_t steps = 1;
        for (Address next = address_neighbour(first, 1); !address_equal(next, first) && steps < 9; steps++)
            next = address_neighbour(next, 1);
        ck_assert_int_eq(steps, 5);
    }
}
END_TEST

START_TEST(an_address_survives_text_and_its_own_centre)
{
    Random random = random_stream("addresses", "test", 0, 0);
    for (int32_t i = 0; i < 2000; i++) {
        const Address address = random_address(&random, (Address){0}, i % (FACE_LEVEL + 1));
        g_autofree char *text = address_to_text(address);
        ck_assert(address_equal(address_from(text), address));
        ck_assert(address_equal(address_at(address_centre(address), address.level), address));
    }
}
END_TEST

START_TEST(a_mistake_is_answered_with_an_example)
{
    static const char *const mistakes[][3] = {
        {"set", "21:1=ocean", "19:2:1"},
        {"set", "19:5=ocean", "19:2:1"},
        {"set", "19:=ocean", "19:2:1"},
        {"set", "19:2", "19:2:1=ocean"},
        {"set", "19=forrest", "19:2:1=forest"},
        {"rolls", "3,21", "10,12,16"},
        {"rolls", "", "10,12,16"},
        {"explore", "19,,3", "19:2:1"},
        {"name", "Town", "19:2:1="},
        {"explore", "1:1:1:1:1:1:1:1:1:1:1:1:1:1:1:1:1:1:1:1:1:1:1:1:1:1", "below level 0"},
    };
    g_auto(WorldRecipe) recipe = world_recipe_default();
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autoptr(GError) error = NULL;
        ck_assert(!option_set(WORLD_OPTIONS, &recipe, mistakes[i][0], mistakes[i][1], &error));
        assert_contains(error->message, mistakes[i][2]);
    }
    ck_assert_uint_eq(recipe.edits->len + recipe.rolls->len + recipe.route->len, 0);
}
END_TEST

START_TEST(lengths_are_in_true_miles_and_kilometres)
{
    g_autofree char *face = measure_edge(FACE_LEVEL);
    g_autofree char *site = measure_edge(12);
    ck_assert_str_eq(face, "3,178 miles");
    ck_assert_str_eq(site, "4,096 feet");
    const Ruler miles = measure_ruler(5280 * 34, false), kilometres = measure_ruler(5280 * 34, true);
    ck_assert_double_eq_tol(miles.steps * miles.step_feet, 30 * 5280, 1e-6);
    ck_assert_double_eq_tol(kilometres.steps * kilometres.step_feet * 0.3048, 50000, 1e-6);
    ck_assert_double_eq_tol(kilometres.steps * kilometres.step, 50, 1e-9);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, ten_dice_give_three_continents_two_oceans_and_five_straits);
    tcase_add_test(tests, six_dice_give_one_ocean_and_three_islands);
    tcase_add_test(tests, opposite_faces_add_up_to_21);
    tcase_add_test(tests, the_land_bridge_of_8_4_4_touches_10_and_16);
    tcase_add_test(tests, neighbours_share_an_edge_and_each_other);
    tcase_add_test(tests, five_one_foot_triangles_meet_at_each_pole);
    tcase_add_test(tests, an_address_survives_text_and_its_own_centre);
    tcase_add_test(tests, a_mistake_is_answered_with_an_example);
    tcase_add_test(tests, lengths_are_in_true_miles_and_kilometres);
}
