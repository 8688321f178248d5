#include "model/area.h"
#include "plan/label.h"
#include "support/carved.h"
#include "support/suite.h"

/* Three rooms in a row, each sharing a thin wall with the next, and entered from the west. */
static Dungeon *row_of_three(void)
{
    Dungeon *dungeon = dungeon_new();
    const Area *before = NULL;
    for (int32_t i = 0; i < 3; i++) {
        const Area *room = add_rect(dungeon, AREA_ROOM, (Rect){3 * i, 0, 3, 3});
        add_door(dungeon, before ? before : room, before ? room : NULL, (Point){3 * i, 1}, SOUTH);
        before = room;
    }
    return dungeon;
}

static double wall_length(const Dungeon *dungeon)
{
    g_autoptr(Plan) plan = plan_new(dungeon, dungeon->levels->pdata[0]);
    double length = 0;
    EACH_VALUE (const Line, wall, plan->walls)
        for (uint32_t i = 0; i + !wall->closed < wall->count; i++)
            length += vec_length(vec_subtract(wall->points[i], wall->points[(i + 1) % wall->count]));
    return length;
}

static int32_t reachable_rooms(const Dungeon *dungeon)
{
    g_auto(Audit) audit = audit_of(dungeon);
    return audit.reachable_rooms;
}

START_TEST(walls_are_outlines_less_portals)
{
    g_autoptr(Dungeon) dungeon = row_of_three();
    ck_assert_double_eq_tol(wall_length(dungeon), 3 * 12 - 5, 1e-9);
    dungeon_portal(dungeon, 1)->is_false = true;
    ck_assert_double_eq_tol(wall_length(dungeon), 3 * 12 - 4, 1e-9);
}
END_TEST

START_TEST(walls_join_round_the_corners_of_a_doorway)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    const Area *room = add_rect(dungeon, AREA_ROOM, (Rect){0, 0, 3, 3});
    add_door(dungeon, room, add_rect(dungeon, AREA_PASSAGE, (Rect){3, 1, 4, 1}), (Point){3, 1}, SOUTH);
    g_autoptr(Plan) plan = plan_new(dungeon, room->level);
    ck_assert_uint_eq(plan->walls->len, 1);
    const Line *wall = &g_array_index(plan->walls, Line, 0);
    ck_assert(wall->closed);
    ck_assert_uint_eq(wall->count, 8);
    ck_assert_double_eq_tol(line_enclosed(wall), 13, 1e-9);
}
END_TEST

START_TEST(a_sliver_of_an_edge_does_not_cut_its_corner)
{
    Vec corners[] = {{0, 0}, {3, 0}, {3 + 1e-12, 1e-12}, {3, 3}, {0, 3}};
    const Line ring = line_ring(corners, G_N_ELEMENTS(corners), false);
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    g_autoptr(GArray) walls = line_array_new();
    edges_add_ring(edges, &ring);
    edges_join(edges, walls);
    ck_assert_double_eq_tol(line_enclosed(&g_array_index(walls, Line, 0)), 9, 1e-9);
}
END_TEST

START_TEST(shapes_make_one_floor_whether_they_abut_or_overlap)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Area *room = add_rect(dungeon, AREA_ROOM, (Rect){0, 0, 3, 3});
    area_add_shape(room, shape_rect((Rect){300 - 100 * _i, 100, 200 + 100 * _i, 100}), SHAPE_BODY);
    ck_assert_double_eq_tol(wall_length(dungeon), 16, 1e-9);
    area_add_shape(room, shape_rect((Rect){100, 100, 50, 50}), SHAPE_ROCK);
    ck_assert_double_eq_tol(wall_length(dungeon), 18, 1e-9);
}
END_TEST

START_TEST(merged_floors_have_no_wall_between)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    const Area *one = add_rect(dungeon, AREA_ROOM, (Rect){0, 0, 4, 4});
    Portal *mouth =
        add_door(dungeon, one, add_rect(dungeon, AREA_ROOM, (Rect){3, 1, 4, 2}), (Point){4, 1}, SOUTH);
    mouth->merged = true;
    ck_assert_double_eq_tol(wall_length(dungeon), 22, 1e-9);
    ck_assert_int_eq(reachable_rooms(dungeon), 2);
}
END_TEST

START_TEST(a_wall_drawn_across_a_doorway_fails_the_flood)
{
    g_autoptr(Dungeon) dungeon = row_of_three();
    ck_assert_int_eq(reachable_rooms(dungeon), 3);
    /* The graph is untouched: only the drawing now has a wall across the middle room. */
    area_add_shape(dungeon_area(dungeon, 2), shape_rect((Rect){540, -50, 20, 400}), SHAPE_ROCK);
    ck_assert_int_eq(reachable_rooms(dungeon), 2);
}
END_TEST

START_TEST(a_door_off_its_wall_opens_nothing)
{
    g_autoptr(Dungeon) dungeon = row_of_three();
    Portal *door = dungeon_portal(dungeon, 3);
    door->ends[0].x = door->ends[1].x = 700;
    g_auto(Audit) audit = audit_of(dungeon);
    ck_assert(!audit.connected);
    ck_assert_int_eq(g_array_index(audit.cut_off, int32_t, 0), 3);
    ck_assert_int_eq(g_array_index(audit.blocked_doors, Id, 0), 3);
}
END_TEST

