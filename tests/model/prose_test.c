#include "model/prose.h"
#include "support/carved.h"
#include "support/suite.h"

static void assert_says(char *said, const char *expected)
{
    ck_assert_str_eq(said, expected);
    g_free(said);
}

START_TEST(exits_give_each_side_kind_and_destination)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Area *hall = add_rect(dungeon, AREA_ROOM, (Rect){0, 0, 5, 3});
    Area *vault = add_rect(dungeon, AREA_ROOM, (Rect){5, 0, 2, 3});
    Area *cellar = add_rect(dungeon, AREA_ROOM, (Rect){0, 6, 3, 3});
    Area *passage = add_rect(dungeon, AREA_PASSAGE, (Rect){1, 3, 1, 3});
    add_door(dungeon, hall, NULL, (Point){2, 0}, EAST)->kind = PORTAL_ARCH;
    Portal *locked = add_door(dungeon, hall, vault, (Point){5, 1}, SOUTH);
    locked->locked = true;
    locked->key_area = cellar->id;
    add_door(dungeon, hall, passage, (Point){1, 3}, EAST)->kind = PORTAL_OPENING;
    Portal *secret = add_door(dungeon, cellar, passage, (Point){1, 6}, EAST);
    secret->secret = true;
    secret->clue_area = hall->id;
    const Link *stairs = dungeon_add_link(dungeon, (Link){.areas = {cellar->id, NO_ID}, .levels = 1});

    assert_says(prose_exits(dungeon, hall),
                "Exits: N arch to the outside; E locked door to **2** (key in **3**); "
                "S passage to **3** (secret door at the far end).");
    assert_says(prose_exits(dungeon, vault), "Exits: W locked door to **1** (key in **3**).");
    assert_says(prose_exits(dungeon, cellar),
                "Exits: N secret door to **1** (clue in **1**); stairs down to a level not mapped.");
    assert_says(prose_link_caption(dungeon, stairs, cellar), "down, not mapped");
}
END_TEST

START_TEST(sizes_follow_the_square_and_the_shape)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Area *room = add_rect(dungeon, AREA_ROOM, (Rect){0, 0, 5, 3});
    Area *rotunda = add_rect(dungeon, AREA_ROOM, (Rect){9, 0, 7, 7});
    g_array_index(rotunda->shapes, Shape, 0).kind = SHAPE_ELLIPSE;
    dungeon->square = SQUARE_5_FEET;
    assert_says(prose_size(dungeon, room), "25 × 15 ft");
    assert_says(prose_size(dungeon, rotunda), "round, 35 ft across");
    dungeon->square = SQUARE_METRIC;
    assert_says(prose_size(dungeon, room), "7.5 × 4.5 m");
}
END_TEST

START_TEST(an_entry_cites_rooms_by_their_present_numbers)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Area *room = add_rect(dungeon, AREA_ROOM, (Rect){0, 0, 3, 3});
    add_rect(dungeon, AREA_ROOM, (Rect){5, 0, 3, 3})->number = 12;
    Detail *detail = g_new(Detail, 1);
    *detail = (Detail){.kind = DETAIL_KEY,
                       .glance = g_strdup("A **wardrobe**."),
                       .subject = g_strdup("Wardrobe"),
                       .closer = g_strdup("the key to {#2}. It smells.")};
    g_ptr_array_add(room->entry.details, detail);
    assert_says(prose_entry(dungeon, room),
                "A **wardrobe**.\n\n- **Wardrobe:** the key to **12**. It smells.");
    assert_says(prose_entry_brief(dungeon, room), "**Wardrobe:** the key to **12**.");
    assert_says(prose_resolve(dungeon, "{#} {#x} {#99999999999}"), "{#} {#x} {#99999999999}");
}
END_TEST

START_TEST(only_what_markdown_would_misread_is_escaped)
{
    assert_says(prose_escape("3+1 rat_kings & co. - Ёж"), "3+1 rat_kings & co. - Ёж");
    assert_says(prose_escape("1. <b>*x*</b> &amp; {#1}"), "1\\. \\<b\\>\\*x\\*\\</b\\> \\&amp; {\\#1}");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, exits_give_each_side_kind_and_destination);
    tcase_add_test(tests, sizes_follow_the_square_and_the_shape);
    tcase_add_test(tests, an_entry_cites_rooms_by_their_present_numbers);
    tcase_add_test(tests, only_what_markdown_would_misread_is_escaped);
}
