#include "draw/style.h"
#include "support/suite.h"

static Style *style_of(const char *text)
{
    scratch_write("mine.style", text);
    g_autoptr(GError) error = NULL;
    Style *style = style_read("mine.style", &error);
    assert_no_error(error);
    return style;
}

static void assert_style_refused(const char *text, const char *part)
{
    scratch_write("mine.style", text);
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(style_read("mine.style", &error));
    assert_contains(error->message, part);
    ck_assert_ptr_null(strchr(error->message, '\n'));
}

START_TEST(six_styles_are_built_in_and_each_describes_itself)
{
    const char *const names[] = {"blue\t", "hatched\t", "pen\t", "photocopy\t", "plain\t", "stippled\t"};
    g_auto(GStrv) lines = style_list();
    ck_assert_uint_eq(g_strv_length(lines), G_N_ELEMENTS(names));
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        ck_assert(g_str_has_prefix(lines[i], names[i]));
        ck_assert_ptr_null(strstr(lines[i], ".style")); /* as an error would have */
        for (size_t j = 0; j < i; j++)
            ck_assert_str_ne(strchr(lines[i], '\t'), strchr(lines[j], '\t'));
    }
    g_autoptr(Style) usual = style_read(NULL, NULL);
    ck_assert_str_eq(usual->name, "hatched");
}
END_TEST

START_TEST(a_style_changes_only_what_it_names)
{
    g_autoptr(Style) pen = style_read("pen", NULL);
    g_autoptr(Style) mine = style_of("grid = hex\nextends = pen\nfont = Source Sans 3\nink = #000080\n");
    ck_assert_int_eq(mine->grid, GRID_HEX);
    ck_assert_str_eq(mine->title_font, "Source Sans 3");
    ck_assert_str_eq(mine->text_font, "Source Sans 3");
    ck_assert_double_eq_tol(mine->ink.blue, 128 / 255.0, 1e-6);
    ck_assert_double_eq(mine->wobble, pen->wobble);
    ck_assert_int_eq(mine->numbers, NUMBERS_CIRCLED);
}
END_TEST

START_TEST(one_font_outranks_all_three_wherever_it_stands)
{
    g_autoptr(Style) mine = style_of("title-font = One\nfont = Other\n");
    ck_assert_str_eq(mine->title_font, "One");
    ck_assert_str_eq(mine->number_font, "Other");
}
END_TEST

START_TEST(a_file_is_read_as_people_save_it)
{
    g_autoptr(Style) mine =
        style_of("\xEF\xBB\xBF [Style] \r\n\r\n  # mine\r\nExtends=\"Plain\"\r\n"
                 "\tgrid\t=\tNONE  # for the tabletop\r\nwall_width = .2 \r\ngrid-color = #f00");
    ck_assert_int_eq(mine->rock, ROCK_BLANK);
    ck_assert_int_eq(mine->grid, GRID_NONE);
    ck_assert_double_eq(mine->wall_width, 0.2);
    ck_assert_double_eq(mine->grid_colour.red, 1);
}
END_TEST

START_TEST(a_mistake_is_named_with_its_line)
{
    const char *const cases[][2] = {
        {"\n\nwal-width = 0.1", "mine.style:3: unknown key 'wal-width'"},
        {"wall-width = 11", "mine.style:1: wall-width: 11 is not between 0.01 and 0.4"},
        {"hatch-spacing = nan", "mine.style:1: hatch-spacing: 'nan' is not a number"},
        {"wall-width = 0,2", "'0,2' is not a number"},
        {"ink = #12", "mine.style:1: ink: '#12' is not a colour"},
        {"grid = hexx", "'hex'"},
        {"# to do", "mine.style sets nothing"},
        {"grid =", "grid has no value"},
        {"grid hex", "mine.style:1: expected a line such as"},
        {"grid = hex\ngrid = none", "mine.style:2: grid is already set on line 1"},
        {"font = fonts/mine.ttf", "is a path"},
        {"#\nextends = plian", "mine.style:2: unknown style 'plian'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_style_refused(cases[i][0], cases[i][1]);
}
END_TEST

START_TEST(a_style_extends_its_neighbours_but_not_in_a_cycle)
{
    scratch_write("house.style", "extends = blue\nwear = 2\n");
    g_autoptr(Style) mine = style_of("extends = house.style\n");
    ck_assert_double_eq(mine->wear, 2);
    ck_assert(colour_shows(mine->field));

    scratch_write("house.style", "\nextends = mine.style\n");
    assert_style_refused("extends = house.style", "house.style:2: styles extend each other in a cycle");
    assert_style_refused("extends = mine.style", "cycle");
}
END_TEST

START_TEST(a_style_reads_no_other_files)
{
    scratch_write("notes.txt", "grid = hex\n");
    g_free(shell_ok("mkdir inner && cp notes.txt inner/a.style && ln -s notes.txt link.style"));
    assert_style_refused("extends = notes.txt", "in its own folder");
    assert_style_refused("extends = inner/a.style", "in its own folder");
    assert_style_refused("extends = ../a.style", "in its own folder");
    assert_style_refused("extends = link.style", "not an ordinary file");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, six_styles_are_built_in_and_each_describes_itself);
    tcase_add_test(tests, a_style_changes_only_what_it_names);
    tcase_add_test(tests, one_font_outranks_all_three_wherever_it_stands);
    tcase_add_test(tests, a_file_is_read_as_people_save_it);
    tcase_add_test(tests, a_mistake_is_named_with_its_line);
    tcase_add_test(tests, a_style_extends_its_neighbours_but_not_in_a_cycle);
    tcase_add_test(tests, a_style_reads_no_other_files);
}