START_TEST(a_key_must_lie_before_its_lock)
{
    g_autoptr(Dungeon) dungeon = row_of_three();
    dungeon_portal(dungeon, 3)->locked = true;
    dungeon_portal(dungeon, 3)->key_area = _i;
    g_auto(Audit) audit = audit_of(dungeon);
    ck_assert_int_eq(audit.locks_solvable, _i < 3);
}
END_TEST

START_TEST(one_way_doors_have_a_direction)
{
    g_autoptr(Dungeon) dungeon = row_of_three();
    Portal *door = dungeon_portal(dungeon, 3);
    door->one_way = true;
    g_auto(Audit) audit = audit_of(dungeon);
    ck_assert(audit.connected);
    ck_assert_int_eq(audit.one_way_traps, 1);
    door->areas[0] = 3;
    door->areas[1] = 2;
    ck_assert_int_eq(reachable_rooms(dungeon), 2);
}
END_TEST

START_TEST(circuits_through_the_outside_are_not_loops)
{
    g_autoptr(Dungeon) dungeon = row_of_three();
    add_door(dungeon, dungeon_area(dungeon, 3), NULL, (Point){9, 1}, SOUTH);
    g_auto(Audit) through = audit_of(dungeon);
    ck_assert(through.loops == 0 && through.entrances == 2 && through.dead_end_rooms == 0);

    const Area *passage = add_rect(dungeon, AREA_PASSAGE, (Rect){1, 3, 7, 1});
    add_door(dungeon, dungeon_area(dungeon, 1), passage, (Point){1, 3}, EAST);
    add_door(dungeon, dungeon_area(dungeon, 3), passage, (Point){7, 3}, EAST);
    g_auto(Audit) round = audit_of(dungeon);
    ck_assert_int_eq(round.loops, 1);
}
END_TEST

START_TEST(a_number_keeps_clear_of_furniture)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Area *room = add_rect(dungeon, AREA_ROOM, (Rect){0, 0, 5, 5});
    const Prop fountain = prop_facing(PROP_FOUNTAIN, (Point){250, 250}, SOUTH);
    g_array_append_val(room->props, fountain);
    g_autoptr(Plan) plan = plan_new(dungeon, room->level);
    const Vec label = g_array_index(plan->floors, Floor, 0).label;
    ck_assert(!box_contains(box_grown(box_from_rect(prop_bounds(&fountain)), 0.3), label));
    ck_assert(box_contains((Box){0.3, 0.3, 4.7, 4.7}, label));
}
END_TEST

START_TEST(a_trap_mark_crowds_only_the_room_that_it_is_drawn_in)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    const Area *north = add_rect(dungeon, AREA_ROOM, (Rect){0, 0, 1, 1});
    const Area *south = add_rect(dungeon, AREA_ROOM, (Rect){0, 1, 1, 1});
    Portal *door = add_door(dungeon, north, south, (Point){0, 1}, EAST);
    door->trapped = true;
    const Size size = {50, 50};
    ck_assert(!label_find_room(north, size, &(Point){50, 50}));
    ck_assert(label_find_room(south, size, &(Point){50, 150}));
    door->barred = true;
    ck_assert(label_find_room(north, size, &(Point){50, 50}));
    ck_assert(!label_find_room(south, size, &(Point){50, 150}));
}
END_TEST

START_TEST(a_number_in_one_square_moves_away_from_the_lock)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    const Area *cell = add_rect(dungeon, AREA_ROOM, (Rect){0, 0, 1, 1});
    add_door(dungeon, cell, NULL, (Point){0, 0}, SOUTH)->locked = true;
    Point tight = {50, 50};
    ck_assert(label_nudge(cell, (Size){72, 60}, &tight));
    ck_assert_int_ge(tight.x - 36, 22);
    Point too_wide = {50, 50};
    ck_assert(!label_nudge(cell, (Size){84, 60}, &too_wide));
    ck_assert_int_eq(too_wide.x + 42, SQUARE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, walls_are_outlines_less_portals);
    tcase_add_test(tests, walls_join_round_the_corners_of_a_doorway);
    tcase_add_test(tests, a_sliver_of_an_edge_does_not_cut_its_corner);
    tcase_add_loop_test(tests, shapes_make_one_floor_whether_they_abut_or_overlap, 0, 2);
    tcase_add_test(tests, merged_floors_have_no_wall_between);
    tcase_add_test(tests, a_wall_drawn_across_a_doorway_fails_the_flood);
    tcase_add_test(tests, a_door_off_its_wall_opens_nothing);
    tcase_add_loop_test(tests, a_key_must_lie_before_its_lock, 0, 4);
    tcase_add_test(tests, one_way_doors_have_a_direction);
    tcase_add_test(tests, circuits_through_the_outside_are_not_loops);
    tcase_add_test(tests, a_number_keeps_clear_of_furniture);
    tcase_add_test(tests, a_trap_mark_crowds_only_the_room_that_it_is_drawn_in);
    tcase_add_test(tests, a_number_in_one_square_moves_away_from_the_lock);
}
