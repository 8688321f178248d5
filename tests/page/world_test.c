#include "base/each.h"
#include "draw/world/chart.h"
#include "support/printed.h"
#include "support/suite.h"
#include "support/worlds.h"

static const Box FRAME = {30, 30, 810, 500};

/* A little inside the edge opposite a corner, `share` of the way along it from the next corner. */
static Vec beside_edge(const Mapping *net, int32_t face, int32_t corner, double share)
{
    PageTriangle triangle;
    ck_assert(mapping_triangle(net, address_of_face(face), &triangle));
    const Vec on_edge =
        vec_between(triangle.corner[(corner + 1) % CORNERS], triangle.corner[(corner + 2) % CORNERS], share);
    return vec_between(on_edge, page_triangle_centre(&triangle), 1e-6);
}

static int32_t corner_facing(int32_t face, int32_t other)
{
    int32_t corner = 0;
    while (face_across(face, corner) != other)
        corner++;
    return corner;
}

START_TEST(the_nets_cut_edges_match_when_folded)
{
    g_autoptr(World) world = world_from("seed %d set 12:2=land set 10:1:4=ocean", _i);
    const Mapping net = mapping_of_net(FRAME);
    g_auto(Survey) survey = survey_coasts(world, &net, false);
    g_auto(Field) inland = field_distances(&survey.shore);
    int32_t cuts = 0, dry = 0;
    for (int32_t edge = 0; edge < FACES * CORNERS; edge++) {
        const int32_t face = edge / CORNERS + 1, corner = edge % CORNERS, other = face_across(face, corner);
        cuts += net_is_cut(face, corner);
        for (int32_t step = 1; step < 100; step++) {
            const Vec here = beside_edge(&net, face, corner, step / 100.0);
            const Vec there = beside_edge(&net, other, corner_facing(other, face), 1 - step / 100.0);
            ck_assert_int_lt(position_gap(spot_position(mapping_spot(&net, here)),
                                          spot_position(mapping_spot(&net, there))),
                             level_edge(6));
            const float a = field_at(&inland, here), b = field_at(&inland, there);
            ck_assert_msg((a > 0) == (b > 0) || MIN(fabsf(a), fabsf(b)) < 1.5, "face %d step %d", face, step);
            dry += a > 0;
        }
    }
    ck_assert_int_eq(cuts, 22);
    ck_assert_int_gt(dry, 1000);
}
END_TEST

START_TEST(a_map_shows_the_terrain_that_an_address_has)
{
    g_autoptr(World) world = world_from("seed 1 rolls " ARTICLE_ROLLS " set 19:2:1=ocean");
    const Address focus = address_from((const char *[]){"19", "19:2:2", "7:1:1"}[_i]);
    const Mapping mapping = chart_mapping_of(focus, FRAME);
    g_auto(Survey) survey = survey_coasts(world, &mapping, false);
    g_auto(Field) inland = field_distances(&survey.shore);
    g_autoptr(GArray) cells = addresses_near(mapping_vicinity(&mapping), focus.level - 4);
    int32_t compared = 0;
    EACH_VALUE (const Address, cell, cells) {
        Vec point;
        if (!mapping_point(&mapping, address_centre(*cell), &point) || !survey_shows(&survey, point)
            || fabsf(field_at(&inland, point)) < 8)
            continue;
        ck_assert((field_at(&inland, point) < 0) == terrain_is_water(terrain_of(world, *cell)));
        compared++;
    }
    ck_assert_int_gt(compared, 200);
}
END_TEST

