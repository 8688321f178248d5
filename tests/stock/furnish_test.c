#include "layout/layout.h"
#include "model/area.h"
#include "plan/plan.h"
#include "stock/furnish.h"
#include "support/suite.h"

#include <string.h>

enum { FLOOR_KINDS = 10, CELL = 10, MOST_CELLS = 300 };

static void add_polygon(Area *room, const Point *points, uint32_t count)
{
    area_add_shape(room, shape_polygon(points, count), SHAPE_BODY);
}

static void add_cave(Area *room, int32_t width, int32_t height, Random *random)
{
    Point points[36];
    for (int32_t i = 0; i < 36; i++) {
        const Point out = point_rotated((Point){0, i == 0 ? 500 : random_between(random, 430, 520)}, 10 * i);
        points[i] = (Point){width / 2 + out.x * width / 1000, height / 2 + out.y * height / 1000};
    }
    add_polygon(room, points, 36);
    room->natural = true;
}

/* Each has floor at the middle of its south side. */
static void add_floor(Area *room, int32_t kind, int32_t w, int32_t h, Random *random)
{
    const int32_t c = MIN(w, h) * 3 / 10;
    if (kind == 1)
        area_add_shape(room, shape_ellipse((Rect){0, 0, w, h}), SHAPE_BODY);
    else if (kind == 2)
        add_polygon(room,
                    (Point[]){{c, 0}, {w - c, 0}, {w, c}, {w, h - c}, {w - c, h}, {c, h}, {0, h - c}, {0, c}},
                    8);
    else if (kind == 3)
        add_polygon(room, (Point[]){{0, 0}, {w - c, 0}, {w - c, h / 2}, {w, h / 2}, {w, h}, {0, h}}, 6);
    else if (kind == 4)
        add_cave(room, w, h, random);
    else if (kind == 5)
        add_polygon(room,
                    (Point[]){{w / 2, h + 50},
                              {0, h + 50 - w / 2},
                              {h * 2 / 3, h / 3 + 50 - w / 2},
                              {w / 2 + h * 2 / 3, h / 3 + 50}},
                    4);
    else
        area_add_shape(room, shape_rect((Rect){0, 0, w, h}), SHAPE_BODY);
    if (kind == 6)
        area_add_shape(room, shape_ellipse((Rect){w / 2 - 150, -150, 300, 300}), SHAPE_BODY);
    if (kind == 7)
        area_add_shape(room, shape_rect((Rect){-100, h / 2 - 100, w + 200, 200}), SHAPE_BODY);
    for (int32_t y = 100; kind == 8 && y < h - 100; y += 200)
        area_add_shape(room, shape_rect((Rect){-100, y, w + 200, 100}), SHAPE_BODY);
}

static Area *add_room(Dungeon *dungeon, int32_t kind, Size squares, Random *random)
{
    Area *room = dungeon_add_area(dungeon, dungeon_add_level(dungeon), NO_ID, AREA_ROOM);
    const int32_t w = squares.width * SQUARE;
    const int32_t h = squares.height * SQUARE;
    add_floor(room, kind, w, h, random);
    area_add_shape(room, shape_rect((Rect){w / 2 - 50, h - 50, 100, 150}), SHAPE_NECK);
    dungeon_add_portal(dungeon,
                       (Portal){.areas = {room->id}, .ends = {{w / 2 - 50, h + 100}, {w / 2 + 50, h + 100}}});
    if (kind == 9) {
        dungeon_add_portal(dungeon, (Portal){.areas = {room->id}, .ends = {{0, h - 100}, {0, h}}});
        dungeon_add_link(dungeon, (Link){.areas = {room->id}, .place = {w - 100, 0, 100, 100}});
    }
    return room;
}

static Area *add_any_room(Dungeon *dungeon, int32_t kind, Random *random)
{
    const int32_t least = kind == 0 ? 1 : 3;
    const int32_t width = random_between(random, least, 7);
    const int32_t height = random_between(random, least, 8);
    return add_room(dungeon, kind, (Size){width, height}, random);
}

static void arrange(Area *room, const char *name, Tables *tables, Random *random)
{
    g_autoptr(GError) error = NULL;
    furnish_arrange(room, SQUARE_5_FEET, name, tables, random, &error);
    assert_no_error(error);
}

static bool is_underlay(const Prop *prop)
{
    return prop->kind == PROP_RUG || prop->kind == PROP_DAIS || prop->kind == PROP_MAGIC_CIRCLE;
}

