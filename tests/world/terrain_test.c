#include "base/each.h"
#include "support/suite.h"
#include "support/worlds.h"
#include "world/rivers.h"
#include "world/sites.h"
#include "world/terrain.h"

#include <string.h>

static bool is_wet(const World *world, Address address)
{
    return terrain_shore(world, address_centre(address)) <= 0;
}

START_TEST(every_face_is_what_the_dice_made_it)
{
    for (int32_t seed = 0; seed < 150; seed++) {
        g_autoptr(World) world = world_from("seed %d dice %d", seed, 1 + seed % 40);
        for (int32_t face = 1; face <= FACES; face++)
            ck_assert_msg(is_wet(world, address_of_face(face)) != world->planet.land[face], "seed %d face %d",
                          seed, face);
    }
}
END_TEST

START_TEST(most_of_a_face_is_of_its_kind)
{
    g_autoptr(GArray) cells = addresses_near((Vicinity){.radius = WHOLE}, FACE_LEVEL - 3);
    ck_assert_uint_eq(cells->len, FACES << 6);
    for (int32_t seed = 0; seed < 20; seed++) {
        g_autoptr(World) world = world_from("seed %d", seed);
        int32_t true_to_kind[FACES + 1] = {0};
        EACH_VALUE (const Address, cell, cells)
            true_to_kind[cell->face] += is_wet(world, *cell) != world->planet.land[cell->face];
        for (int32_t face = 1; face <= FACES; face++)
            ck_assert_msg(true_to_kind[face] > 32, "seed %d face %d: %d of 64", seed, face,
                          true_to_kind[face]);
    }
}
END_TEST

START_TEST(an_edge_is_the_same_from_both_faces)
{
    g_autoptr(World) world =
        world_from("seed edges set 19:2:2=ocean set 8:4:4=land set 7:1=forest set 3=lake");
    Random random = random_stream("edges", "test", 0, 0);
    for (int32_t i = 0; i < 6000; i++) {
        const int32_t face = i % FACES + 1, corner = i / FACES % CORNERS;
        const Spot here =
            spot_between(face_tip(face, (corner + 1) % CORNERS), face_tip(face, (corner + 2) % CORNERS),
                         i < 60 ? 0 : random_below(&random, 999983), 999983);
        const Ground near = terrain_ground(world, here, OCTAVES);
        const Ground far = terrain_ground(world, spot_on_face(here, face_across(face, corner)), OCTAVES);
        ck_assert(near.terrain == far.terrain && near.shore == far.shore && near.relief == far.relief);
    }
}
END_TEST

START_TEST(the_land_takes_no_step_between_neighbours)
{
    g_autoptr(World) world = world_from("seed steps");
    Random random = random_stream("steps", "test", 0, 0);
    for (int32_t i = 0; i < 4000; i++) {
        const Address address = random_address(&random, (Address){0}, i % 16);
        const Address next = address_neighbour(address, i % CORNERS);
        const int64_t step = landform_levels(&world->landform, address_centre(address), ALL_OCTAVES).height
                             - landform_levels(&world->landform, address_centre(next), ALL_OCTAVES).height;
        ck_assert_int_lt(ABS(step), 4 * landform_sway(FACE_LEVEL - address.level));
    }
}
END_TEST

START_TEST(the_order_of_visits_changes_nothing)
{
    enum { VISITS = 500 };
    g_autoptr(World) first = world_from("seed order");
    g_autoptr(World) second = world_from("seed order");
    Random random = random_stream("order", "test", 0, 0);
    Edit seen[VISITS];
    for (int32_t i = 0; i < VISITS; i++) {
        seen[i].address = random_address(&random, (Address){0}, i % (FACE_LEVEL + 1));
        seen[i].terrain = terrain_of(first, seen[i].address);
    }
    random_shuffle(&random, seen, VISITS, sizeof *seen);
    for (int32_t i = 0; i < VISITS; i++)
        ck_assert_int_eq(terrain_of(second, seen[i].address), seen[i].terrain);
}
END_TEST