START_TEST(names_touch_nothing_and_every_site_has_its_number)
{
    g_autoptr(World) world = world_from("seed %d rolls " ARTICLE_ROLLS " name 3:3=Heartland", _i);
    g_autoptr(Tables) tables = tables_new(NULL, NULL);
    g_autoptr(Style) style = style_read(NULL, NULL);
    g_autoptr(Typesetter) typesetter = typesetter_new();
    WorldLore lore = {world, tables, NULL};
    const Address focus = _i ? address_from(_i == 1 ? "3:3" : "19:3:3:3:3") : (Address){0};
    g_autoptr(GArray) sites = chart_numbered_sites(world, focus);
    Chart *chart =
        world_chart_new(&lore, &(ChartSpec){{style, typesetter, 1},
                                            _i ? chart_mapping_of(focus, FRAME) : mapping_of_net(FRAME),
                                            focus,
                                            _i ? focus.level : FACE_LEVEL,
                                            .numbered = sites});
    assert_no_error(lore.error);
    guint numbered = 0;
    EACH_VALUE (const Caption, caption, chart->captions) {
        const Box box = box_grown(label_bounds(typesetter, &caption->label), -caption->label.halo);
        numbered += g_ascii_isdigit(caption->label.text[0]) && caption->label.font.bold && !caption->ringed;
        EACH_VALUE (const Caption, other, chart->captions)
            if (other < caption && caption->angle == 0 && other->angle == 0)
                ck_assert_msg(!box_overlaps(box, label_bounds(typesetter, &other->label)), "%s",
                              caption->label.text);
        EACH_VALUE (const Glyph, glyph, chart->site_glyphs)
            ck_assert(caption->angle != 0 || !box_overlaps(box, glyph_bounds(glyph)));
    }
    ck_assert(sites->len > 3 && numbered == sites->len);
    world_chart_free(chart);
}
END_TEST

static void run(const char *command)
{
    g_free(shell_ok("%s", command));
}

START_TEST(the_players_map_holds_nothing_from_beyond_the_route)
{
    run("undercroft world --seed hush-hush --rolls 19,3,16 --explore 19:3:3,19:3:1,19:3:4 -o a.json"
        " && cp a.json b.json && undercroft world b.json --set 1:3:3=forest --name 1:3:3=Hideout --name "
        "3=Secretia");
    run("for w in a b; do undercroft world $w.json --at 19 --pages player -o $w.svg -o $w.pdf || exit; done");
    run("cmp a.svg b.svg && qpdf --qdf b.pdf plain.pdf && pdftotext b.pdf && ! grep -aiE 'hush|EmbeddedFile' "
        "plain.pdf b.txt b.svg");
    run("undercroft world b.json --at 19 -o master.pdf && pdftotext master.pdf && grep -q hush-hush "
        "master.txt && grep -q Hideout master.txt");
    ck_assert_int_eq(shell(NULL, "undercroft world a.json --pages player -o c.json"), 2);
}
END_TEST

START_TEST(the_players_map_is_blank_away_from_the_route)
{
    run("undercroft world --seed 1 --rolls 19,3,16 --explore 19:3 --at 19 --pages player --bare --dpi 50 -o "
        "p.png");
    g_auto(Raster) picture = raster_of_png("p.png");
    int32_t inked_on_route = 0;
    for (int32_t y = picture.height / 5; y < picture.height * 4 / 5; y++) {
        for (int32_t x = 0; x < picture.width; x++) {
            const bool inked = raster_at(&picture, x, y) < 250;
            if (ABS(x - picture.width / 2) < picture.width / 7 && y > picture.height / 2 - 2)
                inked_on_route += inked;
            else if (inked)
                ck_abort_msg("ink at %d, %d", x, y);
        }
    }
    ck_assert_int_gt(inked_on_route, 500);
}
END_TEST