static bool covers(const Prop *prop, Point point)
{
    const Point at =
        point_rotated((Point){point.x - prop->centre.x, point.y - prop->centre.y}, -prop->degrees);
    return 2 * ABS(at.x) < prop->size.width - 2 && 2 * ABS(at.y) < prop->size.height - 2;
}

static const char *fault_at(const Area *room, const Prop *prop, Point point)
{
    if (!area_contains(room, point))
        return "is off the floor";
    EACH_VALUE (const Prop, other, room->props)
        if (other != prop && is_underlay(other) == is_underlay(prop) && covers(other, point))
            return "overlaps another";
    EACH (const Link, link, room->links)
        if (rect_contains(link->place, point))
            return "is on a stair";
    EACH (const Portal, portal, room->portals)
        if (!is_underlay(prop) && point_distance(portal_centre(portal), point) < 38)
            return "is in a doorway";
    EACH_VALUE (const Terrain, terrain, room->terrain)
        if (terrain->kind == TERRAIN_CHASM && prop->kind != PROP_BRIDGE
            && shape_contains(&terrain->shape, point))
            return "is in a chasm";
    return NULL;
}

static void check_props(const Area *room, const char *name)
{
    EACH_VALUE (const Prop, prop, room->props) {
        for (int32_t i = 0; i < 25; i++) {
            const Point out = point_rotated(
                (Point){(prop->size.width - 4) * (i % 5 - 2) / 4, (prop->size.height - 4) * (i / 5 - 2) / 4},
                prop->degrees);
            const char *fault = fault_at(room, prop, (Point){prop->centre.x + out.x, prop->centre.y + out.y});
            if (fault)
                ck_abort_msg("%s, room %d: %s %s", name, (int)room->id, PROP_NAMES[prop->kind], fault);
        }
    }
}

static bool is_walkable(const Area *room, Point point)
{
    EACH_VALUE (const Prop, prop, room->props)
        if (!is_underlay(prop) && prop->kind != PROP_RAILS && prop->kind != PROP_CHAIR && covers(prop, point))
            return false;
    return area_contains(room, point);
}

static Point cell_inside(const Area *room, const Portal *portal, Rect bounds)
{
    /* In a cave the floor need not lie straight in from the door, so this looks to either side as well. */
    static const int32_t TURNS[] = {0, 1, -1, 2, -2};
    Point point = portal_centre(portal);
    for (size_t i = 0; i < G_N_ELEMENTS(TURNS) && (i == 0 || !area_contains(room, point)); i++)
        point = point_moved(portal_centre(portal), compass_turn(area_portal_side(room, portal), TURNS[i]),
                            -2 * CELL);
    return (Point){(point.x - bounds.x) / CELL, (point.y - bounds.y) / CELL};
}

/* From the first door, one can walk to every other and over half of the floor. */
static void check_walking(const Area *room, const char *name)
{
    const Rect bounds = area_bounds(room);
    bool seen[MOST_CELLS][MOST_CELLS] = {{false}};
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Point));
    const Point start = cell_inside(room, room->portals->pdata[0], bounds);
    g_array_append_val(queue, start);
    for (guint i = 0; i < queue->len; i++) {
        for (Compass way = NORTH; way < COMPASS_POINTS; way += 2) {
            const Point cell = point_moved(g_array_index(queue, Point, i), way, 1);
            const Point point = {bounds.x + cell.x * CELL + CELL / 2, bounds.y + cell.y * CELL + CELL / 2};
            if (rect_contains(bounds, point) && !seen[cell.y][cell.x] && is_walkable(room, point)) {
                seen[cell.y][cell.x] = true;
                g_array_append_val(queue, cell);
            }
        }
    }
    ck_assert_msg((int32_t)queue->len * CELL * CELL / SQUARE >= 50 * area_squares(room),
                  "%s, room %d is choked", name, (int)room->id);
    EACH (const Portal, portal, room->portals) {
        const Point cell = cell_inside(room, portal, bounds);
        ck_assert_msg(portal->merged || seen[cell.y][cell.x], "%s, room %d has a door cut off", name,
                      (int)room->id);
    }
}

static void check_number(const Dungeon *dungeon, const Area *room, const char *name)
{
    g_autoptr(Plan) plan = plan_new(dungeon, room->level);
    const Vec label = g_array_index(plan->floors, Floor, 0).label;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        const Point point =
            point_moved((Point){(int32_t)(label.x * SQUARE), (int32_t)(label.y * SQUARE)}, way, 22);
        EACH_VALUE (const Prop, prop, room->props)
            if (!is_underlay(prop) && covers(prop, point))
                ck_abort_msg("%s, room %d: %s is under the number", name, (int)room->id,
                             PROP_NAMES[prop->kind]);
    }
}

