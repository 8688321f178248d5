#include "base/each.h"
#include "base/random.h"
#include "draw/text_line.h"
#include "output/output.h"
#include "page/typeset/flow.h"
#include "page/typeset/markdown.h"
#include "support/suite.h"

static const Sheet A4 = {{595, 842}, {40, 40, 555, 802}};
static const Sheet A7 = {{210, 298}, {14, 14, 196, 284}};

/* Writes out.pdf, and returns its text as pdftotext reads it with these options. */
static char *printed(const char *markdown, Sheet sheet, const char *options)
{
    g_autoptr(Typesetter) typesetter = typesetter_new();
    g_autoptr(Document) document = document_new("Test");
    Flow *flow = flow_new(document, typesetter, sheet, NULL);
    flow_add_markdown(flow, markdown);
    flow_finish(flow);

    const PrintSettings settings = print_settings_default();
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) pdf = pdf_write(document, &settings, &error);
    assert_no_error(error);
    ck_assert(
        g_file_set_contents("out.pdf", g_bytes_get_data(pdf, NULL), (gssize)g_bytes_get_size(pdf), NULL));
    return shell_ok("pdftotext %s out.pdf -", options);
}

/* An edge, such as "xMin", of a word in the output of `pdftotext -bbox`. */
static double edge_of(const char *boxes, const char *word, const char *edge)
{
    g_autofree char *ending = g_strdup_printf(">%s</word>", word);
    assert_contains(boxes, ending);
    const char *value = g_strrstr_len(boxes, strstr(boxes, ending) - boxes, edge);
    return g_ascii_strtod(value + strlen(edge) + 2, NULL);
}

static const char *const READINGS[][2] = {
    {"A *quiet* **loud** `coded` word", "A quiet loud coded word"},
    {"<b>raw</b> & <i x='9'>%s</i>", "<b>raw</b> & <i x='9'>%s</i>"},
    {"<div>\nblock\n</div>", "<div> block </div>"},
    {"\\*plain\\* &lt;&amp;&#65;&#x42; &nonesuch;", "*plain* <&AB &nonesuch;"},
    {"7. seventh\n1. eighth", "8. eighth"},
    {"> quoted\n>\n> - inside", "quoted\ninside"},
    {"```\na *b*\nc\n```", "a *b*\nc"},
    {"| Roll | Result |\n|--:|---|\n| 12 | door |", "12 door"},
    {"|a|b|c|d|e|f|g|h|i|\n|---|---|---|---|---|---|---|---|---|\n|1|2|3|4|5|6|7|8|9|", "1 · 2 · 3"},
    {"[the map](maps/one.png)", "the map (maps/one.png)"},
    {"in **1 bold run that is a good deal longer than any one line of a small page can be**", "can be"},
    {"### Fine office", "Fine office"},
    {"Склеп царя Ωμέγα", "Склеп царя Ωμέγα"},
};

START_TEST(markdown_reads_as_it_should)
{
    g_autofree char *text = printed(READINGS[_i][0], A7, "-raw");
    assert_contains(text, READINGS[_i][1]);
}
END_TEST

START_TEST(list_items_hang)
{
    g_autofree char *boxes = printed("Plain\n\n1. First\\\n   second\n   - nested", A7, "-bbox");
    ck_assert_double_eq_tol(edge_of(boxes, "First", "xMin"), edge_of(boxes, "second", "xMin"), 0.01);
    ck_assert_double_lt(edge_of(boxes, "1.", "xMax") + 2, edge_of(boxes, "First", "xMin"));
    ck_assert_double_ge(edge_of(boxes, "1.", "xMin"), edge_of(boxes, "Plain", "xMin"));
    ck_assert_double_gt(edge_of(boxes, "nested", "xMin"), edge_of(boxes, "First", "xMin") + 5);
}
END_TEST

START_TEST(right_to_left_text_starts_at_the_right)
{
    g_autofree char *boxes = printed("5. שלום 77", A7, "-bbox");
    ck_assert_double_gt(edge_of(boxes, "77", "xMin"), box_centre(A7.frame).x);
    ck_assert_double_gt(edge_of(boxes, "5.", "xMin"), edge_of(boxes, "77", "xMax"));
}
END_TEST

START_TEST(english_that_starts_with_a_hebrew_name_starts_at_the_left)
{
    g_autofree char *boxes = printed("שלום: first second", A7, "-bbox");
    ck_assert_double_lt(edge_of(boxes, "second", "xMax"), box_centre(A7.frame).x);
}
END_TEST