START_TEST(children_refine_their_parent)
{
    g_autoptr(World) world = world_from("seed refine");
    Random random = random_stream("refine", "test", 0, 0);
    for (int32_t level = 1; level <= FACE_LEVEL - 3; level++) {
        int32_t alike = 0;
        for (int32_t i = 0; i < 200; i++) {
            const Address parent = random_address(&random, random_address(&random, (Address){0}, 21), level);
            ck_assert_int_eq(terrain_of(world, parent),
                             terrain_of(world, address_child(parent, CENTRE_CHILD)));
            alike += is_wet(world, parent) == is_wet(world, address_child(parent, 1 << i % CORNERS));
        }
        ck_assert_int_gt(alike, 170);
    }
}
END_TEST

/* Halves the way from land to sea until it is on the coast. */
static Spot find_coast(const World *world, Spot land, Spot sea)
{
    for (int32_t i = 0; i < 36; i++) {
        const Spot middle = spot_between(land, sea, 1, 2);
        *(terrain_shore(world, spot_settled(middle)) > 0 ? &land : &sea) = middle;
    }
    return spot_settled(land);
}

START_TEST(a_coast_seen_from_afar_is_the_coast_close_up)
{
    g_autoptr(World) world = world_from("seed coast rolls 19");
    const Spot coast =
        find_coast(world, face_centre(19), spot_between(face_tip(19, 0), face_centre(19), 2, 1));
    Random random = random_stream("coast", "test", 0, 0);
    for (int32_t level = 21; level >= 6; level--) {
        int32_t wet = 0, moved = 0;
        g_autoptr(GArray) cells =
            addresses_near((Vicinity){spot_position(coast), level_edge(level)}, level - 3);
        EACH_VALUE (const Address, cell, cells) {
            const Spot spot = address_centre(random_address(&random, *cell, 0));
            const bool from_afar =
                terrain_is_water(terrain_ground(world, spot, FACE_LEVEL - level + 6).terrain);
            wet += from_afar;
            moved += from_afar != (terrain_shore(world, spot) <= 0);
        }
        ck_assert(wet > 0 && wet < (int32_t)cells->len);
        ck_assert_int_lt(moved, cells->len / 20);
    }
}
END_TEST

START_TEST(every_terrain_occurs_and_ice_keeps_to_the_poles)
{
    g_autoptr(World) world = world_from("seed climate rolls " ARTICLE_ROLLS);
    g_autoptr(GArray) cells = addresses_near((Vicinity){.radius = WHOLE}, FACE_LEVEL - 4);
    int32_t counts[TERRAIN_LAND] = {0};
    EACH_VALUE (const Address, cell, cells) {
        const WorldTerrain terrain = terrain_of(world, *cell);
        counts[terrain]++;
        if (terrain == TERRAIN_ICE)
            ck_assert_int_gt(llabs(spot_position(address_centre(*cell)).z), WHOLE / 2);
    }
    for (int32_t terrain = 0; terrain < TERRAIN_LAND; terrain++)
        ck_assert_msg(counts[terrain] > 0, "no %s", WORLD_TERRAIN_NAMES[terrain]);
}
END_TEST

/* Whether one can go from the centre of one face to that of another, on land or else by water, among the five
 * faces round a vertex. */
static bool is_passable(const World *world, int32_t vertex, int32_t from, int32_t to, bool wet)
{
    enum { LEVEL = FACE_LEVEL - 6 };
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Address));
    const Address start = address_at(face_centre(from), LEVEL), goal = address_at(face_centre(to), LEVEL);
    g_array_append_val(queue, start);
    for (guint i = 0; i < queue->len * CORNERS; i++) {
        const Address next =
            address_neighbour(g_array_index(queue, Address, i / CORNERS), (int32_t)(i % CORNERS));
        const int32_t corner = face_corner(next.face, vertex);
        if (address_equal(next, goal))
            return true;
        if (corner >= 0 && address_centre(next).weight[corner] > WHOLE / 4
            && g_hash_table_add(seen, GSIZE_TO_POINTER(address_key(next))) && is_wet(world, next) == wet)
            g_array_append_val(queue, next);
    }
    return false;
}

