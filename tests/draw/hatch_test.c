#include "draw/map/rock.h"
#include "support/carved.h"
#include "support/suite.h"

static Rock *rock_of(const Dungeon *dungeon, const char *style_name)
{
    g_autoptr(Style) style = style_read(style_name, NULL);
    g_autoptr(Plan) plan = plan_new(dungeon, dungeon->levels->pdata[0]);
    g_autoptr(GArray) doorways = doorways_new(plan, true);
    return rock_new(&(MapSpec){.plan = plan, .style = style, .scale = MAP_NATURAL_SCALE}, doorways);
}

static Edge edge_of(const Mark *mark)
{
    return (Edge){{mark->from_x, mark->from_y}, {mark->to_x, mark->to_y}};
}

/* Whether `line` has its ends on opposite sides of `other`, each by more than a stroke's width. */
static bool straddles(Edge line, Edge other)
{
    const double width = 0.03;
    const Vec heading = vec_unit(vec_subtract(other.to, other.from));
    const double one = vec_cross(heading, vec_subtract(line.from, other.from));
    const double two = vec_cross(heading, vec_subtract(line.to, other.from));
    return MIN(one, two) < -width && MAX(one, two) > width;
}

static double distance_to_strokes(const GArray *strokes, Vec at, const Mark *except)
{
    double least = INFINITY;
    EACH_VALUE (const Mark, mark, strokes)
        if (mark != except)
            least = fmin(least, vec_distance_to_segment(at, edge_of(mark).from, edge_of(mark).to));
    return least;
}

START_TEST(strokes_butt_and_do_not_cross)
{
    g_autoptr(Dungeon) dungeon = carved(_i, "rooms=4");
    Rock *rock = rock_of(dungeon, "hatched");
    const GArray *strokes = rock->marks[MARK_STROKE];
    guint crossings = 0;
    guint butting = 0;
    EACH_VALUE (const Mark, mark, strokes) {
        const Edge edge = edge_of(mark);
        butting += distance_to_strokes(strokes, edge.from, mark) < 0.03
                   || distance_to_strokes(strokes, edge.to, mark) < 0.03;
        EACH_VALUE (const Mark, other, strokes)
            crossings += other < mark && straddles(edge, edge_of(other)) && straddles(edge_of(other), edge);
    }
    ck_assert_uint_gt(strokes->len, 500);
    ck_assert_uint_eq(crossings, 0);
    ck_assert_uint_gt(butting, strokes->len * 3 / 4);
    rock_free(rock);
}
END_TEST

START_TEST(thin_rock_fills_and_thick_rock_stays_white)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    add_rect(dungeon, AREA_ROOM, (Rect){0, 0, 4, 20});
    add_rect(dungeon, AREA_ROOM, (Rect){5, 0, 4, 20});
    add_rect(dungeon, AREA_ROOM, (Rect){12, 0, 4, 20});
    Rock *rock = rock_of(dungeon, "hatched");
    for (int32_t tenths = 0; tenths < 200; tenths++) {
        ck_assert_double_lt(distance_to_strokes(rock->marks[MARK_STROKE], (Vec){4.5, tenths / 10.0}, NULL),
                            0.2);
        ck_assert_double_gt(distance_to_strokes(rock->marks[MARK_STROKE], (Vec){10.5, tenths / 10.0}, NULL),
                            0.4);
    }
    rock_free(rock);
}
END_TEST

static GString *marks_west_of(const Rock *rock, double limit)
{
    GString *marks = g_string_new(NULL);
    for (int kind = 0; kind < MARK_KINDS; kind++)
        EACH_VALUE (const Mark, mark, rock->marks[kind])
            if (mark->from_x < limit)
                g_string_append_len(marks, (const char *)mark, sizeof *mark);
    return marks;
}

START_TEST(the_texture_at_a_place_rests_on_nothing_far_away)
{
    const char *style = _i ? "stippled" : "hatched";
    g_autoptr(Dungeon) alone = dungeon_new();
    g_autoptr(Dungeon) with_more = dungeon_new();
    add_rect(alone, AREA_ROOM, (Rect){-3, 2, 6, 5});
    add_rect(with_more, AREA_ROOM, (Rect){9, -20, 7, 40});
    add_rect(with_more, AREA_ROOM, (Rect){-3, 2, 6, 5});
    Rock *rocks[] = {rock_of(alone, style), rock_of(with_more, style)};
    g_autoptr(GString) one = marks_west_of(rocks[0], 6);
    g_autoptr(GString) other = marks_west_of(rocks[1], 6);
    ck_assert_uint_gt(one->len, 100 * sizeof(Mark));
    ck_assert(g_string_equal(one, other));
    rock_free(rocks[0]);
    rock_free(rocks[1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, strokes_butt_and_do_not_cross, 1, 4);
    tcase_add_test(tests, thin_rock_fills_and_thick_rock_stays_white);
    tcase_add_loop_test(tests, the_texture_at_a_place_rests_on_nothing_far_away, 0, 2);
}