START_TEST(a_short_entry_stays_on_one_page)
{
    g_autoptr(GString) entries = g_string_new(NULL);
    for (int i = 0; i < 20; i++)
        g_string_append(entries, "## Entry\n\none\n\ntwo\n\nthree\n\nfour\n\n");
    g_autofree char *text = printed(entries->str, A7, "-raw");
    g_auto(GStrv) pages = g_strsplit(text, "\f", -1);
    ck_assert_uint_gt(g_strv_length(pages), 3);
    for (char **page = pages; *page && **page; page++)
        ck_assert_msg(g_str_has_prefix(*page, "Entry"), "%s", *page);
}
END_TEST

START_TEST(an_endless_paragraph_loses_no_word)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (int i = 0; i < 3000; i++)
        g_string_append_printf(words, "é%d ", i);
    g_autofree char *text = printed(words->str, _i ? A7 : A4, "-raw");
    g_auto(GStrv) read = g_strsplit_set(text, " \n\f", -1);
    g_autoptr(GString) joined = g_string_new(NULL);
    for (char **word = read; *word; word++)
        if (**word)
            g_string_append_printf(joined, "%s ", *word);
    ck_assert(g_string_equal(words, joined));
}
END_TEST

START_TEST(the_last_columns_are_balanced)
{
    g_autoptr(GString) markdown = g_string_new(NULL);
    for (int i = 1; i <= 20; i++)
        g_string_append_printf(markdown, "line%d\n\n", i);
    g_autofree char *boxes = printed(markdown->str, A4, "-bbox");
    ck_assert_double_eq_tol(edge_of(boxes, "line1", "yMin"), edge_of(boxes, "line11", "yMin"), 0.01);
    ck_assert_double_eq_tol(edge_of(boxes, "line10", "yMin"), edge_of(boxes, "line20", "yMin"), 0.01);
}
END_TEST

START_TEST(the_last_page_has_more_than_a_few_lines)
{
    g_autoptr(GString) markdown = g_string_new(NULL);
    for (int i = 0; i < 94 + _i * 3; i++)
        g_string_append(markdown, "line\n\n");
    g_autofree char *text = printed(markdown->str, A4, "-raw");
    g_auto(GStrv) pages = g_strsplit(text, "\f", -1);
    ck_assert_uint_gt(strlen(pages[g_strv_length(pages) - 2]), 12 * strlen("line\n"));
}
END_TEST

START_TEST(a_table_has_its_header_in_every_column)
{
    g_autoptr(GString) markdown = g_string_new("| Place | Roll |\n|---|---|\n");
    for (int i = 0; i < 250; i++)
        g_string_append_printf(markdown, "| row%d | 6 |\n", i);
    g_string_append(markdown, "\n");
    for (int i = 0; i < 150; i++)
        g_string_append(markdown, "after\n\n");
    const Sheet sheet = _i ? A7 : A4;
    g_autofree char *boxes = printed(markdown->str, sheet, "-bbox");
    const double head = edge_of(boxes, "row0", "yMin");
    uint32_t columns = 0;
    double above = INFINITY;
    for (int i = 0; i < 250; i++) {
        g_autofree char *row = g_strdup_printf("row%d", i);
        const double top = edge_of(boxes, row, "yMin");
        if (top < above) {
            ck_assert_double_eq_tol(top, head, 0.01);
            columns++;
        }
        ck_assert_double_le(edge_of(boxes, row, "yMax"), sheet.frame.bottom);
        above = top;
    }
    g_auto(GStrv) parts = g_strsplit(boxes, ">Place<", -1);
    ck_assert_uint_gt(columns, 3);
    ck_assert_uint_eq(g_strv_length(parts) - 1, columns);
}
END_TEST

static const char *const PARAGRAPHS[] = {
    "The office of a very fine café, with a\u00a0table; AVA Yard. Склеп царя\n\nand a Donaudampfschifffahrt.",
    "Words that may be hy\u00adphen\u00adat\u00aded at the end of a line",
    "Columns\tthat are\tset with tabs, and more words",
};