START_TEST(only_an_isthmus_can_be_walked)
{
    bool met[STRAIT_KINDS] = {false};
    for (int32_t seed = 0; seed < 12; seed++) {
        g_autoptr(World) world = world_from("seed %d rolls 11,19", seed);
        const Strait *strait = &g_array_index(world->planet.straits, Strait, 0);
        const bool isthmus = strait->kind == STRAIT_ISTHMUS;
        met[strait->kind] = true;
        ck_assert_msg(is_passable(world, strait->vertex, 11, 19, false) == isthmus, "seed %d by land", seed);
        ck_assert_msg(is_passable(world, strait->vertex, 9, 13, true) != isthmus, "seed %d by sea", seed);
    }
    ck_assert(met[STRAIT_OPEN_WATER] && met[STRAIT_ISTHMUS] && met[STRAIT_ISLAND_CHAIN]);
}
END_TEST

START_TEST(an_edit_holds_throughout_and_wanders_only_just_outside)
{
    g_autoptr(World) natural = world_from("seed edits");
    Random random = random_stream("edits", "test", 0, 0);
    for (int32_t i = 0; i < 100; i++) {
        const Address address = random_address(&random, (Address){0}, i % (FACE_LEVEL + 1));
        const WorldTerrain terrain = (WorldTerrain)random_between(&random, 0, TERRAIN_LAND);
        g_autofree char *text = address_to_text(address);
        g_autoptr(World) world = world_from("seed edits set %s=%s", text, WORLD_TERRAIN_NAMES[terrain]);
        for (int32_t j = 0; j < 30; j++) {
            const int32_t level = random_between(&random, 0, address.level);
            const WorldTerrain found = terrain_of(world, random_address(&random, address, level));
            ck_assert(terrain == TERRAIN_LAND ? !terrain_is_water(found) && found != TERRAIN_LAND
                                              : found == terrain);
        }
        for (int32_t corner = 0; corner < CORNERS; corner++)
            ck_assert(is_wet(world, address_neighbour(address, corner))
                      == is_wet(natural, address_neighbour(address, corner)));
    }
}
END_TEST

START_TEST(an_edited_coast_is_not_the_triangles_edge)
{
    g_autoptr(World) world = world_from("seed island rolls 1 set 20:3:3=land");
    const Triangle triangle = address_triangle(address_from("20:3:3"));
    int64_t least = WHOLE, most = 0;
    for (int32_t step = 2; step <= 8; step++) {
        const Spot on_edge = spot_between(triangle.corner[1], triangle.corner[2], step, 10);
        const Spot coast = find_coast(world, on_edge, spot_between(triangle.corner[0], on_edge, 3, 2));
        least = MIN(least, ABS(coast.weight[0] - on_edge.weight[0]));
        most = MAX(most, ABS(coast.weight[0] - on_edge.weight[0]));
    }
    ck_assert(least > 0 && most - least > level_edge(22) / 20 && most < level_edge(22) / 3);
}
END_TEST

START_TEST(edits_side_by_side_both_hold_and_the_later_of_two_nested_wins)
{
    g_autoptr(World) world =
        world_from("seed nest set 19:3:1=ice set 19:3=desert set 19:1=ocean set 19:1:3=swamp");
    Random random = random_stream("nest", "test", 0, 0);
    ck_assert_uint_eq(world->recipe.edits->len, 3);
    for (int32_t i = 0; i < 300; i++) {
        ck_assert_int_eq(terrain_of(world, random_address(&random, address_from("19:3"), 0)), TERRAIN_DESERT);
        ck_assert_int_eq(terrain_of(world, random_address(&random, address_from("19:1:3"), 0)),
                         TERRAIN_SWAMP);
    }
    ck_assert_int_eq(terrain_of(world, address_from("19:1:2")), TERRAIN_OCEAN);
}
END_TEST