START_TEST(a_saved_world_goes_on_from_where_it_was)
{
    run("undercroft world --seed 7 --rolls " ARTICLE_ROLLS " --set 19:2:1=ocean -o w.json"
        " && jq '.notes = \"mine\"' w.json > t && mv t w.json"
        " && undercroft world w.json --set 8:4:4=land --name '8:4:4=The *Neck*' --explore 8:4:4");
    g_autofree char *saved = shell_ok("jq -c '[.format, .version, .edits, .names, .route, .notes]' w.json");
    ck_assert_str_eq(saved, "[\"undercroft-world\",1,{\"19:2:1\":\"ocean\",\"8:4:4\":\"land\"},{\"8:4:4\":"
                            "\"The *Neck*\"},[\"8:4:4\"],\"mine\"]\n");
    g_autofree char *report = shell_ok("undercroft world w.json --at 19:2:1:4 --json | jq -c '[.level, "
                                       ".edge_feet, .terrain, .continents[0], .straits[0]]'");
    ck_assert_str_eq(report, "[21,2097152,\"ocean\",[3,16,19],[3,10]]\n");
    run("undercroft world w.json --pages key -o w.pdf -o w.md && undercroft world w.pdf -o again.json && cmp "
        "w.json again.json"
        " && pdftotext w.pdf && grep -qF 'The *Neck*' w.txt && grep -q '^## 1\\. ' w.md");
    ck_assert_int_eq(shell(NULL, "undercroft world w.json --seed 8"), 2);
}
END_TEST

START_TEST(a_faulty_file_is_named_with_its_fault)
{
    static const char *const faults[][2] = {
        {"\"version\": 2, \"seed\": \"1\"", "newer"},
        {"\"version\": 1", "seed"},
        {"\"version\": 1, \"seed\": 1, \"rolls\": [0]", "10,12,16"},
        {"\"version\": 1, \"seed\": 1, \"edits\": {\"19:7\": \"ice\"}", "19:2:1"},
        {"\"version\": 1, \"seed\": 1, \"route\": [[]]", "item 1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *text = g_strdup_printf("{\"format\": \"undercroft-world\", %s}", faults[i][0]);
        g_autofree char *said = NULL;
        scratch_write("bad.json", text);
        ck_assert_int_eq(shell(&said, "undercroft world bad.json --json"), 2);
        assert_contains(said, "bad.json");
        assert_contains(said, faults[i][1]);
    }
}
END_TEST

START_TEST(a_site_rolls_its_own_dungeon_every_time)
{
    run("undercroft world --seed 7 -o w.json --json | jq '[.sites[] | select(.kind == \"castle\")][0]' > "
        "site.json"
        " && at=$(jq -r .address site.json) && undercroft dungeon --world w.json --at $at -o a.json"
        " && undercroft dungeon --world w.json --at $at:2:1 -o b.json && cmp a.json b.json"
        " && jq -e --slurpfile site site.json '.title == $site[0].name and .recipe.theme == \"stronghold\"' "
        "a.json");
    g_autofree char *said = NULL;
    ck_assert_int_eq(
        shell(&said,
              "at=$(undercroft world w.json --at $(jq -r .address site.json) --json | jq -r '.neighbours[0]')"
              " && undercroft dungeon --world w.json --at $at"),
        2);
    assert_contains(said, "there is one at");
}
END_TEST

START_TEST(the_globe_is_all_vector)
{
    run("undercroft world --seed 3 --pages globe -o g.svg && xmllint --noout g.svg && ! grep -qE "
        "'<(image|filter|mask)' g.svg");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_nets_cut_edges_match_when_folded, 0, 3);
    tcase_add_loop_test(tests, a_map_shows_the_terrain_that_an_address_has, 0, 3);
    tcase_add_loop_test(tests, names_touch_nothing_and_every_site_has_its_number, 0, 3);
    tcase_add_test(tests, the_players_map_holds_nothing_from_beyond_the_route);
    tcase_add_test(tests, the_players_map_is_blank_away_from_the_route);
    tcase_add_test(tests, a_saved_world_goes_on_from_where_it_was);
    tcase_add_test(tests, a_faulty_file_is_named_with_its_fault);
    tcase_add_test(tests, a_site_rolls_its_own_dungeon_every_time);
    tcase_add_test(tests, the_globe_is_all_vector);
}