START_TEST(lines_end_where_pango_ends_them)
{
    g_autoptr(Typesetter) typesetter = typesetter_new();
    const Font font = {.family = FONT_SERIF, .size = 9};
    for (int32_t width = 20; width < 320; width += 3) {
        g_autoptr(PangoLayout) whole = text_layout(typesetter, PARAGRAPHS[_i], font, 0, NULL);
        g_autoptr(PangoLayout) wrapped = text_layout(typesetter, PARAGRAPHS[_i], font, width, NULL);
        g_autoptr(GPtrArray) lines = text_lines(whole, width);
        ck_assert_int_eq(lines->len, pango_layout_get_line_count(wrapped));
        EACH (const TextLine, line, lines) {
            PangoRectangle extent;
            pango_layout_line_get_extents(pango_layout_get_line_readonly(wrapped, (int)line_index), NULL,
                                          &extent);
            ck_assert_int_eq(pango_units_from_double(line->width), extent.width);
            ck_assert_int_eq(pango_units_from_double(line->ascent + line->descent), extent.height);
        }
    }
}
END_TEST

/* Entries of one to `most_items` items, each under a heading. */
static Galley *random_entries(Typesetter *typesetter, Random *random, int32_t most_items)
{
    static const char SUBJECTS[30] = {0};
    Galley *galley = galley_new(typesetter, 200, 9);
    for (size_t i = 0; i < sizeof SUBJECTS; i++) {
        g_autoptr(GString) entry = g_string_new("## Heading\n");
        for (int32_t items = random_between(random, 1, most_items); items > 0; items--)
            g_string_append(entry, "- item\n");
        galley->subject = &SUBJECTS[i];
        galley_add_markdown(galley, entry->str, (Voice){0});
    }
    return galley;
}

START_TEST(columns_split_only_what_no_column_holds)
{
    g_autoptr(Typesetter) typesetter = typesetter_new();
    Random random = random_stream("columns", "test", 0, 0);
    g_autoptr(Galley) galley = random_entries(typesetter, &random, 24);
    uint32_t splits = 0;
    for (int32_t height = 60; height < 700; height += 7) {
        for (Rows rows = {0}; rows.end < galley->rows->len;) {
            rows = galley_cut(galley, rows.end, height, height);
            ck_assert_uint_gt(rows.end, rows.first);
            ck_assert_double_le(galley_height(galley, rows), height + 0.01);
            const void *subject = galley_row(galley, rows.end - 1)->subject;
            Rows entry = {rows.end - 1, rows.end};
            while (entry.first > 0 && galley_row(galley, entry.first - 1)->subject == subject)
                entry.first--;
            while (entry.end < galley->rows->len && galley_row(galley, entry.end)->subject == subject)
                entry.end++;
            splits += entry.end > rows.end;
            ck_assert(entry.end == rows.end || galley_height(galley, entry) > height);
            ck_assert_msg(rows.end - entry.first > 2, "a heading and its rule are alone at a column's foot");
        }
    }
    ck_assert_uint_gt(splits, 0);
}
END_TEST

START_TEST(a_figure_keeps_its_unit_on_its_line)
{
    g_autoptr(GString) hoard = g_string_new(NULL);
    for (int i = 0; i < 60; i++)
        g_string_append_printf(hoard, "a ring (%d gp), ", i * i * i);
    g_autofree char *text = printed(hoard->str, A7, "-raw");
    assert_contains(text, "(205379 gp)");
    ck_assert_ptr_null(strstr(text, "\ngp"));
}
END_TEST

START_TEST(a_figure_keeps_its_label_on_its_line)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (int i = 0; i < 60; i++)
        g_string_append_printf(line, "bite, morale %d, ", i * i * i);
    g_autofree char *text = printed(line->str, A7, "-raw");
    assert_contains(text, "morale 205379");
    ck_assert_ptr_null(strstr(text, "morale\n"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_figure_keeps_its_label_on_its_line);
    tcase_add_test(tests, a_figure_keeps_its_unit_on_its_line);
    tcase_add_loop_test(tests, markdown_reads_as_it_should, 0, G_N_ELEMENTS(READINGS));
    tcase_add_test(tests, list_items_hang);
    tcase_add_test(tests, right_to_left_text_starts_at_the_right);
    tcase_add_test(tests, english_that_starts_with_a_hebrew_name_starts_at_the_left);
    tcase_add_test(tests, a_short_entry_stays_on_one_page);
    tcase_add_loop_test(tests, an_endless_paragraph_loses_no_word, 0, 2);
    tcase_add_test(tests, the_last_columns_are_balanced);
    tcase_add_loop_test(tests, the_last_page_has_more_than_a_few_lines, 0, 3);
    tcase_add_loop_test(tests, a_table_has_its_header_in_every_column, 0, 2);
    tcase_add_loop_test(tests, lines_end_where_pango_ends_them, 0, G_N_ELEMENTS(PARAGRAPHS));
    tcase_add_test(tests, columns_split_only_what_no_column_holds);
}