START_TEST(all_land_drains_to_water)
{
    g_autoptr(World) world = world_from("seed rivers set 19:2:1=ocean");
    g_autoptr(GArray) drainage = drainage_new(world);
    ck_assert_uint_eq(drainage->len, 10 * 64 * 64 + 2);
    EACH_VALUE (const Drain, drain, drainage) {
        if (drain->water)
            continue;
        ck_assert_int_ne(drain->downstream, DRAINS_NOWHERE);
        const Drain *below = &g_array_index(drainage, Drain, drain->downstream);
        /* A flow that always grows can go round no loop. */
        ck_assert(below->water ? terrain_shore(world, below->spot) <= 0 : below->flow > drain->flow);
    }
}
END_TEST

START_TEST(a_river_stays_in_place_as_one_zooms)
{
    g_autoptr(World) world = world_from("seed rivers");
    g_autoptr(GArray) drainage = drainage_new(world);
    g_autoptr(GArray) afar =
        rivers_trace(world, drainage, (RiverQuery){{.radius = WHOLE}, level_edge(17), 100 * USUAL_RAIN});
    ck_assert_uint_gt(afar->len, 200);
    for (guint i = 0; i < afar->len; i += afar->len / 12) {
        const Reach *reach = &g_array_index(afar, Reach, i);
        const int32_t level = 4 + (int32_t)i % 12;
        const RiverQuery query = {{spot_position(reach->from), level_edge(level)}, level_edge(level - 4), 1};
        g_autoptr(GArray) close = rivers_trace(world, drainage, query);
        bool found = false;
        EACH_VALUE (const Reach, part, close)
            found |= part->river == reach->river
                     && memcmp(part->from.weight, reach->from.weight, sizeof reach->from.weight) == 0;
        ck_assert(found);
    }
}
END_TEST

START_TEST(sites_stand_on_land_and_stay_at_every_zoom)
{
    g_autoptr(World) world = world_from("seed sites rolls " ARTICLE_ROLLS);
    g_autoptr(World) edited = world_from("seed sites rolls " ARTICLE_ROLLS " set 19:3:3:3=ocean");
    g_autoptr(GArray) sites = sites_within(world, address_from("19"), 20);
    ck_assert_uint_gt(sites->len, 20);
    EACH_VALUE (const WorldSite, site, sites) {
        ck_assert(!is_wet(world, site->address));
        ck_assert(site->kind != SITE_TOWN
                  || (site->terrain != TERRAIN_ICE && site->terrain != TERRAIN_MOUNTAINS));
        g_autoptr(GArray) close = sites_within(edited, site->address, LEAST_RANK);
        ck_assert_uint_eq(close->len, !is_wet(edited, site->address));
        ck_assert(close->len == 0 || g_array_index(close, WorldSite, 0).kind == site->kind);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_face_is_what_the_dice_made_it);
    tcase_add_test(tests, most_of_a_face_is_of_its_kind);
    tcase_add_test(tests, an_edge_is_the_same_from_both_faces);
    tcase_add_test(tests, the_land_takes_no_step_between_neighbours);
    tcase_add_test(tests, the_order_of_visits_changes_nothing);
    tcase_add_test(tests, children_refine_their_parent);
    tcase_add_test(tests, a_coast_seen_from_afar_is_the_coast_close_up);
    tcase_add_test(tests, every_terrain_occurs_and_ice_keeps_to_the_poles);
    tcase_add_test(tests, only_an_isthmus_can_be_walked);
    tcase_add_test(tests, an_edit_holds_throughout_and_wanders_only_just_outside);
    tcase_add_test(tests, an_edited_coast_is_not_the_triangles_edge);
    tcase_add_test(tests, edits_side_by_side_both_hold_and_the_later_of_two_nested_wins);
    tcase_add_test(tests, all_land_drains_to_water);
    tcase_add_test(tests, a_river_stays_in_place_as_one_zooms);
    tcase_add_test(tests, sites_stand_on_land_and_stay_at_every_zoom);
}
