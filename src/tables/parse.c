/* From the lines of a file to the rows of a table. */
#include "base/error.h"
#include "base/names.h"
#include "tables/rolls.h"
#include "tables/table.h"

#include <string.h>

enum { MOST_TOTAL_WEIGHT = 100000000 };

static const char *const RESULT_HEADERS[] = {"result", "results", "text",        "entry",
                                             "item",   "name",    "description", NULL};

static const Line *line_at(const GArray *lines, guint index)
{
    return &g_array_index(lines, Line, index);
}

/* Cuts the closing "@tag @tag=value" from the text. */
static GStrv take_tags(char *text)
{
    char *start = text + strlen(text);
    size_t count = 0;
    const char *first_mark = strchr(text, '@');
    for (char *at = start; first_mark && at-- > first_mark;) {
        if (*at == ' ' || *at == '\t' || (at > text && at[-1] != ' ' && at[-1] != '\t'))
            continue;
        if (at[0] != '@' || !g_ascii_isalnum(at[1]))
            break;
        start = at;
        count++;
    }
    GStrv tags = g_new0(char *, count + 1);
    char *place = NULL;
    for (size_t i = 0; i < count; i++)
        tags[i] = strtok_r(i == 0 ? start : NULL, " \t", &place) + 1;
    *start = '\0';
    g_strchomp(text);
    return tags;
}

static void add_row(Table *table, char *text, int32_t first, int32_t last, int32_t line)
{
    TableRow row = {.first = first, .last = last, .text = text, .tags = take_tags(text), .line = line};
    if (strchr(text, '\t')) {
        g_auto(GStrv) cells = g_strsplit(text, "\t", -1);
        g_autofree char *joined = g_strjoinv(", ", cells);
        row.text = g_string_chunk_insert(table->strings, joined);
    }
    g_array_append_val(table->rows, row);
}

static bool add_numbered_rows(Table *table, const GArray *lines, guint start, GError **error)
{
    /* The header outranks the title above it. */
    for (guint i = 0; i < start; i++)
        heading_dice(line_at(lines, i)->text, &table->dice);
    for (guint i = start; i < lines->len; i++) {
        const Line *line = line_at(lines, i);
        Rolls rolls;
        if (!rolls_read(line->text, i == start, &rolls))
            return fail(error,
                        "%s:%d: expected a roll and its result, as on the other rows; start a note with #",
                        table->path, line->number);
        const int32_t last = rolls.is_open ? MAX(rolls.last, dice_most(table->dice)) : rolls.last;
        add_row(table, rolls.rest, rolls.first, last, line->number);
    }
    return true;
}

/* The separator before a closing whole number, as in "sword,3" but neither "1,000" nor "Hastings, 1066". */
static char *find_weight_cell(char *text)
{
    char *at = text + strlen(text);
    while (at > text && g_ascii_isdigit(at[-1]))
        at--;
    if (!*at || at - text < 2)
        return NULL;
    return at[-1] == '\t' || (strchr(",;", at[-1]) && !g_ascii_isdigit(at[-2])) ? at - 1 : NULL;
}

static const char *last_cell(const char *text)
{
    const char *cell = text + strlen(text);
    while (cell > text && cell[-1] != '\t' && cell[-1] != ',' && cell[-1] != ';')
        cell--;
    return cell + strspn(cell, " ");
}

static bool names_weights(const char *text)
{
    const char *cell = last_cell(text);
    return cell > text && is_weight_header(cell);
}

/* "d6" and "Weather (d6)" head a list, but "1d6 rats" is an entry. */
static bool heads_with_dice(const GArray *lines, guint index, Dice *dice)
{
    const char *text = line_at(lines, index)->text;
    Dice named;
    if (!heading_dice(text, &named) || strchr(text, '[') || strchr(text, '@'))
        return false;
    const bool fits = dice_most(named) - dice_least(named) + 1 == (int32_t)(lines->len - index - 1);
    Dice other;
    if (heading_dice(line_at(lines, index + 1)->text, &other)
        && dice_parse(line_at(lines, index + 1)->text, &other, NULL))
        return false;
    const char *second = text + strcspn(text, " \t");
    const bool is_label =
        g_ascii_tolower(text[0]) == 'd' && g_ascii_isdigit(text[1]) && *second && g_ascii_isupper(second[1]);
    if (!dice_parse(text, &other, NULL)
        && !(fits && (is_label || g_str_has_suffix(text, ")") || *second == '\t')))
        return false;
    *dice = named;
    return true;
}