START_TEST(every_arrangement_keeps_the_rules_on_every_floor)
{
    g_autoptr(Tables) tables = tables_new(NULL, NULL);
    g_auto(GStrv) names = tables_list(tables, "arrangements/");
    ck_assert_uint_ge(g_strv_length(names), 50);
    g_autoptr(Dungeon) dungeon = dungeon_new();
    for (int32_t i = 0; names[i]; i++) {
        const char *name = strchr(names[i], '/') + 1;
        for (int32_t round = 0; round < 3; round++) {
            Random random = random_stream(name, "test", _i, round);
            Area *room = add_any_room(dungeon, _i, &random);
            if (round == 2)
                furnish_cross(room, TERRAIN_CHASM, true, &random);
            arrange(room, name, tables, &random);
            furnish_add(room, SQUARE_5_FEET, (PropKind)random_below(&random, PROP_BRIDGE), false, &random);
            check_props(room, name);
            check_number(dungeon, room, name);
            if (round == 0)
                check_walking(room, name);
        }
    }
}
END_TEST

START_TEST(the_rooms_of_every_layout_keep_the_rules)
{
    g_autoptr(Tables) tables = tables_new(NULL, NULL);
    g_auto(GStrv) names = tables_list(tables, "arrangements/");
    g_auto(GStrv) layouts = layout_list();
    for (GStrv layout = layouts; *layout; layout++) {
        g_autoptr(Dungeon) dungeon = dungeon_new();
        recipe_clear(&dungeon->recipe);
        dungeon->recipe = recipe_default();
        dungeon->recipe.seed = g_strdup_printf("%d", _i);
        dungeon->recipe.layout = g_strndup(*layout, strcspn(*layout, "\t"));
        dungeon->recipe.levels = 2;
        ck_assert(layout_dungeon(dungeon, tables, NULL));
        EACH (Area, room, dungeon->areas) {
            const Rect bounds = area_bounds(room);
            if (room->kind != AREA_ROOM || room->props->len || room->terrain->len || !room->portals->len
                || MAX(bounds.width, bounds.height) >= MOST_CELLS * CELL)
                continue;
            Random random = random_stream(*layout, "test", _i, room->number);
            const char *name = strchr(names[random_below(&random, (int32_t)g_strv_length(names))], '/') + 1;
            arrange(room, name, tables, &random);
            check_props(room, name);
            check_walking(room, name);
        }
    }
}
END_TEST

START_TEST(a_chapel_has_paired_pews_facing_an_altar_in_its_apse)
{
    g_autoptr(Tables) tables = tables_new(NULL, NULL);
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Random random = random_stream("chapel", "test", _i, 0);
    Area *room = add_room(dungeon, 6, (Size){5, 7}, &random);
    arrange(room, "chapel", tables, &random);
    int32_t counts[PROP_KINDS] = {0};
    int32_t balance = 0;
    EACH_VALUE (const Prop, prop, room->props) {
        counts[prop->kind]++;
        balance += prop->centre.x - 250;
        ck_assert(prop->kind != PROP_ALTAR || prop->centre.y < 0);
        ck_assert(prop->kind != PROP_PEW || prop->degrees == 180);
    }
    ck_assert_int_eq(counts[PROP_ALTAR], 1);
    ck_assert_int_ge(counts[PROP_PEW], 6);
    ck_assert_int_eq(balance, 0);
}
END_TEST

START_TEST(a_narrow_passage_takes_a_trap_but_nothing_that_would_block_it)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Random random = random_stream("passage", "test", 0, 0);
    Area *passage = add_room(dungeon, 0, (Size){1, 8}, &random);
    dungeon_add_portal(dungeon, (Portal){.areas = {passage->id}, .ends = {{0, 0}, {SQUARE, 0}}});
    ck_assert(!furnish_add(passage, SQUARE_5_FEET, PROP_FOUNTAIN, false, &random));
    ck_assert(!furnish_add(passage, SQUARE_5_FEET, PROP_CAGE, false, &random));
    ck_assert(furnish_add(passage, SQUARE_5_FEET, PROP_TRAP, true, &random));
    check_props(passage, "passage");
}
END_TEST

START_TEST(a_flood_covers_about_its_share)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Random random = random_stream("flood", "test", _i, 0);
    Area *room = add_room(dungeon, 0, (Size){5, 8}, &random);
    furnish_flood(room, 20 * _i, &random);
    int32_t wet = 0;
    for (int32_t i = 0; i < 1000; i++)
        wet += shape_contains(&g_array_index(room->terrain, Terrain, 0).shape,
                              (Point){i % 25 * 20 + 10, i / 25 * 20 + 10});
    ck_assert_int_le(ABS(wet / 10 - 20 * _i), 12);
}
END_TEST

