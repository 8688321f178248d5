#include "tables/rolls.h"

#include <string.h>

enum { MOST_DIGITS = 7 };

static bool read_number(char **at, bool zeros_are_top, int32_t *number)
{
    const size_t digits = strspn(*at, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS)
        return false;
    int32_t top = 1;
    *number = 0;
    for (size_t i = 0; i < digits; i++, top *= 10)
        *number = (*number * 10) + ((*at)[i] - '0');
    if (*number == 0 && zeros_are_top)
        *number = top;
    *at += digits;
    return true;
}

static void read_range_end(char **at, Rolls *rolls)
{
    char *next = *at + strspn(*at, " ");
    const size_t link = g_str_has_prefix(next, "to ") ? 2 : dash_length(next);
    next += link;
    next += strspn(next, " ");
    int32_t last = 0;
    if (link == 0 || !read_number(&next, true, &last) || !strchr(" \t:.,;|)*", *next))
        return;
    /* In "4 - 2 rats" the dash only sets the roll off. */
    if (last >= rolls->first || **at != ' ') {
        rolls->last = last;
        *at = next;
    }
}

/* The length of the punctuation between a roll and its result. */
static size_t mark_length(const char *at)
{
    const size_t dash = dash_length(at);
    if (dash)
        return at[dash] == ' ' ? dash : 0;
    return *at && (strchr("\t|)", *at) || (strchr(":.,;", *at) && !g_ascii_isdigit(at[1])));
}

bool rolls_read(char *text, bool opens_table, Rolls *rolls)
{
    const size_t stars = strspn(text, "*"); /* Markdown's emphasis */
    char *at = text + stars;
    *rolls = (Rolls){0};
    if (!read_number(&at, !opens_table, &rolls->first))
        return false;
    rolls->last = rolls->first;
    rolls->is_open = *at == '+';
    if (rolls->is_open)
        at++;
    else
        read_range_end(&at, rolls);
    at += stars ? strspn(at, "*") : 0;
    const size_t spaces = strspn(at, " ");
    const size_t mark = mark_length(at + spaces);
    rolls->is_marked = mark > 0 || spaces > 1 || (text[0] == '0' && g_ascii_isdigit(text[1]));
    at += spaces + mark;
    rolls->rest = at + strspn(at, " \t");
    return spaces + mark > 0 && *rolls->rest;
}

static bool read_word_as_dice(const char *word, size_t length, Dice *dice)
{
    /* Dice start with their count or their "d". */
    if (!g_ascii_isdigit(*word) && *word != 'd' && *word != 'D')
        return false;
    g_autofree char *copy = g_strndup(word, length);
    return strpbrk(copy, "dD") && dice_parse(copy, dice, NULL);
}

bool heading_dice(const char *text, Dice *dice)
{
    static const char BREAKS[] = " \t()[]*_`:,.;|";
    while (*text) {
        const size_t length = strcspn(text, BREAKS);
        if (read_word_as_dice(text, length, dice))
            return true;
        text += length + strspn(text + length, BREAKS);
    }
    return false;
}

/* What the numbers that start a file's lines have in common. */
typedef struct {
    int32_t start, numbered, marked;
    int32_t spans, following, rising;
    int32_t least, most;
} Numbering;

static Numbering survey(const GArray *lines)
{
    Numbering seen = {0};
    Rolls before = {0};
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);
        Rolls rolls;
        if (line->is_heading || !rolls_read(line->text, seen.numbered == 0, &rolls))
            continue;
        /* A title such as "100 trinkets" is not the first row. */
        const bool follows_title = i == 1 && seen.numbered == 1 && !before.is_marked && rolls.first == 1
                                   && before.first == before.last && before.first == (int32_t)lines->len - 1;
        if (seen.numbered == 0 || follows_title) {
            seen = (Numbering){.start = (int32_t)i, .least = rolls.first};
        } else {
            seen.following += rolls.first == before.last + 1;
            seen.rising += rolls.first > before.first && rolls.last > before.last;
        }
        seen.numbered++;
        seen.marked += rolls.is_marked;
        seen.spans += rolls.last > rolls.first;
        seen.most = rolls.last;
        before = rolls;
    }
    return seen;
}

int32_t rolls_find_start(const GArray *lines)
{
    const Numbering seen = survey(lines);
    if (seen.numbered * 2 <= (int32_t)lines->len - seen.start)
        return -1;
    if (seen.marked * 2 > seen.numbered && (seen.numbered > 1 || seen.start == 0 || seen.spans > 0))
        return seen.start;

    Dice dice;
    const bool is_headed = seen.start > 0
                           && heading_dice(g_array_index(lines, Line, seen.start - 1).text, &dice)
                           && dice_least(dice) == seen.least && dice_most(dice) == seen.most;
    const int32_t steps = seen.numbered - 1;
    const bool starts_as_dice = seen.least <= 1 || dice_from_range(seen.least, seen.most).count > 1;
    const bool runs_on =
        seen.following * 2 > steps || (steps > 0 && seen.rising == steps && seen.spans * 2 > steps);
    const bool is_long_run = seen.following >= 4 && seen.following * 4 > steps * 3;
    return is_headed || is_long_run || (starts_as_dice && runs_on && seen.numbered > seen.start) ? seen.start
                                                                                                 : -1;
}