static bool is_column_header(const Line *line)
{
    g_autofree char *first = g_strndup(line->text, strcspn(line->text, "\t"));
    return line->is_heading || names_weights(line->text) || name_index(first, RESULT_HEADERS) >= 0;
}

/* A first line that stands apart is a title if it repeats the table's name or calls it a table. */
static bool opens_with_title(const Table *table, const GArray *lines)
{
    const Line *first = line_at(lines, 0);
    g_autofree char *title = g_ascii_strdown(first->text, -1);
    g_autofree char *name = g_path_get_basename(table->name);
    const bool is_named = g_str_equal(g_strdelimit(title, "-_", ' '), g_strdelimit(name, "-_", ' '));
    const bool stands_apart = line_at(lines, 1)->number > first->number + 1;
    return g_str_has_suffix(title, ":") || is_column_header(first)
           || (stands_apart && (is_named || g_str_has_suffix(first->text, " Table")));
}

/* The number of title and header lines above a plain list. */
static guint count_headings(Table *table, const GArray *lines)
{
    guint count = lines->len > 1 && opens_with_title(table, lines);
    for (guint i = 0; i + 1 < lines->len; i++) {
        const Line *line = line_at(lines, i);
        if ((i < 2 && heads_with_dice(lines, i, &table->dice)) || line->is_heading
            || (i < MOST_TITLE_ROWS && names_weights(line->text)))
            count = i + 1;
    }
    return count;
}

static bool has_weight_column(const GArray *lines, guint start)
{
    if (start > 0 && names_weights(line_at(lines, start - 1)->text))
        return true;
    /* Under any other header the numbers are prices or the like. */
    if (start > 0 && strchr(line_at(lines, start - 1)->text, '\t'))
        return false;
    for (guint i = start; i < lines->len; i++)
        if (!find_weight_cell(line_at(lines, i)->text))
            return false;
    return true;
}

/* Cuts "3x " from the front, or a weight column from the end. */
static guint64 take_weight(char **text, bool in_column)
{
    char *cell = in_column ? find_weight_cell(*text) : NULL;
    if (cell) {
        *cell = '\0';
        return g_ascii_strtoull(cell + 1, NULL, 10);
    }
    char *mark = *text + strspn(*text, "0123456789");
    if (mark == *text
        || !(g_str_has_prefix(mark, "x ") || g_str_has_prefix(mark, "x\t") || g_str_has_prefix(mark, "× ")))
        return 1;
    const guint64 weight = g_ascii_strtoull(*text, NULL, 10);
    *text = g_strchug(g_utf8_next_char(mark));
    return weight;
}

static bool add_listed_rows(Table *table, const GArray *lines, GError **error)
{
    const guint start = count_headings(table, lines);
    const bool in_column = has_weight_column(lines, start);
    const int32_t least = table->dice.count ? dice_least(table->dice) : 1;
    int32_t total = 0;
    for (guint i = start; i < lines->len; i++) {
        const Line *line = line_at(lines, i);
        char *text = line->text;
        if (in_column && !find_weight_cell(text))
            return fail(error, "%s:%d: the weight must be a whole number", table->path, line->number);
        const guint64 weight = take_weight(&text, in_column);
        if (weight > (guint64)(MOST_TOTAL_WEIGHT - total))
            return fail(error, "%s:%d: the weights add up past the limit of %d", table->path, line->number,
                        MOST_TOTAL_WEIGHT);
        if (weight > 0)
            add_row(table, text, least + total, least + total + (int32_t)weight - 1, line->number);
        total += (int32_t)weight;
    }
    return true;
}

Table *table_parse(const char *text, const char *name, const char *path, GError **error)
{
    g_autoptr(Table) table = table_new(name, path);
    g_autoptr(GArray) lines = lines_split(text, path, table->strings, error);
    if (!lines)
        return NULL;
    const int32_t start = rolls_find_start(lines);
    const bool added = start >= 0 ? add_numbered_rows(table, lines, (guint)start, error)
                                  : add_listed_rows(table, lines, error);
    return added && table_settle(table, error) ? g_steal_pointer(&table) : NULL;
}
