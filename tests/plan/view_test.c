#include "formats/saved.h"
#include "model/area.h"
#include "plan/view.h"
#include "support/carved.h"
#include "support/suite.h"

/* Rooms 1 and 2, joined by passage 3. With `secrets`, room 2 also has a neck to hidden room 4, a hidden
 * trapdoor and a trap, and its door is locked and one-way. */
static Dungeon *small_dungeon(bool secrets)
{
    Dungeon *dungeon = dungeon_new();
    const Area *first = add_rect(dungeon, AREA_ROOM, (Rect){0, 0, 3, 3});
    Area *second = add_rect(dungeon, AREA_ROOM, (Rect){6, 0, 3, 3});
    const Area *passage = add_rect(dungeon, AREA_PASSAGE, (Rect){3, 1, 3, 1});
    add_door(dungeon, first, NULL, (Point){0, 1}, SOUTH);
    add_door(dungeon, first, passage, (Point){3, 1}, SOUTH);
    Portal *door =
        add_door(dungeon, secrets ? passage : second, secrets ? second : passage, (Point){6, 1}, SOUTH);
    if (!secrets)
        return dungeon;

    door->locked = door->one_way = door->trapped = true;
    second->name = g_strdup("Vault");
    dungeon->recipe.seed = g_strdup("7");
    area_add_shape(second, shape_rect((Rect){700, -100, 100, 100}), SHAPE_NECK);
    add_door(dungeon, second, add_rect(dungeon, AREA_ROOM, (Rect){6, -4, 3, 3}), (Point){7, -1}, EAST)
        ->secret = true;
    dungeon_add_link(
        dungeon,
        (Link){
            .kind = LINK_TRAPDOOR, .areas = {2}, .place = {800, 200, 100, 100}, .levels = 1, .secret = true});
    Prop pit = prop_facing(PROP_PIT, (Point){750, 150}, SOUTH);
    pit.hidden = true;
    g_array_append_val(second->props, pit);
    return dungeon;
}

static Dungeon *revealed(const Dungeon *dungeon, const char *rooms)
{
    g_autoptr(GArray) numbers = number_list_parse(rooms, NULL);
    return view_for_players(dungeon, numbers);
}

static guint portal_count(const Dungeon *dungeon)
{
    return g_hash_table_size(dungeon->portals_by_id);
}

START_TEST(what_is_hidden_leaves_no_trace)
{
    g_autoptr(Dungeon) plain = small_dungeon(false);
    g_autoptr(Dungeon) secretive = small_dungeon(true);
    g_autoptr(Dungeon) plain_view = view_for_players(plain, NULL);
    g_autoptr(Dungeon) secretive_view = view_for_players(secretive, NULL);
    g_autoptr(GBytes) one = saved_write(plain_view);
    g_autoptr(GBytes) other = saved_write(secretive_view);
    ck_assert_uint_eq(plain_view->areas->len, 3);
    ck_assert(g_bytes_equal(one, other));
}
END_TEST

START_TEST(revealing_shows_just_what_was_found)
{
    g_autoptr(Dungeon) dungeon = small_dungeon(true);
    g_autoptr(Dungeon) first = revealed(dungeon, "1");
    ck_assert(first->areas->len == 1 && portal_count(first) == 2);
    g_autoptr(Dungeon) both = revealed(dungeon, "1-2");
    ck_assert(both->areas->len == 3 && portal_count(both) == 3);
    g_autoptr(Dungeon) all = revealed(dungeon, "1-2,4");
    ck_assert(all->areas->len == 4 && portal_count(all) == 4);
}
END_TEST

START_TEST(hidden_rooms_can_stand_behind_walls)
{
    g_autoptr(Dungeon) dungeon = small_dungeon(true);
    g_autoptr(Dungeon) view = view_with_hidden_rooms(dungeon, NULL);
    ck_assert(view->areas->len == 4 && portal_count(view) == 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_is_hidden_leaves_no_trace);
    tcase_add_test(tests, revealing_shows_just_what_was_found);
    tcase_add_test(tests, hidden_rooms_can_stand_behind_walls);
}