START_TEST(a_flooded_room_takes_a_statue_but_no_trap_or_bed)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Random random = random_stream("wet", "test", 0, 0);
    Area *room = add_room(dungeon, 0, (Size){5, 8}, &random);
    furnish_flood(room, 100, &random);
    ck_assert(!furnish_hide_before(room, SQUARE_5_FEET, PROP_PIT, PROP_KINDS, &random));
    ck_assert(!furnish_hide_before(room, SQUARE_5_FEET, PROP_TRAP, PROP_KINDS, &random));
    ck_assert(!furnish_add(room, SQUARE_5_FEET, PROP_BED, false, &random));
    ck_assert(furnish_add(room, SQUARE_5_FEET, PROP_STATUE, false, &random));
}
END_TEST

START_TEST(a_chasm_is_measured_from_lip_to_lip)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Random random = random_stream("chasm", "test", 0, 0);
    Area *passage = add_room(dungeon, 0, (Size){1, 8}, &random);
    ck_assert_int_eq(furnish_chasm_width(passage), 0);
    /* It is wider than it is long. */
    const Point corners[] = {{-20, 300}, {120, 300}, {120, 500}, {-20, 500}};
    const Terrain chasm = {.kind = TERRAIN_CHASM, .shape = shape_polygon(corners, G_N_ELEMENTS(corners))};
    g_array_append_val(passage->terrain, chasm);
    ck_assert_int_le(ABS(furnish_chasm_width(passage) - 200), 5);
}
END_TEST

START_TEST(stripping_keeps_only_what_is_built_in)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Random random = random_stream("strip", "test", 0, 0);
    Area *room = add_room(dungeon, 0, (Size){5, 8}, &random);
    ck_assert(furnish_cross(room, TERRAIN_CHASM, true, &random));
    ck_assert(furnish_add(room, SQUARE_5_FEET, PROP_CHEST, true, &random));
    ck_assert(g_array_index(room->props, Prop, 1).hidden);
    g_array_index(room->props, Prop, 0).built_in = true;
    furnish_strip(room);
    ck_assert_uint_eq(room->terrain->len, 0);
    ck_assert_uint_eq(room->props->len, 1);
    ck_assert_int_eq(g_array_index(room->props, Prop, 0).kind, PROP_BRIDGE);
}
END_TEST

static const char *const BAD_RULES[][2] = {
    {"alter at the head", "altar"},
    {"altar at the haed", "at the head"},
    {"altar", "a prop and a place"},
    {"altar anywhere @chanse=5", "chance"},
    {"altar anywhere @most=999", "from 1 to 20"},
    {"altar anywhere @width", "whole number"},
};

START_TEST(a_bad_rule_is_named_with_its_line)
{
    g_autofree char *text = g_strdup_printf("Urn  by a wall\n%s\n", BAD_RULES[_i][0]);
    g_free(shell_ok("mkdir -p mine/arrangements"));
    scratch_write("mine/arrangements/odd.txt", text);
    g_autoptr(Tables) tables = tables_new("mine", NULL);
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Random random = {0};
    g_autoptr(GError) error = NULL;
    ck_assert(!furnish_arrange(add_room(dungeon, 0, (Size){4, 4}, &random), SQUARE_5_FEET, "odd", tables,
                               &random, &error));
    assert_contains(error->message, "odd.txt:2: ");
    assert_contains(error->message, BAD_RULES[_i][1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_arrangement_keeps_the_rules_on_every_floor, 0, FLOOR_KINDS);
    tcase_add_loop_test(tests, the_rooms_of_every_layout_keep_the_rules, 0, 6);
    tcase_add_loop_test(tests, a_chapel_has_paired_pews_facing_an_altar_in_its_apse, 0, 4);
    tcase_add_loop_test(tests, a_flood_covers_about_its_share, 1, 6);
    tcase_add_test(tests, a_narrow_passage_takes_a_trap_but_nothing_that_would_block_it);
    tcase_add_test(tests, a_flooded_room_takes_a_statue_but_no_trap_or_bed);
    tcase_add_test(tests, a_chasm_is_measured_from_lip_to_lip);
    tcase_add_test(tests, stripping_keeps_only_what_is_built_in);
    tcase_add_loop_test(tests, a_bad_rule_is_named_with_its_line, 0, G_N_ELEMENTS(BAD_RULES));
}
