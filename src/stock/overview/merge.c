/* Carrying changes into a first page that the user has edited, line by line, and touching no line of theirs.
 */
#include "model/prose.h"
#include "stock/overview/overview.h"

enum { NOWHERE = -1 };

char *overview_compose(Dungeon *dungeon)
{
    Overview *overview = &dungeon->overview;
    if (!overview->written || !overview->history)
        return NULL;
    char *written = g_steal_pointer(&overview->written);
    char *page = prose_overview(dungeon);
    overview->written = written;
    return page;
}

static bool is_heading(const char *line)
{
    return *line == '#';
}

static gint find_line(const GPtrArray *lines, const char *line)
{
    guint index = 0;
    return g_ptr_array_find_with_equal_func((GPtrArray *)lines, line, g_str_equal, &index) ? (gint)index
                                                                                           : NOWHERE;
}

/* The last line with any text, in the section that holds line `from`. */
static gint end_of_section(const GPtrArray *lines, gint from)
{
    gint last = from;
    for (guint i = (guint)(from + 1); i < lines->len && (from == NOWHERE || !is_heading(lines->pdata[i]));
         i++)
        last = *(const char *)lines->pdata[i] ? (gint)i : last;
    return last;
}

static gint insert_after(GPtrArray *lines, gint place, const char *line, bool opens_paragraph)
{
    const bool is_under_heading = place != NOWHERE && is_heading(lines->pdata[place]);
    if (is_under_heading && !is_heading(line) && (guint)place + 1 < lines->len
        && !*(const char *)lines->pdata[place + 1])
        place++;
    else if (opens_paragraph || is_under_heading)
        g_ptr_array_insert(lines, ++place, g_strdup(""));
    g_ptr_array_insert(lines, ++place, g_strdup(line));
    return place;
}

/* Each new line goes after the line that it follows on the composed page. Where the user has done away with a
 * section, its heading comes back only if there is something new to put under it. */
static void add_new_lines(GPtrArray *lines, GStrv before, GStrv after)
{
    gint place = NOWHERE;
    const char *missing_heading = NULL;
    for (GStrv line = after; *line; line++) {
        if (!**line)
            continue;
        const gint found = find_line(lines, *line);
        if (is_heading(*line))
            missing_heading = found == NOWHERE ? *line : NULL;
        if (found != NOWHERE) {
            place = found;
        } else if (!is_heading(*line) && !g_strv_contains((const char *const *)before, *line)) {
            if (missing_heading)
                place = insert_after(lines, end_of_section(lines, place), missing_heading, true);
            place = insert_after(lines, place, *line, line > after && !*line[-1]);
            missing_heading = NULL;
        }
    }
}

void overview_merge(Dungeon *dungeon, const char *composed_before)
{
    g_autofree char *composed_after = composed_before ? overview_compose(dungeon) : NULL;
    if (!composed_after || g_str_equal(composed_before, composed_after))
        return;
    g_auto(GStrv) before = g_strsplit(composed_before, "\n", -1);
    g_auto(GStrv) after = g_strsplit(composed_after, "\n", -1);
    g_auto(GStrv) written = g_strsplit(dungeon->overview.written, "\n", -1);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (GStrv line = written; *line; line++)
        if (!**line || !g_strv_contains((const char *const *)before, *line)
            || g_strv_contains((const char *const *)after, *line))
            g_ptr_array_add(lines, g_strdup(*line));
    add_new_lines(lines, before, after);

    GString *page = g_string_new(NULL);
    EACH (const char, line, lines)
        if (*line || (page->len && !g_str_has_suffix(page->str, "\n\n")))
            g_string_append_c(g_string_append(page, line), '\n');
    g_free(dungeon->overview.written);
    dungeon->overview.written = g_strchomp(g_string_free(page, FALSE));
}
